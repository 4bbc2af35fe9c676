"""Mines the shipped puzzles from play: `python -m tools.datasets.mine_puzzles`. It is seeded."""

from collections.abc import Iterator
from itertools import count, islice

from pife_core.analysis.memory import recall
from pife_core.analysis.outlook import count_copies, nearest_discards
from pife_core.bots import make_bot
from pife_core.cards import CARDS, Card
from pife_core.match import Standing
from pife_core.puzzles.counting import Count, best_discards, count_discards
from pife_core.puzzles.position import SEATS, Position, spell
from pife_core.rules import PRESETS
from pife_core.shuffle import derive_seed
from pife_core.view import View
from tools.project import ROOT

TARGET = ROOT / "pife_core" / "puzzles" / "mined.py"
WANTED = {"base": 600, "cacheta": 500}
LEAST_LEAD = 2
LEAST_RIVALS = 2
# More than this cannot be taken in at a glance through the pile.
MOST_SEEN = 24


def positions(preset: str, deal: int) -> Iterator[View]:
    """Each discard of one round between normal bots."""
    rules = PRESETS[preset]
    played = Standing.opening(rules, SEATS).deal(rules, derive_seed("puzzles", preset, deal))
    bot = make_bot("normal", deal)
    while played.outcome is None:
        view = played.view(played.turn)
        if view.phase == "discard":
            yield view
        # Nobody folds, so that every deal is played.
        played.apply(view.legal[0] if view.phase == "fold" else bot.choose(view))


def is_promising(position: Position) -> bool:
    """A quick count, which spares most positions the exact one."""
    unseen = [
        copies - (position.hand + position.seen).count(card)
        for card, copies in zip(CARDS, position.table.supply, strict=True)
    ]
    distance, useful_after = nearest_discards(position.table, position.hand)
    outs = sorted((count_copies(useful, unseen), card) for card, useful in useful_after.items())
    if distance == 0 or len(outs) <= LEAST_RIVALS:
        return False
    (second, _), (most, card) = outs[-2:]
    return most - second >= LEAST_LEAD and not is_stray(position, card)


def is_stray(position: Position, card: Card) -> bool:
    """Whether it shares no meld of three with any card of the hand, as anyone would see."""
    shapes, others = position.table.shapes, set(position.hand) - {card}
    melds = [*shapes.runs(card.suit, 3), *shapes.sets_of(card.rank, 3)]
    return not any(card in meld and others.intersection(meld) for meld in melds)


def rating_of(position: Position, counts: list[Count], rivals: list[Count]) -> int:
    """Points for each thing that makes the count harder. The `rivals` are the other discards as near."""
    best, answers = counts[0], best_discards(counts)
    closeness = rivals[0].outs / best.outs
    without_the_pile = best_discards(count_discards(position.table, position.hand, ()))
    points = (
        400
        + 150 * best.distance
        + 40 * len(rivals)
        + 500 * closeness
        + 250 * (without_the_pile != answers)
        + 100 * sum(map(position.table.is_wild, position.hand))
        - 150 * (position.hand.count(best.card) > 1)
    )
    return 10 * round(points / 10)


def puzzle_line(view: View) -> str | None:
    memory = recall(view)
    taken = [card for seat, seen in enumerate(memory.habits) if seat != view.seat for card in seen.holding]
    position = Position(view.turned, view.hand, (*taken, *view.discards))
    if len(position.seen) > MOST_SEEN or memory.reshuffles or not is_promising(position):
        return None
    counts = count_discards(position.table, position.hand, position.seen)
    answers = best_discards(counts)
    rivals = [other for other in counts[len(answers) :] if other.distance == counts[0].distance]
    is_clear = len(rivals) >= LEAST_RIVALS and counts[0].outs - rivals[0].outs >= LEAST_LEAD
    if not is_clear or len(answers) > 1 or is_stray(position, answers[0]):
        return None
    if make_bot("expert", 0).choose(view).card not in answers:
        return None
    return f"{position.id} {spell(answers)} {rating_of(position, counts, rivals)}"


def mine(preset: str) -> Iterator[str]:
    """At most one for each seat of a round, since a seat's next hand is nearly the same."""
    for deal in count(1):
        used = set()
        for view in positions(preset, deal):
            if view.seat not in used and (line := puzzle_line(view)):
                used.add(view.seat)
                yield line


def main() -> None:
    lines = [line for preset, wanted in WANTED.items() for line in islice(mine(preset), wanted)]
    header = '"""Made by `python -m tools.datasets.mine_puzzles`. A line is an id, answers and a rating."""'
    TARGET.write_bytes("\n".join([header, "", 'LINES = """\\', *lines, '"""', ""]).encode())


if __name__ == "__main__":
    main()
