// localStorage, which is synchronous, so that what is written survives a killed tab.

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">} Area */
/** @typedef {{key: string, text: string, base: string | null}} Unwritten `base` is what the browser held when it refused `text`. */

const SET_ASIDE = "unreadable:";

export class Store {
  #area;
  #prefix;
  /** @type {Map<string, Unwritten>} What the browser has not accepted yet. Reads see it all the same. */
  #unwritten = new Map();
  /** @type {Set<string>} Keys whose stored value could be neither read nor moved, and so must stay. */
  #untouchable = new Set();

  /**
   * @param {() => Area} area a function, because a browser that blocks storage throws at the sight of it
   * @param {string} prefix
   */
  constructor(area, prefix) {
    this.#area = area;
    this.#prefix = prefix;
  }

  get isSaving() {
    return this.#unwritten.size === 0;
  }

  get unwritten() {
    return [...this.#unwritten.values()];
  }

  /** @param {string} key */
  readStored(key) {
    try {
      return this.#area().getItem(this.#prefix + key);
    } catch {
      return null;
    }
  }

  /** @param {string} key */
  read(key) {
    return this.#unwritten.get(key)?.text ?? this.readStored(key);
  }

  /**
   * One attempt, forgotten if it fails.
   * @param {string} key
   * @param {string | null} value null to remove it
   */
  tryWrite(key, value) {
    if (this.#untouchable.has(key)) return false;
    try {
      if (value === null) this.#area().removeItem(this.#prefix + key);
      else this.#area().setItem(this.#prefix + key, value);
      return true;
    } catch {
      return false;
    }
  }

  /**
   * Stores a value, and any that failed before.
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    this.#unwritten.set(key, { key, text, base: null });
    for (const waiting of this.#unwritten.values()) {
      if (this.tryWrite(waiting.key, waiting.text)) this.#unwritten.delete(waiting.key);
      else waiting.base = this.readStored(waiting.key);
    }
  }

  /** Hands over what is unwritten, for someone to weigh against what another tab has stored since. */
  takeUnwritten() {
    const { unwritten } = this;
    this.#unwritten.clear();
    return unwritten;
  }

  /**
   * Keeps a text where the player can download it or bring it back.
   * @param {string} key
   * @param {string} text
   */
  storeAside(key, text) {
    if (this.listSetAside().every((kept) => kept.text !== text))
      this.write(`${SET_ASIDE}${key}-${Date.now()}`, text);
  }

  /**
   * Moves a value that cannot be read out of the way.
   * @param {string} key
   */
  setAside(key) {
    const text = this.read(key);
    if (text === null) return;
    if (this.#unwritten.delete(key)) this.storeAside(key, text);
    else if (this.tryWrite(`${SET_ASIDE}${key}-${Date.now()}`, text)) this.tryWrite(key, null);
    else this.#untouchable.add(key);
  }

  /**
   * Everything that is set aside.
   * @returns {{key: string, text: string}[]}
   */
  listSetAside() {
    const moved = [...this.keys(), ...this.#unwritten.keys()].filter((key) => key.startsWith(SET_ASIDE));
    return [
      ...moved.sort().map((key) => ({ key, text: this.read(key) ?? "" })),
      ...[...this.#untouchable].map((key) => ({ key, text: this.readStored(key) ?? "" })),
    ];
  }

  /** @param {string} key one from `listSetAside` */
  deleteSetAside(key) {
    if (!this.#untouchable.delete(key)) this.#unwritten.delete(key);
    this.tryWrite(key, null);
  }

  keys() {
    try {
      const keys = Array.from({ length: this.#area().length }, (_, at) => this.#area().key(at) ?? "");
      return keys.filter((key) => key.startsWith(this.#prefix)).map((key) => key.slice(this.#prefix.length));
    } catch {
      return [];
    }
  }
}
