"""Writes the page's types and validation schema from Python's message types."""
