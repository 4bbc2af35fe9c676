// The connection check. A relay's `OK` does not prove delivery, so an event must pass from one socket to another.

import { SECOND, Timer } from "../../timing/clock.js";
import { newSecret, publicKeyOf } from "./keys.js";
import { KINDS, Pool } from "./pool.js";

/** @import { Network } from "./pool.js" */
/** @import { Objection } from "./relay.js" */

/** @typedef {{verdict: "works", milliseconds: number} | {verdict: "unreachable" | "silent" | Objection}} Finding */

const PATIENCE = 10 * SECOND;
/** As large as a full table's event, because some relays take only small ones. */
const TRIAL_SIZE = 12_000;

/**
 * @param {Network} network
 * @param {string} address
 * @returns {Promise<Finding>}
 */
export function checkRelay(network, address) {
  const { clock } = network;
  const topic = publicKeyOf(newSecret());
  const content = newSecret().padEnd(TRIAL_SIZE, "0");
  const [sender, listener] = [KINDS.fromGuest, KINDS.fromHost].map(
    (kind) =>
      new Pool(network, { relays: [address], topic, secret: newSecret(), listenTo: { kinds: [kind] } }),
  );
  const deadline = new Timer(clock);
  let sentAt = 0;

  return new Promise((resolve) => {
    /** @param {Finding} finding */
    function finish(finding) {
      deadline.clear();
      sender.close();
      listener.close();
      resolve(finding);
    }
    sender.onReconnect = listener.onReconnect = () => {
      if (sender.connection !== "online" || listener.connection !== "online") return;
      sentAt = clock.now();
      sender.publish(KINDS.fromHost, content);
    };
    // A wrong clock is not final: the pool corrects it if it can, and reconnects.
    sender.onChange = listener.onChange = () => {
      for (const { connection } of [sender, listener]) {
        if (connection === "unreachable" || connection === "refused" || connection === "rate-limited") {
          return finish({ verdict: connection });
        }
      }
    };
    listener.onEvent = (event) => {
      if (Object(event).content === content) finish({ verdict: "works", milliseconds: clock.now() - sentAt });
      return true;
    };
    deadline.set(PATIENCE, () => finish({ verdict: sender.relays[0].objection ?? "silent" }));
    sender.open();
    listener.open();
  });
}
