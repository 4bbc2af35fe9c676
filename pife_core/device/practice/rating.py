"""The player's puzzle rating, on Elo's scale, and which puzzles have been tried."""

from collections.abc import Mapping
from hashlib import sha256

from pife_core.fields import LARGEST, Field, Json

_FIRST_RATING = 1000
_LEAST_RATING, _MOST_RATING = 100, 4000
# The first few answers move the rating twice as far, to find its level quickly.
_STEP, _SETTLED_AFTER = 24, 10
# Puzzles are chosen this far below the rating, where about two in three are solved.
_EASING = 100


class Rating:
    def __init__(self) -> None:
        self.points = _FIRST_RATING
        self._answers_rated = 0
        """How many answers `points` rests on. After a join, that can be fewer than were tried."""
        self._tried = ""
        """A short mark for each puzzle tried, oldest first, with `+` if it was solved, and a space."""

    @property
    def tried(self) -> int:
        return self._tried.count(" ")

    @property
    def solved(self) -> int:
        return self._tried.count("+ ")

    def answer(self, puzzle_id: str, puzzle_rating: int, is_right: bool) -> None:
        """Only the first answer to a puzzle counts."""
        if _mark(puzzle_id) in self._answers():
            return
        expected = 1 / (1 + 10 ** ((puzzle_rating - self.points) / 400))
        step = _STEP if self.tried >= _SETTLED_AFTER else 2 * _STEP
        self.points = min(max(self.points + round(step * (is_right - expected)), _LEAST_RATING), _MOST_RATING)
        self._answers_rated += 1
        self._tried += _word(_mark(puzzle_id), is_right)

    def suiting(self, ratings: Mapping[str, int], after: str | None) -> str:
        """The untried puzzle that is nearest the player's level. With none left, they go round in order."""
        tried = self._answers()
        fresh = [id_ for id_ in ratings if _mark(id_) not in tried]
        if fresh:
            return min(fresh, key=lambda id_: (abs(ratings[id_] - self.points + _EASING), _mark(id_)))
        ids = list(ratings)
        return ids[(ids.index(after) + 1) % len(ids)] if after in ratings and after else ids[0]

    def join(self, other: "Rating") -> None:
        """Each puzzle counts once, and the points that rest on more answers stay."""
        self._answers_rated, self.points = max((side._answers_rated, side.points) for side in (self, other))
        answers = self._answers()
        for mark, is_right in other._answers().items():
            answers[mark] = answers.get(mark, False) or is_right
        self._tried = "".join(_word(*answer) for answer in answers.items())

    def to_json(self) -> Json:
        return {"points": self.points, "rated": self._answers_rated, "tried": self._tried}

    @staticmethod
    def from_json(field: Field) -> "Rating":
        rating = Rating()
        rating.points = field["points"].number(_LEAST_RATING, _MOST_RATING)
        rating._tried = field["tried"].text(LARGEST)
        rating._answers_rated = field["rated"].number() if field["rated"].given else rating.tried
        if field["solved"].given:
            # Version 2 of the journal has only their number. Giving it to the oldest puzzles keeps an
            # older file's solved ones among a newer file's, so that joining the two adds none.
            solved = field["solved"].number(0, rating.tried)
            rating._tried = "".join(_word(mark, at < solved) for at, mark in enumerate(rating._answers()))
        return rating

    def _answers(self) -> dict[str, bool]:
        return {word.removesuffix("+"): word.endswith("+") for word in self._tried.split()}


def _word(mark: str, is_right: bool) -> str:
    return f"{mark}+ " if is_right else f"{mark} "


def _mark(puzzle_id: str) -> str:
    return sha256(puzzle_id.encode()).hexdigest()[:7]
