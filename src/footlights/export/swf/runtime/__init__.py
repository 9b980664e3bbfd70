"""The rules and the stage as they run inside Flash. Python only lints and type-checks these files.

`avm1` compiles them, and gives them all one namespace. They keep to the Python that it knows, and
allow for three ways in which Flash differs:

- An empty list is true, and `==` asks whether two lists are the same one.
- A list has no negative indexes, and a missing index, key or attribute gives None.
- An object's members include `__proto__`, so an author's name is a key only behind a prefix.

Each file of rules follows the engine's file on that subject, down to the order of dice throws.
"""
