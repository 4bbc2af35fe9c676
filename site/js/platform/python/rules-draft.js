// Rules that are being chosen. The controls change at once, and Python says what they come to.

/** @import { Catalogue, DraftView, Questions } from "../../protocol/messages.js" */
/** @typedef {Record<string, string>} Options */

export class RulesDraft {
  /** @type {Options} As the controls stand: `lives` may be no number, and an idle option keeps its value. */
  options;
  /** The preset that they started from. It stays while they are edited, so the questions asked stay too. */
  game;
  /** @type {DraftView} Python's last answer. */
  view;

  #ask;
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();

  /**
   * @param {Catalogue} catalogue
   * @param {(draft: Questions["draft"]["args"]) => Promise<DraftView>} ask
   */
  constructor(catalogue, ask) {
    this.catalogue = catalogue;
    this.#ask = ask;
    this.options = { ...catalogue.rules.options };
    this.game = catalogue.rules.preset;
    const nothingAsked = { asked: [], others: [], forVerdict: [], forScore: [] };
    this.view = { rules: catalogue.rules, lacksLives: false, ...nothingAsked };
  }

  get rules() {
    return this.view.rules;
  }

  get lacksLives() {
    return this.view.lacksLives;
  }

  /** Once Python has answered for every change so far. */
  async settled() {
    await this.#latest;
    return this.rules;
  }

  /** @param {Options} changes */
  change(changes) {
    const { lives = "", ...rest } = Object.assign(this.options, changes);
    const options = Object.entries(rest).map((pair) => pair.join("="));
    this.#latest = this.#ask({ options: options.join(), lives, game: this.game }).then(
      (view) => (this.view = view),
    );
    return this.#latest;
  }

  /**
   * Who calls a win is the players' taste, so it outlasts a change of game.
   * @param {string} name
   */
  choosePreset(name) {
    this.game = name;
    return this.change({ ...this.catalogue.presets[name], call: this.options.call ?? "auto" });
  }

  /**
   * Takes these rules just as they are. Where they say nothing of who calls a win, `call` does.
   * @param {Catalogue["rules"]} rules
   */
  load({ options, preset, idle }, call = this.options.call ?? "auto") {
    this.game = preset;
    return this.change(idle.includes("call") ? { ...options, call } : options);
  }
}
