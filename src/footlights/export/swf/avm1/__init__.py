"""A compiler from a small part of Python to AVM1, the bytecode of Flash's first virtual machine."""
