"""A named room: its members, its standings on every phone, and corrections."""

from collections import Counter
from random import Random

import pytest

from pife_core.friends.group.ledger import MOST_PEOPLE
from pife_core.friends.host.schedule import BULK_GAP
from tests.support.rooms import DAY, ONE_ROUND, START, Browser, Evening

TIME = {"now": START + DAY, "today": START // DAY, "online": True}


def founded(*names, rules=ONE_ROUND, **setup):
    """Returns the evening, the group's id, and each friend's browser."""
    evening, *friends = Evening.lobby(*names, rules=rules, **setup)
    evening.call("room-name", name=" Domingo  na vó ")
    evening.settle()
    return evening, evening.bulletin["group"]["id"], *friends


def sync(evening, guest):
    group = evening.bulletin["group"]["id"]
    stored, answered = guest.ask("group-open", id=group), None
    while stored["digest"] != evening.room.records.ledger.digest():
        step = guest.ask("group-sync", id=group, answered=answered)
        stored = step["group"]
        if step["reply"]:
            evening.now += BULK_GAP
            answered = evening.call("room-sync", key=guest.key, sync=step["reply"])["sync"]


def summary(phone, group, period="all"):
    return phone.ask("group-summary", id=group, today=TIME["today"], period=period, matches=10)


def rows(phone, group):
    return {row["name"]: (row["matches"], row["played"]) for row in summary(phone, group)["standings"]}


def count(phone, group, game, *people, **changes):
    """Each of the `people` is a browser or a new name, and they finished in that order."""
    played = [
        {
            "id": getattr(one, "id", None),
            "name": one if isinstance(one, str) else "",
            "place": place,
            "rounds": 1,
        }
        for place, one in enumerate(people, 1)
    ]
    args = {"id": group, "time": TIME, "game": game, "venue": "cards", "rules": "cacheta", "people": played}
    return phone.send("group-count", **args | changes)


def next_week(evening, host, group):
    """As the page opens it, with the last checkpoint that it saw."""
    checkpoint = host.bulletin and host.bulletin["checkpoint"]
    return Evening(host, evening.now + 7 * DAY).create(group=group, checkpoint=checkpoint)


def test_a_table_that_is_named_later_keeps_the_evening_and_any_member_opens_the_next():
    evening, ana = Evening.dealt("Ana", rules=ONE_ROUND, size=3)
    evening.rename(ana, "Ana", face=7)
    evening.finish_match()
    stored = evening.call("room-name", name=" Domingo  na vó ")["group"]
    evening.settle()
    assert (stored["name"], evening.update["group"]) == ("Domingo na vó", None), "it is stored only once"
    group = stored["id"]
    ana.ask("group-open", id=group)
    assert ana.ask("group-catch-up", id=group, checkpoint=ana.bulletin["checkpoint"]) == stored

    ana.wants["name"] = ""
    sunday = next_week(evening, ana, group)
    lobby = sunday.bulletin["lobby"]
    assert (lobby["rules"]["text"], lobby["seats"][0], len(lobby["seats"])) == (
        evening.update["setup"]["rules"],
        {"name": "Ana", "bot": None, "face": 7},
        3,
    )
    assert (sunday.bulletin["evening"], sunday.update["term"]) == ([], 2)
    assert [profile["name"] for profile in sunday.bulletin["group"]["absent"]] == ["Dona"]
    sunday.arrive(evening.host)
    sunday.command("start")
    sunday.finish_match()
    assert [row["played"] for row in sunday.bulletin["group"]["standings"]] == [2, 2]


def test_a_member_in_a_new_browser_says_who_they_are_and_gets_the_round_that_they_slept_through():
    evening, group, ana = founded("Ana")
    evening.command("start")
    ana.is_reachable = False
    slept = evening.finish_round()
    sunday = next_week(evening, evening.host, group)
    phone = Browser("new phone", "")
    sunday.command("confirm-claim", sunday.claim(phone, ana.id))
    assert (phone.id, phone.seats, phone.rounds) == (ana.id, ["Dona", "Ana"], {slept: 1})


def test_a_member_who_lends_their_phone_is_not_merged_with_the_borrower():
    evening, group, ana, bia = founded("Ana", "Bia")
    count(evening.host, group, "1", ana, bia)
    sunday = next_week(evening, evening.host, group)
    sunday.command("confirm-claim", sunday.claim(sunday.arrive(ana), bia.id))
    assert sunday.names == ["Dona", "Bia"]
    assert rows(sunday.host, group) == {"Ana": (1, 1), "Bia": (0, 1), "Dona": (0, 0)}


def test_a_match_is_struck_out_by_name_on_every_phone_and_can_count_again():
    evening, group, ana = founded("Ana")
    evening.command("start")
    evening.finish_match()
    sync(evening, ana)
    before = summary(ana, group)
    match = before["matches"][0]["id"]
    ana.ask("group-strike", id=group, time=TIME, match=match, by=ana.id)
    sync(evening, ana)
    assert summary(evening.host, group)["matches"][0]["struckBy"] == "Ana"
    assert (rows(evening.host, group), evening.bulletin["evening"]) == ({"Ana": (0, 0), "Dona": (0, 0)}, [])
    evening.host.ask("group-strike", id=group, time=TIME | {"now": 5}, match=match, by=None)
    sync(evening, ana)
    assert summary(ana, group) == before, "even from a phone whose clock is behind"
    for wrong in ({"match": "0" * 16, "by": ana.id}, {"match": match, "by": "0" * 8}):
        assert ana.refusal("group-strike", id=group, time=TIME, **wrong) == "bad-field"


def test_a_change_of_name_reaches_the_table_and_outlasts_what_that_person_once_typed():
    evening, group, ana, bia = founded("Aan", "Bia")
    evening.rename(ana, "Anna")
    sync(evening, bia)
    bia.ask("group-describe", id=group, time=TIME, person=ana.id, name="Ana\u202e", face=2)
    bia.ask("group-rename", id=group, time=TIME, name="Sábado")
    assert bia.refusal("group-rename", id=group, time=TIME, name="\uffa0") == "name-missing"
    sync(evening, bia)
    assert (evening.names, evening.bulletin["group"]["name"]) == (["Dona", "Ana", "Bia"], "Sábado")
    sunday = next_week(evening, bia, group)
    assert (sunday.arrive(ana).person["name"], ana.person["face"]) == ("Ana", 2)
    sunday.rename(ana, "Aninha")
    assert "Aninha" in rows(bia, group)


def test_two_people_who_are_merged_have_one_row_and_one_place_at_the_table():
    evening, group, beto, other = founded("Beto", "Betinho")
    host = evening.host
    for game, people in enumerate([(beto, host), (other, host), (other, beto, host)]):
        count(host, group, str(game), *people)
    host.ask("group-merge", id=group, time=TIME, person=other.id, into=beto.id)
    assert rows(host, group) == {"Beto": (3, 3), "Dona": (0, 3)}
    sunday = next_week(evening, host, group)
    assert (sunday.arrive(other).id, sunday.arrive(beto).admission) == (beto.id, "moved")
    sunday.say(beto, person=None, name="Roberto")
    assert sunday.names == ["Dona", "Beto", "Roberto"], "a mistaken merge shuts nobody out"


def test_a_match_with_real_cards_counts_once_however_it_is_corrected():
    evening, group, ana = founded("Ana")
    host = evening.host
    first = count(host, group, "kitchen", ana, "Vovô", "Vovó")["answer"]
    assert count(host, group, "kitchen", ana, "Vovô", "Vovó")["answer"] == first
    count(host, group, "kitchen", "Vovó", "Vovô", ana, time=TIME | {"today": TIME["today"] + 1})
    assert rows(host, group) == {"Vovó": (1, 1), "Ana": (0, 1), "Vovô": (0, 1), "Dona": (0, 0)}
    (match,) = summary(host, group)["matches"]
    assert (match["day"], match["venue"], match["people"][0]["name"]) == (TIME["today"], "cards", "Vovó")
    before = summary(host, group)
    for people, code in [((ana,), "two-people"), ((ana, ana), "two-people"), (("Zé", " "), "name-missing")]:
        assert count(host, group, "other", *people)["error"]["code"] == code
    assert summary(host, group) == before


def test_a_game_with_no_lives_adds_rounds_only_and_one_person_makes_no_entry():
    evening, group, ana = founded("Ana", rules="cacheta,jokers=yes,scoring=wins")
    evening.command("start")
    evening.command("stand-in", ana)
    evening.finish_round()
    assert summary(evening.host, group)["matchCount"] == 0
    evening.wake(ana)
    evening.next_round()
    evening.finish_round()
    standings = summary(evening.host, group)["standings"]
    assert [(row["matches"], row["played"]) for row in standings] == [(0, 0), (0, 0)]
    assert standings[0]["rounds"] > 0


def test_a_match_that_two_hosts_both_finished_counts_once_as_the_later_term_played_it():
    old, group, ana, _ = founded("Ana", "Bia")
    old.command("start")
    checkpoint = ana.bulletin["checkpoint"]
    old.finish_match()
    ana.ask("group-open", id=group)
    new = old.hosted_by(ana, checkpoint)
    new.settle()
    new.finish_match()
    played = summary(ana, group)
    sync(new, new.arrive(old.host))
    assert summary(ana, group) == summary(old.host, group) == played
    assert played["matchCount"] == 1


def test_a_ledger_with_no_room_for_people_says_so_and_still_takes_matches():
    evening, group, ana = founded("Ana")
    crowd = [f"p {number:08x} 0 - - Zé" for number in range(MOST_PEOPLE - 2)]
    evening.call("room-sync", key=ana.key, sync={"digests": [], "lines": crowd})
    assert evening.arrive("Late").bulletin["group"]["isFull"]
    evening.command("start")
    evening.finish_match()
    assert summary(evening.host, group)["matchCount"] == 1
    assert count(evening.host, group, "1", ana, "Vovó")["error"]["code"] == "ledger-full"


def test_the_host_syncs_only_with_people_at_the_table_and_at_a_steady_pace():
    evening, _, ana = founded("Ana")
    digest, asked = evening.bulletin["group"]["digest"], {"digests": [""] * 64, "lines": []}
    intruding = asked | {"lines": ["g - 99999999999999 base 2 Mine"]}
    assert evening.call("room-sync", key=Browser("Stranger").key, sync=intruding)["sync"] is None
    assert evening.call("room-sync", key=ana.key, sync=asked | {"lines": ["nonsense"]})["sync"] is None
    answers = 0
    for _ in range(30):
        evening.now += 2000
        answers += evening.call("room-sync", key=ana.key, sync=asked)["sync"] is not None
    assert (answers, evening.bulletin["group"]["digest"]) == (6, digest)


def test_a_group_that_is_not_open_or_is_damaged_is_refused():
    evening, group, ana = founded("Ana")
    document = evening.host.ask("group-open", id=group)["document"]
    assert ana.refusal("group-sync", id=group) == "no-group"
    assert ana.refusal("group-open", id=group, document=document.replace("Ana", "Bia")) == "edited"
    assert ana.refusal("group-open", id=group, document=document[:-40]) == "truncated"
    assert Evening(evening.host).create(group=group, checkpoint="{").bulletin["lobby"]


@pytest.mark.cpython_only
def test_a_year_of_sundays_leaves_everyone_who_met_last_with_the_same_standings():
    """The rounds are played once a quarter. The other Sundays' matches are entered on anyone's phone."""
    random, (evening, group, *friends) = Random(1), founded("Ana", "Beto", "Vovô", "Vovó")
    for friend in friends:
        sync(evening, friend)
    family, won, played = [evening.host, *friends], Counter(), Counter()
    for week in range(52):
        host, *guests = present = family if week == 51 else random.sample(family, random.choice([2, 2, 3]))
        evening = next_week(evening, host, group)
        for guest in guests:
            evening.guests.append(guest)
            evening.tell(guest)
        if week % 13 == 0:
            evening.call("room-set-up", setup=evening.update["setup"] | {"size": 2})
            evening.command("start")
            evening.finish_match()
            champion = present[evening.table.champion]
        else:
            champion, *_ = order = random.sample(present, len(present))
            count(random.choice(present), group, str(week), *order, time=evening.time)
        won[champion.id] += 1
        played.update(one.id for one in present)
        for guest in guests * 2:
            sync(evening, guest)
        assert len({one.device.group(group).ledger.digest() for one in present}) == 1
    for one in family:
        standings = summary(one, group)["standings"]
        assert {row["id"]: (row["matches"], row["played"]) for row in standings} == {
            person: (won[person], played[person]) for person in played
        }


@pytest.mark.cpython_only
def test_ten_years_fit_in_a_megabyte_and_reach_a_new_member_within_two_minutes():
    from tools.bench.group import catch_up, ten_years

    group = ten_years()
    sizes = catch_up(group)
    assert 2 * len(group.document()) < 1_000_000
    assert (len(sizes) * BULK_GAP <= 120_000, max(sizes) < 38_000) == (True, True)
