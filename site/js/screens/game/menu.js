// The way to every other screen.
import { html } from "lit-html";
import { entryButton } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { afterClosingScreens, openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { offline, offlineText } from "../../services/offline.js";
import { faultText, retryButton } from "../../services/python.js";
import { waitingLinks } from "../../services/waiting.js";

/** @type {typeof entryButton} */
const entry = (title, detail, open, options) =>
  entryButton(title, detail, afterClosingScreens(open), options);

/** Someone with no group, and no seat at another's table, goes straight to the lobby. */
function chooseFriends() {
  const waiting = waitingLinks();
  if (waiting.every(({ isOwn }) => isOwn)) return go("friends");
  return openScreen({
    id: "friends-menu",
    title: () => t("menu.friends"),
    body: () => html`<div class="entries">
      ${waiting.map(({ kind, title, detail, open }) => entry(title, detail, open, { id: `waiting-${kind}` }))}
      ${entry(t("menu.new-table"), "", () => go("friends", undefined, true), { id: "new-table", kind: "half" })}
      ${entry(t("menu.groups"), "", () => go("groups"), { id: "open-groups", kind: "half" })}
    </div>`,
  });
}

function entries() {
  const off = device.status !== "ready";
  /**
   * @param {string} name
   * @param {() => unknown} open
   */
  const described = (name, open, options = {}) =>
    entry(t(`menu.${name}`), t(`menu.${name}.holds`), open, { id: `open-${name}`, ...options });
  return [
    described("new-game", () => go("new-game"), { off, kind: "main" }),
    described("friends", chooseFriends, { off }),
    described("practice", () => go("practice"), { off }),
    described("rules", () => go("rules")),
    described("history", () => go("history"), { off }),
    entry(t("menu.settings"), "", () => go("settings"), {
      id: "open-settings",
      kind: "half",
      off: device.status === "elsewhere",
    }),
    entry(t("menu.backup"), "", () => go("backup"), { id: "open-backup", kind: "half" }),
  ];
}

/** Says why some entries are off, where that is so. */
function status() {
  if (device.status === "failed")
    return html`<p class="problem">${faultText()} ${retryButton("retry-python", "")}</p>`;
  if (device.status === "loading") return html`<p class="note">${t("loading.download")}</p>`;
  return html`<p class="note">${offlineText()} ${offline.updateWaiting ? t("notice.update") : ""}</p>`;
}

export function openMenu() {
  openScreen({
    id: "menu",
    title: () => t("menu"),
    body: () => html`<div class="entries">${entries()}</div>${status()}`,
  });
}
