// Why a guest cannot be at the table, and the way on from there.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { panel } from "../../scenes/panels.js";
import { personWith } from "../session/news.js";
import { standingsTable } from "./standings.js";

/** @import { Obstacle } from "../session/client.js" */
/** @import { Party } from "./party.js" */

/** A page that is cached for offline play would reload as it is, so the new release is fetched first. */
export async function updatePage() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  await registration?.update().catch(() => {});
  const worker = registration?.installing ?? registration?.waiting;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  location.reload();
}

/**
 * @param {Party} party
 * @param {Obstacle} obstacle
 */
export function obstaclePanel(party, obstacle) {
  const { news, client, visit } = party;
  const moveHere = () => client.claim({ id: visit.person ?? "", name: visit.name, face: visit.face });
  const remedies = {
    "guest-outdated": button(t("friends.update"), updatePage, { id: "update", kind: "main" }),
    moved: button(t("friends.move-here"), moveHere, { id: "move-here", kind: "main" }),
  };
  const remedy = obstacle === "guest-outdated" || obstacle === "moved" ? remedies[obstacle] : null;
  const evening = obstacle === "closed" && news?.me ? news.evening : [];
  return panel(`friends-${obstacle}`, t(`friends.${obstacle}`), t(`friends.${obstacle}.text`), [
    evening.length > 0
      ? html`<div class="panel-table">${standingsTable(evening, "evening", t("friends.evening"))}</div>`
      : nothing,
    remedy ?? nothing,
    button(t("friends.own-game"), () => party.session.leaveNow(), {
      id: "leave-table",
      kind: remedy ? "" : "main",
    }),
  ]);
}

/**
 * A host's last moments, while a friend's page takes the table over.
 * @param {Party} party
 */
export function passingPanel({ news, session }) {
  const name = personWith(news, news?.heir)?.name;
  return panel(
    "friends-passing",
    name ? t("friends.passing", { name }) : t("friends.passing.nobody"),
    t("friends.passing.text"),
    [
      news?.successor ? nothing : button(t("friends.leave.no"), () => session.stay(), { id: "stay" }),
      button(t("friends.leave-now"), () => session.leaveNow(), { id: "leave-now" }),
    ],
  );
}
