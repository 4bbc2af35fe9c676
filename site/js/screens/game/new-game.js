import { button, problem } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { openScreen } from "../../services/dialogs.js";
import { preferences } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { failureText } from "../../services/notices.js";
import { confirmReplacing, currentSetup, startChosen } from "../../services/own-game.js";
import { redraw } from "../../services/redraw.js";
import { draftToSetUp, rulePickers } from "./rule-picker.js";
import { rulesSaver } from "./saved-rules.js";
import { seatPicker } from "./seat-picker.js";

/** @import { RulesDraft } from "../../platform/python/rules-draft.js" */
/** @import { SeatChoice } from "../../protocol/messages.js" */

/**
 * @param {RulesDraft} draft
 * @param {SeatChoice[]} seats
 */
function show(draft, seats) {
  const saver = rulesSaver(draft);
  const callAtFirst = draft.options.call;
  let failure = "";
  /** @param {Promise<unknown>} work */
  const attempt = async (work) => {
    failure = "";
    await work.catch((error) => (failure = t("notice.refused", { cause: failureText(error) })));
    redraw();
  };
  /** @param {(rules: string) => unknown} use */
  const withRules = async (use) => {
    const { text } = await draft.settled();
    if (draft.lacksLives) failure = t("new.lives-needed", { most: draft.catalogue.limits.lives });
    else await use(text);
  };
  const start = (/** @type {() => void} */ close) =>
    withRules(async (rules) => {
      if (!(await saver.saveIfNamed()) || !(await confirmReplacing())) return;
      // Rules that came by link say nothing of what these players like.
      if (draft.options.call !== callAtFirst)
        preferences.call = draft.options.call === "auto" ? "auto" : "asked";
      await startChosen({ rules, seats });
      close();
    });
  const share = () => withRules((rules) => go("share-table", rules, seats.length));
  const keepScore = (/** @type {() => void} */ close) =>
    withRules(async (rules) => {
      if (!(await saver.saveIfNamed())) return;
      close();
      await go("scorekeeper", rules);
    });
  openScreen({
    id: "new-game",
    title: () => t("menu.new-game"),
    body: (close) => [
      rulePickers(draft, attempt),
      saver.template(),
      seatPicker(draft, seats),
      button(t("new.real-cards"), () => attempt(keepScore(close)), { id: "open-scorekeeper", kind: "wide" }),
    ],
    footer: (close) => [
      problem(failure),
      button(t("share"), () => attempt(share()), { id: "share-table" }),
      button(t("new.start"), () => attempt(start(close)), { id: "start", kind: "main" }),
    ],
  });
}

export async function openNewGame({ rules, seats } = currentSetup()) {
  show(await draftToSetUp(rules), seats);
}
