"""A result that is written down or corrected by hand."""

from pife_core.errors import IllegalMoveError
from pife_core.friends.group.entries import Placing
from pife_core.friends.group.group import Group
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.results import correct, match_id, write_down
from pife_core.friends.home.matches import latest_day
from pife_core.messages.groups import Participant
from pife_core.messages.ledger import MatchId, MemberId
from pife_core.rules import Rules


def recognise(group: Group, people: list[Participant]) -> list[Participant]:
    """A first guess at who played a match outside the group, for the form to show. The nameless are me."""
    members = group.ledger.members
    # Those with the fewest readings choose first: "Tia Cida" before "Tia".
    guesses = [
        members.named(one["name"]) if one["name"] else [members.profile(group.me or "")] for one in people
    ]
    found, taken = list(people), {""}
    for at in sorted(range(len(people)), key=lambda at: len(guesses[at])):
        if member := next((one for one in guesses[at] if one["id"] not in taken), None):
            taken.add(member["id"])
            found[at] = {**member, "place": people[at]["place"], "rounds": people[at]["rounds"]}
    return [one for one in found if one["name"]]


def enter_result(
    group: Group,
    *,
    match: MatchId | None,
    game: str,
    rules: Rules,
    day: int,
    people: list[Participant],
    today: int,
    now: int,
) -> None:
    """Corrects a `match`, or else writes a `game` down. A refusal leaves no newcomer behind."""
    if day > latest_day(today):
        raise IllegalMoveError("future-day", "that day has yet to come")
    if not match and rules.scoring != "wins" and len(people) > 1 and all(one["place"] != 1 for one in people):
        raise IllegalMoveError("one-winner", "a match has one winner")

    def enter(ledger: Ledger) -> None:
        placings = [
            Placing(person, one["place"], one["rounds"])
            for person, one in zip(_ids(ledger, match or match_id(game), people), people, strict=True)
        ]
        if match:
            correct(ledger, match, day, now, placings, group.me)
        else:
            write_down(ledger, day, now, rules, placings, group.writer, game)

    if not all(one["id"] for one in people):
        enter(Ledger(group.ledger.lines()))  # a trial, on a copy
    enter(group.ledger)


def _ids(ledger: Ledger, match: MatchId, people: list[Participant]) -> list[MemberId]:
    """Newcomers are added, unless this very match has added them already."""
    held, members = ledger.match(match), ledger.members
    earlier = {one.person for one in ledger.placings(held)} if held else set()
    added = {members.profile(one)["name"]: one for one in earlier - {one["id"] for one in people}}
    return [
        one["id"] or added.pop(one["name"], "") or members.add(one["name"], one["face"]) for one in people
    ]
