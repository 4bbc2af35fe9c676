// The invitation to a table or a group: one button, with WhatsApp and a QR code one step further in.
import { html } from "lit-html";
import { encode } from "uqr";
import { button } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { openScreen } from "../../services/dialogs.js";
import { shareButton } from "../../services/sharing.js";

/**
 * @param {string} link
 * @param {string} text the message, with the link
 */
function openOtherWays(link, text) {
  const { size, data } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  openScreen({
    id: "qr-code",
    title: () => t("invite"),
    body: () => html`<svg class="qr" data-testid="qr-code" viewBox="0 0 ${size} ${size}" role="img" aria-label=${t("invite.qr")}
      ><path d="M0 0h${size}v${size}H0z" fill="#fff"/><path d=${squares} fill="#000"/></svg>
      <p class="note">${t("invite.qr.text")}</p>`,
    // The app's own scheme: through wa.me, the link's secret would pass through a web server.
    footer: () => html`${shareButton(t("invite.copy"), { text: link }, { id: "copy", onlyCopies: true })}
      <a class="button main" data-testid="whatsapp" href="whatsapp://send?text=${encodeURIComponent(text)}" target="_blank" rel="noreferrer">WhatsApp</a>`,
  });
}

/**
 * @param {string} link the whole address
 * @param {{preset?: string, group?: string}} table its game, and its group's name
 */
export function invitationText(link, { preset, group }) {
  const game = t(`invite.game.${preset === "cacheta" || preset === "pifpaf" ? preset : "base"}`);
  return `${t(group ? "invite.to-group" : "invite.to-table", { game, name: group ?? "" })} ${link}`;
}

/**
 * @param {string} link the whole address
 * @param {{preset?: string, group?: string, kind?: string}} table as above, and the button's classes
 */
export function inviteButton(link, { kind, ...table }) {
  const text = invitationText(link, table);
  return html`<div class="inviting">
    ${shareButton(t("invite"), { text }, { id: "invite", kind })}
    ${button(t("invite.other-ways"), () => openOtherWays(link, text), { id: "show-qr", kind: "plain other-ways" })}
    <input class="unseen" readonly tabindex="-1" data-testid="invite-link" aria-label=${t("invite.link")} .value=${link}>
  </div>`;
}
