"""People's names. This is the one place where they are tidied and compared."""

import re
from collections.abc import Mapping
from unicodedata import category, normalize

from pife_core.errors import MalformedError, excerpt

LONGEST_NAME = 24

# Latin letters and ASCII need no closer look, which keeps a long history quick to open.
_PLAIN = re.compile("[ -~\u00c0-\u00ff]*")
_JOINERS = "\u200c\u200d"
_EMOJI_STYLE = "\ufe0f"
_MOST_MARKS = 3
# What keyboards put in place of ' and -.
_APOSTROPHES = "[\u2018\u2019\u201b\u02b9\u02bc\u2032\u00b4`]"
_HYPHENS = "[\u2010-\u2015\u2212]"
# Letters, marks and symbols that draw nothing, such as the Hangul fillers and the blank Braille cell.
_BLANKS = (
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0e\uffa0\ufff0-\ufffc"
    "\U0001d159\U000e0000-\U000e0fff]"
)


def tidy_name(text: str) -> str:
    """A name as it was meant: single spaces, nothing invisible, and nothing that reverses the text round it.

    It is empty if nothing visible is left. One that is still over `LONGEST_NAME` characters is refused.

    >>> tidy_name("  Ze\\u0301   Maria\\u200d")
    'Zé Maria'
    """
    name = " ".join(text.split())
    if not _PLAIN.fullmatch(name):
        name = _visible(name)
    if len(name) > LONGEST_NAME:
        message = f"the name {excerpt(name)} is longer than {LONGEST_NAME} characters"
        raise MalformedError("long-name", message, name=excerpt(name), most=LONGEST_NAME)
    return name


def name_key(name: str) -> str:
    """Equal for tidy names that are one name: capitals, spaces and the shape of an apostrophe do not count.

    Accents do: Vovô is not Vovó.

    >>> name_key("D’Ávila") == name_key("d'ávila") and name_key("AnaMaria") == name_key("Ana Maria")
    True
    """
    plain = normalize("NFKC", re.sub(_APOSTROPHES, "'", name)).casefold()
    return re.sub(f"[ {_JOINERS}{_EMOJI_STYLE}]", "", re.sub(_HYPHENS, "-", plain))


def likely_people(typed: str, names: Mapping[str, str]) -> list[str]:
    """The ids of those whom a typed name may mean, to ask about: the same name first, then the like ones.

    A like name differs only in accents or punctuation, or has a whole word more or less.

    >>> likely_people("cida", {"1": "Tia Cida", "2": "Cidão", "3": "Cida", "4": "Tia Rosa"})
    ['3', '1']
    """
    key, words = name_key(tidy_name(typed)), _bare_words(typed)

    def distance(name: str) -> int | None:
        others = _bare_words(name)
        if key and name_key(name) == key:
            return 0
        if not (words and others):
            return None
        if "".join(words) == "".join(others):
            return 1
        return 2 if set(words) <= set(others) or set(others) <= set(words) else None

    distances = {person: far for person, name in names.items() if (far := distance(name)) is not None}
    return sorted(distances, key=distances.__getitem__)


def _bare_words(name: str) -> list[str]:
    """Without Latin accents, punctuation or emoji."""
    decomposed = normalize("NFKD", re.sub(_APOSTROPHES, "", tidy_name(name))).casefold()
    letters = re.sub(f"[\u0300-\u036f'{_JOINERS}{_EMOJI_STYLE}]", "", decomposed)
    return "".join(char if category(char)[0] in "LMN" else " " for char in letters).split()


def _visible(text: str) -> str:
    drawn = [
        char
        for char in re.sub(_BLANKS, "", text)
        if char in _JOINERS or category(char) not in ("Cc", "Cf", "Cs")
    ]
    kept: list[str] = []
    for char, following in zip(drawn, [*drawn, " "][1:], strict=True):
        if _belongs(char, kept, following):
            kept.append(char)
    name = " ".join("".join(kept).split())
    # Composing lengthens a few rare letters, and a stored name must still fit when it is read again.
    return min(normalize("NFC", name), name, key=len)


def _belongs(char: str, before: list[str], following: str) -> bool:
    """Joiners and marks show only through their neighbours, so they are kept only where they do."""
    previous = category(before[-1]) if before else "Zs"
    if char in _JOINERS:  # they hold an emoji together, and shape the letters of some scripts
        return previous in ("So", "Sk", "Lo", "Mn", "Mc") and category(following) in ("So", "Lo")
    if char == _EMOJI_STYLE:
        return previous.startswith("S")
    if category(char).startswith("M"):
        return previous != "Zs" and not all(category(one).startswith("M") for one in before[-_MOST_MARKS:])
    return True
