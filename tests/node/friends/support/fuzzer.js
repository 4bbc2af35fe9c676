// Feeds mutated notes, bulletins and relay frames to a live room. Each must be accepted or dropped cleanly.

import assert from "node:assert/strict";
import { Guest } from "../../../../site/js/friends/room/guest.js";
import { Playback } from "../../../../site/js/friends/room/playback.js";
import { Malformed, readNote } from "../../../../site/js/friends/room/validate.js";
import { Evening, viewOf } from "./evening.js";
import { RelayedLinks } from "./links.js";

const ODD_VALUES = [
  ...[null, true, false, 0, 1, 7, 8, -1, 0.5, 1e9, 2 ** 53, 1e300],
  ...[
    "",
    "JK",
    "1X",
    "stock",
    "discard 7H",
    "over",
    "__proto__",
    "<img src=x>",
    "\ud800",
    "\0",
    "x".repeat(900),
  ],
  ...[
    [],
    [[]],
    Array(5000).fill(0),
    {},
    { length: 3 },
    { toString: 1 },
    JSON.parse('{"__proto__": {"me": 0}}'),
  ],
];

export function mutate(chance, value) {
  if (typeof value === "object" && value !== null && Object.keys(value).length > 0 && chance.happens(0.95)) {
    const copy = Array.isArray(value) ? [...value] : { ...value };
    const key = chance.pick(Object.keys(value));
    if (chance.happens(0.08)) delete copy[key];
    else copy[key] = mutate(chance, copy[key]);
    return copy;
  }
  if (typeof value === "string" && chance.happens(0.5)) {
    const at = chance.below(value.length + 1);
    return value.slice(0, at) + chance.pick(["", '"', "0", "A", "]"]) + value.slice(at + chance.below(3));
  }
  return typeof value === "number" && chance.happens(0.5)
    ? value + chance.pick([-1, 1])
    : chance.pick(ODD_VALUES);
}

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

/** Returns how many of each kind were accepted and dropped. */
export async function fuzz(python, cases, seed) {
  const tally = {};
  const count = (kind, isAccepted) => {
    const outcome = `${kind} ${isAccepted ? "accepted" : "dropped"}`;
    tally[outcome] = (tally[outcome] ?? 0) + 1;
  };
  const evening = await Evening.dealt(python, ["Ana", "Bia"], { seed, rules: "cacheta", size: 4 });
  evening.guests.Ana.say("nice");
  await evening.finishRound();
  evening.host.moveOn(evening.table.view.roundId);
  await evening.settle();
  const messages = evening.links.sent.map(({ message }) => message);
  fuzzBulletins(
    evening,
    messages.filter(({ own }) => own?.has("Ana")),
    cases,
    count,
  );
  await fuzzNotes(
    evening,
    messages.filter(({ note }) => note),
    cases,
    count,
  );
  await fuzzFrames(python, Math.ceil(cases / 4), seed, count);
  return tally;
}

function fuzzBulletins({ chance, clock }, samples, cases, count) {
  const link = { send() {}, pool: { close() {} } };
  for (let done = 0; done < cases; done++) {
    const data = { name: "Ana", number: 0, saw: 0, ready: "", ending: null };
    const guest = new Guest({ link, clock, data, save() {} });
    const playback = new Playback(
      clock,
      "",
      () => 0,
      () => {},
    );
    const at = 1 + chance.below(samples.length - 1);
    const [sound, next] = [samples[at - 1], samples[at]].map(({ shared, own }) => [shared, own.get("Ana")]);
    link.onBulletin(1, ...sound);
    const before = guest.news;
    playback.follow(before);
    const part = chance.below(2);
    link.onBulletin(2, ...overTheWire(next.with(part, mutate(chance, next[part]))));
    const isAccepted = guest.news !== before;
    assert.equal(data.saw, isAccepted ? 2 : 1);
    playback.follow(guest.news);
    const view = viewOf(guest);
    if (view)
      assert.ok(
        [view.turn, view.me ?? 0, ...view.log.map(({ seat }) => seat)].every((seat) => view.seats[seat]),
      );
    guest.stop();
    count("bulletin", isAccepted);
  }
}

/** From Ana, who is not due, and from strangers: whatever they send, the cards stay as they are. */
async function fuzzNotes(evening, samples, cases, count) {
  const { chance, clock, host, links } = evening;
  await evening.playUntil(() => evening.table.due === 2);
  await evening.settle();
  const { at } = evening.table.view;
  const bia = () => ({ ...host.roster.inSeat(2), heard: 0 });
  const before = bia();
  for (let done = 0; done < cases; done++) {
    const note = overTheWire(mutate(chance, { ...chance.pick(samples).note, move: { at, move: "stock" } }));
    links.guestLink(chance.pick(["Ana", `Stranger ${done % 40}`])).send(2 ** 50 + done, note);
    try {
      count("note", readNote(note));
    } catch (error) {
      assert.ok(error instanceof Malformed, error);
      count("note", false);
    }
    if (done % 100 === 99) await clock.run(200);
    links.sent.length = 0;
  }
  await evening.settle();
  assert.deepEqual([evening.table.view.at, bia()], [at, before]);
  await evening.playUntil(() => viewOf(evening.guests.Bia).at.step > at.step, [evening.guests.Bia]);
}

/** One of two relays sends damaged copies of all that passed through it. */
async function fuzzFrames(python, cases, seed, count) {
  const evening = await Evening.dealt(python, ["Ana"], { seed, links: RelayedLinks });
  const { chance, clock } = evening;
  const [relay] = evening.links.relays;
  const state = () => JSON.stringify(evening.everyone.map(({ news }) => [news.now.view, news.people]));
  const before = state();
  for (let done = 0; done < cases; done++) {
    const event = chance.pick(relay.accepted);
    const frame = chance.pick([
      ["EVENT", "table", event],
      ["OK", event.id, true, ""],
    ]);
    const text = JSON.stringify(chance.happens(0.8) ? mutate(chance, frame) : frame);
    relay.inject(chance.happens(0.2) ? mutate(chance, text) : text);
    await clock.run(20);
    assert.equal(state(), before);
    count("frame", false);
  }
  await evening.playUntil(() => viewOf(evening.guests.Ana).at.step > 5);
}
