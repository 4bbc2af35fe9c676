// What a group's link shows a member while no table is on: the standings, and the way to open one.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { rulesTitle } from "../../i18n/phrases.js";
import { devicePanel, progressTemplate } from "../../scenes/panels.js";
import { device } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { stored } from "../instances.js";
import { SummaryLoader, standingsTable } from "./standings.js";
import { takeOverButton, waitTemplate } from "./waits.js";

/** @import { Party } from "./party.js" */

/** @type {WeakMap<Party, SummaryLoader>} */
const loaders = new WeakMap();

/**
 * @param {Party} party
 * @param {boolean} isLooking
 */
function status({ connection, visit }, isLooking) {
  if (isLooking) return waitTemplate("group-table");
  if (connection !== "online") return waitTemplate(connection);
  return visit.host && visit.hostName
    ? waitTemplate("host", { name: visit.hostName })
    : waitTemplate("no-table");
}

/**
 * @param {Party} party
 * @param {string} id the group's
 */
export function homeTemplate(party, id) {
  if (device.status === "failed") return devicePanel();
  const { session, client, visit, connection } = party;
  const loader = loaders.get(party) ?? new SummaryLoader();
  loaders.set(party, loader);
  const summary = loader.get(id, "all", 0);
  const isListening = connection === "connecting" || (connection === "online" && !client.watch.is("slow"));
  const isLooking = isListening && client.obstacle !== "closed";
  const unfinished = stored.hosted.find(({ room, isUnfinished }) => room === visit.room && isUnfinished);
  return html`<section class="lobby home" data-testid="group-home" aria-labelledby="lobby-title">
    <div class="lobby-body" tabindex="0">
      <div class="lobby-rules">
        <div><h2 id="lobby-title"><bdi>${party.groupName}</bdi></h2><small>${summary ? rulesTitle(summary.rules) : nothing}</small></div>
        ${button(t("group.more"), () => go("group", id), { id: "open-group" })}
      </div>
      ${summary ? standingsTable(summary.standings, "standings", t("group.period.all")) : progressTemplate()}
    </div>
    <footer>
      <p role="status">${status(party, isLooking)}</p>
      ${button(t("friends.leave"), () => session.leaveNow(), { id: "leave-table" })}
      ${unfinished ? button(t("friends.resume.yes"), () => session.resume(unfinished), { id: "resume-match", off: isLooking }) : takeOverButton(party)}
      ${button(t("group.open-table"), () => session.create(null), { id: "open-table", kind: "main", off: isLooking })}
    </footer>
  </section>`;
}
