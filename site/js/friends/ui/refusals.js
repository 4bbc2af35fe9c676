import { t } from "../../i18n/i18n.js";
import { Refusal } from "../../protocol/refusal.js";
import { notify } from "../../services/notices.js";

/** The refusals of a link or a relay are whole sentences, unlike Python's. */
const OWN_CODES = /-(invitation|relays?)$/;

/**
 * Resolves to whether `work` ran to its end.
 * @param {() => unknown} work
 */
export async function reportingRefusal(work) {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal && OWN_CODES.test(error.code))) throw error;
    notify({ code: error.code, sticky: true, text: () => t(`error.${error.code}`, error.values) });
    return false;
  }
}
