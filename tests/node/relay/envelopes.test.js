// The real keys and envelopes, against a relay and a guest that misbehave.

import assert from "node:assert/strict";
import { test } from "node:test";
import { decrypt, encrypt } from "nostr-tools/nip44";
import { finalizeEvent } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";
import {
  boxNote,
  labelOf,
  openBulletin,
  openEnvelope,
  PROTOCOL_VERSION,
  packBulletin,
  sealEnvelope,
} from "../../../site/js/relay/envelopes.js";
import { publicKeyOf, roomKeys, sharedKey } from "../../../site/js/relay/keys.js";
import { Link } from "../../../site/js/relay/link.js";
import { MOST_INFLATED_BYTES, pack, unpack } from "../../../site/js/relay/packing.js";
import { KINDS } from "../../../site/js/relay/pool.js";
import { TestClock } from "./support/clock.js";
import { fromPython } from "./support/python.js";
import { TestRelay, testNetwork } from "./support/relays.js";

const FAR_AHEAD = 2 ** 50;
const secretOf = (number) => `${number + 1}`.padStart(64, "7");
const SECRETS = { dona: secretOf(0), ana: secretOf(1), bia: secretOf(2), eva: secretOf(3) };
const KEYS = Object.fromEntries(Object.entries(SECRETS).map(([name, secret]) => [name, publicKeyOf(secret)]));
const ROOM = { room: publicKeyOf(secretOf(4)), roomSecret: secretOf(5) };
const { topic, key: roomKey } = roomKeys({ secret: ROOM.roomSecret, host: ROOM.room });

const pairKey = (name) => sharedKey(SECRETS[name], KEYS.dona);
const sign = (kind, content, secret) =>
  finalizeEvent({ kind, content, created_at: 1, tags: [["t", topic]] }, hexToBytes(secret));
/** A note boxed with one secret, in an envelope that may name another's key. */
const sealNote = (secret, number, { from = publicKeyOf(secret), key = roomKey } = {}) =>
  sealEnvelope(key, from, number, {
    to: KEYS.dona,
    box: boxNote(sharedKey(secret, KEYS.dona), number, "draw"),
  });

/** Dona hosts Ana and Bia, and has sent one bulletin, which signs the table over to Ana. */
async function table() {
  const clock = new TestClock();
  const relay = new TestRelay(clock, "wss://one.example");
  const [dona, ana] = ["dona", "ana"].map((name) => {
    const channel = { ...ROOM, relays: [relay.address], secret: SECRETS[name], key: KEYS[name] };
    const link = Object.assign(new Link(testNetwork(clock, [relay]), channel), { heard: [] });
    link.isHosting = () => name === "dona";
    link.isTrusted = (key) => key !== KEYS.eva && Object.values(KEYS).includes(key);
    link.onMessage = (message) => link.heard.push(message);
    const receive = link.pool.onEvent;
    link.pool.onEvent = (event) => [receive(event), clock.waitFor(link.opening)][0];
    link.pool.open();
    return link;
  });
  const settle = () => clock.run(4000);
  await settle();
  const parts = {
    [KEYS.ana]: { now: { hand: "Ana Clara's" } },
    [KEYS.bia]: { now: {}, before: { hand: [...SECRETS.bia, ...KEYS.bia, ...KEYS.ana, ...KEYS.eva] } },
  };
  const outgoing = {
    number: 5,
    term: 1,
    bulletin: { successor: KEYS.ana },
    parts,
    handover: "the whole room",
  };
  await dona.sendBulletin(outgoing);
  await settle();
  return { relay, dona, ana, settle, outgoing, bulletin: relay.accepted.at(-1) };
}

test("a relay sees no name, and a guest can open no box but their own, nor tell one from another", async () => {
  const { relay, ana, bulletin } = await table();
  assert.doesNotMatch(JSON.stringify(relay.offered), /Ana Clara|hand|successor/);
  assert.deepEqual(bulletin.tags, [["t", topic]]);
  assert.deepEqual(
    [ana.heard[0].own.now, ana.heard[0].handover],
    [{ hand: "Ana Clara's" }, "the whole room"],
  );
  const envelope = openEnvelope(bulletin, roomKey);
  for (const key of [pairKey("bia"), roomKey]) {
    await assert.rejects(openBulletin(envelope, KEYS.ana, key));
    assert.throws(() => decrypt(envelope.handover, key));
  }
  assert.equal(envelope.boxes[labelOf(KEYS.ana)].length, envelope.boxes[labelOf(KEYS.bia)].length);
});

test("a guest cannot pose as the host, even with the relay's help", async () => {
  const { relay, ana, settle, bulletin } = await table();
  const asHost = sealEnvelope(roomKey, KEYS.dona, FAR_AHEAD, {
    term: 9,
    ...(await packBulletin({}, [], null)),
  });
  const byBia = sign(KINDS.fromHost, asHost, SECRETS.bia);
  for (const event of [byBia, { ...byBia, pubkey: KEYS.dona }, { ...bulletin, content: asHost }]) {
    relay.inject(JSON.stringify(["EVENT", "table", event]));
    await settle();
  }
  assert.deepEqual(
    ana.heard.map(({ number }) => number),
    [5],
  );
});

test("nobody can pose as a guest, or speak without the invitation", async () => {
  const { relay, dona, ana, settle } = await table();
  ana.sendLetter({ to: KEYS.dona, number: 1, note: "hers" });
  await settle();
  const hers = openEnvelope(relay.accepted.at(-1), roomKey);
  const asAna = sign(KINDS.fromGuest, sealNote(SECRETS.bia, FAR_AHEAD, { from: KEYS.ana }), SECRETS.bia);
  const renumbered = encrypt(JSON.stringify({ ...hers, number: FAR_AHEAD }), roomKey);
  const uninvited = sign(KINDS.fromGuest, sealNote(SECRETS.eva, 1, { key: pairKey("eva") }), SECRETS.eva);
  for (const event of [
    uninvited,
    asAna,
    { ...asAna, pubkey: KEYS.ana },
    { ...asAna, pubkey: KEYS.ana, content: renumbered },
  ]) {
    relay.forward(event);
    await settle();
  }
  ana.sendLetter({ to: KEYS.dona, number: 2, note: "hers too" });
  await settle();
  assert.deepEqual(
    dona.heard.map(({ note }) => note),
    ["hers", "hers too"],
  );
});

test("what is replayed, in either order, is not heard again", async () => {
  const { relay, dona, ana, settle, outgoing } = await table();
  await dona.sendBulletin({ ...outgoing, number: 6 });
  for (const number of [1, 2]) ana.sendLetter({ to: KEYS.dona, number, note: number });
  await settle();
  for (const event of [...relay.accepted, ...relay.accepted.toReversed()]) relay.forward(event);
  await settle();
  assert.deepEqual([ana.heard.length, dona.heard.length], [2, 2]);
});

test("a flood from one guest and from many new keys uses up nobody else's allowance", async () => {
  const { relay, dona, ana, settle } = await table();
  for (let count = 0; count < 44; count++) {
    relay.forward(sign(KINDS.fromGuest, sealNote(SECRETS.bia, FAR_AHEAD + count), SECRETS.bia));
    if (count < 28)
      relay.forward(sign(KINDS.fromGuest, sealNote(secretOf(10 + count), 1), secretOf(10 + count)));
  }
  ana.sendLetter({ to: KEYS.dona, number: 1, note: "hers" });
  await settle();
  assert.deepEqual([dona.heard.length, dona.heard.at(-1).note], [40 + 24 + 1, "hers"]);
});

test("copies of a note under many new keys do not keep a newcomer waiting", async () => {
  const { relay, dona, settle } = await table();
  const content = sealNote(SECRETS.bia, 1);
  for (let count = 0; count < 30; count++)
    relay.forward(sign(KINDS.fromGuest, content, secretOf(10 + count)));
  relay.forward(sign(KINDS.fromGuest, sealNote(SECRETS.eva, 1), SECRETS.eva));
  await settle();
  assert.deepEqual(
    dona.heard.map(({ sender }) => sender),
    [KEYS.eva],
  );
});

test("what inflates past the limit is refused, and the next bulletin is read", async () => {
  const { relay, dona, ana, settle, outgoing } = await table();
  const bomb = await pack("0".repeat(20 * MOST_INFLATED_BYTES));
  assert.ok(bomb.length < 20_000);
  await assert.rejects(unpack(bomb), RangeError);
  relay.forward(
    sign(
      KINDS.fromHost,
      sealEnvelope(roomKey, KEYS.dona, 6, { term: 1, shared: bomb, boxes: {} }),
      SECRETS.dona,
    ),
  );
  await dona.sendBulletin({ ...outgoing, number: 7 });
  await settle();
  assert.deepEqual(
    ana.heard.map(({ number }) => number),
    [5, 7],
  );
});

test("a page of another version is told apart as older or newer", async () => {
  const { relay, dona, settle } = await table();
  for (const [number, version] of [PROTOCOL_VERSION - 1, PROTOCOL_VERSION + 1].entries()) {
    const envelope = JSON.stringify({ from: labelOf(KEYS.eva), version, number: number + 1 });
    relay.forward(sign(KINDS.fromGuest, encrypt(envelope, roomKey), SECRETS.eva));
  }
  await settle();
  assert.deepEqual(
    dona.heard.map(({ kind }) => kind),
    ["older", "newer"],
  );
});

test("a full room's largest event, a handover included, is under the 64 KiB that relays take", async (t) => {
  const { relay, dona, settle } = await table();
  for (const outgoing of fromPython("largest_bulletins")) await dona.sendBulletin(outgoing);
  await settle();
  const sizes = relay.offered.slice(1).map((event) => JSON.stringify(event).length);
  t.diagnostic(`${sizes} bytes`);
  assert.ok(sizes.length === 2 && sizes[0] < 48 * 1024 && sizes[1] < 60 * 1024, `${sizes} bytes`);
});
