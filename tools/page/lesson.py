"""The guided hand's views, for the page to play before Python has arrived."""

import json

from pife_core.table.lesson import MOVES, Lesson
from pife_core.table.views import view_for


def lesson_views() -> str:
    """As JSON: one view for each step, and the result. site/js/platform/python/early-lesson.js plays them."""
    lessons = (Lesson.at({"table": "early", "round": 1, "step": step}) for step in range(len(MOVES) + 1))
    return json.dumps([view_for(lesson, 0) for lesson in lessons], separators=(",", ":"))
