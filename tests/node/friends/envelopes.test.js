// The real keys and envelopes, against a relay and a guest that misbehave.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { encrypt } from "nostr-tools/nip44";
import { finalizeEvent } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";
import {
  labelOf,
  openBulletin,
  openEnvelope,
  PROTOCOL_VERSION,
  sealBulletin,
  sealNote,
} from "../../../site/js/friends/transport/envelopes.js";
import { newSecret, publicKeyOf, roomKeys, sharedKey } from "../../../site/js/friends/transport/keys.js";
import { MOST_INFLATED_BYTES, pack, unpack } from "../../../site/js/friends/transport/packing.js";
import { KINDS } from "../../../site/js/friends/transport/pool.js";
import { Evening, viewOf } from "./support/evening.js";
import { RelayedLinks } from "./support/links.js";
import { Python } from "./support/python.js";

const python = new Python();
after(() => python.stop());

const FAR_AHEAD = 2 ** 50;

/** Ana is due. */
async function table() {
  const evening = await Evening.dealt(python, ["Ana Clara", "Bia"], { links: RelayedLinks });
  await evening.playUntil(() => evening.table.due === 1, [evening.host]);
  await evening.settle();
  const { links } = evening;
  const { topic, key } = roomKeys(links.invitation);
  const sign = (kind, content, secret) =>
    finalizeEvent({ kind, content, created_at: 1, tags: [["t", topic]] }, hexToBytes(secret));
  const note = {
    name: "Eva",
    here: true,
    saw: 0,
    ready: "",
    phrase: null,
    wantsAnswer: true,
    leaving: false,
  };
  return {
    evening,
    links,
    roomKey: key,
    relay: links.relays[0],
    ana: evening.guests["Ana Clara"],
    sign,
    pairKey: (name) => sharedKey(links.secretOf(name), links.invitation.host),
    draw: { ...note, move: { at: evening.table.view.at, move: "stock" } },
  };
}

const lastBulletin = (relay) => relay.accepted.findLast(({ kind }) => kind === KINDS.fromHost);

test("a relay sees no name, and a guest can open no box but their own, nor tell one from another", async () => {
  const { links, relay, roomKey, pairKey } = await table();
  assert.doesNotMatch(JSON.stringify(relay.offered), /Ana Clara|"hand"|"seats"/);
  for (const { tags } of relay.offered) assert.deepEqual(tags, [["t", roomKeys(links.invitation).topic]]);
  const envelope = openEnvelope(lastBulletin(relay), roomKey);
  const ana = publicKeyOf(links.secretOf("Ana Clara"));
  assert.equal((await openBulletin(envelope, ana, pairKey("Ana Clara"))).own.now.hand.length, 9);
  for (const key of [pairKey("Bia"), roomKey]) await assert.rejects(openBulletin(envelope, ana, key));
  const sizes = Object.values(envelope.boxes).map((box) => box.length);
  assert.deepEqual(sizes, [envelope.boxes[labelOf(ana)].length, sizes[0]]);
});

test("a guest cannot pose as the host, even with the relay's help", async () => {
  const { evening, links, relay, roomKey, sign, ana } = await table();
  const { shared } = await openBulletin(openEnvelope(lastBulletin(relay), roomKey), "", roomKey);
  const content = await sealBulletin(roomKey, FAR_AHEAD, { ...shared, closed: true }, []);
  const forged = sign(KINDS.fromHost, content, links.secretOf("Bia"));
  for (const event of [
    forged,
    { ...forged, pubkey: links.invitation.host },
    { ...lastBulletin(relay), content },
  ]) {
    relay.inject(JSON.stringify(["EVENT", "table", event]));
    await evening.settle();
  }
  assert.equal(ana.obstacle, null);
  await evening.playUntil(() => viewOf(ana).at.step > 5);
});

test("nobody can pose as a guest, or join without the invitation", async () => {
  const { evening, links, relay, roomKey, pairKey, sign, draw } = await table();
  const ana = publicKeyOf(links.secretOf("Ana Clara"));
  const asBia = sign(
    KINDS.fromGuest,
    sealNote(roomKey, ana, pairKey("Bia"), FAR_AHEAD, draw),
    links.secretOf("Bia"),
  );
  const anasLast = openEnvelope(
    relay.accepted.findLast(({ pubkey }) => pubkey === ana),
    roomKey,
  );
  const renumbered = encrypt(JSON.stringify({ ...anasLast, number: FAR_AHEAD }), roomKey);
  const uninvited = sealNote(pairKey("Eva"), publicKeyOf(links.secretOf("Eva")), pairKey("Eva"), 1, draw);
  relay.forward({ ...asBia, pubkey: ana });
  relay.forward({ ...asBia, pubkey: ana, content: renumbered });
  relay.forward(sign(KINDS.fromGuest, uninvited, links.secretOf("Eva")));
  await evening.settle();
  assert.deepEqual([evening.table.view.at, evening.host.news.people.length], [draw.move.at, 3]);
  await evening.playUntil(() => evening.table.view.at.step > 5);
});

test("a replay of the whole evening, in either order and after reloads, changes nothing", async () => {
  const { evening, relay } = await table();
  await evening.playUntil(() => evening.table.view.at.step > 8);
  await evening.settle();
  const state = () => evening.everyone.map(({ news }) => [news.now.view, news.people]);
  const before = state();
  const events = [...relay.accepted];
  evening.openHost();
  evening.openGuest("Bia");
  await evening.clock.run(100);
  for (const event of [...events, ...events.toReversed()]) relay.forward(event);
  await evening.settle();
  assert.deepEqual(state(), before);
});

test("a flood from one guest and from many new keys does not delay another guest's move", async () => {
  const { evening, links, relay, roomKey, pairKey, sign, draw, ana } = await table();
  const [bia, biasKey] = [publicKeyOf(links.secretOf("Bia")), pairKey("Bia")];
  for (let count = 0; count < 60; count++) {
    relay.forward(
      sign(KINDS.fromGuest, sealNote(roomKey, bia, biasKey, FAR_AHEAD + count, draw), links.secretOf("Bia")),
    );
    const secret = newSecret();
    relay.forward(
      sign(
        KINDS.fromGuest,
        sealNote(roomKey, publicKeyOf(secret), sharedKey(secret, links.invitation.host), 1, draw),
        secret,
      ),
    );
  }
  ana.play(draw.move.at, "stock");
  assert.ok((await evening.clock.until(() => viewOf(ana).hand.length === 10)) < 200);
  assert.ok(evening.host.news.people.length <= 16);
});

test("copies of a note under many new keys do not keep a newcomer waiting", async () => {
  const { evening, relay, sign } = await table();
  const { content } = relay.accepted.findLast(({ kind }) => kind === KINDS.fromGuest);
  const late = evening.openGuest("Late");
  await evening.settle();
  for (let count = 0; count < 40; count++) relay.forward(sign(KINDS.fromGuest, content, newSecret()));
  late.sit("Late");
  assert.ok((await evening.clock.until(() => late.news.me)) < 4000);
});

test("what inflates past the limit is refused, and the next bulletin is read", async () => {
  const { evening, links, relay, roomKey, sign, ana } = await table();
  const bomb = await pack("0".repeat(20 * MOST_INFLATED_BYTES));
  assert.ok(bomb.length < 20_000);
  await assert.rejects(unpack(bomb), RangeError);
  const number = openEnvelope(lastBulletin(relay), roomKey).number + 1;
  const content = encrypt(
    JSON.stringify({ version: PROTOCOL_VERSION, number, shared: bomb, boxes: {} }),
    roomKey,
  );
  const before = ana.news;
  relay.forward(sign(KINDS.fromHost, content, links.secretOf("host")));
  await evening.settle();
  assert.equal(ana.news, before);
  await evening.playUntil(() => viewOf(ana).at.step > 5);
});

test("when versions differ, the older side is the one told to update", async () => {
  const { evening, links, relay, roomKey, sign, ana } = await table();
  const speak = async (kind, name, version, number) => {
    const from = labelOf(publicKeyOf(links.secretOf(name)));
    relay.forward(
      sign(kind, encrypt(JSON.stringify({ version, number, from }), roomKey), links.secretOf(name)),
    );
    await evening.settle();
  };
  const answered = lastBulletin(relay);
  await speak(KINDS.fromGuest, "Eva", PROTOCOL_VERSION - 1, 1);
  assert.ok(!evening.host.isOutdated);
  assert.notEqual(lastBulletin(relay), answered, "the older guest learns the host's version from its answer");
  await speak(KINDS.fromGuest, "Eva", PROTOCOL_VERSION + 1, 2);
  assert.ok(evening.host.isOutdated);
  await speak(KINDS.fromHost, "host", PROTOCOL_VERSION + 1, FAR_AHEAD);
  assert.equal(ana.obstacle, "guest-outdated");
  await speak(KINDS.fromHost, "host", PROTOCOL_VERSION - 1, FAR_AHEAD + 1);
  assert.equal(ana.obstacle, "host-outdated");
});

test("a full table's largest event is well under the 64 KiB that relays take", async () => {
  const names = Array.from({ length: 11 }, (_, index) => `${index}`.padEnd(24, "é"));
  const evening = await Evening.dealt(python, names.slice(0, 7), { links: RelayedLinks, rules: "cacheta" });
  for (const name of names.slice(7)) await evening.arrive(name);
  for (const guest of Object.values(evening.guests).slice(0, 7)) guest.setHere(false);
  await evening.settle();
  for (const { id } of evening.host.news.people) evening.host.standIn(id);
  for (let round = 1; round <= 2; round++) {
    await evening.finishRound([evening.host]);
    for (const guest of round === 2 ? Object.values(evening.guests) : []) guest.setHere(true);
    await evening.settle();
    evening.host.moveOn(evening.table.view.roundId);
    await evening.settle();
  }
  const largest = Math.max(...evening.links.relays[0].offered.map((event) => JSON.stringify(event).length));
  assert.ok(largest < 48 * 1024, `${largest} bytes`);
});
