// What is stored beside Python's documents, and how none of them is lost between tabs.
import { orNull } from "../or-null.js";
import { preferencesText, readPreferences } from "./preferences.js";
import { SET_ASIDE } from "./store.js";

/** @import { DeviceState, Problem, Reply, StrayWrite } from "../../protocol/messages.js" */
/** @import { Store } from "./store.js" */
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
  /** @type {StrayWrite[]} What this tab or another could not store before the game changed tabs. The latest is first. */
  #strays = [];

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

  /** What Python opens. */
  documents() {
    const { view, ...documents } = this.#store.readAll();
    return { documents, strays: this.#strays };
  }

  /** @param {StrayWrite[]} strays those that Python has taken in. The rest are returned. */
  opened(strays) {
    this.#strays = this.#strays.filter((stray) => !strays.includes(stray));
    return this.#strays;
  }

  /** @param {Reply} reply */
  storeReply({ writes, unreadable = {}, state }) {
    if (writes || state) this.#store.writeAll(writes ?? {});
    if (writes?.page) this.restorePreferences();
    for (const [key, problem] of Object.entries(unreadable)) this.#page.onSetAside(key, problem);
    if (!state) return;
    // Where a device is passed round, a reload must come back to a cover.
    const showsPassedHand = state.shown?.passed && state.shown.view.me !== null;
    const isKept = state.shown && !showsPassedHand && this.#store.isSaving;
    const copy = isKept ? JSON.stringify({ build: this.#page.build, state }) : null;
    if (!this.#store.tryWrite("view", copy)) this.#store.tryWrite("view", null);
  }

  /**
   * The table as this build last showed it, to draw while Python starts.
   * @returns {DeviceState | null}
   */
  storedState() {
    const copy = orNull(() => JSON.parse(this.#store.readStored("view") ?? ""));
    return copy?.build === this.#page.build && this.hasSave ? copy.state : null;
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

  /** For the tab that takes over. This one keeps its copy, in case that tab closes first. */
  passOn() {
    this.receive(this.#store.takeUnwritten());
    return this.#strays;
  }

  /** @param {StrayWrite[]} strays */
  receive(strays) {
    this.#strays = [...strays, ...this.#strays];
  }
}
