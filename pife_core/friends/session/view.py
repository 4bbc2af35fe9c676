"""A session's whole answer to the page."""

from typing import Literal, get_args

from pife_core.friends.guest.news import News
from pife_core.friends.session import waits
from pife_core.friends.session.session import Session
from pife_core.messages.ledger import Profile
from pife_core.messages.room import Person, Phrase
from pife_core.messages.session import (
    Attendee,
    Line,
    OwnProfile,
    Place,
    RoomView,
    SessionUpdate,
    SessionView,
    Tag,
)
from pife_core.rules import MIN_SEATS

_PHRASES = list(get_args(Phrase))


def take_update(session: Session) -> SessionUpdate:
    guest, visit, announcer, hosting = session.guest, session.visit, session.announcer, session.hosting
    seated = [member.key for member in hosting.room.roster.seated_guests] if hosting else []
    update: SessionUpdate = {
        "channel": {
            "room": session.link.room,
            "roomSecret": session.link.secret,
            "relays": list(session.link.relays),
            "secret": visit.secret,
            "key": visit.key,
        },
        "bulletins": session.bulletins,
        "letters": guest.letters,
        "farewell": None if hosting or guest.is_silent else guest.outbox.farewell(guest.news),
        "trusted": [key for key in (visit.host, visit.saw_sender, *seated) if key],
        "wakeAt": None if guest.is_silent else _wake_at(session),
        "view": view_of(session),
        "news": announcer.news,
        "remarks": announcer.remarks,
    }
    session.bulletins, guest.letters, announcer.news, announcer.remarks = [], [], [], []
    return update


def view_of(session: Session) -> SessionView:
    guest, group, page = session.guest, session.membership.group, waits.page(session)
    news, at_table = guest.news, guest.news.bulletin if guest.news and guest.me and page != "group" else None
    return {
        "state": guest.state,
        "page": page,
        "link": str(session.link),
        "group": {"id": group.id, "name": group.name} if group else None,
        "profile": _profile(session),
        "room": _room(session, news) if news else None,
        "setup": session.hosting.room.roster.setup if session.hosting else None,
        "before": at_table["before"] if at_table else None,
        "now": at_table["now"] if at_table else None,
        "ready": session.visit.ready,
        "kept": session.visit.collected,
        "verdicts": {round_id: verdict for round_id, verdict in guest.verdicts.items() if verdict},
        "isSending": guest.outbox.wishes.move is not None,
        "isNudged": waits.is_nudged(session),
        "isIdle": guest.state not in ("guest", "hosting", "passing-on") or page == "group",
        "trouble": waits.trouble(session),
        "wait": waits.wait(session),
        "ahead": waits.ahead(session),
        "offers": waits.offers(session),
        "phrases": _PHRASES,
        "requests": waits.requests(session),
        "notices": _notices(session),
        "leaving": _leaving(session),
    }


def _wake_at(session: Session) -> int | None:
    guest = session.guest
    room_at = session.hosting.room.wake_at if session.hosting else None
    times = (room_at, guest.outbox.next_at, guest.follower.watch.next_at(session.now), waits.next_at(session))
    return min((time for time in times if time is not None), default=None)


def _profile(session: Session) -> OwnProfile:
    visit, owner = session.visit, session.device.journal.people.owner
    if visit.name or session.hosting:
        return {"name": visit.name, "face": visit.face}
    return {"name": owner.name, "face": owner.face}


def _room(session: Session, news: News) -> RoomView | None:
    bulletin, me, group = news.bulletin, session.guest.me, session.membership.group
    lobby = bulletin["lobby"]
    if (table := news.view or lobby) is None:
        return None
    attendees = [_attendee(news, one, me) for one in bulletin["people"]]
    holders = {one["seat"]: one for one in attendees}
    size, seated = len(table["seats"]), sum(one["seat"] is not None for one in attendees)
    last_open = lobby["open"] + (news.host["seat"] is not None) if lobby else 0
    setup = session.hosting.room.roster.setup if session.hosting else None
    # The second seat of a group's table is there for a friend. Any beyond it were added as bots.
    has_bots = not (group and lobby and size == MIN_SEATS)
    places: list[Place] = [
        {
            "person": holders.get(seat),
            "open": seat not in holders and seat < last_open and not (group and has_bots),
            "hasBot": seat not in holders and has_bots,
            "removable": bool(group and lobby and setup)
            and seat == size - 1
            and size > max(seated, MIN_SEATS),
        }
        for seat in range(size)
    ]
    evening = bulletin["evening"]["standings"] if me else []
    return {
        "host": news.host["label"],
        "rules": table["rules"],
        "numbered": bool(lobby and lobby["numbered"]),
        "seats": [
            {"name": one["name"], "bot": one["bot"], "face": one.get("face")} for one in table["seats"]
        ],
        "places": places,
        "watchers": [one for one in attendees if one["seat"] is None],
        "me": next((one for one in attendees if "you" in one["tags"]), None),
        "staysOut": bool(me and me["staysOut"]),
        "claimable": _claimable(news, me),
        "evening": evening,
        "standings": bulletin["group"]["standings"] if bulletin["group"] else evening,
    }


def _attendee(news: News, person: Person, me: Person | None) -> Attendee:
    is_reserved = person["reserved"] is not None
    holds: dict[Tag, bool] = {
        "you": person is me,
        "host": person is news.host,
        "watching": person["seat"] is None and not is_reserved,
        "next-round": is_reserved and not person["waitsForMatch"],
        "next-match": person["waitsForMatch"],
        "left": person["left"],
        "away": person["away"] and not person["standIn"] and person is not me,
        "stand-in": person["standIn"],
        "returning": person["reentry"] == "agreed",
    }
    return {
        "id": person["id"],
        "name": person["label"],
        "face": person["face"],
        "seat": person["seat"],
        "reserved": person["reserved"],
        "tags": [tag for tag, is_so in holds.items() if is_so],
    }


def _claimable(news: News, me: Person | None) -> list[Profile]:
    """The host's browser runs the table, so nobody can be the host from another."""
    others = (one for one in news.bulletin["people"] if one is not news.host and one is not me)
    return [{"id": one["id"], "name": one["label"], "face": one["face"]} for one in others]


def _notices(session: Session) -> list[Line]:
    news, hosting = session.guest.news, session.hosting
    told = news.bulletin["group"] if news and session.guest.me else None
    late = filter(None, map(news.person, session.announcer.latecomers)) if news and hosting else ()
    notices: dict[str, list[str] | None] = {
        "arrived": [one["label"] for one in late] or None,
        "outdated": [] if hosting and hosting.is_outdated else None,
        "no-room": told["refused"] or None if told else None,
        "ledger-full": [] if told and told["isFull"] else None,
    }
    return [{"code": code, "names": names} for code, names in notices.items() if names is not None]


def _leaving(session: Session) -> Literal["pass-on", "alone", "seated"] | None:
    """Nothing is asked if nobody would notice."""
    news, hosting = session.guest.news, session.hosting
    if hosting and not all(one.left for one in hosting.room.roster.guests):
        return "pass-on"
    if not (
        news and news.view and session.guest.state in ("guest", "hosting") and waits.page(session) == "table"
    ):
        return None
    return "alone" if hosting else "seated" if session.visit.is_seated else None
