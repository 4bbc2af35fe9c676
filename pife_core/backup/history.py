"""Importing a journal: it is joined to the one that is here."""

from pife_core.backup.plan import Plan
from pife_core.device.device import Device
from pife_core.device.journal import Journal
from pife_core.device.people import OWNER


def plan_journal(theirs: Journal, device: Device, plan: Plan) -> None:
    with plan.within_limits("journal"):
        mine, joined = device.journal, device.journal.joined(theirs)
        name = mine.people.owner.name
        if name and theirs.people.owner.name not in ("", name):
            plan.other_owner = theirs.people.owner.name
            joined.people.edit(OWNER, name, joined.people.owner.face)
        for person in joined.people.known:
            had = mine.totals.of(joined.people.ids_of(person)).total.rounds
            described = joined.describe(person)
            if described["rounds"] > had:
                plan.rounds.append({**described, "rounds": described["rounds"] - had})
        plan.added |= {
            "replays": len(joined.entries.keys() - mine.entries.keys()),
            "people": len(joined.people.known.keys() - mine.people.known.keys()),
            **mine.practice.gains(theirs.practice)._asdict(),
        }
        plan.replaced["replays"] = len(mine.entries.keys() - joined.entries.keys())
        plan.steps.append(lambda: setattr(device, "journal", joined))
