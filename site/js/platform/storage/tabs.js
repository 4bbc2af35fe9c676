// Of several tabs, the one that was opened or chosen last holds a Web Lock, and only it may store anything.
// The tab that loses the lock passes on whatever it could not store.

/** @import { StrayWrite } from "../../protocol/messages.js" */
/** @import { Store } from "./store.js" */
/**
 * @typedef {object} Listeners
 * @property {() => StrayWrite[]} onLost returns what this tab could not store
 * @property {(strays: StrayWrite[]) => void} onReceived
 */

/** A frozen tab answers when it thaws, which is too long to wait for. */
const PATIENCE_MS = 400;

export class Tabs {
  #store;
  #name;
  #locks;
  #channel;
  #listeners;
  #lost = false;
  #claims = 0;
  /** @type {string | null | undefined} The `tab` key as this tab left it. */
  #mark;
  #stopWaiting = () => {};

  /**
   * @param {{store: Store, name: string, locks: LockManager | undefined, channel: BroadcastChannel}} browser plain HTTP has no locks
   * @param {Listeners} listeners
   */
  constructor({ store, name, locks, channel }, listeners) {
    this.#store = store;
    this.#name = name;
    this.#locks = locks;
    this.#channel = channel;
    this.#listeners = listeners;
    channel.onmessage = ({ data }) => this.#receive(data);
  }

  /** Takes the game from whichever tab has it. Resolves once that tab has passed on what it holds. */
  async claim() {
    this.#lost = false;
    this.#mark = undefined;
    const passedOn = new Promise((resolve) => (this.#stopWaiting = () => resolve(undefined)));
    const wasHeld = await this.#takeLock().catch(() => false);
    // Plain HTTP has no locks, and knows only this key. Its length is fixed, to fit full storage.
    this.#store.tryWrite("tab", Math.random().toFixed(12));
    this.#mark = this.#store.readStored("tab");
    if (!wasHeld) return;
    const patience = setTimeout(this.#stopWaiting, PATIENCE_MS);
    await passedOn;
    clearTimeout(patience);
  }

  /** It reads the key afresh, because a frozen tab hears of nothing until after its own timers have run. */
  owns() {
    const mark = this.#store.readStored("tab");
    if (this.#mark !== undefined && mark !== null && mark !== this.#mark) this.#lose();
    return !this.#lost;
  }

  /** @returns {Promise<boolean>} whether another tab had it */
  async #takeLock() {
    const locks = this.#locks;
    if (!locks) return false;
    const claim = ++this.#claims;
    const { held = [] } = await locks.query();
    await new Promise((granted, refused) => {
      let isHeld = false;
      const hold = () => {
        isHeld = true;
        granted(undefined);
        return new Promise(() => {});
      };
      locks.request(this.#name, { steal: true }, hold).catch((error) => {
        if (!isHeld) refused(error);
        else if (claim === this.#claims) this.#lose();
      });
    });
    return held.some(({ name }) => name === this.#name);
  }

  #lose() {
    if (this.#lost) return;
    this.#lost = true;
    this.#channel.postMessage(this.#listeners.onLost());
  }

  /** @param {StrayWrite[]} strays */
  #receive(strays) {
    if (!this.owns()) return;
    if (strays.length) this.#listeners.onReceived(strays);
    this.#stopWaiting();
  }
}
