"""What the tempers do to Cacheta: the rounds that go unplayed, and the matches that they cost."""

from collections import Counter

from pife_core.actions import FOLD
from pife_core.bots import make_bot
from pife_core.bots.tempers import TEMPERS
from pife_core.cli.contest import Contest
from pife_core.match import Standing
from pife_core.rules import PRESETS
from pife_core.shuffle import derive_seed
from tools.bench.strength import UNSEEN, report

CACHETA = PRESETS["cacheta"]
UNTEMPERED = "tools.bench.rig.untempered:UntemperedNormal"
MATCHES = 200


def run() -> None:
    print("Cacheta rounds won without play, four of a kind (target for normal: at most 8%)")
    for bot in (UNTEMPERED, "normal", "easy"):
        walkovers(bot)
    title = "normal against three with no temper, Cacheta matches (target: at least 22%)"
    report(title, Contest(("normal", *[UNTEMPERED] * 3), CACHETA, 500, UNSEEN, True))


def walkovers(name: str) -> None:
    endings: Counter[str] = Counter()
    asked: Counter[str] = Counter()
    folded: Counter[str] = Counter()
    for match in range(MATCHES):
        standing, bot = Standing.opening(CACHETA, 4), make_bot(name, match)
        # Once a seat is out, the rounds are no longer four-seat rounds.
        while all(standing.lives):
            current = standing.deal(CACHETA, derive_seed("bench", "folding", match, standing.number))
            while current.outcome is None:
                action = bot.choose(current.view(current.turn))
                asked[TEMPERS[current.turn]] += current.phase == "fold"
                folded[TEMPERS[current.turn]] += action == FOLD
                current.apply(action)
            endings[current.outcome.reason] += 1
            standing = standing.after(current)
    folds = ", ".join(f"{temper} {folded[temper] / asked[temper]:.0%}" for temper in sorted(asked))
    share = endings["walkover"] / endings.total()
    print(f"  {name}: {share:.1%} of {endings.total():,} rounds; hands folded by seat: {folds}", flush=True)
