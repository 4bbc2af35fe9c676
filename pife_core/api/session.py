"""Operations on the table of friends that this device is at. Most are one event of its session."""

from pife_core.api.operations import update
from pife_core.device.device import Device
from pife_core.friends.group.groups import Groups
from pife_core.friends.invitation import Invitation
from pife_core.friends.session.intents import act
from pife_core.friends.session.session import Session
from pife_core.friends.session.view import take_update
from pife_core.friends.session.visits import Visits
from pife_core.messages.hosting import Setup
from pife_core.messages.session import Intent, KeyPair, Presence, Received, SessionUpdate
from pife_core.messages.setup import TypedText


@update("session-enter")
def enter(device: Device, *, presence: Presence, link: TypedText, keys: KeyPair) -> SessionUpdate:
    """Follows a link. The fresh `keys` are used if this browser has none for it."""
    session = device.part(Visits).enter(Invitation.parse(link), keys, presence)
    session.begin()
    return _answer(session)


@update("session-open")
def open_table(
    device: Device, *, presence: Presence, setup: Setup, relays: list[str], keys: KeyPair
) -> SessionUpdate:
    """Hosts a new table, under a new link."""
    session = device.part(Visits).enter(Invitation.fresh(tuple(relays)), keys, presence)
    owner = device.journal.people.owner
    session.visit.name, session.visit.face = owner.name, owner.face
    session.open_table(setup)
    return _answer(session)


@update("session-act")
def do(device: Device, *, presence: Presence, intent: Intent) -> SessionUpdate:
    session = _session(device, presence)
    act(session, intent)
    return _answer(session)


@update("session-hear")
def hear(device: Device, *, presence: Presence, message: Received) -> SessionUpdate:
    session = _session(device, presence)
    session.hear(message)
    return _answer(session)


@update("session-tick")
def tick(device: Device, *, presence: Presence) -> SessionUpdate:
    """Time has passed, or the page's presence or a group has changed."""
    session = _session(device, presence)
    if session.hosting:
        session.hosting.tick()
    return _answer(session)


@update("unfinished-table")
def offer_unfinished(device: Device) -> str | None:
    grouped = {link.room for group in device.part(Groups).all() for link in group.links}
    return device.part(Visits).offer_unfinished(grouped)


def _session(device: Device, presence: Presence) -> Session:
    session = device.part(Visits).session()
    session.follow(presence)
    return session


def _answer(session: Session) -> SessionUpdate:
    session.settle()
    return take_update(session)
