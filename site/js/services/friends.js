// The little that the page must know about tables of friends to decide whether to load site/js/friends.
import { store } from "./instances.js";

/** An evening, with a long dinner in it. */
export const EVENING_MS = 12 * 60 * 60 * 1000;

/**
 * @param {string} key one that friends/stored.js writes
 * @returns {any}
 */
export function peek(key) {
  try {
    return JSON.parse(store.read(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * The player's settings for tables of friends.
 * @returns {{relays: string[], muted: boolean, signals: boolean}}
 */
export const choices = () => ({ relays: [], muted: false, signals: true, ...peek("friends") });

/** @param {Partial<ReturnType<typeof choices>>} changes */
export const choose = (changes) =>
  store.write("friends", JSON.stringify({ ...choices(), ...changes, version: 2 }));

/** boot.js asks the same. */
export const isInvited = () => /^#join(=|%3D)/i.test(location.hash);

/** Whether this browser has a room that its guests may still be waiting in. */
export const isHosting = () => Date.now() - peek("hosting")?.used < EVENING_MS;

export const hasRoundsToKeep = () => peek("played")?.rounds?.length > 0;

export const hasGroups = () => Object.keys(peek("groups")?.names ?? {}).length > 0;
