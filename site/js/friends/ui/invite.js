// The invitation: to send, to copy, or to scan from this screen.
import { html, nothing } from "lit-html";
import { encode } from "uqr";
import { copyText } from "../../components/clipboard.js";
import { button, iconButton } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { openScreen } from "../../services/dialogs.js";
import { redraw } from "../../services/redraw.js";

let copied = { link: "", outcome: "" };
let drawn = { link: "", size: 0, path: "" };

/** @param {string} link */
function qrCode(link) {
  if (drawn.link !== link) {
    const { size, data } = encode(link, { border: 4 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    drawn = { link, size, path: squares.join("") };
  }
  return html`<svg class="qr" data-testid="qr-code" viewBox="0 0 ${drawn.size} ${drawn.size}" role="img" aria-label=${t("friends.qr")}
    ><path d="M0 0h${drawn.size}v${drawn.size}H0z" fill="#fff"/><path d=${drawn.path} fill="#000"/></svg>`;
}

/** @param {string} link */
const openCode = (link) =>
  openScreen({
    id: "qr-code",
    title: () => t("friends.qr"),
    body: () => html`${qrCode(link)}<p class="note">${t("friends.qr.text")}</p>`,
  });

/** @param {string} link */
async function copy(link) {
  copied = { link, outcome: await copyText(link, document.querySelector(".invite-link input")) };
  redraw();
}

/** These keep storage of their own, and close the page as soon as their user looks at a chat. */
const IN_APP_BROWSER = /Instagram|FBAN|FBAV|FB_IAB|musical_ly|Snapchat|\bLine\/|; wv\)/;

export const inAppHint = () =>
  IN_APP_BROWSER.test(navigator.userAgent)
    ? html`<p class="problem" data-testid="in-app-browser">${t("friends.in-app-browser")}</p>`
    : nothing;

/**
 * @param {string} link
 * @param {{preset?: string, group?: string}} table the game that is played, and the name of its group if it has one
 */
export function inviteTemplate(link, { preset, group }) {
  const game = t(`friends.game.${preset === "cacheta" || preset === "pifpaf" ? preset : "base"}`);
  const text = group
    ? t("group.invite.message", { game, name: group })
    : t("friends.invite.message", { game });
  const selectAll = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select();
  // Closing the system's share sheet rejects, and is no fault.
  const send = () => navigator.share({ text, url: link }).catch(() => {});
  // The app's own scheme: through wa.me, the room's secret would pass through a web server.
  const whatsApp = `whatsapp://send?text=${encodeURIComponent(`${text} ${link}`)}`;
  return html`<div class="invite">
    ${qrCode(link)}
    <div class="invite-link">
      <input readonly data-testid="invite-link" aria-label=${t("friends.invite.link")} .value=${link} @focus=${selectAll}>
      ${button(t("share.copy"), () => copy(link), { id: "copy" })}
    </div>
    <div class="invite-ways">
      <a class="button main" data-testid="whatsapp" href=${whatsApp} target="_blank" rel="noreferrer">WhatsApp</a>
      ${button(t("friends.qr"), () => openCode(link), { id: "show-qr", kind: "show-qr" })}
      ${"share" in navigator ? iconButton("share", t("share.send"), send) : nothing}
    </div>
    <p class="note" role="status">${copied.link === link ? t(copied.outcome) : nothing}</p>
  </div>`;
}
