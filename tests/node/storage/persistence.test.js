import assert from "node:assert/strict";
import { test } from "node:test";
import { Persistence } from "../../../site/js/platform/storage/persistence.js";
import { Store } from "../../../site/js/platform/storage/store.js";
import { FakeArea } from "../support.js";

function persisting(area = new FakeArea(), build = "one") {
  const news = [];
  const store = new Store(() => area, "pife:/:");
  return {
    area,
    store,
    news,
    persistence: new Persistence(store, { build, mayWrite: () => true, tell: (it) => news.push(it) }),
  };
}

const state = (me, passed) => ({
  shown: { view: { me }, cover: null, passed },
  own: null,
  played: true,
  sharedUnderWay: false,
});

test("with storage full, play goes on from memory, is said once, and saving catches up", () => {
  const { area, persistence, news } = persisting();
  area.isFull = true;
  persistence.storeReply({ save: "s1", journal: "j1" });
  persistence.storeReply({ save: "s2" });
  assert.deepEqual(persistence.documents(), {
    save: "s2",
    journal: "j1",
    score: null,
    conflictingJournals: [],
  });
  area.isFull = false;
  persistence.savePreferences();
  assert.deepEqual([area.getItem("pife:/:save"), area.getItem("pife:/:journal")], ["s2", "j1"]);
  assert.deepEqual(
    news.map(({ works }) => works),
    [false, true],
  );
});

test("with storage blocked, nothing throws", () => {
  const store = new Store(() => assert.fail("SecurityError"), "");
  store.write("save", "s");
  assert.deepEqual([store.read("save"), store.isSaving, store.listSetAside()], ["s", false, []]);
});

test("the copy of the view is for its own build, and never holds the hand of a device that is passed round", () => {
  const { area, persistence } = persisting();
  for (const [shown, isKept] of [
    [state(0, false), true],
    [state(0, true), false],
    [state(null, true), true],
  ]) {
    persistence.storeReply({ save: "s", state: shown });
    assert.deepEqual(persistence.storedState(), isKept ? shown : null);
  }
  assert.equal(persisting(area, "two").persistence.storedState(), null);
});

test("what cannot be read is set aside, or left where it is if it cannot be moved", () => {
  for (const isFull of [false, true]) {
    const { area, store, persistence, news } = persisting();
    area.setItem("pife:/:save", "from a newer version");
    area.isFull = isFull;
    persistence.opened({ save: { code: "newer" } }, []);
    persistence.storeReply({ save: "new" });
    assert.deepEqual(
      store.listSetAside().map(({ text }) => text),
      ["from a newer version"],
    );
    assert.equal(area.getItem("pife:/:save"), isFull ? "from a newer version" : "new");
    assert.equal(news[0].problem.code, "newer");
  }
});

test("a setting that makes no sense falls back alone, and newer settings are set aside whole", () => {
  const { area, store, persistence } = persisting();
  area.setItem(
    "pife:/:page",
    JSON.stringify({ version: 1, settings: { pace: 7, theme: "dark" }, orders: { match: 3 } }),
  );
  persistence.restorePreferences();
  const { settings, orders } = persistence.preferences;
  assert.deepEqual([settings.pace, settings.theme, orders], ["normal", "dark", {}]);
  area.setItem("pife:/:page", '{"version":99}');
  persistence.restorePreferences();
  assert.deepEqual([persistence.preferences.settings.theme, store.listSetAside().length], ["auto", 1]);
});
