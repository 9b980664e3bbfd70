"""Turns the expressions of Twine's formats into those of a movie, and steps that set variables."""
