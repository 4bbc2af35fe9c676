// What a guest's own Python made of a round's shuffle, in a few words on its result.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { openScreen } from "../../services/dialogs.js";
import { redraw } from "../../services/redraw.js";
import { askPython } from "../instances.js";
import { mayUsePython } from "./history.js";

/** @import { DealVerdict } from "../../protocol/messages.js" */
/** @import { DealEvidence } from "../session/evidence.js" */
/** @import { News } from "../session/news.js" */

/** @typedef {{run: () => Promise<void>, hasRun: boolean, verdict?: DealVerdict}} Check */

const MOST_KEPT = 8;

/** @param {DealVerdict} [verdict] */
export const explainShuffle = (verdict) =>
  openScreen({
    id: "shuffle",
    title: () => t("friends.shuffle"),
    body: () => [
      verdict ? html`<p><b>${t(`friends.deal.${verdict}.text`)}</b></p>` : nothing,
      ["how", "limits", "relays"].map((part) => html`<p>${t(`friends.shuffle.${part}`)}</p>`),
    ],
  });

export class DealChecks {
  /**
   * By the round's link.
   * @type {Map<string, Check>}
   */
  #checks = new Map();

  /**
   * @param {News} news
   * @param {DealEvidence} seen
   */
  follow(news, seen) {
    for (const table of [news.before, news.now]) {
      const link = table?.link;
      if (!table || !link || table.view.me === null || this.#checks.has(link)) continue;
      const question = { link, ...seen.about(news, table) };
      /** @type {Check} */
      const check = {
        hasRun: false,
        async run() {
          check.hasRun = true;
          redraw();
          check.verdict = await askPython("check-deal", question).catch(
            () => /** @type {const} */ ("unfair"),
          );
          redraw();
        },
      };
      this.#checks = new Map([...this.#checks, /** @type {const} */ ([link, check])].slice(-MOST_KEPT));
      if (mayUsePython()) check.run();
    }
  }

  /** @param {string | null} link */
  template(link) {
    const check = this.#checks.get(link ?? "");
    if (!check) return nothing;
    const { verdict, hasRun, run } = check;
    if (!hasRun)
      return html`<p class="fair-deal">${button(t("friends.deal.check"), run, { id: "check-deal", kind: "plain" })}</p>`;
    if (!verdict) return html`<p class="fair-deal"><span>${t("friends.deal.checking")}</span></p>`;
    return html`<p class="fair-deal is-${verdict}" data-testid="fair-deal" data-verified=${verdict === "fair" ? "yes" : "no"}
      role=${verdict === "unfair" ? "alert" : nothing}
      >${button(t(`friends.deal.${verdict}`), () => explainShuffle(verdict), { id: "explain-shuffle", kind: "plain" })}</p>`;
  }
}
