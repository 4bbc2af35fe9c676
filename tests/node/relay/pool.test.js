import assert from "node:assert/strict";
import { test } from "node:test";
import { MINUTE, SECOND } from "../../../site/js/platform/timing/clock.js";
import { checkRelay } from "../../../site/js/relay/check.js";
import { newSecret } from "../../../site/js/relay/keys.js";
import { KINDS, Pool } from "../../../site/js/relay/pool.js";
import SHIPPED from "../../../site/js/relay/relays.json" with { type: "json" };
import { TestClock } from "./support/clock.js";
import { HABITS, TestRelay, testNetwork } from "./support/relays.js";

const HOUR = 60 * MINUTE;

/** Devices at one table, over a relay for each set of habits. The first device's parts are also at the top level. */
async function table(habits, { devices: count = 1, clockError = 0 } = {}) {
  const clock = new TestClock();
  const relays = habits.map((each, index) => new TestRelay(clock, `wss://r${index}.example`, each));
  const network = testNetwork(clock, relays, clockError);
  const addresses = relays.map(({ address }) => address);
  const devices = Array.from({ length: count }, () => {
    const pool = new Pool(network, {
      relays: addresses,
      topic: "topic",
      secret: newSecret(),
    });
    const heard = [];
    pool.onEvent = ({ content }) => heard.push(content) > 0;
    return { pool, heard, say: (content) => pool.publish(KINDS.fromHost, content) };
  });
  assert.equal(relays[0].dials, 0);
  for (const { pool } of devices) pool.open();
  await clock.run(SECOND);
  for (const { pool, say } of devices) pool.onReconnect = () => say("again");
  return { clock, relays, devices, ...devices[0] };
}

const connected = (count, clockError = 0) => table(Array(count).fill({}), { clockError });

async function play({ clock, say }, moves, gap = 5 * SECOND) {
  for (let move = 0; move < moves; move++) {
    say(`${move}`);
    await clock.run(gap);
  }
}

const statuses = (pool) => pool.relays.map(({ status }) => status);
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
  assert.ok((await clock.until(() => contents(relays[1]).includes("again"))) < 15 * SECOND);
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
    const game = await table([{ refuses: () => reason }, {}]);
    const { relays, pool } = game;
    await play(game, 60);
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

test("no shipped relay is one of those reported to refuse a table", () => {
  const names = SHIPPED.map((address) => new URL(address).host);
  const refusers = /oxtr|bitcoiner|nos\.lol|nostr\.mom|damus|offchain|nostr\.net/;
  assert.deepEqual([names.length, names.filter((name) => refusers.test(name))], [5, []]);
});

for (const minutes of [3, 12, 30]) {
  for (const [trouble, start, end] of [
    [
      "was refusing",
      (relay) => (relay.refuses = () => "blocked: no"),
      (relay) => (relay.refuses = () => null),
    ],
    ["was down", (relay) => relay.kill(), (relay) => (relay.isUp = true)],
  ]) {
    for (const death of ["kill", "cutSilently"]) {
      test(`a relay that ${trouble} for ${minutes} minutes is recalled when the other dies (${death})`, async () => {
        const game = await table([{}, {}], { devices: 2 });
        const { clock, relays, devices, say } = game;
        start(relays[0]);
        await play(game, minutes * 2, 30 * SECOND);
        end(relays[0]);
        relays[1].isUp = false;
        relays[1][death]();
        say("move");
        assert.ok((await clock.until(() => devices[1].heard.includes("move"))) < 15 * SECOND);
      });
    }
  }
}

for (const [trouble, habits] of Object.entries({
  refusing: { refuses: () => "blocked: no" },
  "rate-limiting": { refuses: () => "rate limited" },
  dropping: { swallows: true },
  down: { isUp: false },
  hanging: { hangs: true },
})) {
  test(`after every relay was ${trouble}, play resumes within 15 s of one being willing`, async () => {
    for (const seconds of [9, 16, 33, 71, 605]) {
      const { clock, relays, devices, say } = await table([habits, habits], { devices: 2 });
      say("move");
      await clock.run(seconds * SECOND);
      assert.notEqual(devices[0].pool.connection, "online");
      Object.assign(relays[1], { refuses: () => null, swallows: false, isUp: true, hangs: false });
      const isPlaying = ({ pool, heard }) => pool.connection === "online" && heard.length > 0;
      assert.ok((await clock.until(() => devices.every(isPlaying))) < 15 * SECOND, `after ${seconds} s`);
    }
  });
}

for (const name of ["strfry", "nostr-rs-relay", "nostream", "khatru", "slow OK", "no OK"]) {
  test(`a relay like "${name}" keeps one connection through play, quiet and waking`, async () => {
    const game = await table([HABITS[name]()], { devices: 2 });
    const { clock, relays, devices, pool, say } = game;
    pool.onChange = () => assert.fail(pool.connection);
    await play(game, 3);
    await clock.run(10 * MINUTE);
    pool.wake();
    await clock.run(5 * SECOND);
    say("3");
    await clock.run(30 * SECOND);
    assert.deepEqual(devices[1].heard, ["0", "1", "2", "3"]);
    assert.deepEqual([relays[0].dials, relays[0].offered.length], [2, 4]);
    for (const { subscriptions } of relays[0].sockets) assert.equal(subscriptions.length, 1);
  });
}

test("`mute:` is no refusal", async () => {
  const game = await table([{ refuses: () => "mute: no one was listening for this" }]);
  await play(game, 10, SECOND);
  assert.deepEqual([game.pool.connection, game.relays[0].offered.length], ["silent", 10]);
});

for (const refusesByNotice of [false, true]) {
  test(`a request to slow down is understood in any wording${refusesByNotice ? ", as a notice" : ""}`, async () => {
    for (const reason of ["rate limited", "Rate limit exceeded", "blocked: too fast", "error: slow down"]) {
      const { clock, pool, say } = await table([{ refuses: () => reason, refusesByNotice }]);
      say("hello");
      await clock.run(SECOND);
      assert.equal(pool.connection, "rate-limited", reason);
    }
  });
}

for (const name of ["answers only REQ", "says OK and drops"]) {
  test(`a relay that "${name}" does not count as working, so a better one is recalled`, async () => {
    const { clock, relays, pool, say } = await table([HABITS[name](), { isUp: false }]);
    await clock.run(10 * MINUTE);
    say("move");
    assert.ok((await clock.until(() => pool.connection === "silent")) < 7 * SECOND);
    await clock.run(5 * MINUTE);
    assert.deepEqual(statuses(pool), ["silent", "unreachable"]);
    relays[1].isUp = true;
    assert.ok((await clock.until(() => relays[1].accepted.length > 0)) < 15 * SECOND);
    assert.deepEqual(statuses(pool), ["silent", "online"]);
  });
}

test("a subscription that a relay has lost without a word is made again", async () => {
  const { clock, relays, pool, heard, say } = await table([HABITS.khatru()]);
  for (const socket of relays[0].sockets) socket.subscriptions = [];
  say("move");
  assert.ok((await clock.until(() => heard.includes("move"))) < 15 * SECOND);
  assert.deepEqual([pool.connection, relays[0].dials], ["online", 1]);
});

test("six phones with no relay dial each under 30 times a minute, and out of step", async () => {
  const { clock, relays } = await table([HABITS["bans eager diallers"]()], { devices: 6 });
  const [relay] = relays;
  const start = clock.now();
  relay.kill();
  await clock.run(11 * MINUTE);
  const later = relay.dialTimes.filter((at) => at > start + MINUTE);
  assert.ok(later.length < 30 * 10, `${later.length} in ten minutes`);
  assert.ok(relay.dials - 6 - later.length <= 42, "in the first minute");
  const seconds = new Set(later.map((at) => Math.floor(at / SECOND)));
  assert.ok(seconds.size > later.length * 0.7);
  assert.ok(!relay.isBanning);
});

test("one good relay carries a table past relays with every bad habit, and each shows its state", async () => {
  const expected = {
    "answers only REQ": "silent",
    "says OK and drops": "silent",
    "15 events a key": "rate-limited",
    "15 events an address": "refused",
    "proof of work": "refused",
    "known keys only": "refused",
    "no OK": "online",
  };
  const game = await table(
    Object.keys(expected).map((name) => HABITS[name]()),
    { devices: 2 },
  );
  let shown = [];
  game.pool.onRelayChange = () => (shown = statuses(game.pool));
  game.pool.onChange = () => assert.fail(game.pool.connection);
  await play(game, 40, 1.5 * SECOND);
  assert.equal(new Set(game.devices[1].heard).size, 40);
  assert.deepEqual(shown, Object.values(expected));
});

const dropsAfter = (count) => ({
  refuses() {
    this.swallows = this.accepted.length >= count;
  },
});

for (const [name, verdict, habits = HABITS[name](), clockError = 0] of [
  ["strfry", "works"],
  ["khatru", "works"],
  ["no OK", "works"],
  ["on a phone whose clock is wrong", "works", {}, HOUR],
  ["down", "unreachable", { isUp: false }],
  ["answers only REQ", "silent"],
  ["says OK and drops", "silent"],
  ["15 events a key", "rate-limited"],
  ["15 events an address", "refused"],
  ["drops all after 15", "lossy", dropsAfter(15)],
  [
    "takes 32 kB at most",
    "refused",
    { refuses: ({ content }) => content.length > 32_768 && "invalid: too large" },
  ],
  ["has a wrong clock", "clock", { refuses: () => "invalid: created_at too late" }],
]) {
  test(`the connection check finds "${name}" to be "${verdict}", and hangs up`, async () => {
    const clock = new TestClock();
    const relay = new TestRelay(clock, "wss://relay.example", habits);
    const finding = checkRelay(testNetwork(clock, [relay], clockError), relay.address);
    await clock.run(20 * SECOND);
    assert.deepEqual([(await finding).verdict, relay.sockets.size], [verdict, 0]);
  });
}
