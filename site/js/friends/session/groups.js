// Groups between storage and Python, which is given a ledger only when it is wanted.

import { Refusal } from "../../protocol/refusal.js";

/** @import { Changes, Questions, StoredGroup, Updates } from "../../protocol/messages.js" */
/** @import { Stored } from "../stored.js" */

/** @typedef {Questions & Updates & Pick<Changes, "keep-round">} Operations */
/**
 * Waits for Python, and rejects only with its `Refusal`.
 * @typedef {<Op extends keyof Operations>(op: Op, args: Operations[Op]["args"]) => Promise<Operations[Op]["answer"]>} AskPython
 */
/** @typedef {Extract<keyof Operations, `group-${string}`>} GroupOperation */

export class Groups {
  onChange = () => {};

  #python;
  #stored;
  /** @type {Map<string, string>} */
  #digests = new Map();

  /**
   * @param {AskPython} python
   * @param {Stored} stored
   */
  constructor(python, stored) {
    this.#python = python;
    this.#stored = stored;
  }

  /**
   * That of the ledger as it was last stored by this page.
   * @param {string} id
   */
  digestOf(id) {
    return this.#digests.get(id);
  }

  /**
   * A ledger that cannot be read is set aside, and the next table fills it in again.
   * @param {string} id
   */
  async open(id) {
    const document = this.#stored.groupDocument(id);
    try {
      this.keep(await this.#python("group-open", { id, document }));
    } catch (error) {
      if (!(error instanceof Refusal) || document === null) throw error;
      this.#stored.setGroupAside(id);
      this.keep(await this.#python("group-open", { id, document: null }));
    }
  }

  /**
   * Stores the group if the answer is one.
   * @template {GroupOperation} Op
   * @param {Op} op
   * @param {Operations[Op]["args"]} args
   * @returns {Promise<Operations[Op]["answer"]>}
   */
  async ask(op, args) {
    const answer = await this.#python(op, args).catch(async (error) => {
      if (!(error instanceof Refusal) || error.code !== "no-group") throw error;
      await this.open(args.id);
      return this.#python(op, args);
    });
    if ("document" in answer) this.keep(answer);
    else if ("group" in answer) this.keep(answer.group);
    return answer;
  }

  /** @param {StoredGroup} group */
  keep(group) {
    if (this.#digests.get(group.id) === group.digest && this.#stored.groupDocument(group.id)) return;
    this.#digests.set(group.id, group.digest);
    this.#stored.keepGroup(group);
    this.onChange();
  }
}
