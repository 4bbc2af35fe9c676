// Feeds mutated notes, bulletins and relay frames to a live room. Each must be accepted or dropped cleanly.

import assert from "node:assert/strict";
import { Client } from "../../../../site/js/friends/session/client.js";
import { readNews } from "../../../../site/js/friends/session/news.js";
import { Playback } from "../../../../site/js/friends/session/playback.js";
import { readNote, unlessMalformed } from "../../../../site/js/friends/session/validate.js";
import { Stored } from "../../../../site/js/friends/stored.js";
import { memoryStore } from "./browser.js";
import { Evening } from "./evening.js";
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
  const { Dona, Ana } = evening.browsers;
  Ana.client.say("nice");
  Dona.host.nameGroup("Domingo");
  await evening.finishRound();
  Dona.client.moveOn(evening.table.roundId);
  await evening.settle();
  const messages = evening.links.sent.map(({ message }) => message);
  const bulletins = messages.filter(({ parts }) => parts?.[Ana.session.link.key]);
  fuzzBulletins(evening, bulletins, cases, count);
  await fuzzNotes(
    evening,
    messages.filter(({ note }) => note),
    cases,
    count,
  );
  await fuzzFrames(python, Math.ceil(cases / 4), seed, count);
  return tally;
}

function fuzzBulletins({ chance, clock, invitation, browsers }, samples, cases, count) {
  const { key } = browsers.Ana.session.link;
  const nothing = () => {};
  for (let done = 0; done < cases; done++) {
    const visit = { ...new Stored(memoryStore({}), clock.now).visitTo(invitation, "01"), name: "Ana" };
    const client = new Client({
      key,
      clock,
      visit,
      save: nothing,
      send: nothing,
      isOnline: nothing,
      keepRound: nothing,
    });
    const playback = new Playback(clock, "", () => 0, nothing);
    const receive = (number, [shared, own]) => {
      const news = readNews({ from: invitation.host, number, term: 1, shared, own });
      if (news && client.receive(news)) playback.follow(client.news);
      return news !== null;
    };
    const at = 1 + chance.below(samples.length - 1);
    const [sound, next] = [samples[at - 1], samples[at]].map(({ shared, parts }) => [shared, parts[key]]);
    assert.ok(receive(1, sound));
    const part = chance.below(2);
    const isAccepted = receive(2, overTheWire(next.with(part, mutate(chance, next[part]))));
    assert.equal(visit.saw.number, isAccepted ? 2 : 1);
    const view = client.news.now?.view;
    const seats = view ? [view.turn, view.me ?? 0, ...view.log.map(({ seat }) => seat)] : [];
    assert.ok(seats.every((seat) => view.seats[seat]));
    client.stop();
    count("bulletin", isAccepted);
  }
}

/** From Ana, who is not due, and from strangers: whatever they send, the cards stay as they are. */
async function fuzzNotes(evening, samples, cases, count) {
  const { chance, clock, links } = evening;
  const { Dona, Ana, Bia } = evening.browsers;
  await evening.untilDue(Bia);
  await evening.settle();
  const state = () => [evening.table.at, Dona.news.people.find(({ id }) => id === Bia.me.id), Bia.view.hand];
  const before = state();
  const { at } = evening.table;
  const strangers = Array.from({ length: 20 }, (_, index) => `${index + 10}`.repeat(32));
  for (let done = 0; done < cases; done++) {
    const sample = { ...chance.pick(samples).note, person: null, name: "Eva", move: { at, move: "stock" } };
    const note = overTheWire(mutate(chance, sample));
    const from = chance.pick([Ana.session.link.key, chance.pick(strangers)]);
    Dona.session.link.onMessage({ type: "note", from, number: 2 ** 50 + done, note });
    count(
      "note",
      unlessMalformed(() => readNote(note)),
    );
    await clock.run(25);
    links.sent.length = Dona.requests.length = 0;
  }
  await evening.settle();
  assert.deepEqual(state(), before);
  await evening.playUntil(() => Bia.view.at.step > at.step, [Bia]);
}

/** One of two relays sends damaged copies of all that passed through it. */
async function fuzzFrames(python, cases, seed, count) {
  const evening = await Evening.dealt(python, ["Ana"], { seed, links: RelayedLinks });
  const { chance, clock } = evening;
  const [relay] = evening.links.relays;
  const state = () => JSON.stringify(evening.everyone.map(({ news, view }) => [view, news.people]));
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
  await evening.playUntil(() => evening.browsers.Ana.view.at.step > 5);
}
