// This browser's storage, tabs and Python, joined up.

import { today } from "../i18n/days.js";
import { t } from "../i18n/i18n.js";
import { problemText } from "../i18n/phrases.js";
import { DeviceClient } from "../platform/python/device-client.js";
import { EarlyLesson } from "../platform/python/early-lesson.js";
import { WorkerClient } from "../platform/python/worker-client.js";
import { Persistence } from "../platform/storage/persistence.js";
import { Store } from "../platform/storage/store.js";
import { Tabs } from "../platform/storage/tabs.js";
import { loadLazyAssets } from "./lazy-assets.js";
import { go, reportNotLoaded } from "./navigation.js";
import { dismiss, notify } from "./notices.js";
import { redraw } from "./redraw.js";

// Projects on GitHub Pages share an origin, so every name starts with this site's path.
const SITE = `pife:${new URL(".", location.href).pathname}`;
const TO_BACKUP = { label: "menu.backup", run: () => go("backup") };

/**
 * "opened": Python has opened what is stored. "group-changed": it has stored a group.
 * "lost": another tab has the game. "received": that tab passed something on.
 */
export const events = new EventTarget();
/** @param {"opened" | "group-changed" | "lost" | "received"} name */
const announce = (name) => events.dispatchEvent(new Event(name));

/** How far Python's start has come. */
export const progress = { fraction: 0, stage: "download" };

/** @type {Store} */
export const store = new Store(() => localStorage, `${SITE}:`, {
  mayWrite: () => tabs.owns(),
  onSaving(works) {
    if (works) dismiss("not-saving");
    else notify({ code: "not-saving", sticky: true, text: () => t("notice.not-saving"), action: TO_BACKUP });
  },
});

/** @param {string} key a document's, or that of its copy that is set aside */
export const kindOf = (key) => /\b(save|journal|score|group|page)\b/.exec(key)?.[0] ?? "other";

export const persistence = new Persistence(store, {
  build: window.pifeBoot?.version ?? "",
  onSetAside(key, problem) {
    const code = `unreadable-${kindOf(key)}`;
    const text = () => t(`notice.${code}`, { cause: problemText(problem) });
    loadLazyAssets().then(() => notify({ code, sticky: true, text, action: TO_BACKUP }), reportNotLoaded);
  },
});

export const { preferences } = persistence;

let hasAskedToKeep = false;

/** Asks the browser never to evict this site's storage. Firefox prompts, so ask only with something to lose. */
export function askToKeepStorage() {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => false);
  hasAskedToKeep = true;
}

/** @type {DeviceClient} */
export const device = new DeviceClient({
  engine: new WorkerClient({
    onProgress(fraction, stage) {
      Object.assign(progress, { fraction, stage });
      redraw();
    },
    onCrash: (fault) => device.recover(fault),
  }),
  persistence,
  clock: () => ({ now: Date.now(), today: today() }),
  ownsGame: () => tabs.owns(),
  tell(news) {
    if (news === "changed") redraw();
    else if (news !== "restarted") announce(news);
    else notify({ code: "restarted", text: () => t("notice.restarted") });
  },
});

export const earlyLesson = new EarlyLesson({
  store,
  fetchViews: () => fetch(new URL("lesson.json", import.meta.url)).then((response) => response.json()),
  mayWrite: () => tabs.owns(),
  onChange: redraw,
});

/** Until Python says, a stored journal is the best guess. */
export const hasPlayed = () => device.state?.played ?? persistence.hasJournal;

/** Has neither finished a round nor seen the guided hand. */
export const isNewHere = () => !hasPlayed() && !preferences.orders.lesson;

export const tabs = new Tabs(
  { store, name: SITE, locks: navigator.locks, channel: new BroadcastChannel(SITE) },
  {
    onLost() {
      device.leaveToOtherTab();
      earlyLesson.end();
      announce("lost");
      return persistence.passOn();
    },
    onReceived(strays) {
      persistence.receive(strays);
      announce("received");
    },
  },
);
