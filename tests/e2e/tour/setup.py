"""Setting a game up, and the people who play."""

from functools import cache

from tests.e2e.screens import NAMES, Screen, played, scoring, unfold
from tests.support.scoring import Member

PEOPLE = ("menu", "open-history", "show-statistics", "edit-people")
SETTINGS = ("menu", "open-settings", "open-device-people")
kitchen = scoring(5)


@cache
def merged():
    member = Member().begin("base", NAMES[1:]).won(0).begin("base", ("Zé", "Bia")).found()
    member.ask("merge-people", person=member.id_of(NAMES[1]), into=member.id_of("Zé"))
    return member


def for_the_group(visitor):
    visitor.page.select_option("[name=group]", index=1)


SCREENS = [
    Screen("new game", played, ("menu", "open-new-game", "new-game-screen", unfold, "start")),
    Screen("share", played, ("menu", "open-new-game", "share-table", "link")),
    Screen("people", kitchen, (*PEOPLE, "known-person")),
    Screen("group's game", merged, ("menu", "open-new-game", for_the_group, "[data-person=Rafa]", "start")),
    Screen("person", merged, (*SETTINGS, "[data-testid=known-person]:nth-child(4)", "split-person")),
    Screen("faces", kitchen, ("menu", "open-new-game", "choose-face", "face")),
]
