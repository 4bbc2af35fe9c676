import assert from "node:assert/strict";
import { test } from "node:test";
import { Persistence } from "../../../site/js/platform/storage/persistence.js";
import { Store } from "../../../site/js/platform/storage/store.js";
import { Tabs } from "../../../site/js/platform/storage/tabs.js";
import { FakeArea, settled } from "../support.js";

/** One browser: its storage, one lock that can be stolen, and a channel between its tabs. */
class Browser {
  area = new FakeArea();
  tabs = [];
  #steal = null;

  constructor(context) {
    context.mock.timers.enable({ apis: ["setTimeout"] });
    this.timers = context.mock.timers;
  }

  /** With `hasLocks` false, as on plain HTTP. */
  async openTab(hasLocks = true) {
    const tab = { frozen: null };
    tab.store = new Store(() => this.area, "", { mayWrite: () => tab.tabs.owns(), onSaving() {} });
    const deliver = (to, task) => (to.frozen ? to.frozen.push(task) : queueMicrotask(task));
    const locks = {
      query: async () => ({ held: this.#steal ? [{ name: "pife" }] : [] }),
      request: (_name, _options, hold) =>
        new Promise((_, reject) => {
          this.#steal?.();
          this.#steal = () => deliver(tab, reject);
          hold();
        }),
    };
    const others = () => this.tabs.filter((other) => other !== tab);
    tab.channel = {
      postMessage: (data) => others().map((other) => deliver(other, () => other.channel.onmessage({ data }))),
    };
    tab.persistence = new Persistence(tab.store, { build: "" });
    tab.tabs = new Tabs(
      { store: tab.store, name: "pife", locks: hasLocks ? locks : undefined, channel: tab.channel },
      {
        onLost: () => tab.persistence.passOn(),
        onReceived: (strays) => tab.persistence.receive(strays),
      },
    );
    tab.play = (save) => tab.persistence.storeReply({ writes: { save } });
    // The save that Python would be handed, and then each stray with what it grew from.
    tab.holds = () => {
      const { documents, strays } = tab.persistence.documents();
      return [documents.save, ...strays.map(({ text, base }) => `${text} over ${base}`)];
    };
    tab.takeOver = async () => {
      const regained = tab.tabs.claim();
      await settled();
      this.timers.tick(1000);
      await regained;
    };
    this.tabs.push(tab);
    await tab.takeOver();
    return tab;
  }
}

for (const hasLocks of [true, false]) {
  test(`a tab opened on full storage stops writing once another plays, ${hasLocks ? "with" : "without"} locks`, async (context) => {
    const browser = new Browser(context);
    browser.area.isFull = true;
    const first = await browser.openTab(hasLocks);
    browser.area.isFull = false;
    const second = await browser.openTab(hasLocks);
    second.play("b");
    first.play("a");
    assert.deepEqual([first.tabs.owns(), second.tabs.owns(), second.holds()], [false, true, ["b"]]);
  });
}

test("what was played on full storage goes from tab to tab, the latest first", async (context) => {
  const browser = new Browser(context);
  browser.area.isFull = true;
  const first = await browser.openTab();
  first.play("a");
  const second = await browser.openTab();
  assert.deepEqual([first.tabs.owns(), second.holds()], [false, [undefined, "a over null"]]);
  second.persistence.opened(second.persistence.documents().strays);
  second.play("ab");
  await first.takeOver();
  assert.deepEqual(first.holds(), [undefined, "ab over null", "a over null"]);
});

test("a tab keeps what it passed on, in case the other closes first", async (context) => {
  const browser = new Browser(context);
  browser.area.isFull = true;
  const first = await browser.openTab();
  first.play("a");
  (await browser.openTab()).frozen = [];
  await first.takeOver();
  assert.deepEqual(first.holds(), [undefined, "a over null"]);
});

test("what a frozen tab played goes to Python when it thaws, beside what the other has played", async (context) => {
  const browser = new Browser(context);
  const first = await browser.openTab();
  first.play("a");
  browser.area.isFull = true;
  first.play("a1");
  first.frozen = [];
  browser.area.isFull = false;
  const second = await browser.openTab();
  second.play("a2");
  const missed = first.frozen;
  first.frozen = null;
  for (const task of missed) task();
  await settled();
  assert.deepEqual(second.holds(), ["a2", "a1 over a"]);
});
