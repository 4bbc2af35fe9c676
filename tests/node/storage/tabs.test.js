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
        onLost: () => tab.persistence.unwritten(),
        onReceived: (values) => tab.persistence.adopt(values),
        onPassedOn: () => tab.persistence.markPassedOn(),
      },
    );
    tab.play = (name) => tab.persistence.storeReply({ writes: games(name) });
    tab.holds = () => {
      const { documents, strays } = tab.persistence.documents();
      return { save: documents.save, journal: documents.journal, strays };
    };
    tab.takeOver = async () => {
      const regained = tab.persistence.regain(() => tab.tabs.claim());
      await settled();
      this.timers.tick(1000);
      await regained;
    };
    this.tabs.push(tab);
    await tab.takeOver();
    return tab;
  }
}

const games = (name) => ({ save: `save ${name}`, journal: `journal ${name}` });

/** With the `other` game as strays, if there is one. */
const holds = (name, other, continued) => ({
  ...games(name),
  strays: Object.entries(other ? games(other) : {}).map(([key, text]) => ({ key, text, continued })),
});

for (const hasLocks of [true, false]) {
  test(`a tab opened on full storage stops writing once another plays, ${hasLocks ? "with" : "without"} locks`, async (context) => {
    const browser = new Browser(context);
    browser.area.isFull = true;
    const first = await browser.openTab(hasLocks);
    browser.area.isFull = false;
    const second = await browser.openTab(hasLocks);
    second.play("b");
    first.play("a");
    assert.deepEqual([first.tabs.owns(), second.tabs.owns(), second.holds()], [false, true, holds("b")]);
  });
}

test("rounds played on full storage go from tab to tab, and are stored once there is room", async (context) => {
  const browser = new Browser(context);
  browser.area.isFull = true;
  const first = await browser.openTab();
  first.play("a");
  const second = await browser.openTab();
  assert.deepEqual([first.tabs.owns(), second.holds()], [false, holds("a")]);
  second.play("ab");
  await first.takeOver();
  assert.deepEqual(first.holds(), holds("ab", "a", true));
  browser.area.isFull = false;
  first.persistence.savePreferences();
  assert.deepEqual(browser.area.getItem("save"), "save ab");
});

test("a tab keeps what it passed on, in case the other closes first", async (context) => {
  const browser = new Browser(context);
  browser.area.isFull = true;
  const first = await browser.openTab();
  first.play("a");
  (await browser.openTab()).frozen = [];
  await first.takeOver();
  assert.deepEqual(first.holds(), holds("a"));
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
  assert.deepEqual(second.holds(), holds("a2", "a1", false));
});
