// The guided hand on a first visit, while Python is still on its way. Python worked out its views at build time.

/** @import { Store } from "../storage/store.js" */
/** @import { Shown, TableView } from "../../protocol/messages.js" */
/** @import { DeviceClient } from "./device-client.js" */
/**
 * @typedef {object} Dependencies
 * @property {Pick<Store, "readStored" | "tryWrite">} store
 * @property {() => Promise<TableView[]>} fetchViews one for each step
 * @property {() => boolean} mayWrite
 * @property {() => void} onChange
 */

const KEY = "lesson";

/** While it has a `state`, it stands in for the `DeviceClient`. */
export class EarlyLesson {
  /** @type {DeviceClient["status"]} */
  status = "ready";
  isFree = true;

  #dependencies;
  /** @type {TableView[]} */
  #views = [];
  /** @type {Promise<TableView[]> | undefined} */
  #fetching;
  /** @type {number | null} */
  #step = null;

  /** @param {Dependencies} dependencies */
  constructor(dependencies) {
    this.#dependencies = dependencies;
  }

  /** @returns {{shown: Shown} | null} */
  get state() {
    const view = this.#views[this.#step ?? -1];
    return view ? { shown: { view, cover: null, passed: false } } : null;
  }

  /** The first view, once they are here. */
  get opening() {
    return this.#views[0];
  }

  /**
   * Goes back to the step that a reload interrupted.
   * @param {boolean} mayBeWanted fetches the views in any case
   */
  async prepare(mayBeWanted) {
    const stored = this.#dependencies.store.readStored(KEY) ?? "";
    this.#step = /^\d\d?$/.test(stored) ? Number(stored) : null;
    if (mayBeWanted || this.#step !== null) await this.#fetch();
  }

  /** One that is under way goes on. If the views never come, the guided hand starts when Python does. */
  start() {
    const view = this.state?.shown.view;
    // After a reload, the step is known before its view is.
    const goesOn = view ? !view.result : !this.#views.length;
    this.#goTo(goesOn ? (this.#step ?? 0) : 0);
    return this.#fetch();
  }

  /**
   * Each step has only one move, so any change but leaving goes on to the next. None of them has an answer.
   * @type {DeviceClient["change"]}
   */
  change = async (op) => {
    if (this.isFree && this.#step !== null) this.#goTo(op === "leave" ? null : this.#step + 1);
    return /** @type {never} */ (null);
  };

  end() {
    this.#goTo(null);
  }

  /**
   * Python takes over at the very moment shown, so the board sees nothing change.
   * @param {Pick<DeviceClient, "change">} device
   */
  async handTo(device) {
    if (this.#step !== null) await this.#fetch();
    if (this.#step === null) return;
    this.isFree = false;
    try {
      await device.change("lesson", { at: this.state?.shown.view.at ?? null });
      this.#step = null;
    } finally {
      this.isFree = true;
      this.#goTo(this.#step);
    }
  }

  async #fetch() {
    this.#fetching ??= this.#dependencies.fetchViews();
    this.#views = await this.#fetching.catch(() => []);
    if (!this.#views.length) this.#fetching = undefined;
    this.#dependencies.onChange();
  }

  /** @param {number | null} step */
  #goTo(step) {
    const { store, mayWrite, onChange } = this.#dependencies;
    this.#step = step;
    if (mayWrite()) store.tryWrite(KEY, step === null ? null : String(step));
    onChange();
  }
}
