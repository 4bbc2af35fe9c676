// What is stored beside Python's documents, and how none of them is lost between tabs.
import { preferencesText, readPreferences } from "./preferences.js";
import { SET_ASIDE } from "./store.js";

/** @import { DeviceState, Problem, Reply, Stray } from "../../protocol/messages.js" */
/** @import { Store, Unwritten } from "./store.js" */
/**
 * @typedef {object} Page
 * @property {string} build
 * @property {(key: string, problem: Pick<Problem, "code" | "values">) => void} onSetAside
 */

export class Persistence {
  /** Always the same object, so that others can hold on to it. */
  preferences = readPreferences(null).preferences;
  #store;
  #page;
  /** @type {Stray[]} Documents that grew apart from the stored ones, until Python has taken them in. */
  #strays = [];
  #isPassedOn = false;

  /**
   * @param {Store} store
   * @param {Page} page
   */
  constructor(store, page) {
    this.#store = store;
    this.#page = page;
  }

  get hasSave() {
    return this.#store.read("save") !== null;
  }

  get hasJournal() {
    return this.#store.read("journal") !== null;
  }

  /** What Python opens. Another tab may have stored a document beside one that is unwritten here. */
  documents() {
    const { view, ...documents } = this.#store.readAll();
    const beside = this.#store.unwritten.flatMap(({ key, base }) => {
      const text = this.#store.readStored(key);
      return text === null || text === base ? [] : [{ key, text, continued: true }];
    });
    return { documents, strays: [...this.#strays, ...beside] };
  }

  /** @param {Stray[]} strays those that Python has taken in */
  opened(strays) {
    this.#strays = this.#strays.filter((stray) => !strays.includes(stray));
  }

  /** @param {Reply} reply */
  storeReply({ writes, unreadable = {}, state }) {
    if (writes || state) this.#store.writeAll(writes ?? {});
    if (writes?.page) this.restorePreferences();
    for (const [key, problem] of Object.entries(unreadable)) this.#page.onSetAside(key, problem);
    if (!state) return;
    // Where a device is passed round, a reload must come back to a cover.
    const showsPassedHand = state.shown?.passed && state.shown.view.me !== null;
    const isKept = state.shown && !showsPassedHand && !this.#store.unwritten.length;
    const copy = isKept ? JSON.stringify({ build: this.#page.build, state }) : null;
    if (!this.#store.tryWrite("view", copy)) this.#store.tryWrite("view", null);
  }

  /**
   * The table as this build last showed it, to draw while Python starts.
   * @returns {DeviceState | null}
   */
  storedState() {
    try {
      const { build, state } = JSON.parse(this.#store.readStored("view") ?? "");
      return build === this.#page.build && this.hasSave ? state : null;
    } catch {
      return null;
    }
  }

  restorePreferences() {
    const text = this.#store.read("page");
    const { preferences, problem } = readPreferences(text);
    Object.assign(this.preferences, preferences);
    if (!problem) return;
    this.#store.writeAll({ [`${SET_ASIDE}page-${Date.now()}`]: text, page: null });
    this.#page.onSetAside("page", { code: problem, values: {} });
  }

  savePreferences() {
    this.#store.write("page", preferencesText(this.preferences));
  }

  /**
   * For the tab that takes over. This one keeps its copy, in case that tab closes first.
   * @returns {Unwritten[]}
   */
  unwritten() {
    this.#isPassedOn = false;
    const strays = this.#strays.map(({ key, text }) => ({ key, text, base: text, after: [] }));
    return [...this.#store.unwritten, ...strays];
  }

  markPassedOn() {
    this.#isPassedOn = true;
  }

  /**
   * Takes back the game with `claim`, and then whatever this tab could not store before.
   * @param {() => Promise<void>} claim
   */
  async regain(claim) {
    const [mine, wasPassedOn] = [this.#store.takeUnwritten(), this.#isPassedOn];
    await claim();
    this.adopt(mine, wasPassedOn);
  }

  /**
   * Takes in values that a tab could not store. Each replaces the value that it grew from. If that has changed
   * meanwhile, Python decides between the two.
   * @param {Unwritten[]} values
   * @param {boolean} continued whether the changes began from these very values
   */
  adopt(values, continued = false) {
    /** @type {Record<string, string | null>} */
    const writes = {};
    for (const { key, text, base } of values) {
      const current = this.#store.read(key);
      if (current === base) writes[key] = text;
      else if (text !== null && text !== current) this.#strays.push({ key, text, continued });
    }
    this.#store.writeAll(writes);
  }
}
