/** @import { Problem } from "./messages.js" */

/** A request or an input that was understood and turned down. The string `error.<code>` puts it into words. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {Problem["values"]} values
   */
  constructor(code, values = {}) {
    super(code);
    this.code = code;
    this.values = values;
  }
}
