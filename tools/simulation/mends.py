"""What members put right on the group's page. Each is done on a phone that has the page open."""

from collections.abc import Callable

from pife_core.friends.invitation import Invitation
from tools.simulation.family import Family, Relative, group_of
from tools.simulation.kitchen import write_down
from tools.simulation.phone import Phone, require
from tools.simulation.truth import Told


def correct_winner(family: Family, member: Relative) -> None:
    matches = family.do(member.phone, "group-matches", most=6)["matches"]
    if finished := [one for one in matches if one["outcome"] == "won" and one["day"] <= member.phone.today]:
        match = family.random.choice(finished)
        _correct(family, member.phone, match["id"], match["day"], is_winner_wrong=True)


def correct_dates(family: Family, member: Relative) -> None:
    """Of matches from a clock that was ahead, which the page points out."""
    phone = member.phone
    marked = [one["id"] for one in family.do(phone, "group-doubts")["matches"] if one["doubt"] == "future"]
    for match in family.truth.ids("a"):
        told = family.truth.told(match)
        is_future = told and told.day > phone.today + 1 and not family.truth.value(f"s {match}")
        if is_future and _is_in_view(family, phone, match):
            require(match in marked, "a match in the future was not marked")
            _correct(family, phone, match, phone.today - 7, is_winner_wrong=False)


def strike(family: Family, member: Relative) -> None:
    """Or lets a match count again."""
    match = family.random.choice(family.do(member.phone, "group-matches", most=4)["matches"] or [None])
    if match and family.sees(member.phone, f"s {match['id']}"):
        family.do(member.phone, "group-strike", match=match["id"], struck=not match["struckBy"])
        family.record(member.phone, f"s {match['id']}", not match["struckBy"])


def rename_and_reface(family: Family, member: Relative) -> None:
    """One phone changes someone's name, and another, which has not heard, their face."""
    person, other = family.random.choice(family.relatives), family.random.choice(family.relatives)
    if not person.has_namesake:
        name = f"{family.random.choice(['Tia', 'Vó', 'Dr.', 'Seu'])} {person.name}"
        _describe(family, member.phone, person.id, "n", name)
    if other is not member:
        _unheard(family, other, lambda phone: _describe(family, phone, person.id, "f", family.today % 32))


def merge_nickname(family: Family, member: Relative) -> None:
    """Someone is written down under a nickname and merged, while another phone changes its face."""
    person, *others = family.players(member, 2, 4)
    if not (others and family.is_shown(member.phone, person)):
        return
    nickname = Relative(f"Apelido {family.today}", person.phone)
    write_down(family, member, family.random.sample([nickname, *others], len(others) + 1), member.phone.today)
    family.sync(member.phone)
    other = family.random.choice(family.relatives)
    has_seen = other is not member and family.visit(other)
    if has_seen:
        other.phone.close()
    _merge(family, member.phone, nickname.id, person.id)
    if has_seen:
        _unheard(family, other, lambda phone: _describe(family, phone, nickname.id, "f", 3))


def merge_by_mistake(family: Family, member: Relative) -> None:
    """Another member notices and splits them, or else the one who did it."""
    one, into, other = family.random.sample(family.relatives, 3)
    key, pair = f"i {one.id}", (one, into)
    if not all(family.is_shown(member.phone, it) and family.sees(member.phone, f"i {it.id}") for it in pair):
        return
    _merge(family, member.phone, one.id, into.id)
    family.sync(member.phone)
    is_noticed = other is not member and family.visit(other) and family.sees(other.phone, key)
    phone = other.phone if is_noticed else member.phone
    family.do(phone, "group-split", person=one.id)
    family.record(phone, key, None)


def move_away(family: Family, member: Relative) -> None:
    """Someone goes for good and is hidden, and the link is changed. They open a table on the old one."""
    leaver = family.random.choice([one for one in family.relatives if one is not member])
    if len(family.relatives) <= 4 or not family.is_shown(member.phone, leaver):
        return None
    family.do(member.phone, "group-hide", person=leaver.id, hidden=True)
    family.record(member.phone, f"h {leaver.id}", True)
    old = family.links[-1]
    if not change_link(family, member):
        family.do(member.phone, "group-hide", person=leaver.id, hidden=False)
        return family.record(member.phone, f"h {leaver.id}", False)
    with family.risking():
        family.relatives.remove(leaver)
    family.counts["people who left"] += 1
    leaver.phone.open()
    leaver.phone.is_online = leaver.phone.uplink.is_online = False  # so that they miss the mark
    leaver.phone.watch(old)
    leaver.phone.approach_table()
    family.wait(lambda: "open-table" in leaver.phone.loop.view["offers"], 20_000)
    leaver.phone.loop.act("open-table")
    tap_old_link(family, member)
    return leaver.phone.close()


def change_link(family: Family, member: Relative) -> bool:
    """Sometimes two do it at once. Each sends theirs to the chat once the relays have it."""
    other = family.random.choice(family.relatives)
    changers = (
        [member, other] if other is not member and family.chance(0.25) and family.visit(other) else [member]
    )
    if not all(one.phone.link == family.links[-1] and family.sync(one.phone) for one in changers):
        return False
    with family.risking():
        for phone in (one.phone for one in changers):
            phone.left_links.add(group_of(phone).link)
            phone.watch(family.do(phone, "group-change-link"))
            family.links.append(phone.link)
    for one in changers:
        family.sync(one.phone)
    family.counts["link changes"] += len(changers)
    return True


def tap_old_link(family: Family, member: Relative) -> None:
    phone = member.phone
    link = group_of(phone).link
    if str(link) != family.links[-1] or not (older := family.links[:-1]):
        return
    old = older[-1] if family.chance(0.7) else family.random.choice(older)
    phone.open()
    # A link that lost to a rival may never have reached this phone's ledger.
    is_known = Invitation.parse(old) in phone.left_links or group_of(phone).replacement_of(
        Invitation.parse(old)
    )
    phone.watch(old)
    if is_known:
        phone.left_links.add(Invitation.parse(old))
        phone.approach_table()
    family.network.run(10_000)
    require(group_of(phone).link == link, "a phone went back to an old link")
    if is_known:
        require(phone.loop.view["state"] == "replaced", "an old link did not say so")
        require(phone.ask("group-replaced-link", link=old)["newLink"] == str(link), "it led nowhere")
    family.counts["old links tapped"] += 1
    phone.close()


def _unheard(family: Family, member: Relative, edit: Callable[[Phone], None]) -> None:
    """With no connection."""
    phone = member.phone
    phone.open()
    if phone.group:
        edit(phone)
    phone.close()


def _describe(family: Family, phone: Phone, person: str, field: str, value: object) -> None:
    members, key = group_of(phone).ledger.members, f"{field} {person}"
    if person in members and members.resolve(person) == person and family.sees(phone, key):
        shown = family.do(phone, "group-person", person=person)
        edited = {"name": shown["name"], "face": shown["face"], "name" if field == "n" else "face": value}
        family.do(phone, "group-describe", person=person, **edited)
        family.record(phone, key, value)


def _merge(family: Family, phone: Phone, person: str, into: str) -> None:
    family.do(phone, "group-merge", person=person, into=into)
    family.record(phone, f"i {person}", into)
    family.counts["merges"] += 1


def _is_in_view(family: Family, phone: Phone, match: str) -> bool:
    told, members = family.truth.told(match), group_of(phone).ledger.members
    people = told.outcome.rounds_won if told and told.outcome else {}
    are_shown = people and all(one in members and members.resolve(one) == one for one in people)
    return bool(are_shown and family.sees(phone, f"a {match}", f"c {match}", f"s {match}"))


def _correct(family: Family, phone: Phone, match: str, day: int, *, is_winner_wrong: bool) -> None:
    told = family.truth.told(match)
    if not (told and told.outcome and _is_in_view(family, phone, match)):
        return
    people = family.do(phone, "group-result-form", match=match, people=[])["match"]["people"]
    outcome = told.outcome
    if is_winner_wrong:
        if people[1]["place"] == 0:
            return
        people[0]["place"], people[1]["place"] = people[1]["place"], people[0]["place"]
        outcome = outcome._replace(winner=people[1]["id"], finishers=frozenset(outcome.rounds_won))
    family.do(phone, "group-write-result", match=match, game="", day=day, people=people)
    account = family.truth.value(f"a {match}")
    family.record(phone, f"c {match}", Told(day, None if account and account.outcome == outcome else outcome))
    family.counts["corrections on the page"] += 1
