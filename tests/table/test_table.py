import json

import pytest
from hypothesis import given

from pife_core.actions import STOCK, parse_action
from pife_core.analysis.outlook import nearest_discards, outlook
from pife_core.bots import make_bot
from pife_core.cards import names, parse_card
from pife_core.errors import IllegalMoveError
from pife_core.melds import meld_table
from pife_core.rules import Rules
from pife_core.table import Match, Seat
from pife_core.table.views import view_for
from tests.support.examples import examples
from tests.support.rounds import JUNK, rigged
from tests.support.secrets import cards_known, cards_named
from tests.support.strategies import any_rules, seat_counts, seeds

PERSON, BOT = Seat("", None), Seat("", "normal")
WAITING = "2H 3H 4H 9S 9H 9D KS KH 5C"


class Remote:
    """A player on another device, who knows only the text that they are sent."""

    def __init__(self, seat):
        self.seat = seat

    def answer(self, text):
        view = json.loads(text)
        if not view["legal"]:
            return None
        table = meld_table(Rules.parse(view["rules"]["text"]), parse_card(view["turned"]))
        hand = tuple(map(parse_card, view["hand"]))
        if view["phase"] == "discard":
            return f"discard {min(nearest_discards(table, hand)[1])}"
        helps = outlook(table, hand).useful >> parse_card(view["discards"][-1]) & 1
        return "play" if view["phase"] == "fold" else "take" if helps else "stock"


def test_two_clients_play_one_table_to_its_end_and_each_gets_only_its_own_cards():
    table = Match.start(Rules.parse("cacheta,lives=5"), (PERSON, BOT, PERSON), deal=3)
    clients, movers = [Remote(0), Remote(2), Remote(None)], set()
    while table.champion is None:
        if table.due is None:
            table.next_round()
        moves = {}
        for client in clients:
            view = view_for(table, client.seat)
            assert cards_named(view) <= cards_known(table.round, client.seat)
            assert table.round.seed.hex() not in json.dumps(view)
            assert view["hand"] == (
                [] if client.seat is None else names(sorted(table.round.hands[client.seat]))
            )
            if move := client.answer(json.dumps(view)):
                moves[client.seat] = move
        assert list(moves) == ([] if table.due == 1 else [table.due])
        for seat, move in moves.items():
            table.act(seat, parse_action(move))
        if not moves:
            table.play_bot()
        movers |= set(moves)
    assert (movers, table.standing.number > 1) == ({0, 2}, True)
    fates = [view_for(table, seat)["result"]["fate"] for seat in (0, 1, 2, None)]
    assert sorted(fates) == ["champion", "none", "out", "out"]


def test_a_seat_acts_only_when_it_is_due_and_nobody_acts_for_a_bot():
    table = Match.start(Rules(), (BOT, PERSON), deal=1)
    for seat in (0, 1, 5):
        with pytest.raises(IllegalMoveError):
            table.act(seat, STOCK)
    assert table.round.actions == []


@examples(40)
@given(any_rules, seat_counts, seeds)
def test_the_seat_said_to_be_first_of_some_is_the_first_of_them_to_act(rules, count, deal):
    table = Match.start(rules, (PERSON,) * count, deal)
    some = [seat for seat in range(count) if deal >> seat & 1]
    for _ in range(3):
        foretold = set()
        while (seat := table.due) is not None:
            foretold.add(table.first_due(some))
            if seat in some:
                assert foretold - {None} == {seat}
                foretold.clear()
            view = table.round.view(seat)
            table.act(seat, make_bot("random" if view.phase == "fold" else "normal", deal).choose(view))
        if table.champion is None:
            table.next_round()


def table_after(rules, hands, moves, stock=""):
    table = Match.start(Rules.parse(rules), (PERSON,) * len(hands), deal=1)
    table.round = rigged(rules, hands, stock)
    for move in moves:
        table.act(table.due, parse_action(move))
    return table


def test_a_view_says_which_discards_win():
    view = view_for(table_after("base", [WAITING, JUNK], ["stock"], stock="KD"), 0)
    assert (view["winning"], len(view["legal"])) == (["discard 5C"], 10)


def test_a_call_is_a_winning_move_and_its_result_names_the_card():
    table = table_after(
        "claim=yes,call=asked", [JUNK, WAITING, WAITING], ["stock", "discard KC", "pass"], "2C"
    )
    view = view_for(table, 2)
    assert (view["phase"], view["legal"], view["winning"]) == ("claim", ["call", "pass"], ["call"])
    table.act(2, parse_action("call"))
    decider = view_for(table, None)["result"]["decider"]
    assert decider == {"card": "KC", "source": "claim", "thrower": 0, "outOfTurn": True}


def test_a_view_shows_only_the_rules_in_effect_and_who_must_play():
    rules = view_for(Match.start(Rules.parse("wild_use=any,lives=3"), (PERSON, BOT)), 0)["rules"]
    assert (rules["text"], rules["changed"], rules["idle"]) == ("base", False, ["wild_use", "lives", "call"])
    seats = view_for(Match.start(Rules.parse("cacheta,lives=1"), (PERSON, BOT)), 0)["seats"]
    assert [(seat["mustPlay"], seat["temper"]) for seat in seats] == [(True, None), (True, "bold")]


@pytest.mark.parametrize(("hands", "jumped"), [([JUNK, WAITING, JUNK], False), ([JUNK, JUNK, WAITING], True)])
def test_a_claim_names_its_card_and_the_discard_made_and_is_in_turn_for_the_next_seat(hands, jumped):
    result = view_for(table_after("claim=yes", hands, ["stock", "discard KC"], stock="2C"), 0)["result"]
    assert result["decider"] == {"card": "KC", "source": "claim", "thrower": 0, "outOfTurn": jumped}
    assert (result["thrown"], result["fate"]) == ("5C", "lost")


@examples(40)
@given(any_rules, seat_counts, seeds)
def test_the_deciding_card_is_the_one_that_the_winner_gained_last(rules, count, deal):
    table = Match.start(rules, (BOT,) * count, deal)
    played, nines = table.round, {}
    while table.due is not None:
        nines |= {seat: names(hand) for seat, hand in enumerate(played.hands) if len(hand) == 9}
        table.play_bot()
    result = view_for(table, None)["result"]
    if played.outcome.melds:
        gained = names(played.hands[result["winner"]])
        for card in nines[result["winner"]]:
            if card in gained:
                gained.remove(card)
        assert gained == ([result["decider"]["card"]] if result["decider"] else [])


def test_final_standings_go_by_who_lasted_longest():
    ranked_against_wins = 0
    for deal in range(12):
        table, last_dealt = Match.start(Rules.parse("cacheta,lives=5"), (BOT,) * 4, deal), {}
        while table.champion is None:
            if table.due is None:
                table.next_round()
            last_dealt |= {seat: table.standing.number for seat in range(4) if table.standing.lives[seat]}
            table.play_bot()
        first, *others = view_for(table, None)["ranking"]
        rounds, wins = [last_dealt[seat] for seat in others], [table.scores.wins[seat] for seat in others]
        assert (first, rounds) == (table.champion, sorted(rounds, reverse=True))
        ranked_against_wins += wins != sorted(wins, reverse=True) or len(set(wins)) < len(set(rounds))
    assert ranked_against_wins
