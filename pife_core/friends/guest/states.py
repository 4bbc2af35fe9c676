"""The states of a session, and all that moves it between them."""

from typing import Literal

from pife_core.messages.session import SessionState

Trigger = Literal[
    "sit",
    "admitted",
    "turned-back",
    "forgotten",
    "full",
    "moved",
    "removed",
    "closed",
    "reopened",
    "newer-host",
    "older-host",
    "host",
    "pass-on",
    "stay",
    "yield",
    "overtaken",
    "replaced",
    "leave",
]
"""`forgotten`: the host does not know this browser. `overtaken`: its match was played on without it."""
_Transitions = dict[Trigger, SessionState]

_ALWAYS: _Transitions = {"leave": "left", "replaced": "replaced"}
_FOLLOWING: _Transitions = {
    "closed": "closed",
    "removed": "removed",
    "newer-host": "guest-outdated",
    "older-host": "host-outdated",
    "host": "hosting",
}
_ASKING: _Transitions = {**_FOLLOWING, "admitted": "guest", "full": "full", "moved": "moved"}
_PAUSED: _Transitions = {**_FOLLOWING, "reopened": "outside"}

_TRANSITIONS: dict[SessionState, _Transitions] = {
    # It listens, and has not asked for a seat.
    "outside": {**_FOLLOWING, "sit": "entering"},
    # It has asked, under a name or as someone whom the table knows.
    "entering": {**_ASKING, "turned-back": "outside", "overtaken": "outside"},
    # It has been let in, to a seat or to watch.
    "guest": {**_ASKING, "forgotten": "entering", "overtaken": "outside"},
    "hosting": {"pass-on": "passing-on", "yield": "entering", "closed": "closed", "overtaken": "outside"},
    # The host is leaving, and stays until a friend has the table.
    "passing-on": {"stay": "hosting", "yield": "left", "closed": "closed", "overtaken": "left"},
    "full": _ASKING,
    # This person is at the table in another browser.
    "moved": {**_ASKING, "turned-back": "outside"},
    "removed": {},
    # A group has another table next week.
    "closed": _PAUSED,
    "guest-outdated": _PAUSED,
    "host-outdated": _PAUSED,
    # The link's group has moved to another.
    "replaced": {"reopened": "outside"},
    "left": {},
}

INSIDE: tuple[SessionState, ...] = ("guest", "hosting", "passing-on")
SILENT: tuple[SessionState, ...] = ("removed", "replaced", "left")
"""In these it neither speaks nor listens."""


def after(state: SessionState, trigger: Trigger) -> SessionState:
    """A trigger that a state does not list means nothing in it."""
    return state if state == "left" else (_TRANSITIONS[state] | _ALWAYS).get(trigger, state)
