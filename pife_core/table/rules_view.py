"""Describes a table's rules for the page."""

from pife_core.messages.seat import RulesView
from pife_core.rules import PRESETS, Rules


def rules_view(chosen: Rules) -> RulesView:
    rules = chosen.in_effect()
    text = str(rules)
    preset = text.partition(",")[0]
    return {
        "text": text,
        "preset": preset,
        # Cacheta is still Cacheta when its players call their own wins.
        "changed": rules._replace(call="auto") != PRESETS[preset],
        "options": rules.options(),
        "idle": rules.idle_options(),
    }
