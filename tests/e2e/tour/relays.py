"""The relays, and the check of the connection."""

from tests.e2e.screens import Screen, cacheta

SCREENS = [
    Screen("relays", cacheta, ("menu", "open-settings", "open-relays", "relays-screen")),
]
