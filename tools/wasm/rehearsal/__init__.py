"""Uses the game as the page does, on the trimmed library, and fails if it asks for a module that was cut."""

import json
import sys

from tools.wasm.rehearsal import friends, groups, playing, records, scoring, studying, sync
from tools.wasm.rehearsal.page import Page


class CutModuleAlarm:
    """The import system's last resort. It hears of every failed import, even one that is caught."""

    def __init__(self, cut_modules: list[str]) -> None:
        self._cut = set(cut_modules)
        self.wanted: set[str] = set()

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        if name in self._cut:
            self.wanted.add(name)


def rehearse(cut_modules: str) -> None:
    alarm = CutModuleAlarm(json.loads(cut_modules))
    sys.meta_path.append(alarm)
    try:
        _use_every_operation()
        _send_bad_input()
    finally:
        if alarm.wanted:
            names = ", ".join(sorted(alarm.wanted))
            raise RuntimeError(f"The game needs {names}, which was cut. Name it in an import statement.")


def _use_every_operation() -> None:
    from pife_core.api.operations import all_operations

    page = Page()
    page.send("open")
    for area in (playing, studying, friends, groups, sync, scoring, records):
        area.rehearse(page)
    if unused := set(all_operations()) - page.sent:
        raise RuntimeError(f"tools/wasm/rehearsal does not yet send: {', '.join(sorted(unused))}")


def _send_bad_input() -> None:
    from pife_core.api import handle

    for request in ("", "{", "[" * 99, '{"id": 1e999}', '{"id": 1, "op": "\\ud800"}'):
        handle(request)
