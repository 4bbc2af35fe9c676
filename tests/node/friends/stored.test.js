import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import SCHEMA from "../../../site/js/friends/session/schema.json" with { type: "json" };
import { Stored } from "../../../site/js/friends/stored.js";
import { PROTOCOL_VERSION } from "../../../site/js/friends/transport/envelopes.js";
import { parseInvitation } from "../../../site/js/friends/transport/invitation.js";
import { memoryStore } from "./support/browser.js";
import { Evening } from "./support/evening.js";
import { RelayedLinks } from "./support/links.js";
import { Python } from "./support/python.js";

const python = new Python();
after(() => python.stop());

const sample = (name) => readFileSync(new URL(`../../data/formats/${name}`, import.meta.url), "utf8");
const storedWith = (values, setAside) => new Stored(memoryStore(values, setAside), () => 1);
const invitationTo = (host) => ({ secret: "s", host, relays: [] });

/** A host's browser and a guest's, as they were stored, come back to their room. */
async function reopened(host, guest, invitation) {
  const evening = new Evening(python, { links: RelayedLinks });
  await evening.clock.run(10 * 60_000);
  const browsers = [evening.add("host", host).open(invitation), evening.add("guest", guest).open(invitation)];
  await evening.clock.until(() => browsers[1].client.isAnswered && browsers[1].news.me);
  return [evening, ...browsers];
}

test("a room, a visit, a played round and an invitation of version 1 go on where they were", async () => {
  const { hosting, friends, visits, played } = JSON.parse(sample("friends-1.json"));
  const invitation = parseInvitation(sample("invitation-1.txt"), "pife.example");
  const choices = { name: "Dona", face: null, relays: invitation.relays, muted: true, signals: true };
  assert.deepEqual(storedWith({ friends }).choices, choices);
  assert.deepEqual(storedWith({ hosting }).visits[0].invitation, invitation);

  const [evening, host, guest] = await reopened({ hosting }, { visits, played }, invitation);
  const { at, me, phase, hand } = guest.view;
  assert.deepEqual(
    [at.round, me, phase, hand.join(" ")],
    [2, 1, "discard", "5H 7H 8H QH 8D KD AC 2C 8C 10C"],
  );
  host.open(invitation);
  await evening.playUntil(() => guest.view.at.step > at.step);
  assert.deepEqual([host.me.name, JSON.parse(host.values.hosting).version], ["Dona", 2]);
  await guest.ask("keep-round", guest.stored.rounds[0]);
  assert.equal((await guest.ask("history", {})).rounds[0].me, 1);
});

test("a group's table and a member's visit of version 2 go on where they were", async () => {
  const stored = JSON.parse(sample("friends-2.json"));
  const [{ invitation, group }] = storedWith(stored.guest).groups;
  assert.equal(storedWith(stored.guest).groupName(group), "Domingo");
  const [evening, , guest] = await reopened(stored.host, stored.guest, invitation);
  assert.deepEqual(
    [guest.view.at.round, guest.me.name, guest.me.face, guest.view.hand.join(" ")],
    [2, "Zé", 4, "9H QH AD JD KD 4C 4C JC QC"],
  );
  await evening.finishRound();
  const { news, client } = guest;
  assert.equal(
    await guest.ask("check-deal", { link: news.now.link, ...client.evidence.about(news, news.now) }),
    "fair",
  );
  assert.equal(guest.stored.rounds.length, 2);
});

test("what cannot be read is set aside, and the page starts afresh", () => {
  const setAside = [];
  const stored = storedWith(
    { hosting: "{", visits: "null", played: '{"version":3}', friends: "7", groups: "" },
    setAside,
  );
  assert.deepEqual(
    [
      stored.hosted,
      stored.rounds,
      stored.choices.name,
      stored.visitTo(invitationTo("h")).name,
      stored.groupName("g"),
    ],
    [[], [], "", "", ""],
  );
  assert.deepEqual(setAside.sort(), ["friends", "groups", "hosting", "played", "visits"]);
});

test("a guest has one key for each room, and no number of other tables crowds out a group or a hosted room", () => {
  const stored = storedWith({});
  const [first, group, hosted] = ["first", "group", "hosted"].map((room) =>
    stored.visitTo(invitationTo(room)),
  );
  group.group = "g";
  stored.keepHosted({ room: "hosted", document: "", isUnfinished: true });
  for (const visit of [first, group, hosted]) stored.keepVisit(visit);
  assert.notEqual(first.secret, group.secret);
  assert.deepEqual(stored.visitTo(first.invitation), first);
  for (let room = 0; room < 20; room++) stored.keepVisit(stored.visitTo(invitationTo(`${room}`)));
  assert.deepEqual([stored.visits.length, stored.visits.slice(0, 2)], [10, [group, hosted]]);
});

test("a new table overwrites no unfinished match", () => {
  const stored = storedWith({});
  for (const [room, isUnfinished] of [
    ["match", true],
    ["lobby", false],
    ["new", false],
  ]) {
    stored.keepHosted({ room, document: room, isUnfinished });
  }
  assert.deepEqual(
    stored.hosted.map(({ document }) => document),
    ["match", "new"],
  );
});

test("the messages between devices do not change without the protocol's version", () => {
  const digest = createHash("sha256").update(JSON.stringify(SCHEMA)).digest("hex").slice(0, 12);
  assert.deepEqual(
    [PROTOCOL_VERSION, digest],
    [2, "9e5bc0e08255"],
    `A cached page would drop these messages unexplained. If the old ones were released, raise PROTOCOL_VERSION. The digest is now ${digest}.`,
  );
});
