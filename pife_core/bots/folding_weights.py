"""Written by `python -m tools.fit.folding`. Do not edit."""

# fmt: off
ODDS: dict[str, tuple[float, ...]] = {
    "distance": (30, 5, 2, 1, 0.55, 0.3),
    "outs": (1,),
    "wilds_held": (1,),
    "wilds_in_packs": (1,),
    "rivals": (1.1, 0.7, 0.5, 0.4, 0.3, 0.25, 0.2),
    "keen": (1, 0.75, 0.6),
    "forced": (1,),
    "undecided": (1,),
    "first_discard_helps": (1,),
}
