import assert from "node:assert/strict";
import { test } from "node:test";
import { publicKeyOf } from "../../../site/js/relay/keys.js";
import { SessionLoop } from "../../../site/js/relay/session-loop.js";
import { TestClock } from "./support/clock.js";
import { TestRelay, testNetwork } from "./support/relays.js";

const secret = "7".repeat(64);
const CHANNEL = {
  room: publicKeyOf(secret),
  roomSecret: secret,
  relays: [],
  secret,
  key: publicKeyOf(secret),
};
const UPDATE = { channel: CHANNEL, bulletins: [], letters: [], trusted: ["seated"], wakeAt: null, view: {} };

test("what arrives before Python waits, only the latest of a kind is heard, and a seat goes before a flood", async () => {
  const clock = new TestClock();
  const relay = new TestRelay(clock, "wss://one.example");
  const asked = [];
  const loop = new SessionLoop(testNetwork(clock, [relay]), {
    ask: async (op, { message }) =>
      asked.push(message ? `${message.sender} ${message.number}` : op) && UPDATE,
    presence: () => ({ here: true, reading: false }),
    relaysFor: () => [relay.address],
    onUpdate() {},
    onFailure: assert.fail,
  });
  const link = loop.connect(CHANNEL);
  await clock.run(1000);
  for (const [sender, number] of [
    ["stranger", 1],
    ["seated", 1],
    ["other", 1],
    ["seated", 2],
  ]) {
    link.onMessage({ kind: "note", sender, number });
  }
  await clock.run(1000);
  assert.deepEqual(asked, []);
  await loop.start({ op: "session-enter" });
  await clock.run(1000);
  assert.deepEqual([asked, loop.link], [["session-enter", "seated 2", "stranger 1", "other 1"], link]);
});
