"""One page that goes from screen to screen of the tour."""

import time

from playwright.sync_api import TimeoutError as Timeout

from tests.e2e.table import PATIENCE_MS, STORAGE, Table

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
FIND_AND_PRESS = """([selector, presses]) => {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const found = top.matches?.(selector) ? top : top.querySelector(`${selector}:not([aria-disabled])`);
    if (presses) found?.click();
    return Boolean(found);
}"""


class Window:
    """It resizes by emulation, which costs a fraction of resizing the browser's own window."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def resize(self, width, height, font=16):
        self._session.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self._session.send("Emulation.setDeviceMetricsOverride", metrics)

    def tap(self, x, y):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


class Visitor(Table):
    def __init__(self, open_page, relay, language="pt", init_script="", **options):
        dialling = (
            f"window.WebSocket = class extends WebSocket {{ constructor() {{ super({relay.url!r}); }} }};"
        )
        self._open = lambda script, **more: open_page(
            "NOTICES.txt",
            init_script=RESTORE_STORAGE + dialling + script,
            allow_errors=["favicon"],
            reduced_motion="reduce",
            **more,
        )
        super().__init__(self._open(COUNT_UNANSWERED + init_script, no_viewport=True, **options))
        self.relay = relay
        self.window = Window(self.page)
        self._address = self.page.url.replace("NOTICES.txt", f"?lang={language}&relays={relay.url}")
        self._start = None
        self._loads = 0
        self._others = []
        self._requests = set()
        self.page.on("request", self._note_request)
        for ending in ("requestfinished", "requestfailed"):
            self.page.on(ending, lambda request: self._requests.discard(request))

    def show(self, screen):
        """Loads the page again, unless closing the last screen's sheets will do."""
        start = screen.stored, screen.address
        shown, self._start = self._start, None
        if start != shown or not self._reach_without_loading(screen):
            while self._others:
                self._others.pop().context.close()
            self._requests.clear()
            self._load(self.page, screen.address, screen.stored)
            self.follow(*screen.way)
        self.wait_until_idle()
        # Only a way that opens sheets leaves the table as it was. A quick link may be offered only once.
        first = screen.way[0]
        if isinstance(first, str) and not first.startswith("link-") and self.page.locator("dialog").count():
            self._start = start

    def start_afresh(self):
        """The next screen is loaded, whatever the last one was."""
        self._start = None

    def another(self, address="", stored=None):
        """A second browser on the same relay, such as a guest's. It stays until this page next loads."""
        page = self._open("")
        self._others.append(page)
        self._load(page, address, stored)
        return Table(page)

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

    def _load(self, page, address, stored):
        made = stored() if stored else {}
        made = made if isinstance(made, dict) else made.documents
        documents = {STORAGE + key: text for key, text in made.items() if text}
        page.evaluate("(stored) => { sessionStorage.stored = JSON.stringify(stored); }", documents)
        address = address() if callable(address) else address
        pace = "" if "pace=" in address else "&pace=instant"
        # An address that differed only in its fragment would not load the page again.
        self._loads += 1
        page.goto(f"{self._address}{pace}&load={self._loads}&{address}", wait_until="commit")
        page.wait_for_function(
            "() => document.querySelector('.playable [data-phase]:not([data-phase=loading])')"
        )
