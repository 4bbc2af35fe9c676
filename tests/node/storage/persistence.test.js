import assert from "node:assert/strict";
import { test } from "node:test";
import { Persistence } from "../../../site/js/platform/storage/persistence.js";
import { Store } from "../../../site/js/platform/storage/store.js";
import { FakeArea } from "../support.js";

function persisting(area = new FakeArea(), build = "one") {
  const news = [];
  const store = new Store(() => area, "pife:/:", { mayWrite: () => true, onSaving: (it) => news.push(it) });
  const onSetAside = (key, { code }) => news.push(`${key} ${code}`);
  return { area, store, news, persistence: new Persistence(store, { build, onSetAside }) };
}

const held = (area) => Object.fromEntries([...area.values].map(([key, text]) => [key.slice(7), text]));

const state = (me, passed) => ({
  shown: { view: { me }, cover: null, passed },
  own: null,
  played: true,
  sharedUnderWay: false,
});

test("with storage full, play goes on from memory, is said once, and saving catches up", () => {
  const { area, persistence, news } = persisting();
  area.isFull = true;
  persistence.storeReply({ writes: { save: "s1", "group:1": "g1" } });
  persistence.storeReply({ writes: { save: "s2" } });
  assert.deepEqual(persistence.documents(), { documents: { save: "s2", "group:1": "g1" }, strays: [] });
  area.isFull = false;
  persistence.storeReply({ writes: { journal: "j1" } });
  assert.deepEqual(held(area), { save: "s2", "group:1": "g1", journal: "j1" });
  assert.deepEqual(news, [false, true]);
});

test("with storage blocked, nothing throws", () => {
  const store = new Store(() => assert.fail("SecurityError"), "", { mayWrite: () => true, onSaving() {} });
  store.write("save", "s");
  assert.deepEqual([store.readAll(), store.isSaving], [{ save: "s" }, false]);
});

test("an old key stays until what was made from it is stored, and a lone removal goes at once", () => {
  const { area, store } = persisting();
  store.writeAll({ old: "1", rubbish: "2" });
  area.isFull = true;
  store.writeAll({ old: null, new: "1" });
  assert.deepEqual([store.readAll(), held(area).old], [{ new: "1", rubbish: "2" }, "1"]);
  store.writeAll({ rubbish: null });
  assert.deepEqual(held(area), { old: "1" });
  area.isFull = false;
  store.writeAll({});
  assert.deepEqual(held(area), { new: "1" });
});

test("the copy of the view is for its own build, and never holds the hand of a device that is passed round", () => {
  const { area, persistence } = persisting();
  for (const [shown, isKept] of [
    [state(0, false), true],
    [state(0, true), false],
    [state(null, true), true],
  ]) {
    persistence.storeReply({ writes: { save: "s" }, state: shown });
    assert.deepEqual(persistence.storedState(), isKept ? shown : null);
  }
  assert.equal(persisting(area, "two").persistence.storedState(), null);
});

test("what is being set aside is not overwritten until its copy is stored", () => {
  const { area, persistence, news } = persisting();
  area.setItem("pife:/:save", "from a newer version");
  area.isFull = true;
  const copy = { "unreadable:save-1": "from a newer version" };
  persistence.storeReply({ writes: { save: "new", ...copy }, unreadable: { save: { code: "newer" } } });
  persistence.storeReply({ writes: { save: "newer" } });
  assert.deepEqual([held(area), news], [{ save: "from a newer version" }, [false, "save newer"]]);
  area.isFull = false;
  persistence.storeReply({ writes: {} });
  assert.deepEqual(held(area), { save: "newer", ...copy });
});

test("no two writes wait for each other", () => {
  const { area, store } = persisting();
  area.isFull = true;
  store.writeAll({ a: null, b: "1", "unreadable:save-1": "old", save: "new" });
  store.writeAll({ a: "2", b: null, "unreadable:save-1": null, save: "old" });
  area.isFull = false;
  store.writeAll({});
  assert.deepEqual([held(area), store.isSaving], [{ a: "2", save: "old" }, true]);
});

test("a setting that makes no sense falls back alone, and newer settings are set aside whole", () => {
  const { area, store, persistence, news } = persisting();
  area.setItem(
    "pife:/:page",
    JSON.stringify({ version: 1, settings: { pace: 7, theme: "dark" }, orders: { match: 3 } }),
  );
  persistence.restorePreferences();
  const { settings, orders } = persistence.preferences;
  assert.deepEqual([settings.pace, settings.theme, orders], ["normal", "dark", {}]);
  area.setItem("pife:/:page", '{"version":99}');
  persistence.restorePreferences();
  assert.deepEqual([persistence.preferences.settings.theme, news], ["auto", ["page newer"]]);
  assert.deepEqual([store.read("page"), Object.values(held(area))], [null, ['{"version":99}']]);
});
