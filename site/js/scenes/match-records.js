// Against bots or on a shared device, the standings are each person's own record of matches.
import { html } from "lit-html";
import { t } from "../i18n/i18n.js";
import { seatName } from "../i18n/names.js";
import { device } from "../services/instances.js";
import { ownTitle } from "../services/saved-rules.js";
import { matchDetails } from "./ending.js";

/**
 * @param {import("../protocol/messages.js").TableView} view with the result of a match's last round
 * @param {(template: () => unknown) => void} show is given what goes under the podium
 */
export async function loadMatchRecords(view, show) {
  const records = await device.ask("match-records", { round: view.roundId });
  show(() => {
    const rows = records.map((record) => ({ ...record, name: seatName(view.seats, record.seat) }));
    const details = matchDetails(view, { title: t("ending.record"), rows }, ownTitle(view.rules));
    return html`${details}`;
  });
}
