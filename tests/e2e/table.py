"""A player at the page. It knows only what the page shows, and plays as the normal bot would."""

import itertools
import json
import os
import re

from playwright.sync_api import expect

from pife_core.analysis.outlook import nearest_discards, outlook
from pife_core.cards import parse_card
from pife_core.melds import meld_table
from pife_core.rules import Rules

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
SIZES = {"360x640": PHONE, "844x390": SIDEWAYS, "1280x800": DESKTOP}
YOUR_MOVE = ("draw", "discard", "fold", "claim", "handover", "over")
BUTTONS = {"fold": "play", "claim": "call", "handover": "hand-over"}
STORAGE = "pife:/pife/:"
# Only a failing test waits this long; a busy machine must not fail a sound one.
PATIENCE_MS = int(os.environ.get("PIFE_TEST_PATIENCE_MS", "60000"))
SHOW_STAGE = """(isShown) => {
    const stage = document.querySelector(".stage");
    if (stage) stage.style.display = isShown ? "" : "none";
}"""
PRESS_AND_LOOK = """async ([presses, phases, patience]) => {
    const table = document.querySelector("[data-testid=table]");
    for (const selector of presses) table.querySelector(selector)?.click();
    await new Promise((resolve, reject) => {
        const isThere = () => !phases || phases.includes(table.dataset.phase);
        const look = () => isThere() && (observer.disconnect(), resolve());
        const observer = new MutationObserver(look);
        observer.observe(table, { attributeFilter: ["data-phase"] });
        AbortSignal.timeout(patience).onabort = () => reject(new Error(`Stuck in ${table.dataset.phase}`));
        look();
    });
    const [hand, pile, turned] = ["hand", "discard-pile", "turned"].map((hook) =>
        Array.from(table.querySelectorAll(`[data-testid=${hook}] [data-card]`), (it) => it.dataset.card));
    return { phase: table.dataset.phase, hand, pile, turned };
}"""


class Table:
    """Plays by clicking. Subclasses replace `draw` and `discard` to play by touch, drag or keys."""

    def __init__(self, page, rules="base"):
        self.page = page
        self.rules = Rules.parse(rules)
        self.cards = page.locator("[data-testid=hand] [data-card]")

    def __getitem__(self, hook):
        return self.page.get_by_test_id(hook)

    def wait(self, *phases):
        """Waits for one of the phases, by default any that needs a person, and returns it."""
        found = self.page.wait_for_function(
            """(phases) => {
                const { phase } = document.querySelector("[data-testid=table]").dataset;
                return phases.includes(phase) && phase;
            }""",
            arg=list(phases or YOUR_MOVE),
        )
        return found.json_value()

    def shown(self, hook):
        return self.page.eval_on_selector_all(
            f"[data-testid={hook}] [data-card]", "(cards) => cards.map((card) => card.dataset.card)"
        )

    def hand(self):
        return self.shown("hand")

    def card(self, name):
        return self.page.locator(f'[data-testid=hand] [data-card="{name}"]').first

    def notice(self, code):
        return self.page.locator(f"[data-testid=notice][data-code={code}]")

    def stored(self, key):
        return self.page.evaluate("(key) => localStorage.getItem(key)", STORAGE + key)

    def moves(self):
        """The moves of the round so far, as saved."""
        return json.loads(self.stored("save"))["game"]["record"]["moves"].split()

    def wait_until_judged(self):
        """The page works out each round's accuracy when it is idle, and that changes the journal."""
        self.page.wait_for_function(
            "(key) => JSON.parse(localStorage[key]).rounds.every((it) => !it.unjudged.length)",
            arg=STORAGE + "journal",
        )

    def open(self, screen):
        self["menu"].click()
        self[f"open-{screen}"].click()
        expect(self[f"{screen}-screen"]).to_be_visible()
        return self[f"{screen}-screen"]

    def open_statistics(self):
        screen = self.open("history")
        self["show-statistics"].click()
        return screen

    def close(self):
        self["close"].last.click()

    def set(self, name, value):
        self.open("settings").locator(f'[name={name}][value="{value}"]').check()
        self.close()

    def load(self, save):
        """Puts a saved game on the table, and waits until it needs a person."""
        self.put(save)
        return self.wait()

    def put(self, save):
        self.open("backup")
        self["import"].set_input_files({"name": "save", "mimeType": "text/plain", "buffer": save.encode()})
        self["yes"].click()
        expect(self["backup-screen"]).to_have_count(0)

    def settle(self):
        """Ends all motion, and the guard on whatever has just appeared."""
        self.page.evaluate("document.getAnimations().forEach((motion) => motion.finish())")

    def draw(self, pile):
        self[pile].click()

    def discard(self, name):
        self.card(name).click()
        self["discard-pile"].click()

    def worst_card(self):
        return self._worst_card(self.hand(), self.shown("turned"))

    def best_pile(self):
        return self._best_pile(self.hand(), self.shown("discard-pile"), self.shown("turned"))

    def move(self):
        """Does what the table waits for, and returns the phase that it was in."""
        phase = self.wait()
        if phase == "draw":
            self.draw(self.best_pile())
        elif phase == "discard":
            self.discard(self.worst_card())
        elif phase != "over":
            self[BUTTONS[phase]].click()
        return phase

    def play_round(self):
        """Plays to the end of the round as `move` would, but by script, which is several times quicker."""
        presses = []
        # Laying out each move would be most of the cost.
        self.page.evaluate(SHOW_STAGE, False)
        while (seen := self.page.evaluate(PRESS_AND_LOOK, [presses, YOUR_MOVE, PATIENCE_MS]))[
            "phase"
        ] != "over":
            presses = self._presses_for(**seen)
        self.page.evaluate(SHOW_STAGE, True)
        return self.result_text()

    def move_by_script(self):
        """Moves if a move is due, and waits for nothing. Returns the phase that it found."""
        seen = self.page.evaluate(PRESS_AND_LOOK, [[], None, PATIENCE_MS])
        if seen["phase"] in ("draw", "discard", "fold"):
            self.page.evaluate(PRESS_AND_LOOK, [self._presses_for(**seen), None, PATIENCE_MS])
        return seen["phase"]

    def play_round_by_hand(self):
        """Plays to the end of the round with real input."""
        while self.move() != "over":
            pass
        return self.result_text()

    def result_text(self):
        return re.sub(r"\s+", " ", self["result"].locator("header").text_content())

    def follow_the_guide(self, moves=None):
        """Makes the guided hand's moves, by default to its end."""
        for _ in itertools.islice(itertools.count(), moves):
            if (phase := self.wait()) == "over":
                return
            self.page.locator(".pointed").click()
            if phase == "discard":
                self["confirm-discard"].click()

    def _presses_for(self, phase, hand, pile, turned):
        if phase == "discard":
            card = f'[data-testid=hand] [data-card="{self._worst_card(hand, turned)}"]'
            return [f"{card}:not([aria-pressed=true])", "[data-testid=discard-pile]"]
        return [f"[data-testid={self._best_pile(hand, pile, turned) if phase == 'draw' else BUTTONS[phase]}]"]

    def _worst_card(self, hand, turned):
        return str(min(nearest_discards(self._meld_table(turned), [parse_card(name) for name in hand])[1]))

    def _best_pile(self, hand, pile, turned):
        useful = outlook(self._meld_table(turned), tuple(sorted(map(parse_card, hand)))).useful
        return "discard-pile" if pile and useful >> parse_card(pile[0]) & 1 else "stock"

    def _meld_table(self, turned):
        return meld_table(self.rules, parse_card(turned[0]) if turned else None)


def sit(open_page, query, player=Table, pace="instant", **options):
    """Opens a table and waits for the first move. Motion is off by default, which makes clicks quicker."""
    page = open_page(f"{query}&pace={pace}", **{**DESKTOP, "reduced_motion": "reduce", **options})
    rules = re.search(r"rules=([^&]*)", query)
    table = player(page, rules[1] if rules else "base")
    table.wait()
    return table
