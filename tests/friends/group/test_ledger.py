"""Ledgers join in any order, add up as a plain recount does, and trust no line."""

from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pife_core.friends.group.sync import guest_reply, host_reply

from pife_core.errors import PifeError
from pife_core.friends.group.entries import LATEST_VERSION
from pife_core.friends.group.group import Group
from pife_core.friends.group.ledger import MOST_MATCHES, MOST_PEOPLE, Ledger
from pife_core.friends.group.standings import first_day, past_matches, standings
from tests.support.examples import examples

PEOPLE = [f"{number}" * 8 for number in range(1, 6)]
ANA, BIA, CAIO = PEOPLE[:3]
MATCH = "a" * 16
SOUND = [
    f"m {MATCH} 1 5 20000 1728000000 apart cacheta {ANA}:1:3,{BIA}:2:2",
    f"s {MATCH} 7 {BIA}",
    f"p {ANA} 0 3 - Ana Maria",
    "g - 1 cacheta,lives=7 4 Domingo",
]


def match_line(match, placings, term=1, day=20000, time=0):
    rounds = sum(won for _, _, won in placings)
    return f"m {match} {term} {rounds} {day} {time} apart cacheta " + ",".join(
        f"{person}:{place}:{won}" for person, place, won in placings
    )


people, versions = st.sampled_from(PEOPLE), st.integers(0, 2)
matches = st.sampled_from([f"{number:x}" * 16 for number in range(8)])
placings = st.lists(
    st.tuples(people, st.integers(0, 3), st.integers(0, 4)), min_size=2, unique_by=lambda one: one[0]
)
lines = st.one_of(
    st.builds(match_line, matches, placings, versions),
    st.builds("s {} {} {}".format, matches, versions, people | st.just("-")),
    st.builds("p {} {} - {} {}".format, people, versions, people | st.just("-"), st.sampled_from("ABC")),
    st.builds("g - {} base 4 {}".format, versions, st.sampled_from("ABC")),
)


def recount(all_lines):
    """Matches won, rounds won and matches played by each person, straight from the text."""

    def rank(words):
        return int(words[2]), words[0] == "m" and int(words[3]), " ".join(words)

    latest = {(words[0], words[1]): words for words in sorted(map(str.split, all_lines), key=rank)}

    def who(person):
        path = [person]
        for _ in range(2 * len(PEOPLE)):
            into = latest.get(("p", path[-1]), "----- ")[4]
            path.append(into if ("p", into) in latest else path[-1])
        return min(path[len(PEOPLE) :])

    won, rounds, played = Counter(), Counter(), Counter()
    for (kind, match), words in latest.items():
        if kind == "m" and latest.get(("s", match), "----")[3] == "-":
            rows = [item.split(":") for item in words[-1].split(",")]
            won.update({who(person) for person, place, _ in rows if place == "1"})
            played.update({who(person) for person, place, _ in rows if place != "0"})
            for person, _, count in rows:
                rounds[who(person)] += int(count)
    return {person: (won[person], rounds[person], played[person]) for person in rounds}


@examples(40)
@given(st.lists(lines, min_size=8, max_size=30), st.randoms(use_true_random=False))
def test_any_order_and_any_repeats_give_the_standings_of_a_plain_recount(all_lines, random):
    whole, piecemeal = Ledger(all_lines), Ledger()
    repeated = all_lines + random.sample(all_lines, 5)
    for line in random.sample(repeated, len(repeated)):
        piecemeal.join([line])
        standings(piecemeal)  # so that anything that it caches is put to the test
    assert (piecemeal.lines(), piecemeal.digest()) == (whole.lines(), whole.digest())
    rows = standings(piecemeal)
    assert rows == standings(Ledger(whole.lines()))
    assert {row["id"]: (row["matches"], row["rounds"], row["played"]) for row in rows} == recount(all_lines)
    merits = [(row["matches"], row["rounds"], -row["played"]) for row in rows]
    assert merits == sorted(merits, reverse=True)
    assert [row["place"] for row in rows] == [merits.index(merit) + 1 for merit in merits]


@examples(25)
@given(st.lists(lines, max_size=20), st.lists(lines, max_size=20), st.lists(st.booleans(), max_size=4))
def test_two_phones_end_with_the_union_whichever_messages_are_lost(hosts, guests, losses):
    host, guest = Ledger(hosts), Ledger(guests)
    asked = guest_reply(guest, None)
    for is_lost in [*losses, False, False, False]:
        if asked:
            answered = host_reply(host, asked)
            asked = asked if is_lost else guest_reply(guest, answered)
    assert asked is None
    assert host.lines() == guest.lines() == Ledger(hosts + guests).lines()


ODD_WORDS = [
    "",
    "-",
    "-1",
    "007",
    "9" * 15,
    "9" * 600,
    "٣",
    "A" * 8,
    "\ud800",
    "\n",
    "\u202e",
    "\uffa0",
    "x" * 25,
]
ODD_WORDS += [
    f"{ANA}:1:0,{ANA}:2:0",
    f"{ANA}:1:0",
    f"{ANA}:1:9,{BIA}:1:9",
    "lives=0",
    "ace=high, ten=yes",
    ANA,
]


@pytest.mark.parametrize("line", SOUND)
def test_a_damaged_line_is_refused_whole_or_leaves_a_ledger_that_can_be_stored_and_shown(line):
    words, outcomes = line.split(" "), Counter()
    for at in range(len(words) + 1):
        for odd in ([], *([word] for word in ODD_WORDS)):
            group = Group(ledger=Ledger([f"p {BIA} 0 - - Bia"]))
            try:
                group.ledger.join([*SOUND, " ".join([*words[:at], *odd, *words[at + 1 :]])])
            except PifeError as error:
                assert (error.code, len(group.ledger.lines())) == ("bad-entry", 1)
                outcomes["refused"] += 1
                continue
            outcomes["accepted"] += 1
            stored = Group.from_document(group.document()).ledger
            assert stored.lines() == group.ledger.lines()
            shown = repr([group.name, standings(stored, everyone=True), *past_matches(stored, 9)])
            assert "\\u202e" not in shown
    assert min(outcomes["refused"], outcomes["accepted"]) > 2


def test_an_entry_at_the_highest_version_cannot_make_the_ledger_unreadable():
    group = Group(ledger=Ledger([f"p {ANA} {LATEST_VERSION} - - Ana"]))
    group.ledger.describe(ANA, "Zé", None, 5)
    assert Group.from_document(group.document()).ledger.profile(ANA)["name"] == "Zé"


def spread(number):
    return f"{number % 256:02x}{number:014x}"


@pytest.mark.parametrize(
    ("most", "line"),
    [
        (MOST_MATCHES, lambda number: match_line(spread(number), [(ANA, 1, 1), (BIA, 2, 0)])),
        (MOST_MATCHES, lambda number: f"s {spread(number)} 1 -"),
        (MOST_PEOPLE, lambda number: f"p {number:08x} 0 - - Ana"),
        (600, lambda number: f"s {number:016x} 1 -"),
    ],
    ids=["matches", "strikes", "people", "ids chosen to fill one bucket"],
)
def test_past_a_limit_entries_are_refused_by_name_and_nothing_is_lost(most, line):
    ledger = Ledger(map(line, range(most)))
    digest = ledger.digest()
    with pytest.raises(PifeError, match="at most 5000 matches and 200 people") as refusal:
        ledger.join(["g - 1 base 4 Roda", line(most)])
    ledger.join([line(0)])
    assert (refusal.value.code, ledger.digest()) == ("ledger-full", digest)


def test_merges_in_a_circle_end_at_one_person_in_any_order():
    circle = [f"p {ANA} 1 - {BIA} Ana", f"p {BIA} 1 - {CAIO} Bia", f"p {CAIO} 1 - {BIA} Caio"]
    for order in permutations(circle):
        assert [profile["name"] for profile in Ledger(order).profiles()] == ["Bia"]


def test_the_month_and_the_year_begin_on_their_first_days():
    leap_day = 19_782  # 29 February 2024
    assert [leap_day - first_day(period, leap_day) for period in ("month", "year")] == [28, 59]
    both = [(ANA, 1, 1), (BIA, 2, 0)]
    ledger = Ledger(match_line(spread(ago), both, day=leap_day - ago) for ago in (28, 29, 59, 60))
    rows = [standings(ledger, since=first_day(period, leap_day))[0] for period in ("month", "year", "all")]
    assert [row["matches"] for row in rows] == [1, 3, 4]


def test_one_days_matches_are_listed_newest_first():
    both = [(ANA, 1, 1), (BIA, 2, 0)]
    ledger = Ledger(match_line(spread(number), both, time=time) for number, time in enumerate([5, 9, 1]))
    assert [match["id"] for match in past_matches(ledger, 2)] == [spread(1), spread(0)]
