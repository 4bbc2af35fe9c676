// localStorage, which is synchronous, so that what is written survives a killed tab.
// Projects on GitHub Pages share an origin, so every key starts with this site's path.

const PREFIX = `pife:${new URL(".", location.href).pathname}:`;
const SET_ASIDE = "unreadable:";

/** @type {Map<string, string>} Values that the browser has not accepted yet. Reads see them all the same. */
const unwritten = new Map();
/** @type {Set<string>} Keys whose stored value could be neither read nor moved, and so must stay. */
const untouchable = new Set();

/** @param {string} key */
export function readStored(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key */
export const read = (key) => unwritten.get(key) ?? readStored(key);

/** One attempt, forgotten if it fails. @param {string} key @param {string | null} value null to remove it */
export function tryWrite(key, value) {
  if (untouchable.has(key)) return false;
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** Stores a value, and any that failed before. @param {string} key @param {string} value */
export function write(key, value) {
  unwritten.set(key, value);
  for (const [waiting, text] of unwritten) if (tryWrite(waiting, text)) unwritten.delete(waiting);
}

export const isSaving = () => unwritten.size === 0;

/** Drops what this tab could not store, when another tab's copy is the one that counts. */
export const forgetUnwritten = () => unwritten.clear();

/** Moves a value that cannot be read out of the way, for the player to download. @param {string} key */
export function setAside(key) {
  const text = read(key);
  if (text === null) return;
  if (tryWrite(`${SET_ASIDE}${key}-${Date.now()}`, text)) tryWrite(key, null);
  else untouchable.add(key);
}

/** The keys of everything set aside, for `readStored`. */
export function keysSetAside() {
  try {
    const moved = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + SET_ASIDE));
    return [...moved.map((key) => key.slice(PREFIX.length)).sort(), ...untouchable];
  } catch {
    return [];
  }
}

/** @param {string} key one of `keysSetAside` */
export function deleteSetAside(key) {
  untouchable.delete(key);
  tryWrite(key, null);
}

/** @param {string} key @param {() => void} listener called when another tab changes the key */
export function onChange(key, listener) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener());
}
