"""Operations on the people whom this device knows."""

from pife_core.api.operations import change, question
from pife_core.device.device import Device
from pife_core.device.people import OWNER
from pife_core.messages.device import KnownPerson
from pife_core.messages.values import Face, PersonId, PlayerName


@question("people")
def people(device: Device) -> list[KnownPerson]:
    """The owner, and then whoever has played most."""
    journal = device.journal
    everyone = [journal.describe(person) for person in journal.people.known]
    return sorted(everyone, key=lambda one: (one["id"] != OWNER, -one["rounds"]))


@change("edit-person")
def edit_person(device: Device, *, person: PersonId, name: PlayerName, face: Face | None) -> None:
    device.journal.people.edit(person, name, face)
    device.journal.unstored = True
    device.identify_players()


@change("merge-people")
def merge_people(device: Device, *, person: PersonId, into: PersonId) -> None:
    device.require_apart(person, into)
    device.journal.people.merge(person, into)
    device.journal.unstored = True
    device.identify_players()
