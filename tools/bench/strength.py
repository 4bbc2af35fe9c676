"""How `expert` and `easy` fare against `normal`, on deals that no fit or tuning has seen."""

import os

from pife_core.cli.contest import Contest, play
from pife_core.cli.scores import Tally, win_rate
from pife_core.rules import BASE, PRESETS

# Tune on any other seed.
UNSEEN = 1


def against_normal(bot: str, seats: int) -> tuple[str, ...]:
    return bot, *["normal"] * (seats - 1)


CONTESTS = {
    "expert, four seats (floor: 27.4%)": Contest(against_normal("expert", 4), BASE, 5000, UNSEEN),
    "expert, two seats": Contest(against_normal("expert", 2), BASE, 2000, UNSEEN),
    "expert, eight seats": Contest(against_normal("expert", 8), BASE, 750, UNSEEN),
    "expert, Cacheta matches (floor: 30%)": Contest(
        against_normal("expert", 4), PRESETS["cacheta"], 900, UNSEEN, True
    ),
    "easy, four seats (target: 8% to 15%)": Contest(against_normal("easy", 4), BASE, 1000, UNSEEN),
}


def report(title: str, contest: Contest) -> Tally:
    """Plays a contest and prints how its first bot did."""
    tally = play(contest, os.cpu_count() or 1)
    seats, score = len(contest.bots), tally.scores[0]
    rate, low, high = win_rate(score.wins_by_deal, seats)
    games = f"{contest.deals * seats:,} {'matches' if contest.whole_matches else 'rounds'}"
    print(
        f"{title}\n  wins {rate:.1%} ({low:.1%} to {high:.1%}) of {games}, par {1 / seats:.1%};"
        f" {tally.endings['void']} void rounds; {score.mean_ms:.2f} ms a decision,"
        f" 99th percentile {score.percentile_ms(99):.2f} ms",
        flush=True,
    )
    return tally


def run() -> None:
    for title, contest in CONTESTS.items():
        report(title, contest)
