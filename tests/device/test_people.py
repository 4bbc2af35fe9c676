"""A person on one device is an id. Their name is only a label."""

import pytest

from pife_core.device.people import MOST_PEOPLE, OWNER
from tests.support.protocol import Client, named, seats


def play(client, *tables):
    for names in tables:
        client.start("base", named(*names), deal=len(client.device.journal.entries)).finish_round()
    return client


def test_a_visitor_who_plays_alone_does_not_take_over_the_owners_record():
    client = play(Client(), [""], [""], ["Carlos"])
    assert client.rounds_by_name() == {"": 2, "Carlos": 1}
    assert play(client, [""]).rounds_by_name() == {"": 3, "Carlos": 1}


@pytest.mark.parametrize("owner", ["", "Zé"])
def test_a_round_among_friends_renames_nobody(owner):
    table = play(Client(), ["Host", "Ana"])
    client = play(Client(), [""])
    client.ask("edit-person", person=OWNER, name=owner)
    client.ask("keep-round", round="room-1", link=table.ask("link", round=table.view["roundId"]), seat=0)
    # The table's round is the same deal, but for three seats.
    assert client.rounds_by_name() == {owner: 2}


def test_vovo_and_vovo_are_two_people_and_so_are_two_anas():
    client = play(Client(), ["Vovô"], ["Vovó"], ["vovó "], ["Ana", "Ana"])
    everyone = [(one["name"], one["rounds"]) for one in client.ask("people")]
    assert everyone == [("", 0), ("Vovó", 2), ("Vovô", 1), ("Ana", 1), ("Ana", 1)]


def test_a_seat_that_is_chosen_by_id_goes_to_that_namesake():
    client = play(Client(), ["Ana", "Ana"])
    first, second = (seat["person"] for seat in client.state["own"]["seats"][:2])
    client.start("base", [{"name": "Ana", "bot": None, "person": second}, *seats("easy")]).finish_round()
    assert [client.ask("history", person=one)["total"]["rounds"] for one in (first, second)] == [1, 2]


def test_a_renamed_person_keeps_their_rounds_and_their_seat_and_gets_their_face():
    client = play(Client(), ["Betoo", "Ana"])
    client.ask("edit-person", person=client.id_of("Betoo"), name=" Beto ", face=7)
    reloaded = Client(client.save, client.journal)
    assert reloaded.rounds_by_name() == {"": 0, "Beto": 1, "Ana": 1}
    assert [(seat["name"], seat["face"]) for seat in reloaded.view["seats"][:2]] == [
        ("Beto", 7),
        ("Ana", None),
    ]
    assert reloaded.ask("history")["rounds"][0]["seats"][0]["name"] == "Beto"
    assert play(reloaded, ["beto"]).view["seats"][0]["face"] == 7


@pytest.mark.parametrize("into_owner", [True, False])
def test_merging_adds_up_two_records_for_good(into_owner):
    client = play(Client(), [""], [""], ["Zé"])
    wins = sum(client.ask("history", person=one)["total"]["wins"] for one in (OWNER, client.id_of("Zé")))
    before = client.export()
    person, into = (client.id_of("Zé"), OWNER)[:: 1 if into_owner else -1]
    client.ask("merge-people", person=person, into=into)
    assert client.ask("history")["total"]["wins"] == wins
    client.import_file(before)
    assert play(Client(client.save, client.journal), ["Zé"], [""]).rounds_by_name() == {"Zé": 5}


def test_what_cannot_be_done_to_a_person_is_refused_by_name():
    client = play(Client(), ["Ana", "Bia"])
    ana, bia = client.id_of("Ana"), client.id_of("Bia")
    assert client.refusal("merge-people", person=ana, into=bia) == "same-game"
    assert client.refusal("merge-people", person=ana, into="nobody") == "unknown-person"
    assert client.refusal("edit-person", person=ana, name="\u115f") == "no-name"
    assert client.refusal("edit-person", person=ana, name="a" * 25) == "long-name"
    for number in range(MOST_PEOPLE - 3):
        client.device.journal.people.add(str(number))
    assert client.refusal("new", rules="base", seats=named("Caio")) == "too-many-people"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("\u202eAna", "Ana"), ("Ana\u200d", "Ana"), (" ANA\u00a0", "Ana"), ("\uffa0", ""), ("\u115f", "")],
)
def test_a_name_in_a_new_game_is_tidied_before_it_says_who_someone_is(typed, kept):
    client = play(Client(), ["Ana"], [typed])
    assert client.view["seats"][0]["name"] == kept
    assert client.rounds_by_name() == ({"": 0, "Ana": 2} if kept else {"": 1, "Ana": 1})


def test_a_name_that_is_too_long_is_refused_and_not_cut():
    assert Client().start().refusal("new", rules="base", seats=named("a" * 48)) == "long-name"
