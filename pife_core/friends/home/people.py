"""A group's members: to choose from, to tell apart, and one at a time."""

from collections import Counter
from collections.abc import Iterable

from pife_core.friends.group.careers import career, last_played, matches_of, played_together
from pife_core.friends.group.group import Group
from pife_core.friends.group.labels import Labels
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.standings import Totals, totals_of
from pife_core.messages.groups import MemberCard, MemberFace
from pife_core.messages.ledger import MemberId, Profile
from pife_core.messages.people import PersonSheet, Relative
from pife_core.names import name_key


def faces(ledger: Ledger, people: Iterable[Profile], today: int) -> list[MemberFace]:
    """Those who share a name with any other member come with their record."""
    names = Counter(name_key(one["name"]) for one in ledger.members.profiles(hidden=True))
    return [
        with_record(ledger, one, today) if names[name_key(one["name"])] > 1 else {**one, "record": None}
        for one in people
    ]


def with_record(ledger: Ledger, person: Profile, today: int) -> MemberFace:
    totals = totals_of(ledger, matches_of(ledger, person["id"])).get(person["id"], Totals())
    last = last_played(ledger, person["id"], today)
    return {**person, "record": {"matches": totals.matches_won, "played": totals.played, "lastPlayed": last}}


def member_card(ledger: Ledger, person: MemberId, today: int) -> MemberCard:
    members, labels = ledger.members, Labels.of(ledger)
    record = career(ledger, members.require(person), today)
    return {
        **labels.shown(members.profile(person)),
        "played": record.totals.played,
        "matches": record.totals.matches_won,
        "rounds": record.totals.rounds_won,
        "percentWon": record.percent_won,
        "titles": [period.name for period in record.titles],
        "rivals": [
            {
                **labels.shown(members.profile(one.other)),
                "together": one.together,
                "ahead": one.ahead,
                "behind": one.behind,
            }
            for one in record.rivalries
            if not members.is_hidden(one.other)
        ],
    }


def person_sheet(group: Group, person: MemberId) -> PersonSheet:
    ledger, members = group.ledger, group.ledger.members
    person = members.require(person)
    totals, profile = totals_of(ledger, ledger.counted()), members.profile(person)

    def relative(other: Profile) -> Relative:
        """One who has been merged has no results of their own to show."""
        rounds = totals.get(other["id"], Totals()).rounds_won
        met = members.resolve(other["id"]) != person and played_together(ledger, person, other["id"]) > 0
        return {"id": other["id"], "name": other["name"], "face": other["face"], "rounds": rounds, "met": met}

    return {
        "name": profile["name"],
        "face": profile["face"],
        "isMe": person == group.me,
        "hidden": members.is_hidden(person),
        "mayHide": person != group.me or members.is_hidden(person),
        "others": [relative(other) for other in members.profiles(hidden=True) if other["id"] != person],
        "merged": [relative(members.as_entered(alias)) for alias in members.ids_of(person)[1:]],
    }
