"""How long the expert takes to decide in the shipped Pyodide, from the base game to the loosest rules."""

import json
from statistics import median, quantiles

from tools.testing.shipped_python import run_module

DECISIONS = 1000
# An eighth of the usual pause between the bots' moves, which leaves room for a slow phone.
TARGET_MS = 100
TABLES = (
    "base",
    "pifpaf",
    "cacheta",
    "jokers=yes,wild=rank,wild_use=any",
    "ace=wrap,sets=doubled,jokers=yes,wild=rank,wild_use=one,ten=yes,claim=yes,scoring=fold",
    "ace=wrap,sets=doubled,jokers=yes,wild=rank,wild_use=any,ten=yes,claim=yes,scoring=fold",
)


def run() -> None:
    print(
        f"Milliseconds a decision, over {DECISIONS} or more by four experts. Target: p99 at most {TARGET_MS}"
    )
    print(f"{'median':>7}{'p99':>7}{'most':>7}  rules")
    for rules in TABLES:
        times = json.loads(run_module("tools.bench.rig.time_expert", rules, str(DECISIONS)))
        print(f"{median(times):7.1f}{quantiles(times, n=100)[-1]:7.1f}{max(times):7.0f}  {rules}", flush=True)
