"""Renders the page once for each language, and draws its art."""

from tools.page.art import write_art
from tools.page.pages import render_pages

__all__ = ["render_pages", "write_art"]
