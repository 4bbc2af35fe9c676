"""A group as a `pife-group` document. See docs/formats.md."""

from typing import NamedTuple, TypedDict

from pife_core.device.documents import seal, unseal
from pife_core.fields import Field
from pife_core.friends.group.entries import is_id
from pife_core.friends.group.group import Group, Replacement, read_group_id
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.invitation import Invitation
from pife_core.messages.ledger import GroupId, LinkText, MemberId
from pife_core.messages.reading import read_as
from pife_core.messages.values import PlayerName

_LONGEST_LEDGER = 5_000_000


class Browser(TypedDict):
    """What belongs to one browser's copy. An exported document, and one of version 1, have none of it."""

    link: LinkText
    formerLinks: list[LinkText]
    owedMarks: list[LinkText]
    markedBy: PlayerName | None
    ignoresMark: bool
    me: MemberId | None
    phone: MemberId


class Contents(NamedTuple):
    id: GroupId
    lines: list[str]
    browser: Browser | None


def write_group(group: Group, *, for_export: bool = False) -> str:
    browser = None if for_export else _browser_of(group)
    return seal("group", {"id": group.id, "ledger": "\n".join(group.ledger.lines()), "browser": browser})


def _browser_of(group: Group) -> Browser:
    return {
        "link": str(group.link),
        "formerLinks": list(map(str, group.former_links)),
        "owedMarks": list(map(str, group.owed_marks)),
        "markedBy": group.mark.by if group.mark else None,
        "ignoresMark": group.ignores_mark,
        "me": group.claimed,
        "phone": group.phone,
    }


def read_contents(text: str) -> Contents:
    """The lines have yet to be validated."""

    def read(document: Field) -> Contents:
        lines = list(filter(None, document["ledger"].text(_LONGEST_LEDGER).split("\n")))
        browser: Browser | None = read_as(document["browser"], Browser | None)
        if browser and not is_id(browser["phone"]):
            raise document["browser"]["phone"].refusal("8 hexadecimal digits")
        return Contents(read_group_id(document["id"]), lines, browser)

    return unseal("group", text, read)


def restore_group(group_id: GroupId, lines: list[str], browser: Browser) -> Group:
    """From what this browser stored."""
    return Group(
        group_id,
        Ledger.restore(lines),
        Invitation.parse(browser["link"]),
        list(map(Invitation.parse, browser["formerLinks"])),
        list(map(Invitation.parse, browser["owedMarks"])),
        None if browser["markedBy"] is None else Replacement(browser["markedBy"]),
        browser["ignoresMark"],
        browser["me"],
        browser["phone"],
    )
