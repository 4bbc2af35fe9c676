"""The daily deal, puzzles and mistakes to try again. These stay on the device that asked."""

from typing import Annotated, Literal, TypedDict

from pife_core.messages.seat import TableView
from pife_core.messages.values import AtMost, CardName, Move

LAST_DAY = 99_999

Day = Annotated[int, AtMost(LAST_DAY)]
"""A local date, counted from 1 January 1970."""
LONGEST_EXERCISE = 130
LONGEST_RIVAL = 400
ExerciseId = Annotated[str, AtMost(LONGEST_EXERCISE)]
RivalCode = Annotated[str, AtMost(LONGEST_RIVAL)]
"""A friend's attempt at a daily deal, as their link carries it."""
DayState = Literal["new", "begun", "played"]


class DailyStatus(TypedDict):
    """Today at a glance. `run` is the days played in a row, and `friends` the results that have come."""

    state: DayState
    run: int
    friends: int


class Finish(TypedDict):
    """`name` is empty for the player, and for a friend who gave none."""

    name: str
    won: bool
    turns: int
    counts: bool


class CalendarDay(TypedDict):
    """Until the player has a result of their `own`, they are told only how many friends are `waiting`."""

    day: Day
    own: Finish | None
    friends: list[Finish]
    waiting: int


class PracticeOverview(TypedDict):
    """`run` is the days played in a row, and `due` the mistakes that are waiting to be tried again."""

    days: list[CalendarDay]
    today: DayState
    run: int
    rating: int
    tried: int
    solved: int
    due: int


class PracticeAddress(TypedDict):
    """A link names a daily deal, perhaps with a friend's result, or else a puzzle."""

    day: Day | None
    rival: RivalCode | None
    puzzle: ExerciseId | None


class DailyInvitation(TypedDict):
    """What a link to a daily deal comes to. `sender` is None unless it brought a friend's result.

    A day is `ahead` if it has begun only in time zones to the east.
    """

    state: Literal["new", "begun", "played", "ahead"]
    sender: str | None


class Departure(TypedDict):
    """A decision, after `step` moves, at which the expert would have made another move."""

    step: int
    played: Move
    expert: Move
    cost: float
    """The share of the chance of winning that it gave away."""


class PlayedTurn(TypedDict):
    took: bool
    drawn: CardName
    thrown: CardName
    sound: bool
    departures: list[Departure]


class Scorecard(Finish):
    """`givenAway` is in per cent. `link` opens its replay."""

    givenAway: int
    played: list[PlayedTurn]
    link: str


class Entrant(Scorecard):
    """A friend has the `code` by which they can be removed. `place` is by the chance given away, from 0."""

    who: Literal["you", "friend", "expert"]
    code: RivalCode | None
    place: int


class DailyResult(TypedDict):
    """While it is `partial`, each request judges one more of the `friends`."""

    day: Day
    own: Entrant
    friends: list[Entrant]
    expert: Entrant
    partial: bool


class DailyMessage(TypedDict):
    """What there is to send. The `code` goes in its link, and has the `name`."""

    day: Day
    own: Scorecard
    expert: Scorecard
    name: str
    code: RivalCode


class Unplayed(TypedDict):
    """The day whose cards a round would give away. It is `ahead` if it has not begun here."""

    day: Day
    ahead: bool


class Exercise(TypedDict):
    """A position to find the move in. `difficulty` is a shipped puzzle's rating.

    A puzzle has the cards `seen`, sorted, in place of other seats and a history.
    """

    kind: Literal["puzzle", "mistake"]
    id: ExerciseId
    view: TableView
    difficulty: int | None
    seen: list[CardName] | None


class Fall(TypedDict):
    """What a mistake did to the chance. `step` moves have been made once it has."""

    step: int
    before: float
    after: float


class Chances(TypedDict):
    """A seat's chance of winning after each number of moves from `since`, up to its last move so far."""

    since: int
    chances: list[float]
    mistakes: list[Fall]
    partial: bool
