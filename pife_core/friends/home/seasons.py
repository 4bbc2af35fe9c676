"""A group's tables: all time, this month's race, and the champions of the months and years that are over."""

from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.periods import ALL_TIME, Period, month_of, year_of
from pife_core.friends.group.standings import past_seasons, standings
from pife_core.messages.groups import Seasons, SeasonTable

_CROWNED_FOR_DAYS = 7


def season_table(ledger: Ledger, period: Period, today: int) -> SeasonTable:
    """Someone who is hidden leaves the all-time table, but not the months that they played in."""
    is_all_time = period == ALL_TIME
    rows = standings(ledger, period, everyone=is_all_time, hidden=not is_all_time)
    return {
        "group": ledger.name,
        "period": period.name,
        "isOver": period.last < today,
        "leaders": [row for row in rows if row["place"] == 1 and (row["matches"] or row["rounds"])],
        "rows": rows,
    }


def headlines(ledger: Ledger, all_time: SeasonTable, today: int) -> list[SeasonTable]:
    """The month and the year that have just ended, and then who leads this month, or else all time."""
    month = month_of(today)
    eve = max(month.first - 1, 0)
    ended = [year_of(eve), month_of(eve)] if today - month.first < _CROWNED_FOR_DAYS else []
    crowns = [season_table(ledger, period, today) for period in ended if period.last < today]
    race = season_table(ledger, month, today)
    return [table for table in (*crowns, race if race["leaders"] else all_time) if table["leaders"]]


def seasons(ledger: Ledger, today: int) -> Seasons:
    return {
        "month": season_table(ledger, month_of(today), today),
        "year": year_of(today).name,
        "past": [
            {
                "period": season.period.name,
                "isYear": season.period == year_of(season.period.first),
                "champions": list(map(ledger.members.profile, season.champions)),
            }
            for season in past_seasons(ledger, today)
        ],
    }
