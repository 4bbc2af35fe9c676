"""Every screen and phase of the page, and the way to each.

test_fit.py, test_accessibility.py and test_guards.py all go through these lists, so a new screen needs one
line here. PIFE_SCREENS=menu,keys leaves out all others.
"""

import json
import os
import re
import time
from collections.abc import Callable
from functools import cache
from types import SimpleNamespace
from typing import NamedTuple

from playwright.sync_api import TimeoutError as Timeout

from pife_core.puzzles.shipped import shipped
from tests.device.test_daily import played_as
from tests.e2e.friends import FORMATS, FROZEN_INVITATION, dialling_only
from tests.e2e.table import PATIENCE_MS, STORAGE, Table
from tests.support.protocol import Client, seats
from tools.bench.group import ten_years

CROWDED = "wild=rank,jokers=yes,wild_use=runs,scoring=lives"
NAMES = ("", "Maria Aparecida da Silva", "Seu Antônio", "Tia Lurdes")
PAST_DAY = 20_000
FULLEST_PUZZLE = max(shipped().values(), key=lambda it: (it.is_cacheta, len(it.position.seen))).id
# It runs before the page's own scripts, so the page that is being left cannot write over it.
RESTORE_STORAGE = """if (location.host && sessionStorage.stored) {
    localStorage.clear();
    Object.assign(localStorage, JSON.parse(sessionStorage.stored));
    sessionStorage.clear();
}"""
# The network's events would not do: a request that a worker has made never ends if the worker does first.
COUNT_UNANSWERED = """window.Worker = class extends Worker {
    unanswered = 0;
    constructor(...options) {
        super(...options);
        window.python = this;
        this.addEventListener("message", ({ data }) => { this.unanswered -= data.type === "reply"; });
    }
    postMessage(request) {
        this.unanswered++;
        super.postMessage(request);
    }
};"""
HAS_ANSWERED = """async () => {
    const wasIdle = !window.python?.unanswered;
    await new Promise(requestAnimationFrame);
    return wasIdle && !window.python?.unanswered;
}"""
STOP_TIMERS = """() => {
    for (let id = setTimeout(() => {}); id > 0; id--) clearTimeout(id);
    const set = setTimeout;
    window.setTimeout = (run, delay) => (delay ? 0 : set(run));
}"""
FIND_AND_PRESS = """([selector, presses]) => {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const found = top.matches?.(selector) ? top : top.querySelector(`${selector}:not([aria-disabled])`);
    if (presses) found?.click();
    return Boolean(found);
}"""


class Screen(NamedTuple):
    """`way` is what to press from the table, and last what then shows: each a hook, a CSS selector, or a
    function of the `Visitor`. `game` makes what the device has stored.
    """

    name: str
    game: Callable[[], Client] | None
    way: tuple
    query: str = ""


def game(rules, levels, deal=14, names=()):
    table = seats(*levels)
    for seat, name in zip(table, names, strict=False):
        seat["name"] = name
    return Client().start(rules, table, deal)


def discarding(count):
    def make():
        client = game(CROWDED, [None] + ["normal"] * (count - 1), names=NAMES if count % 2 == 0 else ())
        return client.until(lambda it: it.phase == "discard" and it.view["at"]["step"] > 2)

    return cache(make)


def finished(count):
    return cache(lambda: discarding(count).__wrapped__().finish_round())


@cache
def newcomer():
    return Client().start()


@cache
def cacheta():
    return game("cacheta", [None, *["normal"] * 3], 5)


@cache
def played():
    return cacheta.__wrapped__().finish_round()


@cache
def folding():
    """The others have answered, so each side seat says whether it plays."""
    client = game("cacheta", [None] + ["easy"] * 7, names=NAMES)
    return client.until(lambda it: it.phase == "draw")


@cache
def cover():
    client = game("pifpaf", [None, "normal", None, None], names=NAMES[2::-1])
    return client.until(lambda it: it.phase == "handover" and it.view["turn"] == 2)


@cache
def champion():
    return game("cacheta,lives=1", [None, *["normal"] * 3], 6, NAMES).finish_round()


@cache
def family_champion():
    return game("cacheta,lives=1", [None] * 4, 6, NAMES[::-1]).finish_round()


@cache
def claim():
    return game("cacheta,call=asked,pile=empty", [None, *["normal"] * 3], 5).until(
        lambda it: it.phase == "claim"
    )


@cache
def winning():
    return game("cacheta,call=asked,pile=empty", [None, *["normal"] * 3], 50).until(
        lambda it: it.view["winning"]
    )


@cache
def redraw():
    return game("pile=redraw", [None, *["normal"] * 3], 7).until(lambda it: it.phase == "discard")


@cache
def knocked_out():
    client = game("cacheta,lives=3", [None, *["normal"] * 5], 2)
    return client.until(lambda it: it.view["seats"][0]["status"] == "out")


@cache
def rivalry():
    """A past day's result, with two friends' beside it."""
    client = played_as("easy", PAST_DAY)
    for level, name in zip(("expert", "normal"), NAMES[2:0:-1], strict=True):
        code = played_as(level, PAST_DAY).ask("daily-code", name=name)
        client.ask("daily-link", day=PAST_DAY, today=PAST_DAY, rival=code)
    return client


def scoring(count, rules="cacheta"):
    def make():
        client = game("base", [None, None], names=NAMES[1:]).finish_round()
        names = [*NAMES[1:], *(f"Primo {number}" for number in range(count))][:count]
        players = [{"name": name, "bot": None} for name in names]
        at = client.ask("score-start", rules=rules, players=players)["at"]
        client.ask("score-round", at=at, winner=0, folded=[], ten=True)
        return client

    return cache(make)


kitchen = scoring(5)


def frozen_friend(who):
    """What a host or a guest had stored, in the middle of a group's match."""
    documents = json.loads((FORMATS / "friends-2.json").read_text(encoding="utf-8"))[who]
    return SimpleNamespace(save=None, journal=None, documents=documents)


@cache
def hosting():
    host = frozen_friend("host")
    rooms = json.loads(host.documents["hosting"])
    for each in (rooms, *rooms["rooms"]):
        each["used"] = 2**45  # so that it is never too old to resume
    host.documents["hosting"] = json.dumps(rooms)
    return host


@cache
def member():
    """Of a group of twelve, with no table on."""
    guest, group = frozen_friend("guest"), ten_years(weeks=3)
    visits = json.loads(guest.documents["visits"])
    (visit,) = visits["visits"]
    group.id = visit["group"]
    visit |= {"isSeated": False, "host": None, "person": next(iter(group.ledger.people))}
    guest.documents |= {"visits": json.dumps(visits), f"group:{group.id}": group.document()}
    del guest.documents["played"]
    return guest


@cache
def member_with_real_cards():
    client = scoring(5, "cacheta,lives=3")()
    return SimpleNamespace(
        save=client.save, journal=client.journal, documents=client.documents | member().documents
    )


def phase(name):
    return f"[data-phase={name}]"


def seat_a_second_person(visitor):
    visitor.page.select_option("[name=seat-1]", "")


def unfold(visitor):
    visitor.page.evaluate("document.querySelectorAll('dialog details').forEach((it) => { it.open = true; })")


def with_worker(script):
    """Makes a first visit, with this script in the place of Python."""

    def reload(visitor):
        page = visitor.page
        page.evaluate("sessionStorage.stored = '{}'")
        page.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript", body=script))
        with page.expect_request_finished(lambda request: request.url.endswith("worker.js")):
            page.reload()
        page.unroute("**/worker.js")

    return reload


def open_another_tab(visitor):
    with visitor.page.context.new_page() as other:
        other.goto(visitor.page.url)
        Table(other).wait()
        visitor.follow("elsewhere")


def offer_the_home_screen(visitor):
    visitor.page.evaluate("(key) => localStorage.removeItem(key)", f"{STORAGE}install-offered")
    visitor.page.evaluate("dispatchEvent(new Event('beforeinstallprompt'))")


def stop_timers(visitor):
    """So that the bots do not play on while the screen is measured."""
    visitor.page.evaluate(STOP_TIMERS)


def fill_the_storage(visitor):
    visitor.page.evaluate(
        "void (Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); })"
    )


STALLED = "postMessage({ type: 'fault', code: 'stalled', detail: '' })"


def choose_a_file(visitor):
    visitor["import"].set_input_files(
        {"name": "a", "mimeType": "text/plain", "buffer": champion().export().encode()}
    )


STATISTICS = ("menu", "open-history", "show-statistics")
NOT_A_WIN = tuple(f"pick-{card}" for card in ("5H", "QS", "KS", "AS", "2H", "3H", "4H", "6C", "9D", "9S"))
SELECT = (phase("discard"), ".held")
PLAY = [
    Screen("newcomer", newcomer, (phase("draw"),)),
    *(Screen(f"{count} seats", discarding(count), (*SELECT, "confirm-discard")) for count in range(2, 9)),
    Screen("play or fold", cache(lambda: game("cacheta", [None] + ["easy"] * 7)), ("play",)),
    Screen("after the folds", folding, (phase("draw"),)),
    Screen("cover", cover, ("hand-over",)),
    Screen("claim", claim, ("pass",)),
    Screen("a win on offer", winning, (*SELECT, "win")),
    Screen("first redraw", redraw, (phase("discard"),)),
    Screen("watching", knocked_out, (stop_timers, "skip"), "pace=relaxed"),
    Screen("guided hand", newcomer, ("link-learn", ".pointed", *SELECT, "confirm-discard", ".reminder")),
    *(Screen(f"result of {count}", finished(count), ("next-round",)) for count in (2, 5, 8)),
    Screen("replay", finished(8), ("replay", "last", "[data-testid=story]:not([data-step='0'])")),
    Screen("puzzle", newcomer, ("seen",), f"puzzle={FULLEST_PUZZLE}"),
    Screen("puzzle's answer", newcomer, (*SELECT, "confirm-discard", "answer"), f"puzzle={FULLEST_PUZZLE}"),
    Screen("daily result", rivalry, ("rival",)),
    Screen("a notice", newcomer, (phase("draw"), fill_the_storage, "stock", "notice")),
    Screen("loading", None, (with_worker(""), "loading")),
    Screen("error", newcomer, (with_worker(STALLED), "retry")),
    Screen("in another tab", newcomer, (open_another_tab, "play-here")),
    *(Screen(f"scorekeeper of {count}", scoring(count), ("scored-player",), "score") for count in (2, 12)),
    Screen("scorekeeper's podium", scoring(5, "cacheta,lives=3"), ("score-ending",), "score"),
    Screen("table of friends", hosting, ("open-people",)),
    Screen("end of a match", champion, ("standing",)),
    Screen("end of a match on one device", family_champion, ("standing",)),
]
SHEETS = [
    Screen("menu", cacheta, ("menu", "menu-screen")),
    Screen("hint", cacheta, ("hint", unfold, "hint-screen")),
    Screen("rules", cacheta, ("rules", "rules-screen")),
    Screen("checker", cacheta, ("rules", "open-checker", "checker-screen")),
    Screen("checker's rules", cacheta, ("rules", "open-checker", "checker-rules", "checker-rules-screen")),
    Screen("verdict", cacheta, ("rules", "open-checker", *NOT_A_WIN, ".loses")),
    Screen("settings", cacheta, ("menu", "open-settings", "settings-screen")),
    Screen("keys", cacheta, ("menu", "open-settings", "open-keys", "keys-screen")),
    Screen("relays", cacheta, ("menu", "open-settings", "open-relays", "relays-screen")),
    Screen("new game", played, ("menu", "open-new-game", "new-game-screen", unfold, "start")),
    Screen("share", played, ("menu", "open-new-game", "share-table", "link")),
    Screen("moves", played, ("look", "moves-screen")),
    Screen("home screen", played, (offer_the_home_screen, "link-install", "install-screen")),
    Screen("review", played, ("review", "accuracy")),
    Screen("history", played, ("menu", "open-history", "history-screen", unfold, "past-round")),
    Screen("your data", played, ("menu", "open-backup", "backup-screen", unfold, "export")),
    Screen("practice", played, ("menu", "open-practice", "practice-screen")),
    Screen("comparison", rivalry, ("rival", "compare", "turns")),
    Screen("daily text", rivalry, ("share-daily", "daily-name")),
    Screen("scorekeeper", kitchen, ("scored-player",), "score"),
    Screen("scored round", kitchen, ("score-round", "score-won", "score-save"), "score"),
    Screen("scored player", kitchen, ("scored-player", "score-player-screen"), "score"),
    Screen("scored rounds", kitchen, ("score-log", "scored-round"), "score"),
    Screen("late arrival", kitchen, ("score-arrival", "arrival-name"), "score"),
    Screen("scorekeeper's setup", kitchen, ("new-score", "start-scoring"), "score"),
    Screen("statistics", kitchen, (*STATISTICS, "edit-people")),
    Screen("people", kitchen, (*STATISTICS, "edit-people", "known-person")),
    Screen("person", kitchen, (*STATISTICS, "edit-people", "known-person", "save-person")),
    Screen("faces", kitchen, ("menu", "open-new-game", "choose-face", "face")),
    Screen(
        "import question", kitchen, ("menu", "open-backup", "backup-screen", choose_a_file, "import-adds")
    ),
    Screen("a player's moves", folding, ("[data-seat='1']", "cards-took")),
    Screen("question", folding, ("menu", "open-new-game", "start", "yes")),
]
LOBBY = "friends=3&rules=cacheta"
GROUP = ("link-group", "open-group")
FRIENDS = [
    Screen("lobby", newcomer, ("invite-link",), LOBBY),
    Screen("friends' rules", newcomer, ("change-table", "apply"), LOBBY),
    Screen("the shuffle", newcomer, ("explain-shuffle", "shuffle-screen"), LOBBY),
    Screen("invitation", None, ("guest-name",), FROZEN_INVITATION),
    Screen("people at the table", hosting, ("open-people", "people-screen")),
    Screen("own name", hosting, ("open-people", "change-name", "own-name")),
    Screen("phrases", hosting, ("phrases", "say-nice")),
    Screen("passing the table on", hosting, ("open-people", "leave-table", "close-table")),
    Screen("standings", member, ("link-group", "standings")),
    Screen("group", member, (*GROUP, "past-match")),
    Screen("member", member, (*GROUP, "member", "member-name")),
    Screen("counting a match", member_with_real_cards, ("count-match", "count-it"), "score"),
]
SCREENS = [*PLAY, *SHEETS, *FRIENDS]


def chosen(screens):
    names = os.environ.get("PIFE_SCREENS")
    return [screen for screen in screens if not names or screen.name in names.split(",")]


def distinct(screens):
    """Without those that differ from a later one only in the number of players."""
    return list({re.sub(r"\d+", "", screen.name): screen for screen in screens}.values())


# Each group is a test of its own, so that they can run side by side.
GROUPS = {"play": chosen(PLAY), "sheets": chosen(SHEETS), "friends": chosen(FRIENDS)}


class Window:
    """It resizes by emulation, which costs a fraction of resizing the browser's own window."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def resize(self, width, height, font=16):
        self._session.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self._session.send("Emulation.setDeviceMetricsOverride", metrics)


class Visitor(Table):
    """One page that goes from screen to screen."""

    def __init__(self, open_page, relay, language="pt", init_script="", **options):
        page = open_page(
            "NOTICES.txt",
            init_script=RESTORE_STORAGE + COUNT_UNANSWERED + dialling_only(relay) + init_script,
            allow_errors=["favicon"],
            reduced_motion="reduce",
            **options,
        )
        super().__init__(page)
        self.open_page = open_page
        self._address = page.url.replace("NOTICES.txt", f"?lang={language}&relays={relay.url}")
        self._start = None
        self._loads = 0
        self.faults = []
        self._requests = set()
        page.on("request", self._note_request)
        for ending in ("requestfinished", "requestfailed"):
            page.on(ending, lambda request: self._requests.discard(request))

    def tour(self, screens):
        """Shows each in turn. One that cannot be reached goes into `faults`, and the rest are tried."""
        for screen in screens:
            try:
                self.show(screen)
            except Timeout as error:
                self.faults.append(f"{screen.name}: {error}")
            else:
                yield screen

    def show(self, screen, afresh=False):
        """Loads the page again, unless closing the last screen's sheets will do."""
        start = screen.game, screen.query
        shown, self._start = self._start, None
        if afresh or start != shown or not self._reach_without_loading(screen):
            self._load(screen)
            self.follow(*screen.way)
        # A quick link may be offered only once.
        self._start = start if screen not in PLAY and not str(screen.way[0]).startswith("link-") else None

    def follow(self, *way, patience=None):
        """Presses each but the last, by script, and waits for the last to show."""
        for at, step in enumerate(way, start=1):
            if callable(step):
                step(self)
                continue
            selector = step if step[0] in ".[" else f"[data-testid={step}]"
            presses = at < len(way) and not step.endswith("-screen") and "data-phase" not in step
            try:
                self.page.wait_for_function(FIND_AND_PRESS, arg=[selector, presses], timeout=patience)
            except Timeout:
                raise Timeout(f"{step} did not show") from None

    def wait_until_idle(self):
        """Until the scripts and the answers that the page has asked for have come, and are drawn."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while time.monotonic() < deadline:
            had_files = not self._requests
            if self.page.evaluate(HAS_ANSWERED) and had_files and not self._requests:
                return
        raise Timeout(f"Still waiting for {[request.url for request in self._requests] or 'Python'}")

    def close_sheets(self):
        buttons = self.page.locator("dialog [data-testid=close]")
        buttons.evaluate_all("(all) => all.reverse().forEach((it) => it.click())")

    def _note_request(self, request):
        if request.is_navigation_request():
            self._requests.clear()
        elif "/shell-" in request.url:
            self._requests.add(request)

    def _reach_without_loading(self, screen):
        """What the last tap set off may still be on its way, and get in between."""
        self.close_sheets()
        try:
            self.follow(*screen.way, patience=5000)
        except Timeout:
            return False
        return True

    def _load(self, screen):
        client = screen.game and screen.game()
        stored = {"save": client.save, "journal": client.journal, **client.documents} if client else {}
        stored = {STORAGE + key: text for key, text in stored.items() if text}
        self.page.evaluate("(stored) => { sessionStorage.stored = JSON.stringify(stored); }", stored)
        pace = "" if "pace=" in screen.query else "&pace=instant"
        # An address that differed only in its fragment would not load the page again.
        self._loads += 1
        self.page.goto(f"{self._address}{pace}&load={self._loads}&{screen.query}", wait_until="commit")
        self._requests.clear()  # the last page's may never end
        self.page.wait_for_function(
            "() => document.querySelector('.playable [data-phase]:not([data-phase=loading])')"
        )
