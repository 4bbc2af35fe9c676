import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import SHAPES from "../../../site/js/friends/room/shapes.json" with { type: "json" };
import { Stored } from "../../../site/js/friends/stored.js";
import { PROTOCOL_VERSION } from "../../../site/js/friends/transport/envelopes.js";
import { parseInvitation } from "../../../site/js/friends/transport/invitation.js";
import { Evening, viewOf } from "./support/evening.js";
import { Python } from "./support/python.js";

const python = new Python();
after(() => python.stop());

const sample = (name) => readFileSync(new URL(`../../data/formats/${name}`, import.meta.url), "utf8");

function storedWith(values, setAside = []) {
  return new Stored({
    read: (key) => values[key] ?? null,
    write: (key, text) => (values[key] = text),
    setAside: (key) => setAside.push(key) && delete values[key],
  });
}

test("a room, a visit, a played round and an invitation of version 1 go on where they were", async () => {
  const stored = storedWith(JSON.parse(sample("friends-1.json")));
  const invitation = parseInvitation(sample("invitation-1.txt"), "pife.example");
  assert.deepEqual(stored.choices, { name: "Dona", relays: invitation.relays, muted: true, signals: true });
  assert.equal(stored.room.secret, invitation.secret);

  const evening = Evening.resumed(python, stored.room, stored.visitTo(invitation.host));
  const { guest } = evening.guests;
  await evening.clock.until(() => guest.news?.me);
  const { at, me, phase, hand } = viewOf(guest);
  assert.deepEqual(
    [at.round, me, phase, hand.join(" ")],
    [2, 1, "discard", "5H 7H 8H QH 8D KD AC 2C 8C 10C"],
  );
  await evening.playUntil(() => viewOf(guest).at.step > at.step);
  await python.ask("keep-round", stored.rounds[0]);
  assert.equal((await python.ask("history", {})).rounds[0].me, 1);
});

test("what cannot be read is set aside, and the page starts afresh", () => {
  const setAside = [];
  const stored = storedWith(
    { hosting: "{", visits: "null", played: '{"version":2}', friends: "7" },
    setAside,
  );
  assert.deepEqual(
    [stored.room, stored.rounds, stored.choices.name, stored.visitTo("h").name],
    [null, [], "", ""],
  );
  assert.deepEqual(setAside.sort(), ["friends", "hosting", "played", "visits"]);
});

test("a guest has one key for each room, and keeps it", () => {
  const stored = storedWith({});
  const [first, second] = [stored.visitTo("one host"), stored.visitTo("another")];
  for (const visit of [first, second]) stored.keepVisit(visit);
  assert.notEqual(first.secret, second.secret);
  assert.deepEqual(stored.visitTo("one host"), first);
});

test("the messages between devices do not change without the protocol's version", () => {
  const digest = createHash("sha256").update(JSON.stringify(SHAPES)).digest("hex").slice(0, 12);
  assert.deepEqual(
    [PROTOCOL_VERSION, digest],
    [1, "eeb9947e8883"],
    `A cached page would drop these messages unexplained. If the old ones were released, raise PROTOCOL_VERSION. The digest is now ${digest}.`,
  );
});
