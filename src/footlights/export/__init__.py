"""Translators from a compiled movie to files that play without a server."""
