"""A ledger goes out only in the room that play leaves, since a move is never held back."""

from hypothesis import given
from hypothesis import strategies as st

from pife_core.friends.host.schedule import Schedule

START = 1_000_000


@given(lobby_events=st.integers(0, 9), seconds_a_move=st.integers(2, 5))
def test_a_ledger_after_a_busy_lobby_keeps_brisk_play_within_forty_events_a_minute(
    lobby_events, seconds_a_move
):
    schedule, events, pieces = Schedule(), [0] * lobby_events, 0
    for _ in events:
        schedule.publish(START)
    for second in range(120):
        now = START + 1000 * second
        if second % seconds_a_move == 0:
            schedule.publish(now)
            events.append(second)
        if schedule.take_bulk_turn(now):
            events.append(second)
            pieces += 1
    assert max(sum(start <= at < start + 60 for at in events) for start in events) <= 40
    # Ten years of a group are eight pieces. The busiest lobbies leave the first minute no room for any.
    assert pieces >= (8 if lobby_events <= 7 else 6)
