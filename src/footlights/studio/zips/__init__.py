"""A movie's source as a zip, to carry to another computer."""
