"""Setting a game up, and the people who play."""

from tests.e2e.screens import Screen, played, scoring, unfold

PEOPLE = ("menu", "open-history", "show-statistics", "edit-people")
kitchen = scoring(5)

SCREENS = [
    Screen("new game", played, ("menu", "open-new-game", "new-game-screen", unfold, "start")),
    Screen("share", played, ("menu", "open-new-game", "share-table", "link")),
    Screen("people", kitchen, (*PEOPLE, "known-person")),
    Screen("person", kitchen, (*PEOPLE, "known-person", "save-person")),
    Screen("faces", kitchen, ("menu", "open-new-game", "choose-face", "face")),
]
