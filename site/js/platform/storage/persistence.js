// Stores what Python and the player hand over, and loses none of it to full storage or another tab.
import { preferencesText, readPreferences } from "./preferences.js";

/** @import { DeviceState, Problem, Reply, Unreadable } from "../../protocol/messages.js" */
/** @import { Store, Unwritten } from "./store.js" */
/**
 * @typedef {{type: "saving", works: boolean}
 *   | {type: "set-aside", key: string, problem: Pick<Problem, "code" | "values">}} News
 */

export class Persistence {
  /** Always the same object, so that others can hold on to it. */
  preferences = readPreferences(null).preferences;
  #store;
  #build;
  #mayWrite;
  #tell;
  #wasSaving = true;
  /** @type {string[]} Journals that grew apart from the stored one, until Python has joined them to it. */
  #conflictingJournals = [];
  #isPassedOn = false;

  /**
   * @param {Store} store
   * @param {{build: string, mayWrite: () => boolean, tell: (news: News) => void}} page
   */
  constructor(store, { build, mayWrite, tell }) {
    this.#store = store;
    this.#build = build;
    this.#mayWrite = mayWrite;
    this.#tell = tell;
  }

  get hasSave() {
    return this.#store.read("save") !== null;
  }

  get hasJournal() {
    return this.#store.read("journal") !== null;
  }

  /** What Python opens. If this tab's journal is unwritten, another tab may have stored one beside it. */
  documents() {
    const stored = this.#store.readStored("journal");
    const mine = this.#store.unwritten.find(({ key }) => key === "journal");
    const others = mine && stored !== null && stored !== mine.base ? [stored] : [];
    return {
      save: this.#store.read("save"),
      journal: this.#store.read("journal"),
      score: this.#store.read("score"),
      documents: Object.fromEntries(
        this.#store
          .keys()
          .map((key) => [key, this.#store.read(key) ?? ""])
          .filter(([key]) => !["save", "journal", "score", "view"].includes(key)),
      ),
      conflictingJournals: [...this.#conflictingJournals, ...others],
    };
  }

  /**
   * Call it before storing the reply that it came in.
   * @param {Unreadable} unreadable
   * @param {string[]} conflictingJournals those that were sent
   */
  opened({ conflictingJournals: joinProblem, ...documents }, conflictingJournals) {
    for (const [key, problem] of Object.entries(documents)) this.#setAside(key, problem);
    this.#conflictingJournals = this.#conflictingJournals.filter(
      (text) => !conflictingJournals.includes(text),
    );
    if (joinProblem) this.#storeAside("journal", conflictingJournals, joinProblem);
  }

  /** @param {Reply} reply */
  storeReply({ save, journal, state, documents = {}, writes = {}, setAside = {} }) {
    // Before whatever takes their place.
    for (const [key, text] of Object.entries(setAside)) this.#store.storeAside(key, text);
    // The save goes first: the journal's last entry can be made again from it.
    if (save) this.#write("save", save);
    if (journal) this.#write("journal", journal);
    for (const [key, text] of Object.entries(documents)) this.#write(key, text);
    for (const [key, text] of Object.entries(writes))
      if (text === null) this.#store.tryWrite(key, null);
      else this.#write(key, text);
    if (!state || !this.#mayWrite()) return;
    // Where a device is passed round, a reload must come back to a cover.
    const showsPassedHand = state.shown?.passed && state.shown.view.me !== null;
    const copy =
      this.#store.isSaving && !showsPassedHand
        ? JSON.stringify({ build: this.#build, ...state.shown, rest: { ...state, shown: null } })
        : null;
    if (!this.#store.tryWrite("view", copy)) this.#store.tryWrite("view", null);
  }

  /**
   * The table as this build last showed it, to draw while Python starts.
   * @returns {DeviceState | null}
   */
  storedState() {
    try {
      const { build, rest, ...shown } = JSON.parse(this.#store.readStored("view") ?? "");
      const isCurrent = build === this.#build && shown.view && this.#store.readStored("save");
      return isCurrent ? { ...rest, shown } : null;
    } catch {
      return null;
    }
  }

  restorePreferences() {
    const { preferences, problem } = readPreferences(this.#store.read("page"));
    Object.assign(this.preferences, preferences);
    if (problem) this.#setAside("page", { code: problem, values: {} });
  }

  savePreferences() {
    this.#write("page", preferencesText(this.preferences));
  }

  /**
   * For the tab that takes over. This one keeps its copy, in case that tab closes first.
   * @returns {Unwritten[]}
   */
  unwritten() {
    this.#isPassedOn = false;
    return [
      ...this.#store.unwritten,
      ...this.#conflictingJournals.map((text) => ({ key: "journal", text, base: text })),
    ];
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
   * Takes in values that a tab could not store. Each replaces the value that it grew from. If play has gone on
   * from that meanwhile, a journal is joined to the other and a game is set aside.
   * @param {Unwritten[]} values
   * @param {boolean} alreadyMerged whether that play began from these very values
   */
  adopt(values, alreadyMerged = false) {
    for (const { key, text, base } of values) {
      const current = this.#store.read(key);
      if (current === text) continue;
      if (current === base) this.#write(key, text);
      else if (key === "journal") this.#conflictingJournals.push(text);
      else if ((key === "save" || key === "score") && !alreadyMerged)
        this.#storeAside(key, [text], { code: "other-tab", values: {} });
    }
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #write(key, text) {
    if (!this.#mayWrite()) return;
    this.#store.write(key, text);
    // The copy of the view is the one thing that can make room.
    if (!this.#store.isSaving && this.#store.tryWrite("view", null)) this.#store.write(key, text);
    if (this.#wasSaving === this.#store.isSaving) return;
    this.#wasSaving = this.#store.isSaving;
    this.#tell({ type: "saving", works: this.#wasSaving });
  }

  /**
   * @param {string} key
   * @param {Pick<Problem, "code" | "values">} problem
   */
  #setAside(key, problem) {
    this.#store.setAside(key);
    this.#tell({ type: "set-aside", key, problem });
  }

  /**
   * @param {string} key
   * @param {string[]} texts
   * @param {Pick<Problem, "code" | "values">} problem
   */
  #storeAside(key, texts, problem) {
    texts.forEach((text, at) => {
      this.#store.storeAside(at ? `${key}-${at}` : key, text);
    });
    this.#tell({ type: "set-aside", key, problem });
  }
}
