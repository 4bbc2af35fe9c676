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
    const tab = { frozen: null, store: new Store(() => this.area, "") };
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
    tab.persistence = new Persistence(tab.store, { build: "", mayWrite: () => tab.tabs.owns(), tell() {} });
    tab.tabs = new Tabs(
      { store: tab.store, name: "pife", locks: hasLocks ? locks : undefined, channel: tab.channel },
      {
        onLost: () => tab.persistence.unwritten(),
        onReceived: (values) => tab.persistence.adopt(values),
        onPassedOn: () => tab.persistence.markPassedOn(),
      },
    );
    tab.play = (name) => tab.persistence.storeReply({ save: `save ${name}`, journal: `journal ${name}` });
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

const holds = (name, conflictingJournals = []) => ({
  save: `save ${name}`,
  journal: `journal ${name}`,
  score: null,
  conflictingJournals,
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
    assert.deepEqual(
      [first.tabs.owns(), second.tabs.owns(), second.persistence.documents()],
      [false, true, holds("b")],
    );
  });
}

test("rounds played on full storage go from tab to tab, and are stored once there is room", async (context) => {
  const browser = new Browser(context);
  browser.area.isFull = true;
  const first = await browser.openTab();
  first.play("a");
  const second = await browser.openTab();
  assert.deepEqual([first.tabs.owns(), second.persistence.documents()], [false, holds("a")]);
  second.play("ab");
  await first.takeOver();
  assert.deepEqual(first.persistence.documents(), holds("ab", ["journal a"]));
  browser.area.isFull = false;
  first.persistence.savePreferences();
  assert.deepEqual([browser.area.getItem("save"), first.store.listSetAside()], ["save ab", []]);
});

test("a tab keeps what it passed on, in case the other closes first", async (context) => {
  const browser = new Browser(context);
  browser.area.isFull = true;
  const first = await browser.openTab();
  first.play("a");
  (await browser.openTab()).frozen = [];
  await first.takeOver();
  assert.deepEqual(first.persistence.documents(), holds("a"));
});

test("a frozen tab's rounds join the history when it thaws, and its game is set aside", async (context) => {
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
  assert.deepEqual(second.persistence.documents(), holds("a2", ["journal a1"]));
  assert.deepEqual(
    second.store.listSetAside().map(({ text }) => text),
    ["save a1"],
  );
});

test("a tab of the first release, which takes no lock, is still given way to", async (context) => {
  const browser = new Browser(context);
  const tab = await browser.openTab();
  browser.area.setItem("tab", "0.123456789012");
  tab.play("a");
  assert.equal(browser.area.getItem("save"), null);
});
