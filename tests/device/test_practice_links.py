"""Links to a daily deal or a puzzle, as chat programs pass them on."""

import pytest

from tests.support.protocol import Client

CODE = "1c.ghkahr.QW5h.a68c95"
CHRISTMAS = 20812


def read(query):
    return Client().ask("practice-address", query=query)


@pytest.mark.parametrize(
    "query",
    [
        f"daily=2026-12-25&rival={CODE}",
        f"daily=2026-12-25&rival={CODE}?igsh=MXx0",
        f"daily=2026-12-25?utm_source=x&rival={CODE}&fbclid=1",
        f"daily=2026-12-25?rival={CODE}",
        f"daily=2026-12-25&amp;rival={CODE}",
        f"daily=2026-12-25%26rival%3D{CODE}",
        f"daily=2026%252D12-25%2526rival%253D{CODE}",
        f"daily=2026-12-25&riv\r\nal={CODE[:9]} \u200b{CODE[9:]}\u00a0",
    ],
)
def test_a_daily_link_gives_the_same_day_and_rival_however_it_was_passed_on(query):
    assert read(query) == {"day": CHRISTMAS, "rival": CODE, "puzzle": None}


def test_an_old_link_has_no_rival_and_another_parameter_is_not_taken_for_one():
    assert read("daily=2026-12-25&arrival=soon") == {"day": CHRISTMAS, "rival": None, "puzzle": None}


@pytest.mark.parametrize("date", ["2027-01-05", " 2027-1-5", "2027-01-05).", "2027-01-05olha"])
def test_a_date_is_read_as_it_is_typed_or_pasted(date):
    assert read(f"daily={date}")["day"] == 20823


@pytest.mark.parametrize("date", ["", "today", "2027-02-29", "2027-13-01", "05/01/2027", "1969-12-31"])
def test_a_date_that_does_not_exist_is_named(date):
    error = Client().send("practice-address", query=f"daily={date}")["error"]
    assert error["values"] == {"word": f"daily={date}", "choices": "YYYY-MM-DD"}


def test_what_lies_beyond_the_longest_value_is_dropped():
    link = read(f"puzzle={'A' * 500}&rival={'B' * 500}")
    assert link == {"day": None, "rival": "B" * 400, "puzzle": "A" * 130}
