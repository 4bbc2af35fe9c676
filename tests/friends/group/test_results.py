"""Which account of a match stands."""

import pytest

from pife_core.errors import PifeError
from pife_core.friends.group.doubles import keep_both, likely_doubles, twin_of
from pife_core.friends.group.entries import Placing
from pife_core.friends.group.results import (
    Result,
    Writer,
    correct,
    match_id,
    write_down,
    write_hosted,
    write_scored,
)
from pife_core.friends.group.standings import standings
from pife_core.rules import BASE
from tests.friends.group.family import (
    ANA,
    BIA,
    CACHETA,
    CAIO,
    IN_2001,
    IN_2031,
    NEW_YEAR,
    NOW,
    copy_of,
    family,
    in_order,
    played,
    together,
    wins,
)

MATCH = "a" * 16


def result(winner=None, rounds=5, finishers=2, now=NOW, day=NEW_YEAR):
    placings = [Placing(one, 0 if winner is None else 1 if one == winner else 2, 0) for one in (ANA, BIA)]
    return Result(day, now, rounds, placings, finishers if winner else None)


def hosted(term, told, ledger=None, match=MATCH, phone=ANA):
    ledger = ledger or family()
    write_hosted(ledger, match, term, CACHETA, told, Writer(phone, phone))
    return ledger


def scored(ledger, revision, *days):
    write_scored(ledger, "game", revision, "cards", CACHETA, days, Writer(ANA, ANA))
    return ledger


@pytest.mark.parametrize(
    ("stands", "other"),
    [
        ((1, result(ANA)), (2, result(rounds=9))),
        ((1, result(ANA, finishers=3, now=NOW + 9000)), (2, result(BIA, finishers=2))),
        ((1, result(ANA)), (2, result(BIA, rounds=9, now=NOW + 1000))),
        ((1, result(rounds=9)), (2, result(rounds=2, now=NOW + 9000))),
    ],
    ids=["a winner", "more people", "the earlier", "more rounds"],
)
def test_of_two_hosts_accounts(stands, other):
    assert together(hosted(*stands), hosted(*other)).match(MATCH) == hosted(*stands).match(MATCH)


def test_a_bots_win_ends_the_match_and_says_so():
    ledger = hosted(1, result("bot"))
    assert (ledger.match(MATCH).bot_won, wins(ledger)) == (True, {"Ana": (0, 1), "Bia": (0, 1)})
    correct(ledger, MATCH, NEW_YEAR, NOW, [Placing(ANA, 3, 0), Placing(BIA, 2, 0)], BIA)
    assert ledger.match(MATCH).bot_won


def test_a_correction_stands_over_every_host_shows_who_made_it_and_can_be_undone():
    first = hosted(1, result(ANA))
    corrected = copy_of(first)
    correct(corrected, MATCH, NEW_YEAR - 1, IN_2031, in_order(CAIO, ANA), BIA)
    ledger = together(corrected, hosted(9, result(ANA, finishers=8)))
    match = ledger.match(MATCH)
    assert (match.winner, match.day, match.is_corrected, match.by) == (CAIO, NEW_YEAR - 1, True, BIA)
    correct(ledger, MATCH, NEW_YEAR, IN_2001, in_order(ANA, BIA), CAIO)
    assert together(corrected, ledger).match(MATCH) == ledger.account(MATCH)


def test_a_date_that_is_corrected_in_mid_match_does_not_cost_its_winner():
    ledger = hosted(1, result(rounds=1, day=22_500))
    correct(ledger, MATCH, NEW_YEAR, NOW, ledger.placings(ledger.match(MATCH)), BIA)
    match = hosted(1, result(ANA, day=22_500), ledger).match(MATCH)
    assert (match.day, match.winner, match.by) == (NEW_YEAR, ANA, BIA)


def test_a_correction_of_a_match_that_is_under_way_yields_to_its_later_rounds():
    ledger = hosted(1, result(rounds=2))
    correct(ledger, MATCH, NEW_YEAR, NOW, [Placing(ANA, 0, 0), Placing(BIA, 0, 2)], BIA)
    assert standings(ledger)[0]["rounds"] == 2
    assert hosted(1, result(ANA), ledger).match(MATCH) == ledger.account(MATCH)


def test_a_correction_that_is_made_during_a_merge_outlasts_the_split():
    ledger = family()
    match = played(ledger, BIA, CAIO)
    ledger.members.merge(BIA, ANA, NOW)
    correct(ledger, match, NEW_YEAR, NOW, in_order(CAIO, ANA), CAIO)
    ledger.members.split(BIA, NOW)
    assert wins(ledger) == {"Caio": (1, 1), "Bia": (0, 1)}


def test_a_scorekeepers_undo_takes_a_winner_away_or_empties_the_match_but_an_old_copy_does_neither():
    won = scored(family(), 7, result(ANA))
    assert wins(scored(copy_of(won), 2, result(rounds=1)))["Ana"] == (1, 1)
    assert wins(scored(copy_of(won), 2))["Ana"] == (1, 1)
    assert wins(together(won, scored(copy_of(won), 8, result(rounds=4))))["Ana"] == (0, 0)
    emptied = together(won, scored(copy_of(won), 8))
    assert (emptied.match(match_id("game")), emptied.dated()) == (None, [])


def test_with_no_lives_each_day_has_its_own_rounds_and_an_undo_takes_a_day_away():
    def day(number, rounds):
        return Result(number, NOW, rounds, [Placing(ANA, 0, rounds), Placing(BIA, 0, 0)])

    ledger = scored(family(), 6, day(NEW_YEAR - 1, 5), day(NEW_YEAR, 1))
    assert [(match.day, match.rounds) for match in ledger.matches()] == [(NEW_YEAR, 1), (NEW_YEAR - 1, 5)]
    assert standings(scored(ledger, 7, day(NEW_YEAR - 1, 5)))[0]["rounds"] == 5


def test_a_written_result_needs_only_its_people_and_one_winner():
    ledger = family()

    def write(*placings):
        return write_down(ledger, NEW_YEAR, NOW, BASE, [Placing(*one, 0) for one in placings], Writer())

    for placings, code in [
        ([(ANA, 1)], "two-people"),
        ([(ANA, 1), (ANA, 0)], "two-people"),
        ([(ANA, 0), (BIA, 0)], "one-winner"),
        ([(ANA, 1), (BIA, 1)], "one-winner"),
        ([(ANA, 2), (BIA, 3)], "one-winner"),
        ([(ANA, 1), ("9" * 8, 0)], "no-member"),
    ]:
        with pytest.raises(PifeError) as refusal:
            write(*placings)
        assert (refusal.value.code, ledger.dated()) == (code, [])
    match = ledger.match(write((ANA, 0), (BIA, 1), (CAIO, 0)))
    assert [placing[:2] for placing in ledger.placings(match)] == [(BIA, 1), (ANA, 2), (CAIO, 2)]


def test_only_the_same_result_from_another_phone_is_a_likely_double_and_each_is_pointed_out_once():
    ledger = family()
    first, _ = (played(ledger, ANA, BIA, CAIO, now=NOW + 1000 * second) for second in (1, 2))
    played(ledger, BIA, ANA, CAIO, phone=BIA), played(ledger, ANA, BIA, phone=BIA)
    played(ledger, ANA, BIA, CAIO, phone=BIA, day=NEW_YEAR + 1)
    assert likely_doubles(ledger, [NEW_YEAR, NEW_YEAR + 1]) == {}
    assert twin_of(ledger, NEW_YEAR, [CAIO, BIA, ANA], ANA, ANA) is None
    assert twin_of(ledger, NEW_YEAR, [CAIO, BIA, ANA], ANA, BIA).id == first
    double = played(ledger, ANA, CAIO, BIA, phone=BIA, now=NOW + 3000)
    assert likely_doubles(ledger, [NEW_YEAR]) == {double: first}
    struck, kept = copy_of(ledger), copy_of(ledger)
    struck.strike(first, ANA, NOW), keep_both(kept, double, NOW)
    assert likely_doubles(struck, [NEW_YEAR]) == likely_doubles(kept, [NEW_YEAR]) == {}


def test_neither_two_online_matches_nor_a_lone_one_that_is_struck_out_is_a_double():
    ledger = hosted(1, result(ANA), hosted(1, result(ANA)), "b" * 16, BIA)
    ledger.strike(played(ledger, CAIO, ANA), ANA, NOW)
    assert likely_doubles(ledger, [NEW_YEAR]) == {}
