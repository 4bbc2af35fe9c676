// How to put the game on the home screen, where the browser has no dialog for it.
import { html, nothing } from "lit-html";
import { t } from "../../i18n/i18n.js";
import { openScreen } from "../../services/dialogs.js";

export function openInstallHelp() {
  const isApple = "standalone" in navigator;
  openScreen({
    id: "install",
    title: () => t("links.install"),
    body: () => html`<p>${t(isApple ? "install.how-ios" : "install.how")} ${t("install.why")}</p>
      ${isApple ? html`<p class="note">${t("install.own-storage")}</p>` : nothing}`,
  });
}
