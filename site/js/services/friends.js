// The little that the page must know about tables of friends to decide whether to load their scene.
import { orNull } from "../platform/or-null.js";
import { store } from "./instances.js";

/** @import { GroupListing, Shortcuts } from "../protocol/messages.js" */

/** @param {string} key */
export const peek = (key) => orNull(() => JSON.parse(store.read(key) ?? ""));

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

/**
 * Python keeps this summary, and the next, for the time before it is up.
 * @returns {Shortcuts}
 */
export const storedTables = () => ({ name: "", face: null, tables: [], ...peek("tables") });

/** @returns {GroupListing[]} */
export const storedGroups = () => peek("groups")?.groups ?? [];

/** That of a room which this browser hosts, and whose guests may still be waiting. */
export const hostedLink = () =>
  storedTables().tables.find(({ host, onUntil }) => host === null && Date.now() < onUntil)?.link;
