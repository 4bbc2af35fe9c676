"""The house rules as one frozen value, the table of their options, and their text form."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple, get_args

from pife_core.errors import MalformedError, bad_argument, excerpt

HAND_SIZE = 9
MIN_SEATS = 2
MAX_SEATS = 8
MAX_LIVES = 99
TURN_LIMIT = 500

Ace = Literal["low", "high", "wrap"]
Sets = Literal["three", "four", "doubled"]
Wild = Literal["none", "suit", "colour", "rank"]
WildUse = Literal["one", "runs", "any"]
Scoring = Literal["wins", "lives", "fold"]
Pile = Literal["turned", "empty", "redraw"]
Call = Literal["auto", "asked"]

Effect = Literal["verdict", "odds", "stakes"]
"""What an option can affect: whether a hand wins, who tends to win a round, and what a round costs."""


class Option(NamedTuple):
    since: int
    """The version of the record that brought it. Older versions do not name it."""
    affects: tuple[Effect, ...] = ()
    matters: Callable[["Rules"], bool] = lambda rules: True
    """Whether it makes any difference, given the other options."""


class _Options(NamedTuple):
    """The one table of options. A new one goes last, and its default is the game as it was before."""

    ace: Annotated[Ace, Option(1, ("verdict", "odds"))] = "low"
    sets: Annotated[Sets, Option(1, ("verdict", "odds"))] = "three"
    jokers: Annotated[bool, Option(1, ("verdict", "odds"))] = False
    wild: Annotated[Wild, Option(1, ("verdict", "odds"))] = "none"
    wild_use: Annotated[WildUse, Option(1, ("verdict", "odds"), lambda rules: rules.has_wilds)] = "one"
    ten: Annotated[bool, Option(1, ("verdict", "odds"))] = False
    claim: Annotated[bool, Option(1, ("odds",))] = False
    rediscard: Annotated[bool, Option(1, ("odds",))] = True
    scoring: Annotated[Scoring, Option(1, ("odds", "stakes"))] = "wins"
    lives: Annotated[int, Option(1, ("stakes",), lambda rules: rules.has_lives)] = 10
    pile: Annotated[Pile, Option(2)] = "turned"
    call: Annotated[Call, Option(2, (), lambda rules: rules.ten or rules.claim)] = "auto"


def _allowed(kind: object, default: object) -> tuple[object, ...]:
    if kind is int:
        return tuple(range(1, MAX_LIVES + 1))
    return (default, not default) if kind is bool else get_args(kind)


def _written(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


_DECLARED = {name: get_args(annotation) for name, annotation in _Options.__annotations__.items()}
_VALUES = {name: _allowed(kind, _Options._field_defaults[name]) for name, (kind, _) in _DECLARED.items()}

OPTIONS: dict[str, Option] = {name: option for name, (_, option) in _DECLARED.items()}
CHOICES: dict[str, tuple[str, ...]] = {
    name: tuple(map(_written, _VALUES[name]))
    for name in sorted(OPTIONS, key=lambda name: "stakes" in OPTIONS[name].affects)
    if name != "lives"
}
"""Each option's values as written, default first, with the stakes last. `lives` is a number, and left out."""


def options_affecting(effect: Effect) -> list[str]:
    return [name for name, option in OPTIONS.items() if effect in option.affects]


def _validated(name: str, value: object) -> object:
    """The option's own value, so that `jokers=1` is `True` and is written as `yes`."""
    allowed = _VALUES[name]
    if value not in allowed:
        listed = f"1 to {MAX_LIVES}" if name == "lives" else " or ".join(map(repr, allowed))
        raise bad_argument(name, value, listed)
    return allowed[allowed.index(value)]


class Rules(_Options):
    """One table's rules: `Rules.parse("cacheta,lives=7")`, or `Rules(ace="high", jokers=True)`.

    `str(rules)` is the shortest text for them.
    """

    __slots__ = ()

    if not TYPE_CHECKING:  # which keeps the fields' own signature

        def __new__(cls, *values, **named):
            if unknown := named.keys() - OPTIONS.keys():
                raise _refusal("unknown-option", "unknown option", min(unknown), cls._fields)
            return cls._make(_Options(*values, **named))

        @classmethod
        def _make(cls, values):
            """`_replace` comes this way too."""
            return super()._make(map(_validated, OPTIONS, _Options._make(values)))

    @staticmethod
    def parse(text: str) -> "Rules":
        """Read a preset, options, or a preset followed by options, joined by commas."""
        if not isinstance(text, str):
            raise bad_argument("text", text, "text such as 'cacheta,lives=7'")
        words = [word for part in text.lower().split(",") if (word := part.strip())]
        rules = PRESETS[words.pop(0)] if words and words[0] in PRESETS else BASE
        chosen: dict[str, str] = {}
        for word in words:
            option, equals, value = (side.strip() for side in word.partition("="))
            if not equals and option not in Rules._fields:
                raise _refusal("unknown-preset", "unknown or misplaced preset", word, tuple(PRESETS))
            rules = rules._replace(**{option: _read_value(option, value)})  # type: ignore[arg-type]
            if chosen.setdefault(option, value) != value:
                raise MalformedError("repeated-option", f"'{option}' is given two values", word=option)
        return rules

    def options(self) -> dict[str, str]:
        """Every option with its value as it is written."""
        return dict(zip(self._fields, map(_written, self), strict=True))

    @property
    def version(self) -> int:
        """The oldest version of the record that can hold these rules."""
        changed = (name for name in OPTIONS if getattr(self, name) != getattr(BASE, name))
        return max((OPTIONS[name].since for name in changed), default=1)

    def in_full(self) -> str:
        """Text that names every option of that version, so that it does not depend on the presets."""
        version, options = self.version, self.options().items()
        return ",".join(f"{name}={value}" for name, value in options if OPTIONS[name].since <= version)

    def idle_options(self) -> list[str]:
        """The options that make no difference, given the others."""
        return [name for name, option in OPTIONS.items() if not option.matters(self)]

    def in_effect(self) -> "Rules":
        """The same game, with its idle options at their defaults."""
        return self._with_defaults(self.idle_options())

    def affecting(self, effect: Effect) -> "Rules":
        """With only the options that have this effect. The others are at their defaults."""
        return self.in_effect()._with_defaults(OPTIONS.keys() - options_affecting(effect))

    def _with_defaults(self, names: Iterable[str]) -> "Rules":
        return self._replace(**{name: getattr(BASE, name) for name in names})

    @property
    def has_lives(self) -> bool:
        """Whether a match is played for lives, and so has an end."""
        return self.scoring != "wins"

    @property
    def has_wilds(self) -> bool:
        """Whether any card is wild."""
        return self.jokers or self.wild != "none"

    def __str__(self) -> str:
        return _shortest_text(self)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


BASE = Rules()
_PIFPAF = Rules(ace="high", sets="doubled", ten=True, claim=True)
PRESETS = {"base": BASE, "pifpaf": _PIFPAF, "cacheta": _PIFPAF._replace(wild="colour", scoring="fold")}


@lru_cache(maxsize=64)  # every view and every stored match spells its rules
def _shortest_text(rules: Rules) -> str:
    mine = rules.options().items()
    spellings = (
        [name, *(f"{option}={value}" for option, value in mine if preset.options()[option] != value)]
        for name, preset in PRESETS.items()
    )
    shortest = min(spellings, key=len)
    return ",".join(shortest)


def require_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise bad_argument("rules", rules, "Rules, such as Rules.parse('cacheta')")


def _read_value(option: str, value: str) -> str | bool | int:
    if option == "lives":
        if value.isascii() and value.isdigit() and len(value) <= 2 and int(value) >= 1:
            return int(value)
        raise _refusal("unknown-value", "unknown value", f"lives={value}", (f"1-{MAX_LIVES}",))
    if option not in CHOICES:
        raise _refusal("unknown-option", "unknown option", option, Rules._fields)
    if value not in CHOICES[option]:
        raise _refusal("unknown-value", "unknown value", f"{option}={value}", CHOICES[option])
    return {"yes": True, "no": False}.get(value, value)


def _refusal(code: str, problem: str, word: str, valid: tuple[str, ...]) -> MalformedError:
    shown, choices = excerpt(word), ", ".join(valid)
    return MalformedError(
        code, f"{problem} '{shown}': the choices are {choices}", word=shown, choices=choices
    )
