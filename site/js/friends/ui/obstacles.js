// Why a guest cannot be at the table, and the way on from there.
import { nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { panel } from "../../scenes/panels.js";

/** @import { Obstacle } from "../room/guest.js" */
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
  const canUpdate = obstacle === "guest-outdated";
  return panel(`friends-${obstacle}`, t(`friends.${obstacle}`), t(`friends.${obstacle}.text`), [
    canUpdate ? button(t("friends.update"), updatePage, { id: "update", kind: "main" }) : nothing,
    button(t("friends.own-game"), () => party.end(), { id: "leave-table", kind: canUpdate ? "" : "main" }),
  ]);
}
