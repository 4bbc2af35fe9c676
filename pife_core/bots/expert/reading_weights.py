"""Written by `python -m tools.fit.reading`. Do not edit."""

# fmt: off
IN_STOCK: dict[str, tuple[float, ...]] = {
    "thrown_lately": (1, 1, 1, 1),
    "thrown": (1, 1, 1, 1),
    "passed_lately": (1, 1, 1, 1),
    "passed": (1, 1, 1, 1),
    "holding": (1, 1, 1, 1),
    "held_elsewhere": (1, 1, 1, 1),
    "buried": (1, 1, 1, 1),
    "card_kind": (1, 1, 1, 1),
}
THROWS: dict[str, tuple[float, ...]] = {
    "thrown_lately": (1, 1, 1, 1),
    "thrown": (1, 1, 1, 1),
    "passed_lately": (1, 1, 1, 1),
    "passed": (1, 1, 1, 1),
    "holding": (1, 1, 1, 1),
    "held_elsewhere": (1, 1, 1, 1),
    "buried": (1, 1, 1, 1),
    "card_kind": (1, 1, 1, 1),
}
HELPS: dict[str, tuple[float, ...]] = {
    "thrown_lately": (1, 1, 1, 1),
    "thrown": (1, 1, 1, 1),
    "passed_lately": (1, 1, 1, 1),
    "passed": (1, 1, 1, 1),
    "holding": (1, 1, 1, 1),
    "held_elsewhere": (1, 1, 1, 1),
    "buried": (1, 1, 1, 1),
    "card_kind": (1, 1, 1, 1),
    "turns": (0.03,),
    "takes": (1,),
    "wilds_in_packs": (1,),
}
WINS: dict[str, tuple[float, ...]] = {
    "thrown_lately": (1, 1, 1, 1),
    "thrown": (1, 1, 1, 1),
    "passed_lately": (1, 1, 1, 1),
    "passed": (1, 1, 1, 1),
    "holding": (1, 1, 1, 1),
    "held_elsewhere": (1, 1, 1, 1),
    "buried": (1, 1, 1, 1),
    "card_kind": (1, 1, 1, 1),
    "turns": (0.03,),
    "takes": (1,),
    "wilds_in_packs": (1,),
}
