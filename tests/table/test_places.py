"""Places in a match, which the podium shows."""

from hypothesis import given
from hypothesis import strategies as st

from pife_core.table.results import places
from tests.support.protocol import Client, seats


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), max_size=8))
def test_a_place_is_where_the_first_of_equals_stands_in_order(merits):
    order = sorted(merits, reverse=True)
    assert places(merits) == [order.index(merit) + 1 for merit in merits]


def test_those_who_go_out_together_with_as_many_wins_share_a_place():
    client = Client().start("base,scoring=lives,lives=1", seats(None, "easy", "easy", "easy"), 6)
    result = client.finish_round().view["result"]
    assert result["places"] == [1 if seat == result["champion"] else 2 for seat in range(4)]


def test_lasting_longer_counts_before_rounds_won():
    for deal in range(1, 6):
        client = Client().start("cacheta,lives=5", seats(None, *["easy"] * 4), deal)
        lasted = [0] * 5
        while True:
            view = client.finish_round().view
            lasted = [
                count + (seat["status"] != "out") for count, seat in zip(lasted, view["seats"], strict=True)
            ]
            if view["result"]["champion"] is not None:
                break
            client.advance()
        found, champion = view["result"]["places"], view["result"]["champion"]
        assert [seat for seat in range(5) if found[seat] == 1] == [champion]
        assert all(found[a] < found[b] for a in range(5) for b in range(5) if lasted[a] > lasted[b])
        assert [found[seat] for seat in view["ranking"]] == sorted(found)
