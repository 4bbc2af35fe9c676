// The host chooses the rules, the size of the table and how well the bots play.
import { html } from "lit-html";
import { button, iconButton, problem, radios } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { draftToSetUp, rulePickers } from "../../screens/rule-picker.js";
import { openScreen } from "../../services/dialogs.js";
import { failureText } from "../../services/notices.js";
import { redraw } from "../../services/redraw.js";

/** @param {import("../session/host.js").Host} host */
export async function openSetup(host) {
  if (!host.latest) return;
  const { setup } = host.latest;
  const draft = await draftToSetUp(setup.rules);
  const { levels, limits } = draft.catalogue;
  let { size, bots } = setup;
  let failure = "";

  /** @param {() => unknown} change */
  const edit = (change) => {
    change();
    redraw();
  };
  /** @param {Promise<unknown>} work */
  async function attempt(work) {
    failure = "";
    await work.catch((error) => (failure = t("notice.refused", { cause: failureText(error) })));
    redraw();
  }
  /** @param {() => void} close */
  async function apply(close) {
    const rules = await draft.settled();
    if (draft.lacksLives) return;
    await host.setUp({ ...(host.latest?.setup ?? setup), rules: rules.text, size, bots });
    close();
  }
  const seats = () => {
    const seated = host.latest?.bulletin.people.filter(({ seat }) => seat !== null) ?? [];
    const fewest = Math.max(limits.fewestSeats, seated.length);
    return html`<fieldset>
      <legend>${t("new.seats")}</legend>
      <div class="stepper">
        ${iconButton("minus", t("new.fewer"), () => edit(() => size--), { id: "fewer-seats", off: size <= fewest })}
        <output>${t("new.seat-count", { count: size })}</output>
        ${iconButton("plus", t("new.more"), () => edit(() => size++), { id: "more-seats", off: size >= limits.mostSeats })}
      </div>
    </fieldset>`;
  };
  const botLevels = () =>
    radios({
      name: "bots",
      label: t("friends.bots"),
      options: levels.map((level) => [level, t(`level.${level}`)]),
      value: new Set(bots).size === 1 ? bots[0] : "",
      choose: (chosen) => edit(() => (bots = levels.filter((level) => level === chosen))),
    });
  openScreen({
    id: "friends-setup",
    title: () => t("friends.setup"),
    body: () => [seats(), botLevels(), rulePickers(draft, attempt)],
    footer: (close) => [
      problem(failure),
      button(t("friends.done"), () => attempt(apply(close)), {
        id: "apply",
        kind: "main",
        off: draft.lacksLives,
      }),
    ],
  });
}
