"""The table in each phase, and the sheets about the game in hand."""

from functools import cache

from tests.e2e.screens import (
    NAMES,
    SELECT,
    Screen,
    cacheta,
    discarding,
    finished,
    game,
    newcomer,
    phase,
    played,
)
from tests.e2e.table import STORAGE, Table

STOP_TIMERS = """() => {
    for (let id = setTimeout(() => {}); id > 0; id--) clearTimeout(id);
    const set = setTimeout;
    window.setTimeout = (run, delay) => (delay ? 0 : set(run));
}"""
STALLED = "postMessage({ type: 'fault', code: 'stalled', detail: '' })"
NOT_A_WIN = tuple(f"pick-{card}" for card in ("5H", "QS", "KS", "AS", "2H", "3H", "4H", "6C", "9D", "9S"))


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


SCREENS = [
    Screen("newcomer", newcomer, (phase("draw"),)),
    *(
        Screen(f"{count} seats", discarding(count), (*SELECT, "confirm-discard"), tight=count in (4, 8))
        for count in range(2, 9)
    ),
    Screen("play or fold", cache(lambda: game("cacheta", [None] + ["easy"] * 7)), ("play",)),
    Screen("after the folds", folding, (phase("draw"),), tight=True),
    Screen("a player's moves", folding, ("[data-seat='1']", "cards-took")),
    Screen("question", folding, ("menu", "open-new-game", "start", "yes")),
    Screen("cover", cover, ("hand-over",)),
    Screen("claim", claim, ("pass",)),
    Screen("a win on offer", winning, (*SELECT, "win"), tight=True),
    Screen("first redraw", redraw, (phase("discard"),)),
    Screen("watching", knocked_out, (stop_timers, "skip"), "pace=relaxed"),
    Screen("guided hand", newcomer, ("link-learn", ".pointed", *SELECT, "confirm-discard", ".reminder")),
    *(
        Screen(f"result of {count}", finished(count), ("next-round",), tight=count == 8)
        for count in (2, 5, 8)
    ),
    Screen("a notice", newcomer, (phase("draw"), fill_the_storage, "stock", "notice")),
    Screen("loading", None, (with_worker(""), "loading")),
    Screen("error", newcomer, (with_worker(STALLED), "retry")),
    Screen("in another tab", newcomer, (open_another_tab, "play-here")),
    Screen("end of a match", champion, ("standing",), tight=True),
    Screen("end of a match on one device", family_champion, ("standing",)),
    Screen("menu", cacheta, ("menu", "menu-screen")),
    Screen("rules", cacheta, ("rules", "rules-screen")),
    Screen("checker", cacheta, ("rules", "open-checker", "checker-screen")),
    Screen("checker's rules", cacheta, ("rules", "open-checker", "checker-rules", "checker-rules-screen")),
    Screen("verdict", cacheta, ("rules", "open-checker", *NOT_A_WIN, ".loses")),
    Screen("settings", cacheta, ("menu", "open-settings", "settings-screen")),
    Screen("keys", cacheta, ("menu", "open-settings", "open-keys", "keys-screen")),
    Screen("moves", played, ("look", "moves-screen")),
    Screen("home screen", played, (offer_the_home_screen, "link-install", "install-screen")),
]
