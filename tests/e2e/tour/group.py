"""A group's page and its sheets."""

import time
from functools import cache

from pife_core.friends.group.group import Replacement
from pife_core.friends.group.periods import month_of
from tests.e2e.screens import Screen
from tests.support.members import Member

NAMES = ("Rafa", "Vó Lurdes", "Maria Aparecida da Silva", "Tia Cida", "Seu Antônio", "Carla")


@cache
def family():
    """With a shared title, two Carlas, a correction, and a match that two phones have entered."""
    rafa = Member()
    rafa.today = today = int(time.time() // 86_400)
    rafa.found(*NAMES, name="Domingo na casa da vó")
    last_month = month_of(today).first - 1
    for day, winner in ((last_month - 400, 3), (last_month - 40, 1), (last_month - 1, 1), (last_month, 2)):
        rafa.write(day, NAMES[winner], *NAMES[4:], NAMES[0])
    cida = rafa.relative("Tia Cida").write(today, *NAMES[1:5])
    rafa.write(today, *NAMES[1:5]).hear(cida)
    for face, name in enumerate(NAMES[:5]):
        rafa.do("describe", person=rafa.member(name), name=name, face=face * 5)
    rafa.group.ledger.members.add("Carla")
    rafa.do("strike", match=rafa.matches()[-1]["id"], struck=True)
    return rafa


def link():
    return str(family().group.link)


def nobody():
    return family().relative()


def left_behind():
    phone = family().relative("Tia Cida")
    phone.group.mark = Replacement("Rafa")
    phone.do("who")
    return phone


def pick_four(visitor):
    visitor.follow("player")
    for name in NAMES[1:5]:
        visitor.page.locator(f'[data-testid=player][data-person="{name}"]').dispatch_event("click")
    visitor.follow('[data-testid=winner][data-person="Vó Lurdes"]', ".result-details summary", "[name=place]")


def type_a_members_name(visitor):
    visitor["new-name"].fill("carla")


SCREENS = [
    Screen("group's page", family, ("standings",), link, tight=True),
    Screen("group", family, ("open-group", "change-link"), link),
    Screen("champions", family, ("open-seasons", "season"), link),
    Screen("member", family, ("member-row", "head-to-head"), link),
    Screen("matches", family, ("last-result", "keep-both"), link),
    Screen("written result", family, ("add-result", pick_four, "doubt-double"), link),
    Screen("who are you", nobody, ("who",), link),
    Screen("namesakes", nobody, ("who-new", type_a_members_name, "save-name", "namesake"), link),
    Screen("replaced link", left_behind, ("link-replaced",), link),
]
