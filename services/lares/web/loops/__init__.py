"""Loops for the API: asking `loops`, and their rows and files."""
