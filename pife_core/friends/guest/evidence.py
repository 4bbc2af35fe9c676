"""A guest's part in a fair shuffle: it gives a random value for each deal, and notes what it was promised and
shown. The host's account of the round is then held against that."""

from typing import Annotated, TypedDict

from pife_core.friends.fair_deal import check_deal
from pife_core.friends.guest.news import News
from pife_core.messages.hosting import DealVerdict, Evidence, Glimpse
from pife_core.messages.ledger import MemberId
from pife_core.messages.room import Entropy, Hex32, PublicKey, PublicTable
from pife_core.messages.seat import TableView
from pife_core.messages.values import AtMost, RoundId
from pife_core.shuffle import fresh_seed

_MOST_KEPT = 3
_MOST_GLIMPSES = 40
_MOST_OTHERS = 64


class Given(TypedDict):
    """A value for one of a host's commitments. `spell` is that host's key and term, and `host` its id.

    `note` is the number of the first note that carried it, or 0. It `wasDropped` if it replaces a commitment
    that the host never dealt from.
    """

    commitment: Hex32
    value: Hex32
    spell: Annotated[str, AtMost(100)]
    host: MemberId
    deals: int
    note: int
    wasHeard: bool
    wasDropped: bool
    others: list[MemberId]


class SeenRound(TypedDict):
    """A round as `sender` first showed it."""

    round: RoundId
    sender: PublicKey
    deals: int
    commitment: Hex32 | None
    numbered: bool
    given: Given | None
    glimpses: list[Glimpse]


class Noted(TypedDict):
    given: list[Given]
    rounds: list[SeenRound]


class DealEvidence:
    def __init__(self, noted: Noted, own_key: PublicKey) -> None:
        self._noted = noted
        self._own_key = own_key

    @property
    def is_owed(self) -> bool:
        """Whether the host has yet to own to having the value for the next deal."""
        return bool(self._noted["given"]) and not self._noted["given"][-1]["wasHeard"]

    def entropy_for(self, note: int) -> Entropy | None:
        if not self._noted["given"]:
            return None
        given = self._noted["given"][-1]
        given["note"] = given["note"] or note
        return {"commitment": given["commitment"], "value": given["value"]}

    def follow(self, news: News) -> None:
        if table := news.bulletin["now"]:
            self._note_round(news, table)
        if news.sender == self._own_key:
            return
        given = self._value_for(news)
        given["wasHeard"] = 0 < given["note"] <= news.heard
        guests = [one["id"] for one in news.bulletin["people"] if one is not news.host]
        given["others"] = list(dict.fromkeys([*given["others"], *guests]))[-_MOST_OTHERS:]

    def verdict(self, news: News, table: PublicTable, me: MemberId) -> DealVerdict | None:
        """Of a finished round. There is none for a round that this browser dealt itself."""
        view, shuffle = table["view"], table["shuffle"]
        seen = next((one for one in self._noted["rounds"] if one["round"] == view["roundId"]), None)
        if self._own_key in (news.sender, seen and seen["sender"]):
            return None
        given = seen["given"] if seen else self._given_for(shuffle["commitment"])
        evidence: Evidence = {
            "me": me,
            "seat": view["me"],
            "commitment": given["commitment"] if given else None,
            "value": given["value"] if given and given["note"] else None,
            "wasHeard": bool(given and given["wasHeard"]),
            "wasDropped": bool(given and given["wasDropped"]),
            "host": given["host"] if given else news.host["id"],
            "others": given["others"] if given else [],
            "glimpses": seen["glimpses"] if seen else [],
            "log": view["log"],
        }
        numbered = seen["numbered"] if seen else shuffle["numbered"]
        return check_deal(table["link"] or "", {**shuffle, "numbered": numbered}, evidence)

    def _given_for(self, commitment: Hex32 | None) -> Given | None:
        return next((one for one in self._noted["given"] if one["commitment"] == commitment), None)

    def _value_for(self, news: News) -> Given:
        earlier, deals = self._noted["given"], news.bulletin["deals"]
        last = earlier[-1] if earlier else None
        # A host who has seen the values, and dislikes the cards that they make, would like to start again.
        is_same_deal = last is not None and (last["spell"], last["deals"]) == (_spell_of(news), deals)
        given = self._given_for(news.bulletin["commitment"]) or {
            "commitment": news.bulletin["commitment"],
            "value": fresh_seed().hex(),
            "spell": _spell_of(news),
            "host": news.host["id"],
            "deals": deals,
            "note": 0,
            "wasHeard": False,
            "wasDropped": bool(last and is_same_deal and (last["wasHeard"] or last["wasDropped"])),
            "others": [],
        }
        self._noted["given"] = [*(one for one in earlier if one is not given), given][-_MOST_KEPT:]
        return given

    def _note_round(self, news: News, table: PublicTable) -> None:
        view, shuffle, deals = table["view"], table["shuffle"], news.bulletin["deals"]
        others = [one for one in self._noted["rounds"] if one["round"] != view["roundId"]]
        same_deal = (
            one
            for one in self._noted["rounds"]
            if (one["round"], one["deals"]) == (view["roundId"], deals)
            and (one["sender"] == news.sender or one["commitment"] == shuffle["commitment"])
        )
        promised = (
            one
            for one in reversed(self._noted["given"])
            if (one["spell"], one["deals"]) == (_spell_of(news), deals - 1)
        )
        seen = next(same_deal, None) or {
            "round": view["roundId"],
            "sender": news.sender,
            "deals": deals,
            "commitment": shuffle["commitment"],
            "numbered": shuffle["numbered"],
            "given": next(promised, None) or self._given_for(shuffle["commitment"]),
            "glimpses": [],
        }
        self._noted["rounds"] = [*others, seen][-_MOST_KEPT:]
        if view["me"] is not None and not view["result"]:
            seen["glimpses"] = _with_glimpse(seen["glimpses"], view)


def _with_glimpse(glimpses: list[Glimpse], view: TableView) -> list[Glimpse]:
    # Those of a later step are from before a host went back a few moves.
    kept = [one for one in glimpses if one["step"] < view["at"]["step"]]
    if not kept or kept[-1]["hand"] != view["hand"]:
        kept.append({"step": view["at"]["step"], "hand": view["hand"]})
    return [kept[0], *kept[2:]] if len(kept) > _MOST_GLIMPSES else kept


def _spell_of(news: News) -> str:
    return f"{news.sender} {news.term}"
