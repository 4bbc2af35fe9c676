"""What goes wrong with phones and relays."""

from tools.simulation.family import Family, Relative
from tools.simulation.phone import DAY, Phone

_WRONG_CLOCKS = (-26 * 365 * DAY, -2 * DAY, 4 * 365 * DAY)


def mend_everything(family: Family) -> None:
    for relay in family.network.relays:
        relay.is_up = relay.keeps = relay.echoes = True
        relay.refuses, relay.delay, relay.cap = False, 30, 500
    for relative in family.relatives:
        relative.phone.is_online, relative.phone.clock_error = True, 0


def upset_things(family: Family) -> None:
    """For one evening. What a relay forgets is gone for good."""
    for relay in family.network.relays:
        relay.offered.clear()
        relay.is_up, relay.refuses = not family.chance(0.15), family.chance(0.08)
        relay.keeps, relay.echoes = not family.chance(0.04), not family.chance(0.04)
        relay.delay, relay.cap = 5_000 if family.chance(0.06) else 30, 3 if family.chance(0.05) else 500
        if family.chance(0.06):
            family.counts["times that a relay forgot"] += 1
            with family.risking():
                if family.chance(0.3):
                    relay.prune(90)
                else:
                    relay.forget(family.random.choice([0.3, 1]), family.random)
    for relative in family.relatives:
        relative.phone.is_online = not family.chance(0.12)
        relative.phone.clock_error = family.random.choice(_WRONG_CLOCKS) if family.chance(0.05) else 0


def keep_an_export(family: Family, member: Relative) -> None:
    member.export = member.phone.export()


def lose_phone(family: Family, member: Relative) -> None:
    """Cleared or replaced. The last phone that has the family's link is spared, or the story would end."""
    others = (one.phone for one in family.relatives if one is not member)
    if not any(family.links[-1] in phone.documents.get("groups", "") for phone in others):
        return
    member.phone.close()
    with family.risking():
        member.phone = Phone(family.wire)
    family.counts["phones wiped"] += 1
    if member.export:
        _restore(family, member, member.export)


def _restore(family: Family, member: Relative, export: str) -> None:
    """Some first follow the link, and say that they are new."""
    phone, stray = member.phone, None
    phone.open()
    if family.chance(0.5):
        family.follow_chat(phone)
    if phone.group and not member.has_namesake and family.is_shown(phone, member):
        stray = Relative(f"{phone.group.ledger.members.profile(member.id)['name']} {family.today}", phone)
        family.do(phone, "group-claim", name=stray.name)
        family.enter(phone, stray, phone.group.me or "")
    phone.import_file(export)
    if stray:
        family.record(phone, f"i {stray.id}", member.id)
    family.counts["imports"] += 1
