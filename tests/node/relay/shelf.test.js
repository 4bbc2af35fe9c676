import assert from "node:assert/strict";
import { test } from "node:test";
import { MINUTE, SECOND } from "../../../site/js/platform/timing/clock.js";
import { checkRelay } from "../../../site/js/relay/check.js";
import { newSecret } from "../../../site/js/relay/keys.js";
import { KINDS, Pool } from "../../../site/js/relay/pool.js";
import { Shelf } from "../../../site/js/relay/shelf.js";
import { Calendar } from "../../../site/js/relay/signing.js";
import { TestClock } from "./support/clock.js";
import { HABITS, TestRelay, testNetwork } from "./support/relays.js";

const RELAY = "wss://relay.example";
const SECRET = newSecret();
const WITH_AUTH = Object.keys(HABITS).filter((name) => name.startsWith("AUTH"));

function world(habits = {}) {
  const clock = new TestClock();
  return { clock, relay: new TestRelay(clock, RELAY, habits) };
}

/** A shelf, with all that it has told Python. `read` and `write` return the news that follows. */
async function page({ clock, relay }, clockError = 0) {
  const network = testNetwork(clock, [relay], clockError);
  const [calendar, heard] = [new Calendar(network), []];
  const shelf = new Shelf(network, RELAY, SECRET, calendar);
  shelf.onNews = (type, event) => heard.push(event ? `${type} ${event.name} ${event.text}` : type);
  async function after(action) {
    heard.length = 0;
    action();
    await clock.run(3 * SECOND);
    return heard;
  }
  await after(() => shelf.socket.dial());
  return {
    heard,
    read: (age) => after(() => shelf.read(age && calendar.seconds - age)),
    write: (name, text, age = 0) => after(() => shelf.write({ name, text, date: calendar.seconds - age })),
  };
}

test("a slot is sealed, comes live to whoever listens, and is stored for whoever comes later", async () => {
  const there = world();
  const [writer, listener] = [await page(there), await page(there)];
  assert.deepEqual(listener.heard.splice(0), ["up", "end"]);
  assert.deepEqual(await writer.write("one", "Vovó won"), ["live one Vovó won"]);
  assert.deepEqual(listener.heard, ["live one Vovó won"]);
  assert.deepEqual((await page(there)).heard, ["up", "stored one Vovó won", "end"]);
  assert.doesNotMatch(JSON.stringify(there.relay.offered), /Vovó/);
});

test("older slots are read by date, and no request is left open but the subscription", async () => {
  const there = world();
  const { read, write } = await page(there);
  await write("old", "a", 30);
  await write("new", "b");
  assert.deepEqual(await read(20), ["stored old a", "end"]);
  assert.deepEqual(await read(null), ["stored old a", "stored new b", "end"]);
  assert.equal([...there.relay.sockets][0].subscriptions.length, 1);
});

for (const habit of ["AUTH to read", "AUTH on connecting"]) {
  test(`under "${habit}", what a relay says before it knows us is not taken for emptiness`, async () => {
    const there = world();
    await (await page(there)).write("one", "a");
    Object.assign(there.relay, HABITS[habit]());
    const { heard } = await page(there);
    assert.deepEqual(heard.slice(heard.indexOf("end") - 2), ["up", "stored one a", "end"]);
  });
}

test("a relay that challenges and serves us anyway is read only once", async () => {
  const there = world();
  await (await page(there)).write("one", "a");
  there.relay.demandsAuth = "idly";
  const { heard } = await page(there);
  await there.clock.run(MINUTE);
  assert.deepEqual(heard, ["up", "stored one a", "end"]);
});

for (const habit of WITH_AUTH) {
  for (const clockError of [0, 60 * MINUTE]) {
    test(`under "${habit}", with a clock ${clockError} ms out, a move gets through`, async () => {
      const { clock, relay } = world(HABITS[habit]());
      const use = {
        relays: [RELAY],
        topic: "topic",
        secret: newSecret(),
      };
      const pool = new Pool(testNetwork(clock, [relay], clockError), use);
      pool.onReconnect = () => pool.publish(KINDS.fromHost, "move");
      pool.open();
      await clock.until(() => relay.accepted.length > 0 && pool.connection === "online", 15 * SECOND);
    });
  }
}

test("a write that is refused for its date is reported, and the calendar is corrected", async () => {
  const there = world();
  const { write } = await page(there, 60 * MINUTE);
  assert.deepEqual(await write("one", "a"), ["refused"]);
  assert.deepEqual(await write("one", "a"), ["live one a"]);
});

test("what is not a slot of ours never reaches Python", async () => {
  const there = world();
  const { heard, write } = await page(there);
  await write("one", "a");
  const [sound] = there.relay.accepted;
  heard.length = 0;
  const faults = [{ content: "AAAA" }, { tags: [] }, { tags: [["d", 1]] }, { created_at: -1 }, { id: null }];
  for (const event of [null, 1, ...faults.map((fault) => ({ ...sound, ...fault }))]) {
    there.relay.inject(JSON.stringify(["EVENT", "table", event]));
  }
  await there.clock.run(SECOND);
  assert.deepEqual(heard, []);
});

for (const [name, verdict, stores, habits = HABITS[name](), clockError = 0] of [
  ...["strfry", "no OK", ...WITH_AUTH].map((habit) => [habit, "works", true]),
  ["a wrong clock on the phone", "works", true, {}, 60 * MINUTE],
  ["says OK and keeps nothing", "works", false, { stores: false }],
  ["refuses stored kinds", "works", false, { refuses: ({ kind }) => kind === 30078 && "blocked: kind" }],
  ["down", "unreachable", false, { isUp: false }],
]) {
  test(`with "${name}", the connection check finds that storing ${stores ? "works" : "fails"}`, async () => {
    const { clock, relay } = world(habits);
    const checking = checkRelay(testNetwork(clock, [relay], clockError), RELAY);
    await clock.run(20 * SECOND);
    const finding = await checking;
    assert.deepEqual([finding.verdict, finding.stores, relay.sockets.size], [verdict, stores, 0]);
  });
}
