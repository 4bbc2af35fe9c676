"""`pife play`: the game in a terminal, against bots."""

import argparse

from pife_core.actions import CALL, DISCARDS, PASS, TAKE, Action, SeatIndex, parse_action
from pife_core.analysis import analyse
from pife_core.bots import LEVELS
from pife_core.cards import parse_card
from pife_core.cli.entrants import Entrant
from pife_core.cli.words import EVENTS, HAND_LEGEND, RULES_HELP, show_hand, show_wilds
from pife_core.errors import MalformedError, PifeError
from pife_core.rules import MAX_SEATS, MIN_SEATS, Rules
from pife_core.table import Match, Seat
from pife_core.table.views import view_for
from pife_core.view import View

_YOU = 0
_BOT_NAMES = ("Bia", "Chico", "Dora", "Edu", "Flor", "Gil", "Iara")
_SHORT_MOVES = {"s": "stock", "t": "take", "p": "play", "f": "fold", "c": "call"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", default="base", help=RULES_HELP)
    parser.add_argument(
        "--seats", type=int, default=4, choices=range(MIN_SEATS, MAX_SEATS + 1), help="you and the bots"
    )
    parser.add_argument("--bots", default="normal", help=f"{', '.join(LEVELS)}, or your own as module:Class")
    parser.add_argument("--deal", type=int, help="a deal number, to get the same cards again")


def run(args: argparse.Namespace) -> int:
    # The table plays only its own levels. To it, anyone else's bot is a person.
    level = args.bots if args.bots in LEVELS else None
    seats = (Seat("You", None), *(Seat(name, level) for name in _BOT_NAMES[: args.seats - 1]))
    game = Match.start(Rules.parse(args.rules), seats, args.deal)
    entrants = {
        seat: Entrant(args.bots, game.bot_seed + seat, f"seat {seat}")
        for seat in range(1, args.seats)
        if level is None
    }
    _introduce(game)
    try:
        while True:
            _play_round(game, entrants)
            _show_result(game)
            if (champion := game.champion) is not None:
                print(f"{seats[champion].name} won the match.")
                return 0
            if _ask("Another round? (y/n) ") in ("n", "no"):
                return 0
            game.next_round()
    except EOFError:
        print("\nGoodbye.")
        return 0


def _introduce(game: Match) -> None:
    view = view_for(game, _YOU)
    print(f"Pife, with the rules {view['rules']['text']}. Type q to stop.")
    print(HAND_LEGEND)
    if tempers := [f"{seat['name']} is {seat['temper']}" for seat in view["seats"] if seat["temper"]]:
        print(f"{', '.join(tempers)}.")


def _ask(question: str) -> str:
    answer = input(question).strip().lower()
    if answer in ("q", "quit"):
        raise EOFError
    return answer


def _play_round(game: Match, entrants: dict[SeatIndex, Entrant]) -> None:
    played = game.round
    print(f"\nRound {game.standing.number}. Dealer: {game.seats[played.dealer].name}.")
    if played.turned:
        print(show_wilds(played))
    for seat in view_for(game, _YOU)["seats"]:
        if seat["mustPlay"]:
            print(f"{seat['name']} cannot fold on a last life.")
    while (due := game.due) is not None:
        seen = len(played.history)
        if due == _YOU:
            _take_move(game)
        elif due in entrants:
            game.act(due, entrants[due].choose(played.view(due)))
        else:
            game.play_bot()
        for event in played.history[seen:]:
            print(EVENTS[event.kind].format(name=game.seats[event.seat].name, card=event.card))


def _take_move(game: Match) -> None:
    view = game.round.view(_YOU)
    verdict = analyse(view.table, view.hand)
    print(f"Your hand: {show_hand(verdict.groups, verdict.loose)}")
    print(_situation(view))
    while True:
        try:
            game.act(_YOU, _read_move(_ask(_question(view)), view))
        except PifeError as error:
            print(f"Not that: {error}.")
        else:
            return


def _situation(view: View) -> str:
    if view.drawn:
        return f"You drew {view.drawn}."
    if view.phase == "claim":
        return f"You can win with {view.discards[-1]}."
    pile = f"Top discard: {view.discards[-1]}." if view.discards else "The discard pile is empty."
    return f"Stock: {view.stock_size}. {pile}"


def _question(view: View) -> str:
    if view.phase == "fold":
        return "(p)lay or (f)old? "
    if view.phase == "claim":
        return "(c)all or (p)ass? "
    if view.phase == "draw":
        return "(s)tock or (t)ake? " if TAKE in view.legal else "(s)tock? "
    return "(c)all with all ten, or discard which card? " if CALL in view.legal else "Discard which card? "


def _read_move(answer: str, view: View) -> Action:
    if answer == "p" and view.phase == "claim":
        return PASS
    try:
        return parse_action(_SHORT_MOVES.get(answer, answer))
    except MalformedError:
        if view.phase != "discard":
            raise
        return DISCARDS[parse_card(answer.removeprefix("discard").strip())]


def _show_result(game: Match) -> None:
    scores = game.scores
    for index, (seat, hand) in enumerate(zip(game.seats, game.round.hands, strict=True)):
        lives = f", lives {scores.lives[index]}" if game.round.rules.has_lives else ""
        verdict = analyse(game.round.table, hand) if hand else None
        cards = show_hand(verdict.groups, verdict.loose) if verdict else "out"
        print(f"  {seat.name:6} wins {scores.wins[index]}{lives}: {cards}")
