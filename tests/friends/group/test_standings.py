"""Tables, champions and members' records."""

import pytest

from pife_core.errors import PifeError
from pife_core.friends.group.careers import career, last_played, played_together
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.periods import Period, month_of, year_of
from pife_core.friends.group.standings import past_seasons, standings
from tests.friends.group.family import ANA, BIA, CAIO, DORA, NEW_YEAR, NOW, family, played, wins


def test_months_and_years_have_both_their_ends():
    leap_day = 19_782
    assert month_of(leap_day) == Period.parse("2024-02") == ("2024-02", leap_day - 28, leap_day)
    assert year_of(leap_day) == Period.parse("2024") == ("2024", leap_day - 59, leap_day + 306)
    assert month_of(NEW_YEAR - 1) == ("2026-12", NEW_YEAR - 31, NEW_YEAR - 1)
    for name in ("", "2024-13", "0001", "2024-2", "٢٠٢٤", "2024\n"):
        with pytest.raises(PifeError, match="a year or a month"):
            Period.parse(name)


def test_a_match_from_a_clock_that_says_2031_is_in_no_race_and_is_not_when_anyone_last_played():
    ledger = family()
    played(ledger, BIA, ANA), played(ledger, ANA, BIA, day=22_500)
    assert (
        wins(ledger, month_of(NEW_YEAR)) == wins(ledger, year_of(NEW_YEAR)) == {"Bia": (1, 1), "Ana": (0, 1)}
    )
    assert [last_played(ledger, one, NEW_YEAR + 9) for one in (ANA, CAIO)] == [NEW_YEAR, None]


def test_matches_are_in_order_of_their_days_however_early_or_late():
    ledger, days = family(), [99_999, NEW_YEAR, 9_999, 1]
    for day in days:
        played(ledger, ANA, BIA, day=day, now=day * 86_400_000)
    assert [match.day for match in Ledger.restore(ledger.lines()).matches()] == days
    assert [one.day for one in ledger.dated(Period.parse("1997"))] == [9_999]


def two_months():
    ledger = family()
    played(ledger, ANA, BIA, CAIO, day=NEW_YEAR - 40)
    played(ledger, BIA, ANA, day=NEW_YEAR - 2)
    played(ledger, ANA, BIA, day=NEW_YEAR - 1)
    played(ledger, CAIO, BIA, ANA)
    ledger.strike(played(ledger, DORA, ANA, day=NEW_YEAR - 1), BIA, NOW)
    return ledger


def test_each_month_and_year_that_is_over_has_its_champion_and_a_tie_is_shared():
    seasons = [(one.period.name, one.champions) for one in past_seasons(two_months(), NEW_YEAR + 1)]
    assert seasons == [("2026", [ANA]), ("2026-12", [ANA, BIA]), ("2026-11", [ANA])]


def test_a_members_card_has_their_share_their_titles_and_who_beats_whom():
    ledger = two_months()
    card = career(ledger, BIA, NEW_YEAR)
    assert (card.totals.played, card.percent_won, [one.name for one in card.titles]) == (4, 25, ["2026-12"])
    rivals = [(one.other, one.together, one.ahead, one.behind) for one in card.rivalries]
    assert rivals == [(ANA, 4, 2, 2), (CAIO, 2, 1, 1)]
    assert career(ledger, DORA, NEW_YEAR).percent_won is None
    assert [played_together(ledger, ANA, other) for other in (CAIO, DORA)] == [2, 0]


def test_someone_who_is_hidden_leaves_the_table_and_keeps_their_matches_and_titles():
    ledger = two_months()
    ledger.members.hide(ANA, True, NOW)
    rows = standings(ledger, everyone=True, hidden=False)
    assert [(row["id"], row["place"], row["played"]) for row in rows] == [
        (CAIO, 1, 2),
        (BIA, 2, 4),
        (DORA, 3, 0),
    ]
    assert past_seasons(ledger, NEW_YEAR)[0].champions == [ANA]


def test_an_evening_shows_what_its_last_match_added_and_one_days_matches_are_listed_newest_first():
    ledger = two_months()
    evening = [
        played(ledger, *order, now=NOW + at * 1000) for at, order in enumerate([(ANA, BIA), (BIA, ANA)], 1)
    ]
    rows = standings(ledger, only=evening, latest=evening[1])
    changes = [(row["name"], row["newMatches"], row["placeBefore"], row["place"]) for row in rows]
    assert changes == [("Ana", 0, 1, 1), ("Bia", 1, 2, 1)]
    assert [match.id for match in ledger.matches()][:2] == evening[::-1]
