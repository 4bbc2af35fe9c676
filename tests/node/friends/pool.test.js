import assert from "node:assert/strict";
import { test } from "node:test";
import { checkRelay } from "../../../site/js/friends/transport/check.js";
import { newSecret } from "../../../site/js/friends/transport/keys.js";
import { KINDS, Pool } from "../../../site/js/friends/transport/pool.js";
import { MINUTE, SECOND } from "../../../site/js/timing/clock.js";
import { TestClock } from "./support/clock.js";
import { TestRelay, testNetwork } from "./support/relays.js";

const HOUR = 60 * MINUTE;

async function connected(count, clockError = 0) {
  const clock = new TestClock();
  const relays = Array.from({ length: count }, (_, index) => new TestRelay(clock, `wss://r${index}.example`));
  const pool = new Pool(testNetwork(clock, relays, clockError), {
    relays: relays.map(({ address }) => address),
    topic: "topic",
    secret: newSecret(),
    listenTo: { kinds: [KINDS.fromGuest] },
  });
  const say = (content) => pool.publish(KINDS.fromHost, content);
  assert.equal(relays[0].dials, 0);
  pool.open();
  await clock.run(SECOND);
  pool.onReconnect = () => say("again");
  return { clock, relays, pool, say };
}

const contents = (relay) => relay.accepted.map(({ content }) => content);

test("an event goes to every relay, and to one that comes back a moment later", async () => {
  const { clock, relays, pool, say } = await connected(3);
  relays[2].kill();
  say("old");
  say("new");
  assert.equal(pool.connection, "online");
  relays[2].isUp = true;
  await clock.run(SECOND);
  assert.deepEqual(relays.map(contents), [["old", "new"], ["old", "new"], ["new"]]);
});

test("with no relay it says so, and speaks again soon after one returns", async () => {
  const { clock, relays, pool } = await connected(2);
  for (const relay of relays) relay.kill();
  await clock.run(5 * MINUTE);
  assert.equal(pool.connection, "unreachable");
  relays[1].isUp = true;
  assert.ok((await clock.until(() => contents(relays[1]).includes("again"))) < 9 * SECOND);
});

test("a dead relay beside a live one is dialled rarely, and a quiet hour costs no event", async () => {
  const { clock, relays } = await connected(2);
  relays[0].kill();
  await clock.run(HOUR);
  assert.ok(relays[0].dials < 45);
  assert.deepEqual([relays[1].dials, relays[1].offered], [1, []]);
});

for (const [when, act, limit] of [
  ["the page is shown again", ({ pool }) => pool.wake(), 2 * SECOND],
  ["an event gets no answer", ({ say }) => say("hello"), 9 * SECOND],
  ["nothing happens", () => {}, MINUTE],
]) {
  test(`a dead socket that looks open is replaced when ${when}`, async () => {
    const wire = await connected(1);
    wire.relays[0].cutSilently();
    act(wire);
    assert.ok((await wire.clock.until(() => wire.relays[0].accepted.length > 0)) < limit);
  });
}

for (const reason of [
  "rate-limited: slow down",
  "pow: 28 bits",
  "blocked: no",
  "restricted: pay",
  "invalid: big",
]) {
  test(`a relay that answers "${reason}" is left alone while another works`, async () => {
    const { clock, relays, pool, say } = await connected(2);
    relays[0].refuses = () => reason;
    for (let count = 0; count < 60; count++) {
      say(`${count}`);
      await clock.run(5 * SECOND);
    }
    assert.deepEqual([relays[1].accepted.length, pool.connection], [60, "online"]);
    assert.ok(relays[0].offered.length <= 7);
  });
}

test("a lone relay that asks for a pause gets the latest event after it", async () => {
  const { clock, relays, pool, say } = await connected(1);
  relays[0].refuses = () => "rate-limited: slow down";
  say("first");
  await clock.run(SECOND);
  assert.equal(pool.connection, "rate-limited");
  relays[0].refuses = () => null;
  say("second");
  await clock.run(5 * SECOND);
  assert.deepEqual([contents(relays[0]), pool.connection], [["second"], "online"]);
});

for (const error of [-3 * HOUR, 5 * MINUTE]) {
  test(`a clock that is out by ${error / MINUTE} minutes is corrected`, async () => {
    const { clock, relays, say } = await connected(2, error);
    say("hello");
    assert.ok((await clock.until(() => relays.every((relay) => relay.accepted.length > 0))) < 5 * SECOND);
  });
}

test("a relay that ends the subscription is subscribed to again", async () => {
  const { clock, relays } = await connected(1);
  relays[0].inject('["CLOSED","table","error: shutting down"]');
  await clock.run(SECOND);
  assert.deepEqual([relays[0].dials, relays[0].sockets.size], [2, 1]);
});

for (const [verdict, state] of Object.entries({
  works: {},
  unreachable: { isUp: false },
  silent: { swallows: true },
  refused: { refuses: ({ content }) => content.length > 4096 && "invalid: too large" },
  "rate-limited": { refuses: () => "rate-limited: wait" },
  clock: { refuses: () => "invalid: created_at too late" },
})) {
  test(`the connection check finds a relay that is "${verdict}", and hangs up`, async () => {
    const clock = new TestClock();
    const relay = Object.assign(new TestRelay(clock, "wss://relay.example"), state);
    const finding = checkRelay(testNetwork(clock, [relay]), relay.address);
    await clock.run(MINUTE);
    assert.deepEqual([(await finding).verdict, relay.sockets.size], [verdict, 0]);
  });
}
