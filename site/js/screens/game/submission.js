import { t } from "../../i18n/i18n.js";
import { failureText } from "../../services/notices.js";
import { redraw } from "../../services/redraw.js";

/** A screen's requests to Python, with why the last one failed. */
export class Submission {
  failure = "";
  #key;

  /** @param {string} key of a string with a `{cause}` */
  constructor(key = "notice.refused") {
    this.#key = key;
  }

  /** @param {() => Promise<unknown>} request */
  async run(request) {
    this.failure = "";
    await request().catch((error) => (this.failure = t(this.#key, { cause: failureText(error) })));
    redraw();
  }
}
