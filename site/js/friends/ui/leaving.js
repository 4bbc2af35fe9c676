// Leaving a table. A host passes it on, or closes it for everyone.
import { html } from "lit-html";
import { button } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { closeScreens, confirm, openScreen } from "../../services/dialogs.js";

/** @import { Party } from "./party.js" */

/** @returns {Promise<"stay" | "close" | "pass-on">} */
const askHost = () =>
  new Promise((resolve) => {
    /** @type {"stay" | "close" | "pass-on"} */
    let choice = "stay";
    const choose = (/** @type {typeof choice} */ chosen, /** @type {() => void} */ close) => () => {
      choice = chosen;
      close();
    };
    openScreen({
      id: "confirm",
      title: () => t("friends.leave.title"),
      body: (close) => html`<p>${t("friends.pass-on.text")}</p>
        ${button(t("friends.close"), choose("close", close), { id: "close-table" })}`,
      footer: (close) => [
        button(t("friends.leave.no"), close, { id: "no" }),
        button(t("friends.pass-on"), choose("pass-on", close), { id: "yes", kind: "main" }),
      ],
      onClose: () => resolve(choice),
    });
  });

/**
 * Asks first, unless nobody would notice. Resolves to whether they have left.
 * @param {Party} party
 */
export async function leaveTable(party) {
  const { host, news, session } = party;
  if (host && news?.people.some(({ id, left }) => id !== news.me && !left)) {
    const choice = await askHost();
    if (choice === "stay") return false;
    if (choice === "close") {
      closeScreens();
      await session.close();
      return true;
    }
  } else if (party.view && !party.isIdle) {
    const text = () => t(host ? "friends.leave.alone" : "friends.leave.text");
    if (!(await confirm("friends.leave", text))) return false;
  }
  await party.leave();
  return session.isStopped;
}

/** @param {Party} party */
export const leaveButton = (party) =>
  button(t("friends.leave"), () => leaveTable(party), { id: "leave-table" });
