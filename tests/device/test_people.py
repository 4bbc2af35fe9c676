"""A person on one device is an id. Their name is only a label."""

import pytest

from pife_core.device.past import PastRound
from pife_core.device.people import MOST_PEOPLE, OWNER, People
from pife_core.fields import Field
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
    client.device.journal.note("room-1", PastRound.of(table.table)._replace(own=0), "friends")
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


@pytest.mark.parametrize("into", ["", "Bia"])
def test_a_merge_is_split_again_even_after_an_export_from_before_the_split(into):
    client = play(Client(), [""], ["Bia"], ["Zé"], ["Zé"], [""])
    before, ze, kept = client.rounds_by_name(), client.id_of("Zé"), client.id_of(into)
    client.ask("merge-people", person=ze, into=kept)
    merged, client = client.export(), client.reloaded()
    assert [(one["name"], one["rounds"]) for one in client.ask("person", person=kept)["merged"]] == [
        ("Zé", 2)
    ]
    client.ask("split-person", person=ze)
    client.import_file(merged)
    assert client.reloaded().rounds_by_name() == before


def test_two_phones_that_merged_the_other_way_round_agree_and_one_split_undoes_it():
    first, second = play(Client(), ["Zé"], ["José"], [""]), Client()
    second.import_file(first.export())
    ids = first.id_of("Zé"), first.id_of("José")
    first.ask("merge-people", person=ids[0], into=ids[1])
    second.ask("merge-people", person=ids[1], into=ids[0])
    first.import_file(second.export())
    assert sorted(first.rounds_by_name().values()) == [1, 2]
    first.ask("split-person", person=max(ids))
    assert first.rounds_by_name() == {"": 1, "Zé": 1, "José": 1}


def test_a_merge_of_version_3_can_be_split():
    zero = {"named": 0, "face": None, "faced": 0}
    stored = [
        {"id": "", "name": "", "merged": [], **zero},
        {"id": "a", "name": "Zé", "merged": ["b"], **zero},
    ]
    people = People.from_json(Field(stored, "people"))
    assert people.resolve("b") == "a"
    people.split("b")
    assert [person.name for person in people.known.values()] == ["", "Zé", "Zé"]


def test_the_editor_knows_who_has_played_whom():
    client = play(Client(), ["Ana", "Bia"], ["Caio"])
    client.ask("score-start", rules="base", players=named("Ana", "Duda")[:2])
    client.ask("score-round", at=client.ask("score")["at"], winner=0, folded=[], ten=False)
    others = client.ask("person", person=client.id_of("Ana"))["others"]
    assert {one["name"] for one in others if one["met"]} == {"Bia", "Duda"}


def offered(client, table=()):
    return [one["name"] for one in client.ask("seating", where="device", seats=list(table))["offered"]]


def test_someone_hidden_keeps_their_rounds_and_is_back_when_their_name_is_typed():
    client = play(Client(), ["Ana", "Bia"], [""])
    client.ask("hide-person", person=client.id_of("Bia"), hidden=True)
    client = client.reloaded()
    assert (offered(client), client.rounds_by_name()["Bia"]) == (["", "Ana"], 1)
    assert "Bia" in offered(play(client, ["bia"]))


@pytest.mark.parametrize("typed", ["AnaMaria", " ana  maria", "Ana Mária", "D\u2019Ávila", "Caio", ""])
def test_a_seat_shows_the_person_who_is_then_credited(typed):
    client = play(Client(), ["Ana Maria", "D'Ávila"])
    (shown, _) = client.ask("seating", where="device", seats=named(typed))["known"]
    known = {one["id"] for one in client.ask("people")}
    person = play(client, [typed]).state["own"]["seats"][0]["person"]
    assert (shown and shown["id"]) == (person if person in known else None)
    assert (shown is None) == (typed in ("Ana Mária", "Caio"))


def test_a_tap_seats_someone_in_place_of_a_bot_and_a_second_tap_brings_the_bot_back():
    client, table = play(Client(), ["Ana"]), seats(None, "easy", "easy")
    tap = {"where": "device", "person": client.id_of("Ana")}
    edit = client.ask("seat-toggle", seats=table, **tap)
    assert (edit["at"], edit["seats"][0]["name"]) == (1, "Ana")
    table[1:2] = edit["seats"]
    assert client.ask("seat-toggle", seats=table, **tap)["seats"][0]["bot"] == "easy"
    assert client.refusal("seat-toggle", seats=named(*"BCDEFGHI")[:8], **tap) == "table-full"
