"""What a person is waiting for, and what they may do about it. Every wait names its cause."""

from pife_core.friends.guest.guest import Guest
from pife_core.friends.guest.news import News
from pife_core.friends.session.session import Session
from pife_core.messages.room import NUDGE_AFTER, STAND_IN_AFTER, Person
from pife_core.messages.session import Line, Offer, Request, SessionPage
from pife_core.rules import MAX_SEATS


def page(session: Session) -> SessionPage:
    guest, group, news = session.guest, session.membership.group, session.guest.news
    match guest.state:
        case "closed" if session.presence["reading"] and guest.me and news and news.view:
            return "table"  # a closed table does not snatch a result from its reader
        case "closed" if group:
            return "group"
        case "guest" if group and guest.host_is("hopeless") and not guest.visit.is_seated:
            return "group"
        case "full" | "moved" if group and guest.host_is("gone"):
            return "group"
        case "guest" | "hosting":
            return "table" if news and news.view else "lobby"
        case "outside" | "entering" if group:
            is_asking = group.me is None or guest.outbox.wishes.claim is not None
            return "lobby" if is_asking and news and not guest.host_is("silent") else "group"
        case "outside" | "entering":
            return "lobby"
    return "panel"


def trouble(session: Session) -> Line | None:
    guest, news, connection = session.guest, session.guest.news, session.presence["connection"]
    if guest.state == "closed":
        return _line("closed") if page(session) == "table" else None
    if connection != "online":
        return None if page(session) == "group" else _line(connection)  # that page has a line of its own
    if session.hosting:
        return None
    heir = news.person(news.bulletin["heir"]) if news and news.bulletin["successor"] else None
    name = (heir or news.host)["label"] if news else guest.visit.host_name
    if "take-over" in offers(session):
        return _line("host-gone" if guest.visit.match else "host-gone.no-match", name)
    if page(session) == "group":
        return _line("host", name) if _has_match_waiting(session) else None
    if guest.host_is("hopeless") and not guest.me:
        return _line("nobody")
    if guest.host_is("silent"):
        return _line("host", name) if news or name else _line("unknown-host")
    return _line("handover", name) if heir else None


def wait(session: Session) -> Line | None:
    guest, news, me = session.guest, session.guest.news, session.guest.me
    if page(session) == "group":
        return _line("group-table") if session.wants_table else None
    if news is None:
        return _line("table")
    if claim := _claim_wait(guest, news):
        return claim
    if me is None:
        return _line("seat") if guest.state == "entering" else None
    if guest.state == "passing-on":
        heir = news.person(news.bulletin["heir"])
        return _line("passing", heir["label"]) if heir else _line("passing.nobody")
    if news.view is None:
        return _lobby_wait(news, me)
    return _result_wait(session, news, me) if news.view["result"] else _play_wait(session, news, me)


def ahead(session: Session) -> Line | None:
    """For someone who is still reading an older result."""
    view = session.guest.news.view if session.guest.news else None
    return _line("lobby-again" if view is None else "dealt-yours" if view["legal"] else "dealt")


def offers(session: Session) -> list[Offer]:
    guest, news, me, group = session.guest, session.guest.news, session.guest.me, session.membership.group
    if page(session) == "group":
        return _group_offers(session)
    if session.can_take_over:
        return ["take-over"]
    lobby = news.bulletin["lobby"] if news else None
    is_setting_up = guest.state == "hosting" and lobby is not None and not lobby["dealing"]
    is_claiming = guest.outbox.wishes.claim is not None
    # A second Beto in the lobby may well be the first, in another browser.
    is_namesake = me is not None and lobby is not None and me["label"] != me["name"]
    has_seat = me is not None and (me["seat"], me["reserved"]) != (None, None) and not is_namesake
    holds: dict[Offer, object] = {
        "sit": guest.state == "outside",
        "claim": not (is_claiming or has_seat or session.hosting or (group and not me)) and news,
        "move-here": guest.state == "moved" and news and guest.visit.person != news.host["id"],
        "withdraw-claim": is_claiming,
        "start": is_setting_up and news and _seated_guests(news),
        "add-bot": is_setting_up and group and lobby and len(lobby["seats"]) < MAX_SEATS,
        "name-group": session.hosting and not group,
        "stand-in": _may_stand_in(session),
        "back": me and me["standIn"],
        "reenter": news and me and me["reentry"] is None and _is_out(news, me),
        "stay": guest.state == "passing-on" and news and not news.bulletin["successor"],
        "pass-and-play": session.presence["connection"] not in ("online", "connecting"),
    }
    return [offer for offer, is_so in holds.items() if is_so]


def requests(session: Session) -> list[Request]:
    news, me = session.guest.news, session.guest.me
    if news is None or me is None or session.guest.state == "closed":
        return []
    claims, people = news.bulletin["claims"], news.bulletin["people"]
    if not session.hosting:
        mine = (one for one in claims if one["needsConsent"] and one["person"]["id"] == me["id"])
        return [{"id": one["id"], "kind": "consent", "name": me["label"]} for one in mine]
    asked: list[Request] = [
        {"id": one["id"], "kind": "claim", "name": one["person"]["name"]}
        for one in claims
        if not one["confirmed"]
    ]
    return asked + [
        {"id": one["id"], "kind": "reentry", "name": one["label"]}
        for one in people
        if one["reentry"] == "asked"
    ]


def is_nudged(session: Session) -> bool:
    """Whether this person has kept others waiting on their turn for a while."""
    news, me = session.guest.news, session.guest.me
    is_due = news and me and news.view and news.view["legal"]
    return bool(is_due and _has_lasted(session.guest, NUDGE_AFTER))


def next_at(session: Session) -> int | None:
    """When the table's wait will be long enough to change what is shown."""
    began = _wait_began(session.guest)
    times = [] if began is None else [began + NUDGE_AFTER, began + STAND_IN_AFTER]
    return next((time for time in times if time > session.now), None)


def _group_offers(session: Session) -> list[Offer]:
    """The first is the one to press."""
    visit, membership = session.visit, session.membership
    if visit.match and session.can_take_over:
        return ["take-over", "open-table"]
    if session.wants_table or (_has_match_waiting(session) and not session.guest.host_is("gone")):
        return []
    if session.is_looking:
        return ["open-table"]
    may_resume = visit.hosted and visit.match and not membership.is_checking
    return ["open-table", "resume"] if may_resume else ["open-table"]


def _has_match_waiting(session: Session) -> bool:
    """Whether they were playing one here a moment ago, which a new table would drop."""
    visit = session.visit
    is_reachable = session.presence["connection"] in ("online", "connecting")
    return bool(visit.is_seated and visit.match and visit.host) and is_reachable


def _may_stand_in(session: Session) -> bool:
    """For someone who is waiting themselves. A host need not wait for someone who is known to be away."""
    guest, news, me = session.guest, session.guest.news, session.guest.me
    awaited = _awaited(news) if news else []
    if not (news and me and awaited) or me in awaited or guest.state not in ("guest", "hosting"):
        return False
    if session.hosting:
        return all(one["away"] for one in awaited) or _has_lasted(guest, STAND_IN_AFTER)
    if me["seat"] is None or me["standIn"] or guest.host_is("silent"):
        return False
    # One friend in a lobby has nobody to play with.
    return bool(news.view or len(_seated_guests(news)) > 1) and _has_lasted(guest, STAND_IN_AFTER)


def _claim_wait(guest: Guest, news: News) -> Line | None:
    if (meant := guest.outbox.wishes.claim) is None:
        return None
    claim = next((one for one in news.bulletin["claims"] if one["person"]["id"] == meant["person"]), None)
    if claim is None or not claim["confirmed"]:
        return _line("claim", news.host["label"])
    return _line("consent", claim["person"]["name"]) if claim["needsConsent"] else _line("claim-next-round")


def _lobby_wait(news: News, me: Person) -> Line:
    if news.bulletin["match"]:
        return _line("dealing-again")
    if me is news.host:
        return _line("start" if _seated_guests(news) else "friends")
    return _line("no-seat" if me["seat"] is None else "first-deal", news.host["label"])


def _play_wait(session: Session, news: News, me: Person) -> Line | None:
    if me["standIn"]:
        return _line("stand-in-you")
    if others := [one for one in _awaited(news) if one is not me]:
        if others[0]["away"]:
            return _line("away", others[0]["label"])
        if _may_stand_in(session):
            return _line("slow", others[0]["label"])
    return _own_place(news, me)


def _result_wait(session: Session, news: News, me: Person) -> Line | None:
    round_id = news.view["roundId"] if news.view else ""
    others = [one["label"] for one in _awaited(news) if one is not me]
    if session.visit.ready == round_id and others:
        return _line("deal", *others)
    if me["reentry"]:
        return _own_place(news, me)
    ready = [one["label"] for one in _seated_guests(news) if one["ready"] == round_id and one is not me]
    return _line("ready", *ready) if ready else None


def _own_place(news: News, me: Person) -> Line | None:
    """For someone who has no cards."""
    if me["reentry"]:
        return _line(f"reentry-{me['reentry']}", news.host["label"])
    if news.view and news.view["me"] is not None:
        return None
    if (me["seat"], me["reserved"]) == (None, None):
        ends = news.view and news.view["seats"][0]["lives"] is not None
        has_room = len(news.bulletin["people"]) <= MAX_SEATS
        return _line("showing" if me is news.host else "next-match" if ends and has_room else "watching")
    return _line("next-match" if me["waitsForMatch"] else "next-round")


def _is_out(news: News, me: Person) -> bool:
    view = news.view
    return bool(
        view and news.bulletin["match"] and me["seat"] is not None and view["seats"][me["seat"]]["lives"] == 0
    )


def _awaited(news: News) -> list[Person]:
    wait = news.bulletin["wait"]
    return list(filter(None, map(news.person, wait["people"]))) if wait else []


def _seated_guests(news: News) -> list[Person]:
    return [one for one in news.bulletin["people"] if one["seat"] is not None and one is not news.host]


def _wait_began(guest: Guest) -> int | None:
    wait = guest.news.bulletin["wait"] if guest.news and guest.me else None
    return guest.follower.received_at - wait["lasted"] if wait else None


def _has_lasted(guest: Guest, duration: int) -> bool:
    began = _wait_began(guest)
    return began is not None and guest.now - began >= duration


def _line(code: str, *names: str) -> Line:
    return {"code": code, "names": list(names)}
