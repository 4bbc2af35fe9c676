// Rules that are being chosen. Python says what they come to, and which options make no difference.

/** @import { Catalogue, RulesView } from "../protocol/messages.js" */
/** @typedef {Record<string, string>} Options */

/** @param {Options} options */
const textOf = (options) =>
  Object.entries(options)
    .map((pair) => pair.join("="))
    .join(",");

export class RulesDraft {
  /** @type {Options} An idle option keeps its value here, for when it matters again. */
  options;
  /** @type {RulesView} The rules in effect. */
  rules;
  /** The preset that they started from. It stays while they are edited, so the questions asked stay too. */
  game;
  /** The lives field as it stands, which may be no number. */
  livesTyped;

  #describe;
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();

  /**
   * @param {Catalogue} catalogue
   * @param {(text: string) => Promise<RulesView>} describe
   */
  constructor(catalogue, describe) {
    this.catalogue = catalogue;
    this.#describe = describe;
    this.rules = catalogue.rules;
    this.options = { ...catalogue.rules.options };
    this.game = catalogue.rules.preset;
    this.livesTyped = this.options.lives ?? "";
  }

  /** @param {string} option */
  matters(option) {
    return !this.rules.idle.includes(option);
  }

  get lacksLives() {
    return this.matters("lives") && Number(this.livesTyped) !== Number(this.options.lives);
  }

  /** The preset that these rules are exactly, if any. */
  get preset() {
    return this.rules.changed || this.lacksLives ? null : this.rules.preset;
  }

  /** Once Python has answered for every change so far. */
  async settled() {
    await this.#latest;
    return this.rules;
  }

  /** @param {Options} changes */
  change(changes) {
    Object.assign(this.options, changes);
    this.livesTyped = changes.lives ?? this.livesTyped;
    this.#latest = this.#describe(textOf(this.options)).then((rules) => (this.rules = rules));
    return this.#latest;
  }

  /** @param {string} typed */
  async typeLives(typed) {
    const lives = Number(typed);
    const isValid = Number.isInteger(lives) && lives >= 1 && lives <= this.catalogue.limits.lives;
    const answered = isValid && this.change({ lives: String(lives) });
    this.livesTyped = typed;
    await answered;
  }

  /**
   * Who calls a win is the players' taste, so it outlasts a change of game.
   * @param {string} name
   */
  choosePreset(name) {
    this.game = name;
    return this.change({ ...this.catalogue.presets[name], call: this.options.call ?? "auto" });
  }

  /** @param {string} text */
  async load(text) {
    const { options, preset, idle } = await this.#describe(text);
    this.game = preset;
    await this.change(idle.includes("call") ? { ...options, call: this.options.call ?? "auto" } : options);
  }
}
