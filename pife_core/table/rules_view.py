"""Describes a table's rules for the page."""

from functools import lru_cache

from pife_core.messages.seat import RulesView
from pife_core.rules import PRESETS, Rules


@lru_cache(maxsize=32)
def rules_view(chosen: Rules) -> RulesView:
    """Every view of a table shares the one answer, so it must not be changed."""
    rules = chosen.in_effect()
    preset = game_of(rules)
    return {
        "text": str(rules),
        "preset": preset,
        # Cacheta is still Cacheta when its players call their own wins.
        "changed": rules._replace(call="auto") != PRESETS[preset],
        "options": rules.options(),
        "idle": rules.idle_options(),
    }


def game_of(rules: Rules) -> str:
    """The preset whose name players would give these rules, which need not be the fewest options away.

    Pif Paf becomes Cacheta with a turned card or with folding. So does any game with a turned card and lives.
    """
    turns_a_card = rules.wild != "none"
    if turns_a_card and rules.has_lives:
        return "cacheta"
    marks_of_pifpaf = (rules.ace != "low", rules.sets == "doubled", rules.ten, rules.claim)
    if sum(marks_of_pifpaf) < len(marks_of_pifpaf) - 1:
        return "base"
    return "cacheta" if turns_a_card or rules.scoring == "fold" else "pifpaf"
