"""Groups go with an export, and two copies of one are joined."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pife_core.device.documents import LARGEST_FILE, seal
from pife_core.friends.group import lines
from pife_core.friends.group.entries import ACCOUNT, NAME, Placing
from pife_core.friends.group.group import Group
from pife_core.friends.group.groups import Groups
from pife_core.friends.group.results import Writer, write_down
from pife_core.friends.group.standings import standings
from pife_core.friends.invitation import Invitation
from pife_core.rules import BASE
from tests.support.examples import examples
from tests.support.protocol import Client, as_file, stray
from tests.support.scoring import DAY, Scorer

GROUP, LINK = "a" * 16, Invitation.fresh()
KEY = f"group:{GROUP}"


def member(matches=(), kind=Client):
    """Ana's phone. She has won each of these numbered matches against Vovó."""
    client = kind()
    group = client.device.part(Groups).add(Group(GROUP, link=LINK))
    group.ledger.rename("Domingo", 1)
    group.me, granny = (group.ledger.members.add(name, None) for name in ("Ana", "Vovó"))
    for match in matches:
        placings = [Placing(group.me, 1, 2), Placing(granny, 2, 1)]
        write_down(group.ledger, DAY, 1000, BASE, placings, Writer(), game=f"match {match}")
    client.ask("people")
    return client


def stored_group(client):
    return client.reloaded().device.part(Groups).get(GROUP)


def won(client):
    return {row["name"]: row["matches"] for row in standings(stored_group(client).ledger, everyone=True)}


MATCHES = st.sets(st.integers(0, 6))


@examples(15)
@given(st.none() | MATCHES, st.lists(MATCHES, min_size=1, max_size=3))
def test_imported_ledgers_join_and_the_question_says_what_they_add(held, files):
    client = Client() if held is None else member(held)
    for matches in (*files, files[0]):
        gains = [
            (one["name"], one["matches"], one["link"])
            for one in client.import_file(member(matches).export())[-1]["groups"]
        ]
        added, link = len(matches - (held or set())), str(LINK) if held is None else None
        assert gains == ([("Domingo", added, link)] if added or link else [])
        held = matches | (held or set())
        assert won(client) == {"Ana": len(held), "Vovó": 0}


def test_the_link_those_before_it_and_who_i_am_come_to_a_new_phone_and_an_older_file_takes_nothing_back():
    old, new = member([1]), Client()
    before = old.export()
    link = old.device.part(Groups).get(GROUP).change_link()
    for file in (old.export(), before):
        new.import_file(file)
        group = stored_group(new)
        assert (group.link, group.state_of(LINK), group.me) == (link, "replaced", stored_group(old).me)


@pytest.mark.parametrize("typed", ["Ana", "Ana Maria"])
def test_someone_who_sits_on_a_new_phone_and_then_imports_her_export_has_one_row(typed):
    old, new = member([1, 2]), Client()
    group = new.device.part(Groups).meet(GROUP, LINK, stored_group(old).ledger.lines())
    group.me = group.ledger.members.add(typed, None)
    new.import_file(old.export())
    assert (won(new), stored_group(new).me) == ({"Ana": 2, "Vovó": 0}, stored_group(old).me)


def test_only_what_passes_a_groups_limit_is_left_out_and_it_is_named(monkeypatch):
    old, new = member([3, 4, 5]).start(), member([1, 2])
    old.device.part(Groups).get(GROUP).ledger.members.add("Beto", None)
    file = old.export()
    monkeypatch.setitem(lines._ROOM, ACCOUNT, 4)
    monkeypatch.setitem(lines._ROOM, NAME, 2)
    (gain,) = new.import_file(file)[-1]["groups"]
    assert (gain["name"], gain["matches"], gain["refusedMatches"], gain["refusedPeople"]) == (
        "Domingo",
        2,
        1,
        ["Beto"],
    )
    assert (won(new), new.view) == ({"Ana": 4, "Vovó": 0}, old.view)


def test_seven_full_groups_are_exported_and_imported():
    group = member().device.part(Groups).get(GROUP)
    people = [group.ledger.members.add(f"Primo {number}", None) for number in range(6)]
    placings = [Placing(person, place, 1) for place, person in enumerate(people, 1)]
    match = write_down(group.ledger, DAY, 1000, BASE, placings, group.writer)
    line = str(group.ledger.account(match))
    full = [
        *group.ledger.lines(),
        *(line.replace(match, f"{number:016x}") for number in range(1, lines.MOST_MATCHES)),
    ]
    old, new = Client(), Client()
    for number in range(7):
        old.device.part(Groups).add(Group(f"{number:016x}", group.ledger.restore(full)))
    file = old.export()
    assert len(file) > LARGEST_FILE
    reports = new.import_file(file)
    assert [report["checked"] for report in reports] == [1, 2, 3, 4, 5, 6, 7]
    assert [gain["matches"] for gain in reports[-1]["groups"]] == [lines.MOST_MATCHES] * 7
    assert new.export() == file


def test_a_ledger_follows_the_copy_of_a_scored_game_that_stands():
    first = member(kind=Scorer).begin("cacheta,lives=3", ("Ana", "Vovó"), GROUP).won(1)
    second = first.reloaded()
    first.won(1)
    for player in (0, 1, 0):
        second.ask("score-adjust", player=player, deals=True)
    second.import_file(first.export())
    assert (won(second), list(second.set_aside)) == ({"Ana": 0, "Vovó": 1}, ["score"])


def test_a_group_that_was_set_aside_comes_back_and_a_damaged_one_stops_the_import():
    document, client = member([1]).documents[KEY], Client()
    client.import_file(document)
    assert (won(client), stored_group(client).link) == ({"Ana": 1, "Vovó": 0}, LINK)
    assert client.refusal("inspect", file=as_file(document.replace("Domingo", "Sábado"))) == "edited"
    linkless = seal("group", {"id": "b" * 16, "ledger": ""}, 1)
    assert client.refusal("inspect", file=as_file(linkless)) == "no-group"


def test_matches_that_two_tabs_entered_apart_are_joined():
    client = Client(documents=member([1]).documents, strays=[stray(KEY, member([2]).documents[KEY])])
    assert won(client) == {"Ana": 2, "Vovó": 0}
