"""Cards as small integers: suit * 13 + rank, with the printed joker last. Twins are the same integer."""

from collections.abc import Collection, Iterable, Iterator

from pife_core.errors import MalformedError, bad_argument, excerpt

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
_NAMES = (*(rank + suit for suit in SUITS for rank in RANKS), "JK")


class Card(int):
    """One card. `str(card)` is its name, such as `7H`."""

    __slots__ = ()

    def __new__(cls, number: int) -> "Card":
        if number not in range(len(_NAMES)):
            raise bad_argument("number", number, "0 to 52 (parse_card reads a name)")
        return super().__new__(cls, number)

    @property
    def rank(self) -> int:
        """0 for the ace, up to 12 for the king. It means nothing for the joker."""
        return self % 13

    @property
    def suit(self) -> int:
        """An index into `SUITS`, or 4 for the joker."""
        return self // 13

    def __bool__(self) -> bool:
        # The ace of spades is 0, and `if card:` must not mistake it for no card.
        return True

    def __repr__(self) -> str:
        return _NAMES[self]

    __str__ = __repr__

    def __format__(self, spec: str) -> str:
        """As its name, unless the format asks for a number, as `d` does."""
        return format(int(self) if spec.endswith(tuple("bdnoxX")) else str(self), spec)


CARDS = tuple(Card(number) for number in range(len(_NAMES)))
PACK = CARDS[:52]
JOKER = CARDS[52]

CardMask = int
"""A set of cards as one integer, which holds a card if `mask & BIT[card]`. It does not count twins."""
BIT = tuple(1 << card for card in CARDS)

_BY_NAME = dict(zip(_NAMES, CARDS, strict=True))
_SUIT_SYMBOLS = "♠♤♥♡♦♢♣♧"
_SUIT_LETTERS = str.maketrans(_SUIT_SYMBOLS, "SSHHDDCC", "\ufe0e\ufe0f")
_SPELLINGS = _BY_NAME | {"T" + suit: _BY_NAME["10" + suit] for suit in SUITS} | {"JOKER": JOKER, "🃏": JOKER}
_SEPARATORS = str.maketrans(
    dict.fromkeys(",;\"'“”\ufeff\u200b\ufe0e\ufe0f", " ") | {symbol: symbol + " " for symbol in _SUIT_SYMBOLS}
)


def card_of(rank: int, suit: int) -> Card:
    return CARDS[suit * 13 + rank % 13]


def parse_card(text: str) -> Card:
    """Read a card as people type it: any case, `T` or `10`, a suit letter or symbol."""
    if not isinstance(text, str):
        raise bad_argument("text", text, "a card's name, such as '7H'")
    card = _SPELLINGS.get(text.strip().upper().translate(_SUIT_LETTERS))
    if card is None:
        shown = excerpt(text)
        message = f"unknown card '{shown}': write a rank (A, 2-10, J, Q, K) and a suit (S, H, D, C), or JK"
        raise MalformedError("unknown-card", message, card=shown)
    return card


def parse_cards(text: str) -> list[Card]:
    """Read cards separated by spaces or commas, which a suit symbol does not need."""
    if not isinstance(text, str):
        raise bad_argument("text", text, "cards' names, such as 'AS 2S 3S'")
    return [parse_card(word) for word in text.translate(_SEPARATORS).split()]


def is_card(value: object) -> bool:
    return isinstance(value, int) and 0 <= value < len(CARDS)


def require_cards(name: str, cards: object) -> None:
    if isinstance(cards, str) or not isinstance(cards, Collection) or not all(map(is_card, cards)):
        raise bad_argument(name, cards, "a list of cards, such as parse_cards('AS 2S 3S')")


def names(cards: Iterable[Card]) -> list[str]:
    return [_NAMES[card] for card in cards]


def mask_of(cards: Iterable[Card]) -> CardMask:
    mask = 0
    for card in cards:
        mask |= BIT[card]
    return mask


def cards_in(mask: CardMask) -> Iterator[Card]:
    while mask:
        lowest = mask & -mask
        yield CARDS[lowest.bit_length() - 1]
        mask ^= lowest
