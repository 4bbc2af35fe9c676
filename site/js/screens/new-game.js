// Choosing the rules and the seats.
import { html } from "lit-html";
import { ask, change, failureText, reportFailure } from "../game/python.js";
import { savePreferences } from "../game/saving.js";
import { t } from "../i18n.js";
import { button, fieldValue, iconButton, problem, select } from "../parts/controls.js";
import { preferences } from "../preferences.js";
import { state, update } from "../state.js";
import { seatName } from "../words.js";
import { optionPicker, presetPicker, rulesText } from "./rule-picker.js";
import { confirm, openScreen } from "./screen.js";
import { shareTable } from "./share.js";

/** @import { Catalogue, Seat, Setup } from "../protocol.js" */

/** The table last chosen, or else the base game with three bots. @param {Setup | null} remembered @returns {Setup} */
export const defaultSetup = (remembered = preferences.setup) =>
  remembered ?? {
    rules: "base",
    seats: [null, "normal", "normal", "normal"].map((bot) => ({ name: "", bot })),
  };

/** A copy of the player's own table. @returns {Setup} */
export function currentSetup() {
  const { view } = state;
  const { rules, seats } =
    view?.kind === "match" ? { rules: view.rules.text, seats: view.seats } : defaultSetup();
  return { rules, seats: seats.map(({ name, bot }) => ({ name, bot })) };
}

/** @param {Setup} setup */
export const startGame = (setup) => change("new", setup);

export const confirmReplacing = async () =>
  !state.view?.underWay || confirm("replace", () => t("replace.text"));

/** @param {Catalogue} catalogue @param {Seat[]} seats */
function seatPicker({ levels, limits }, seats) {
  const resize = (/** @type {number} */ by) => {
    if (by > 0) seats.push({ name: "", bot: seats.at(-1)?.bot ?? "normal" });
    else seats.pop();
    update();
  };
  const row = (/** @type {Seat} */ seat, /** @type {number} */ at) => {
    const edit = (/** @type {Partial<Seat>} */ changes) => {
      Object.assign(seat, changes);
      update();
    };
    const unnamed = seats.map(({ bot }) => ({ name: "", bot }));
    return html`<li>
      <input name="name-${at}" maxlength=${limits.name} autocomplete="off" aria-label=${t("new.name", { number: at + 1 })}
        placeholder=${seatName(unnamed, at)} .value=${seat.name} @input=${(/** @type {Event} */ event) => edit({ name: fieldValue(event) })}>
      ${select({
        name: `seat-${at}`,
        label: t("new.who", { number: at + 1 }),
        options: ["", ...levels].map((level) => [level, t(`level.${level || "person"}`)]),
        value: seat.bot ?? "",
        choose: (level) => edit({ bot: level || null }),
      })}
    </li>`;
  };
  return html`<fieldset>
    <legend>${t("new.seats")}</legend>
    <div class="stepper">
      ${iconButton("minus", t("new.fewer"), () => resize(-1), { id: "fewer-seats", off: seats.length <= limits.fewestSeats })}
      <output>${t("new.seat-count", { count: seats.length })}</output>
      ${iconButton("plus", t("new.more"), () => resize(1), { id: "more-seats", off: seats.length >= limits.mostSeats })}
    </div>
    <ol class="seat-list">${seats.map(row)}</ol>
  </fieldset>`;
}

/** @param {Catalogue} catalogue @param {Seat[]} seats */
function show(catalogue, seats) {
  const options = { ...catalogue.rules.options };
  let failure = "";
  const changeRules = (/** @type {Record<string, string>} */ changes) => {
    Object.assign(options, changes);
    failure = "";
    update();
  };
  /** Runs with the rules once Python has accepted them. @param {(rules: string) => unknown} use */
  const withRules = async (use) => {
    try {
      await use((await ask("catalogue", { rules: rulesText(options) })).rules.text);
    } catch (error) {
      failure = t("notice.refused", { cause: failureText(error) });
      update();
    }
  };
  const start = (/** @type {() => void} */ close) =>
    withRules(async (rules) => {
      if (!(await confirmReplacing())) return;
      const setup = { rules, seats: seats.map(({ name, bot }) => ({ name: name.trim(), bot })) };
      await startGame(setup);
      preferences.setup = setup;
      savePreferences();
      close();
    });
  openScreen({
    id: "new-game",
    title: () => t("menu.new-game"),
    body: () => [
      presetPicker(catalogue, options, changeRules),
      optionPicker(catalogue, options, changeRules),
      seatPicker(catalogue, seats),
    ],
    footer: (close) => [
      problem(failure),
      button(t("share"), () => withRules((rules) => shareTable(rules, seats.length)), {
        id: "share-table",
      }),
      button(t("new.start"), () => start(close), { id: "start", kind: "main" }),
    ],
  });
}

export async function openNewGame() {
  const { rules, seats } = currentSetup();
  await ask("catalogue", { rules }).then((catalogue) => show(catalogue, seats), reportFailure);
}
