// The one sheet that sets a game up: who plays, and the rules. New game, friends and the scorekeeper fill it in.
import { html, nothing } from "lit-html";
import { button, iconButton, radios } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { Refusal } from "../../protocol/refusal.js";
import { attempt, openScreen } from "../../services/dialogs.js";
import { device, preferences } from "../../services/instances.js";
import { optionPicker, presetPicker, rulePickers } from "./rule-picker.js";
import { rulesSaver } from "./saved-rules.js";

/** @import { DraftView, Level, Seating } from "../../protocol/messages.js" */
/**
 * Makes a button that hands the rules, as they then stand, to `run`. Its `label` is the key of a string.
 * @typedef {(label: string, run: (rules: string) => unknown, options: {id: string, kind?: string}) => unknown} Action
 */

/**
 * @param {object} setup
 * @param {string} setup.id
 * @param {string} setup.title the key of a string
 * @param {string} [setup.rules] to start from, if not the group's
 * @param {import("./seats.js").Seats} [setup.seats] with real cards, only the rules that change the score are asked
 * @param {(pickers: unknown, view: DraftView & Seating, action: Action) => unknown} setup.body
 * @param {(action: Action, close: () => void) => unknown} setup.footer
 */
export function openSetup({ id, title, rules = "", seats, body, footer }) {
  const forScore = seats?.where === "cards";
  /** @type {import("./rule-picker.js").Draft} */
  const draft = { start: rules, changes: {}, call: forScore ? null : preferences.call };
  const saver = rulesSaver(chosen);

  async function load() {
    const seating = /** @type {Seating} */ (await seats?.load());
    draft.start ||= seating.usualRules;
    return { ...seating, ...(await device.ask("draft", draft)) };
  }
  async function chosen() {
    const { rules, lacksLives, limits } = await load();
    if (lacksLives) throw new Refusal("lives-needed", { most: limits.lives });
    return rules;
  }
  /** @type {Action} */
  const action = (label, run, options) => {
    const withRules = async () => {
      const rules = await chosen();
      if (await saver.saveIfNamed(rules)) await run(rules.text);
    };
    return button(t(label), () => attempt(withRules), options);
  };
  const pickers = (/** @type {DraftView} */ view) =>
    forScore
      ? [presetPicker(draft, view), view.forScore.map((option) => optionPicker(draft, view, option, true))]
      : [rulePickers(draft, view), saver.template(view)];
  openScreen({
    id,
    title: () => t(title),
    load,
    inputs: () => [draft, seats?.inputs()],
    body: (_, view) => [
      seats?.groupChoice(view, (start) => Object.assign(draft, { start, changes: {} })),
      body(pickers(view), view, action),
    ],
    footer: (close) => footer(action, close),
  });
}

const STEPPED = {
  seats: ["new.fewer", "new.seat-count", "new.more"],
  lives: ["new.fewer-lives", "seat.lives", "new.more-lives"],
};

/**
 * @param {keyof typeof STEPPED} what
 * @param {number} count
 * @param {{fewest: number, most: number}} limits
 * @param {(count: number) => unknown} choose
 */
export function stepper(what, count, { fewest, most }, choose) {
  const [fewer, counted, more] = STEPPED[what].map((key) => t(key, { count }));
  return html`<div class="stepper">
    ${iconButton("minus", fewer, () => choose(count - 1), { id: `fewer-${what}`, off: count <= fewest })}
    <output>${counted}</output>
    ${iconButton("plus", more, () => choose(count + 1), { id: `more-${what}`, off: count >= most })}
  </div>`;
}

/**
 * A table of friends, or a group's rules. It asks about the `size` and the `bots` only if they are given.
 * @template {{rules: string, size?: number, fewest?: number, bots?: Level[]}} Table
 * @param {Table} table
 * @param {(table: Table) => unknown} apply
 */
export function openTableSetup(table, apply) {
  let { size, bots, fewest = 0 } = table;
  /** @param {DraftView} view */
  const seats = ({ levels, limits }) => {
    const range = { fewest: Math.max(fewest, limits.fewestSeats), most: limits.mostSeats };
    return [
      size
        ? html`<fieldset><legend>${t("setup.seats")}</legend>${stepper("seats", size, range, (count) => (size = count))}</fieldset>`
        : nothing,
      bots
        ? radios({
            name: "bots",
            label: t("setup.bots"),
            options: levels.map((level) => [level, t(`level.${level}`)]),
            value: new Set(bots).size === 1 ? bots[0] : "",
            choose: (chosen) => (bots = levels.filter((level) => level === chosen)),
          })
        : nothing,
    ];
  };
  openSetup({
    id: "friends-setup",
    title: size ? "setup.title" : "new.preset",
    rules: table.rules,
    body: (pickers, view) => [seats(view), pickers],
    footer(action, close) {
      const done = async (/** @type {string} */ rules) => {
        await apply({ ...table, rules, size, bots });
        close();
      };
      return action("setup.done", done, { id: "apply", kind: "main" });
    },
  });
}
