// What goes under the podium at this device's own table. It loads when a match ends.
import { nothing } from "lit-html";
import { device } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { redraw } from "../services/redraw.js";

/** @import { TableView } from "../protocol/messages.js" */

/** @type {{view: TableView, template?: () => unknown} | undefined} */
let latest;

/** @param {TableView} view */
function load(view) {
  /** @type {NonNullable<typeof latest>} */
  const asked = { view };
  latest = asked;
  go("match-records", view, (template) => {
    asked.template = template;
    redraw();
  });
}

/** @param {TableView} view */
export function ownEnding(view) {
  if (view.result?.onward !== "rematch") return nothing;
  if (latest?.view !== view && device.isFree) load(view);
  return latest?.view.roundId === view.roundId ? latest.template?.() : nothing;
}
