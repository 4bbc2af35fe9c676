// The one sheet that sets a game up: who plays, and the rules. New game, friends and the scorekeeper fill it in.
import { html, nothing } from "lit-html";
import { button, iconButton, radios } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { Refusal } from "../../protocol/refusal.js";
import { attempt, openScreen } from "../../services/dialogs.js";
import { preferences } from "../../services/instances.js";
import { draftOf, loadRules, optionPicker, presetPicker, rulePickers } from "./rule-picker.js";
import { rulesSaver } from "./saved-rules.js";

/** @import { RulesDraft } from "../../platform/python/rules-draft.js" */
/** @import { Level, Seating } from "../../protocol/messages.js" */
/**
 * Makes a button that hands the rules, as they then stand, to `run`. Its `label` is the key of a string.
 * @typedef {(label: string, run: (rules: string) => unknown, options: {id: string, kind?: string}) => unknown} Action
 * @typedef {{draft: RulesDraft, rules: unknown, action: Action, close: () => void}} Parts `rules` are the pickers
 */

/**
 * @param {object} setup
 * @param {string} setup.id
 * @param {string} setup.title the key of a string
 * @param {string} [setup.rules] to start from, if not the group's
 * @param {import("./seats.js").Seats} [setup.seats] with real cards, only the rules that change the score are asked
 * @param {(parts: Parts, seating: Seating) => unknown} setup.body
 * @param {(parts: Parts) => unknown} setup.footer
 */
export async function openSetup({ id, title, rules, seats, body, footer }) {
  const forScore = seats?.where === "cards";
  const draft = await draftOf(
    rules ?? (await seats?.usualRules()) ?? "base",
    forScore ? undefined : preferences.call,
  );
  const saver = rulesSaver(draft);
  const callAtFirst = draft.options.call;
  const edited = (/** @type {Promise<unknown>} */ edit) => attempt(() => edit);

  /** @type {Action} */
  const action = (label, run, options) => {
    const withRules = async () => {
      const { text } = await draft.settled();
      if (draft.lacksLives) throw new Refusal("lives-needed", { most: draft.catalogue.limits.lives });
      if (!(await saver.saveIfNamed())) return;
      // Rules that came by link say nothing of what these players like.
      if (draft.options.call !== callAtFirst)
        preferences.call = draft.options.call === "auto" ? "auto" : "asked";
      await run(text);
    };
    return button(t(label), () => attempt(withRules), options);
  };
  const pickers = () =>
    forScore
      ? [presetPicker(draft, edited), draft.view.forScore.map((one) => optionPicker(draft, edited, one))]
      : [rulePickers(draft, edited), saver.template()];
  openScreen({
    id,
    title: () => t(title),
    load: seats?.load,
    inputs: seats?.inputs,
    body: (close, seating) => [
      seats?.groupChoice(seating, (chosen) => edited(loadRules(draft, chosen))),
      body({ draft, rules: pickers(), action, close }, seating),
    ],
    footer: (close) => footer({ draft, rules: nothing, action, close }),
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
 * @returns {Promise<void>}
 */
export function openTableSetup(table, apply) {
  let { size, bots, fewest = 0 } = table;
  /** @param {RulesDraft} draft */
  const seats = ({ catalogue: { levels, limits } }) => {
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
  return openSetup({
    id: "friends-setup",
    title: size ? "setup.title" : "new.preset",
    rules: table.rules,
    body: ({ draft, rules }) => [seats(draft), rules],
    footer({ action, close }) {
      const done = async (/** @type {string} */ rules) => {
        await apply({ ...table, rules, size, bots });
        close();
      };
      return action("setup.done", done, { id: "apply", kind: "main" });
    },
  });
}
