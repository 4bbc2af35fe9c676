"""Renders the page once for each language, draws its art and works out the guided hand."""

from tools.page.art import write_art
from tools.page.lesson import lesson_views
from tools.page.pages import language_modules, render_not_found, render_pages

__all__ = ["language_modules", "lesson_views", "render_not_found", "render_pages", "write_art"]
