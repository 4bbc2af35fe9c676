"""What a person can do at a table of friends. One that is no longer on offer does nothing."""

from pife_core.friends.group.members import required_name
from pife_core.friends.session import waits
from pife_core.friends.session.session import Session
from pife_core.messages.hosting import Command
from pife_core.messages.session import Intent
from pife_core.names import tidy_name

_ANSWERS: dict[tuple[str, bool], Command] = {
    ("claim", True): "confirm-claim",
    ("claim", False): "refuse-claim",
    ("reentry", True): "allow-reentry",
    ("reentry", False): "refuse-reentry",
}


def act(session: Session, intent: Intent) -> None:
    kind = intent["kind"]
    if kind in ("leave", "leave-now", "close"):
        _leave(session, kind)
    elif not session.guest.is_silent:
        _act_at_table(session, intent)
        if session.hosting:
            _act_as_host(session, intent)
        else:
            _act_as_guest(session, intent)


def _act_at_table(session: Session, intent: Intent) -> None:
    guest, now = session.guest, session.now
    wishes, number = guest.outbox.wishes, guest.outbox.next_number(now)
    match intent["kind"]:
        case "sit":
            _sit(session, intent)
        case "move" if move := intent.get("move"):
            guest.play(move)
        case "move-on":
            guest.visit.ready = intent.get("round") or ""
            guest.outbox.act(now)
        case "back":
            guest.outbox.act(now)
        case "say" if (
            (phrase := intent.get("phrase")) and guest.me and session.announcer.say(guest.me, phrase, now)
        ):
            wishes.phrase = {"number": number, "phrase": phrase}
            guest.outbox.act(now)
        case "reenter":
            wishes.reentry = number
            guest.outbox.act(now)


def _sit(session: Session, intent: Intent) -> None:
    """Or corrects their name and face. A host may do without a name until the table is a group's."""
    guest, typed, face = session.guest, intent.get("name") or "", intent.get("face")
    name = tidy_name(typed) if session.hosting else required_name(typed)
    session.device.journal.people.name_owner(name, face)
    guest.describe(name, face)
    guest.sit()


def _act_as_guest(session: Session, intent: Intent) -> None:
    guest, person, offers = session.guest, intent.get("id"), waits.offers(session)
    match intent["kind"]:
        case "claim" if claimed := person or guest.visit.person:
            guest.claim(claimed)
        case "withdraw-claim":
            guest.withdraw_claim()
        case "agree" | "refuse" if person:
            guest.outbox.wishes.consent = {"claim": person, "agrees": intent["kind"] == "agree"}
            guest.outbox.act(session.now)
        case "stand-in" if "stand-in" in offers and guest.news and (wait := guest.news.bulletin["wait"]):
            guest.outbox.wishes.stand_in = wait["id"]
            guest.outbox.act(session.now)
        case "open-table" if "open-table" in offers and session.is_looking:
            session.wants_table = True
        case "open-table" if "open-table" in offers:
            session.open_table()
        case "resume" if "resume" in offers:
            session.resume()
        case "take-over" if "take-over" in offers:
            session.take_up(guest.visit.checkpoint or "")
        case "wake":
            guest.outbox.tell(session.now)


def _act_as_host(session: Session, intent: Intent) -> None:
    hosting, news = session.hosting, session.guest.news
    assert hosting is not None
    match intent["kind"]:
        case "command" if command := intent.get("command"):
            hosting.command(command, intent.get("id"), intent.get("seat"))
        case "set-up" if setup := intent.get("setup"):
            hosting.set_up(setup)
        case "name-group":
            hosting.name_group(intent.get("name") or "", session.membership, session.device.now)
        case "agree" | "refuse":
            for request in waits.requests(session):
                if request["id"] == intent.get("id"):
                    hosting.command(_ANSWERS[request["kind"], intent["kind"] == "agree"], request["id"])
        case "stand-in" if "stand-in" in waits.offers(session) and news and (wait := news.bulletin["wait"]):
            for person in wait["people"]:
                hosting.command("stand-in", person)
        case "stay" if hosting.room.term.successor is None:
            hosting.command("stay")
            session.guest.move("stay")
        case "wake":
            hosting.speak_up()


def _leave(session: Session, kind: str) -> None:
    """A host stays until a friend has the table. With nobody to pass it to, it closes."""
    hosting, guest = session.hosting, session.guest
    others = [one for one in hosting.room.roster.guests if not one.left] if hosting else []
    if hosting and kind == "leave" and not all(one.away for one in others):
        return hosting.command("pass-on")
    if hosting and (kind == "close" or not others):
        hosting.command("close")
        session.settle()
    if hosting or guest.state == "replaced":
        session.stop_hosting()
    if guest.state == "moved":
        guest.visit.person = None  # or this browser could only ever be that person
    guest.stand_up()
    return guest.move("leave")
