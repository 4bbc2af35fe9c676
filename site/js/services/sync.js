// The loop between Python's `sync`, which decides everything, and the relays' shelves. See docs/relays.md.
import { orNull } from "../platform/or-null.js";
import { realClock, Timer } from "../platform/timing/clock.js";
import { browserNetwork } from "../relay/browser.js";
import { Shelf } from "../relay/shelf.js";
import { Calendar } from "../relay/signing.js";
import { device, events } from "./instances.js";
import { redraw } from "./redraw.js";
import { relaysFor } from "./relay-choice.js";

/** @import { ChannelKeys, RelayNews, SyncOrders } from "../protocol/messages.js" */

const calendar = new Calendar(browserNetwork);
const timer = new Timer(realClock);
/** @type {Set<{link: string, onChange?: () => void}>} */
const watchers = new Set();
/** @type {{channel: string, relay: string, shelf: Shelf}[]} */
let shelves = [];
/** @type {RelayNews[]} It gathers while a request is under way. */
let news = [];
let [isAsking, isOutdated] = [false, false];

/** Call it whenever Python may have something new to say. It sends whatever is unsent. */
export async function step() {
  isOutdated = true;
  if (isAsking || device.status !== "ready") return;
  [isAsking, isOutdated] = [true, false];
  const watched = [...watchers].map(({ link }) => link);
  const args = { watched, news: news.splice(0), now: realClock.now(), date: calendar.seconds };
  // If Python has died, "opened" will follow.
  await device.update("sync", args).then(obey, (error) => device.status === "ready" && reportError(error));
  isAsking = false;
  if (isOutdated) step();
}

/** @param {SyncOrders} orders */
function obey({ channels, reads, writes, wakeIn, statusChanged }) {
  closeAllBut(channels.map(({ id }) => id));
  for (const keys of channels) if (!shelves.some(({ channel }) => channel === keys.id)) open(keys);
  for (const { channel, relay, shelf } of shelves) {
    const isItsOwn = (/** @type {{channel: string, relay: string}} */ one) =>
      one.channel === channel && one.relay === relay;
    // These orders were meant for a connection that has since been replaced.
    if (news.some((one) => isItsOwn(one) && one.type === "up")) continue;
    for (const { until } of reads.filter(isItsOwn)) shelf.read(until);
    for (const slot of writes.filter(isItsOwn)) shelf.write(slot);
  }
  if (wakeIn !== null) timer.set(wakeIn, step);
  if (!statusChanged) return;
  // A status is not stored, but it outdates the answers that hold it all the same.
  device.revision++;
  for (const { onChange } of watchers) onChange?.();
  redraw();
}

/** @param {ChannelKeys} keys */
function open({ id: channel, signer, relays }) {
  const usable = orNull(() => relaysFor({ relays })) ?? [];
  const own = usable.map((relay) => ({
    channel,
    relay,
    shelf: new Shelf(browserNetwork, relay, signer, calendar),
  }));
  shelves.push(...own);
  for (const { relay, shelf } of own) {
    shelf.onNews = (type, event) => {
      const isUrgent = !own.some((one) => one.shelf.socket.state === "listening");
      for (const one of own) one.shelf.socket.adapt({ isUrgent, areOthersDown: false });
      news.push({ channel, relay, type, event: event ?? null });
      step();
    };
    shelf.socket.dial();
    shelf.onNews("dialling");
  }
}

/** @param {string[]} kept */
function closeAllBut(kept) {
  for (const { channel, shelf } of shelves) if (!kept.includes(channel)) shelf.socket.close();
  shelves = shelves.filter(({ channel }) => kept.includes(channel));
  news = news.filter(({ channel }) => kept.includes(channel));
}

/**
 * While a link is watched, its group's changes flow both ways.
 * @param {string} link
 * @param {() => void} [onChange] called when its `SyncStatus` may have changed
 * @returns {() => void} stops watching
 */
export function watchLink(link, onChange) {
  const watcher = { link, onChange };
  watchers.add(watcher);
  step();
  return () => watchers.delete(watcher) && step();
}

function wake() {
  if (!document.hidden) for (const { shelf } of shelves) shelf.socket.wake();
}

// Python has forgotten what the relays said, or has left them to another tab.
for (const name of ["opened", "lost"]) events.addEventListener(name, () => closeAllBut([]));
for (const name of ["opened", "group-changed"]) events.addEventListener(name, step);
for (const name of ["online", "offline", "visibilitychange"]) addEventListener(name, wake);
