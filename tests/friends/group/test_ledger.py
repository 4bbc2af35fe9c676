"""Ledgers join in any order, add up as a plain recount does, and trust no line."""

from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pife_core.errors import PifeError
from pife_core.friends.group import entries
from pife_core.friends.group.careers import career
from pife_core.friends.group.doubles import likely_doubles
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.lines import MOST_MATCHES, MOST_PEOPLE
from pife_core.friends.group.standings import standings
from pife_core.rules import BASE
from tests.friends.group.family import (
    ANA,
    BIA,
    CACHETA,
    CAIO,
    IN_2001,
    IN_2031,
    NOW,
    PEOPLE,
    copy_of,
    family,
    played,
    together,
    wins,
)
from tests.support.examples import examples

MATCH = "a" * 16
FORMAT_1 = [
    f"m {MATCH} 1 5 20000 1728000000 apart cacheta {ANA}:1:3,{BIA}:2:2",
    f"s {MATCH} 7 {BIA}",
    f"p {ANA} 0 3 - Ana Maria",
    f"p {CAIO} 9 - {ANA} Aninha",
    "g - 1 cacheta,lives=7 4 Domingo na vó",
]
FORMAT_2 = [
    f"a {MATCH} 20000 1728000000 1 5 2 apart {ANA} {BIA} cacheta {ANA}:1:3,{BIA}:2:2",
    f"c {MATCH} 20001 1728000000 1 5 2 apart {BIA} - cacheta {ANA}:2:3,{BIA}:1:2",
    *(f"n {ANA} 4 Ana Maria", f"f {ANA} 4 3", f"i {BIA} 4 {ANA}", f"h {ANA} 4 yes"),
    *("t - 4 Domingo", "r - 4 cacheta 4", f"l {MATCH} 0 {ANA}", f"k {MATCH} 4 yes"),
]


def match_line(kind, match, placings, version=1, finishers="-", venue="apart", time=0):
    rounds = sum(won for _, _, won in placings)
    listed = ",".join(f"{person}:{place}:{won}" for person, place, won in placings)
    return f"{kind} {match} 20000 {time:010} {version} {rounds} {finishers} {venue} - - cacheta {listed}"


people, small = st.sampled_from(PEOPLE), st.integers(0, 2)
matches = st.sampled_from([f"{number:x}" * 16 for number in range(6)])
placings = st.lists(st.tuples(people, st.integers(0, 3), small), min_size=2, unique_by=lambda one: one[0])
endings, venues = st.sampled_from("-23"), st.sampled_from(["apart", "cards"])
lines = st.one_of(
    st.builds(match_line, st.sampled_from("aac"), matches, placings, small, endings, venues, small),
    st.builds("{} {} {} {}".format, st.just("s"), matches, small, people | st.just("-")),
    st.builds("{} {} {} {}".format, st.just("i"), people, small, people | st.just("-")),
    st.builds("n {} {} {}".format, people, small, st.sampled_from("ABC")),
)


def recount(all_lines):
    """Matches won, rounds won and matches played by each person, straight from the text."""

    def rank(words):
        if words[0] != "a":
            return int(words[4 if words[0] == "c" else 2]), 0, 0, 0, " ".join(words)
        _, _, _, time, version, rounds, finishers, venue, *_ = words
        if venue == "cards":
            return 0, 0, 0, int(version), " ".join(words)
        if finishers == "-":
            return 1, 0, int(rounds), int(version), " ".join(words)
        return 1, 1, int(finishers), -int(time), " ".join(words)

    latest = {(words[0], words[1]): words for words in sorted(map(str.split, all_lines), key=rank)}

    def who(person):
        path = [person]
        for _ in range(2 * len(PEOPLE)):
            into = latest.get(("i", path[-1]), "----")[3]
            path.append(into if ("n", into) in latest else path[-1])
        return min(path[len(PEOPLE) :])

    won, rounds, counted = Counter(), Counter(), Counter()
    for match in {match for kind, match in latest if kind in "ac"}:
        if latest.get(("s", match), "----")[3] == "-":
            told, words = latest.get(("a", match)), latest.get(("c", match))
            if words is None or (told and words[6] == "-" and int(told[5]) > int(words[5])):
                words = told
            rows = [item.split(":") for item in words[-1].split(",")]
            won.update({who(person) for person, place, _ in rows if place == "1"})
            counted.update({who(person) for person, place, _ in rows if place != "0"})
            for person, _, count in rows:
                rounds[who(person)] += int(count)
    return {one: (won[one], rounds[one], counted[one]) for one in rounds if ("n", one) in latest}


@examples(60)
@given(st.lists(lines, min_size=12, max_size=30), st.randoms(use_true_random=False))
def test_any_order_and_any_repeats_give_the_standings_of_a_plain_recount(all_lines, random):
    whole, piecemeal = Ledger(all_lines), Ledger()
    repeated = all_lines + random.sample(all_lines, 5)
    for line in random.sample(repeated, len(repeated)):
        piecemeal.join([line])
        standings(piecemeal)  # so that anything that it caches is put to the test
    assert piecemeal.lines() == whole.lines()
    rows = standings(piecemeal)
    assert rows == standings(Ledger.restore(whole.lines()))
    assert {row["id"]: (row["matches"], row["rounds"], row["played"]) for row in rows} == recount(all_lines)
    merits = [(row["matches"], row["rounds"], row["played"] > 0, -row["played"]) for row in rows]
    assert merits == sorted(merits, reverse=True)
    assert [row["place"] for row in rows] == [merits.index(merit) + 1 for merit in merits]


def test_lines_of_the_first_format_say_all_that_they_did():
    ledger = Ledger([*FORMAT_1, f"p {BIA} 0 - - Bia"])
    assert (ledger.name, str(ledger.rules), ledger.seats) == ("Domingo na vó", "cacheta,lives=7", 4)
    assert ledger.members.profile(CAIO) == {"id": ANA, "name": "Ana Maria", "face": 3}
    match = ledger.match(MATCH)
    assert (match.day, match.time, match.rounds, match.winner) == (20000, 1728000000, 5, ANA)
    assert (ledger.struck_by(MATCH), wins(ledger)) == (BIA, {})
    unfinished = f"m {MATCH} 2 6 20000 1728000900 apart cacheta {ANA}:0:3,{BIA}:0:3"
    assert not ledger.join([unfinished, f"p {CAIO} 10 - - Aninha"]).damaged
    assert (ledger.match(MATCH).winner, ledger.members.resolve(CAIO)) == (ANA, ANA)


ODD_WORDS = [
    "",
    "-",
    "-1",
    "007",
    "9" * 16,
    "9" * 5000,
    "٣",
    "A" * 8,
    "\ud800",
    "\n",
    "\u202e",
    "x" * 25,
    ANA,
]
ODD_WORDS += [f"{ANA}:1:0,{ANA}:2:0", f"{ANA}:1:0", f"{ANA}:1:9,{BIA}:1:9", "lives=0", "ace=high, ten=yes"]


@pytest.mark.parametrize("line", FORMAT_1 + FORMAT_2)
def test_a_damaged_line_is_left_out_or_leaves_a_ledger_that_can_be_stored_and_shown(line):
    words, outcomes = line.split(" "), Counter()
    for at in range(len(words) + 1):
        for odd in ([], *([word] for word in ODD_WORDS)):
            ledger = family()
            joined = ledger.join([" ".join([*words[:at], *odd, *words[at + 1 :]]), "t - 9 Roda"])
            outcomes[bool(joined.damaged)] += 1
            stored = Ledger.restore("\n".join(ledger.lines()).split("\n"))
            assert stored.lines() == ledger.lines() == copy_of(ledger).lines()
            assert stored.name
            shown = [stored.name, standings(stored, everyone=True), career(stored, ANA, 30_000)]
            assert "\\u202e" not in repr([shown, stored.rules, likely_doubles(stored, [20000])])
    assert outcomes[True] > 2
    assert outcomes[False] > 0


EDITS = {
    "name": lambda ledger: ledger.members.describe(BIA, "Vó Lurdes", None, NOW),
    "face": lambda ledger: ledger.members.describe(BIA, "Bia", 7, NOW + 1),
    "merge": lambda ledger: ledger.members.merge(BIA, ANA, NOW - 1),
    "hide": lambda ledger: ledger.members.hide(BIA, True, NOW + 2),
    "title": lambda ledger: ledger.rename("Sábado", NOW),
    "rules": lambda ledger: ledger.choose_rules(CACHETA, NOW + 3),
}


def test_edits_of_different_things_on_phones_that_have_not_met_all_stand():
    start = family()
    start.rename("Domingo", 1)
    start.choose_rules(BASE, 1)
    phones = [copy_of(start) for _ in EDITS]
    for phone, edit in zip(phones, EDITS.values(), strict=True):
        edit(phone)
    ledger = together(*phones)
    assert (ledger.name, ledger.rules, ledger.members.resolve(BIA)) == ("Sábado", CACHETA, ANA)
    ledger.members.split(BIA, NOW)
    assert ledger.members.profile(BIA) == {"id": BIA, "name": "Vó Lurdes", "face": 7}
    assert ledger.members.is_hidden(BIA)


@pytest.mark.parametrize("clocks", [*permutations([IN_2001, NOW, IN_2031, 2**53], 3)])
def test_whatever_the_clocks_say_an_edit_beats_those_that_it_has_seen(clocks):
    ledgers = [family()]
    for name, now in zip("CBA", clocks, strict=True):
        ledgers.append(copy_of(ledgers[-1]))
        ledgers[-1].members.describe(ANA, name, None, now)
    assert together(*ledgers).members.profile(ANA)["name"] == "A"


def test_a_carla_who_is_added_on_each_of_two_phones_is_one_and_a_second_carla_is_another():
    one, other = family(), family()
    carla = one.members.add("Carla D’Ávila", 3)
    assert other.members.add("carla d'ávila") == carla
    second = one.members.add("Carla D’Ávila")
    assert {profile["id"] for profile in together(one, other).members.named("Carla")} == {carla, second}


def test_a_merge_can_be_split_even_if_two_phones_made_it_in_opposite_directions():
    start = family()
    played(start, ANA, CAIO), played(start, BIA, CAIO), played(start, BIA, ANA, CAIO)
    one, other = copy_of(start), copy_of(start)
    one.members.merge(ANA, BIA, NOW), other.members.merge(BIA, ANA, NOW)
    ledger = together(one, other)
    assert wins(ledger) == {"Ana": (3, 3), "Caio": (0, 3)}
    assert [profile["id"] for profile in ledger.members.named("Bia")] == [ANA]
    ledger.members.split(*ledger.members.ids_of(ANA)[1:], NOW)
    assert wins(together(one, other, ledger)) == wins(start)


def test_the_person_past_the_limit_is_refused_by_name_and_has_no_row_but_the_match_counts():
    evening, ledger = family(), family()
    ledger.join(f"n {number:08x} 0 Zé" for number in range(MOST_PEOPLE - len(PEOPLE)))
    match = played(evening, evening.members.add("Late", 4), ANA)
    joined = ledger.join(evening.excerpt([match]))
    assert (joined.refused_people, joined.refused_matches, wins(ledger)) == (["Late"], 0, {"Ana": (0, 1)})
    assert not ledger.match(match).bot_won
    before = ledger.lines()
    with pytest.raises(PifeError, match="no room for Tarde") as refusal:
        ledger.members.add("Tarde", 1)
    assert (refusal.value.code, ledger.lines()) == ("too-many-members", before)


def test_a_full_ledger_opens_unparsed_refuses_only_new_matches_and_still_takes_edits(monkeypatch):
    both = [(ANA, 1, 1), (BIA, 2, 0)]
    full = [match_line("a", f"{number:016x}", both) for number in range(MOST_MATCHES + 1)]
    with monkeypatch.context() as patched:
        patched.delattr(entries, "Match")
        ledger = Ledger.restore([*family().lines(), *full[1:]])
        assert not ledger.join(full[1:]).taken
        assert wins(ledger)["Ana"] == (MOST_MATCHES, MOST_MATCHES)
    joined = ledger.join([full[0], f"s {1:016x} 1 {BIA}", f"n {ANA} 1 Aninha"])
    assert (joined.refused_matches, wins(ledger)["Aninha"][0]) == (1, MOST_MATCHES - 1)
    with pytest.raises(PifeError, match=f"at most {MOST_MATCHES} matches"):
        played(ledger, ANA, BIA)
