// The one way into localStorage, which is synchronous, so that what is written survives a killed tab.
// Whatever the browser refuses stays in memory, and is tried again with each later write.
import { orNull } from "../or-null.js";

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">} Area */
/** @typedef {import("../../protocol/messages.js").StrayWrite & {after: string[]}} Unwritten It waits for the keys `after`. */

export const SET_ASIDE = "unreadable:";

export class Store {
  #area;
  #prefix;
  #page;
  /** @type {Map<string, Unwritten>} Reads see these all the same. */
  #unwritten = new Map();
  #wasSaving = true;

  /**
   * @param {() => Area} area a function, because a browser that blocks storage throws at the sight of it
   * @param {string} prefix
   * @param {{mayWrite: () => boolean, onSaving: (works: boolean) => void}} page
   */
  constructor(area, prefix, page) {
    this.#area = area;
    this.#prefix = prefix;
    this.#page = page;
  }

  get isSaving() {
    return this.#unwritten.size === 0;
  }

  /** @param {string} key */
  readStored(key) {
    return orNull(() => this.#area().getItem(this.#prefix + key));
  }

  /** @param {string} key */
  read(key) {
    const waiting = this.#unwritten.get(key);
    return waiting ? waiting.text : this.readStored(key);
  }

  /** @returns {Record<string, string>} */
  readAll() {
    const names = orNull(() =>
      Array.from({ length: this.#area().length }, (_, at) => this.#area().key(at) ?? ""),
    );
    const own = (names ?? []).filter((name) => name.startsWith(this.#prefix));
    const keys = [...own.map((name) => name.slice(this.#prefix.length)), ...this.#unwritten.keys()];
    return Object.fromEntries(keys.map((key) => [key, this.read(key)]).filter(([, text]) => text !== null));
  }

  /**
   * One attempt, forgotten if it fails. It is for marks and copies that can be done without.
   * @param {string} key
   * @param {string | null} text null removes it
   */
  tryWrite(key, text) {
    const name = this.#prefix + key;
    const put = () => (text === null ? this.#area().removeItem(name) : this.#area().setItem(name, text));
    return orNull(put) !== null;
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    this.writeAll({ [key]: text });
  }

  /**
   * A removal waits for the rest of these, and a key waits for its own copy that is being set aside.
   * @param {Record<string, string | null>} writes
   */
  writeAll(writes) {
    if (!this.#page.mayWrite()) return;
    const kept = Object.keys(writes).filter((key) => writes[key] !== null);
    for (const [key, text] of Object.entries(writes)) {
      const others = new Set([...(this.#unwritten.get(key)?.after ?? []), ...kept]);
      const after = [...others].filter((other) => text === null || other.startsWith(`${SET_ASIDE}${key}-`));
      this.#unwritten.set(key, { key, text, base: null, after });
    }
    this.#flush();
    // The copy of the view is the one thing that can make room.
    if (!this.isSaving && this.tryWrite("view", null)) this.#flush();
    if (this.#wasSaving !== this.isSaving) this.#page.onSaving(this.isSaving);
    this.#wasSaving = this.isSaving;
  }

  /** Hands over what is unwritten, for Python to weigh against what another tab has stored since. */
  takeUnwritten() {
    const unwritten = [...this.#unwritten.values()];
    this.#unwritten.clear();
    return unwritten;
  }

  /** Goes round again after any success, which may have made room or ended a wait. */
  #flush() {
    const before = this.#unwritten.size;
    for (const waiting of this.#unwritten.values()) {
      const isHeld = waiting.after.some((key) => this.#unwritten.get(key)?.text);
      if (!isHeld && this.tryWrite(waiting.key, waiting.text)) this.#unwritten.delete(waiting.key);
      else waiting.base = this.readStored(waiting.key);
    }
    if (this.#unwritten.size < before) this.#flush();
  }
}
