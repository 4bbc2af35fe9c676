"""Operations that start games and make moves."""

from pife_core.actions import parse_action
from pife_core.api.studying import chosen_round
from pife_core.api.table import rules_json
from pife_core.bots import LEVELS
from pife_core.fields import Field, Json
from pife_core.record import LONGEST_RULES
from pife_core.rules import CHOICES, MAX_LIVES, MAX_SEATS, MIN_SEATS, PRESETS, Rules
from pife_core.session.game import Game
from pife_core.session.seats import LONGEST_NAME, Seat, read_seats
from pife_core.session.state import Games, Session

_LONGEST_MOVE = 40


def catalogue(_session: Session, args: Field) -> Json:
    """What a table can be made of, and what the given `rules` come to."""
    return {
        "rules": rules_json(Rules.parse(args["rules"].text(LONGEST_RULES))),
        "choices": CHOICES,
        "presets": {name: rules.options() for name, rules in PRESETS.items()},
        "levels": LEVELS,
        "limits": {
            "fewestSeats": MIN_SEATS,
            "mostSeats": MAX_SEATS,
            "lives": MAX_LIVES,
            "name": LONGEST_NAME,
        },
    }


def new_game(session: Session, args: Field) -> None:
    rules = Rules.parse(args["rules"].text(LONGEST_RULES))
    deal = args["deal"].number() if args["deal"].given else None
    session.games = Games(Game.start(rules, read_seats(args["seats"]), deal))


def act(session: Session, args: Field) -> None:
    session.games.shown.play(parse_action(args["move"].text(_LONGEST_MOVE)))


def step(session: Session, _args: Field) -> None:
    session.games.shown.play_bot()


def hand_over(session: Session, _args: Field) -> None:
    session.games.shown.hand_over()


def next_round(session: Session, _args: Field) -> None:
    session.games.shown.next_round()


def start_lesson(session: Session, _args: Field) -> None:
    session.games = session.games._replace(aside=Game.guided())


def play_same_deal(session: Session, args: Field) -> None:
    """Deal a past round again, with the player in the seat of its first person and bots in all the others."""
    past = chosen_round(session, args)
    dealt_in = [index for index, lives in enumerate(past.record.standing.lives) if lives]
    mine = past.own_seat if past.own_seat in dealt_in else dealt_in[0]
    seats = tuple(
        Seat("", None) if index == mine else Seat(seat.name, seat.bot or "normal")
        for index, seat in enumerate(past.seats)
    )
    session.games = session.games._replace(aside=Game(seats, past.record._replace(actions=()), kind="shared"))


def return_to_own_game(session: Session, _args: Field) -> None:
    session.games = session.games._replace(aside=None)
