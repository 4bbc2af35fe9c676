"""Fills one language's templates. `{{key}}` is a string, and `{{>name}}` is a block that is made here."""

import json
import re
from html import escape
from pathlib import Path
from typing import Any

_PLACEHOLDER = re.compile(r"\{\{(>?)([\w.=-]+)\}\}")
# The first move needs these. Any other file is fetched with the code that loads on demand.
_FIRST = ("board", "browser", "errors", "practice", "result", "strings")


class Language:
    def __init__(self, folder: Path, examples: dict[str, Any]) -> None:
        self.code = folder.name
        self.first_strings: dict[str, Any] = {}
        self.later_strings: dict[str, Any] = {}
        for file in sorted(folder.glob("*.json")):
            strings = self.first_strings if file.stem in _FIRST else self.later_strings
            strings |= json.loads(file.read_text(encoding="utf-8"))
        self.strings = self.first_strings | self.later_strings
        self.reading = (folder / "reading.html").read_text(encoding="utf-8")
        self._examples = examples

    def fill(self, template: str, blocks: dict[str, str]) -> str:
        def replacement(found: re.Match[str]) -> str:
            is_block, name = found.groups()
            if not is_block:
                return self._text(name)
            if name == "reading":
                return self.fill(self.reading, blocks)
            if name == "house-rules":
                return self._house_rules()
            figures = self._examples["base"] | self._examples["games"] | self._examples["strategy"]
            return blocks[name] if name in blocks else self._example(figures[name])

        return _PLACEHOLDER.sub(replacement, template)

    def _text(self, key: str) -> str:
        return escape(self.strings[key])

    def _card(self, card: str, wild: bool) -> str:
        """The same markup as `card` in site/js/components/cards.js."""
        rank, suit = card[:-1], card[-1]
        name = self.strings["card.JK"]
        if card != "JK":
            name = self.strings["card.name"].format(
                rank=self.strings[f"rank.{rank}"], suit=self.strings[f"suit.{suit}"]
            )
            name += f", {self.strings['card.wild']}" * wild
        return (
            f'<span class="card suit-{suit} face-{card}{" wild" * wild}" data-card="{card}" role="img" '
            f'aria-label="{escape(name)}">'
            f'<svg viewBox="-120 -168 240 336" aria-hidden="true"><use href="#face-{card}"/></svg></span>'
        )

    def _example(self, example: dict[str, Any], caption_key: str = "") -> str:
        def fan(cards: str) -> str:
            faces = (self._card(card, card in example.get("wild", "").split()) for card in cards.split())
            return f'<span class="fan">{"".join(faces)}</span>'

        turned = ""
        if "turned" in example:
            turned = f'<span class="captioned">{fan(example["turned"])}{self._text("table.turned")}</span>'
        caption = f"<small>{self._text(caption_key)}</small>" if example.get("captioned") else ""
        return f'<span class="example">{turned}{"".join(map(fan, example["melds"]))}{caption}</span>'

    def _house_rules(self) -> str:
        """Each option with its opt-in values, in the words that the new-game screen uses."""
        options: dict[str, list[str]] = {}
        invitation = self._text("reading.try")
        for setting, example in self._examples["house"].items():
            if "try" in example:
                label = self._text(f"rule.{setting}")
                options.setdefault(setting.partition("=")[0], []).append(
                    f"<li><p><strong>{label}.</strong> {self._text(f'rule.{setting}.help')} "
                    f'<a class="try" href="?rules={example["try"]}" aria-label="{invitation}: {label}">'
                    f"{invitation}</a></p>"
                    f"{self._example(example, f'rule.{setting}.example')}</li>"
                )
        return "".join(
            f'<div class="house-rule"><h4>{self._text(f"rule.{option}")}</h4><ul>{"".join(values)}</ul></div>'
            for option, values in options.items()
        )
