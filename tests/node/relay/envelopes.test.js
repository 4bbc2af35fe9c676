// The real keys and envelopes, against a relay and a guest that misbehave.

import assert from "node:assert/strict";
import { after, test } from "node:test";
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
import { newSecret, publicKeyOf, roomKeys, sharedKey } from "../../../site/js/relay/keys.js";
import { MOST_INFLATED_BYTES, pack, unpack } from "../../../site/js/relay/packing.js";
import { KINDS } from "../../../site/js/relay/pool.js";
import { Evening } from "./support/evening.js";
import { RelayedLinks } from "./support/links.js";
import { Python } from "./support/python.js";

const python = new Python();
after(() => python.stop());

const FAR_AHEAD = 2 ** 50;

/** Ana is due. */
async function table() {
  const evening = await Evening.dealt(python, ["Ana Clara", "Bia"], { links: RelayedLinks, deal: 1 });
  const { links, invitation, browsers } = evening;
  const ana = browsers["Ana Clara"];
  await evening.untilDue(ana);
  await evening.settle();
  const { topic, key: roomKey } = roomKeys(invitation);
  const secrets = { Eva: newSecret() };
  for (const { name, session } of evening.everyone) secrets[name] = session.visit.secret;
  const sign = (kind, content, secret) =>
    finalizeEvent({ kind, content, created_at: 1, tags: [["t", topic]] }, hexToBytes(secret));
  const { note } = browsers.Dona.requests.findLast(({ op }) => op === "room-note");
  const draw = { ...note, person: null, name: "Eva", move: { at: evening.table.at, move: "stock" } };
  /** That draw, boxed with one secret, in an envelope that names another's key. */
  function sealDraw(secret, number, { from = secret, key = roomKey } = {}) {
    const box = boxNote(sharedKey(secret, invitation.host), number, draw);
    return sealEnvelope(key, publicKeyOf(from), number, { to: invitation.host, box });
  }
  const pairKey = (name) => sharedKey(secrets[name], invitation.host);
  return { evening, roomKey, relay: links.relays[0], ana, secrets, sign, pairKey, draw, sealDraw };
}

const lastBulletin = (relay) => relay.accepted.findLast(({ kind }) => kind === KINDS.fromHost);

test("a relay sees no name, and a guest can open no box but their own, nor tell one from another", async () => {
  const { evening, relay, roomKey, secrets, pairKey } = await table();
  assert.doesNotMatch(JSON.stringify(relay.offered), /Ana Clara|"hand"|"seats"/);
  for (const { tags } of relay.offered) assert.deepEqual(tags, [["t", roomKeys(evening.invitation).topic]]);
  const envelope = openEnvelope(lastBulletin(relay), roomKey);
  const ana = publicKeyOf(secrets["Ana Clara"]);
  assert.equal((await openBulletin(envelope, ana, pairKey("Ana Clara"))).own.now.hand.length, 9);
  for (const key of [pairKey("Bia"), roomKey]) await assert.rejects(openBulletin(envelope, ana, key));
  const sizes = Object.values(envelope.boxes).map((box) => box.length);
  assert.deepEqual(sizes, [envelope.boxes[labelOf(ana)].length, sizes[0]]);
});

test("only the successor can open a handover", async () => {
  const { evening, relay, roomKey, pairKey } = await table();
  evening.browsers.Dona.session.leave();
  await evening.settle();
  const { handover } = relay.accepted
    .map((event) => openEnvelope(event, roomKey))
    .find(({ handover }) => handover);
  assert.match(await unpack(decrypt(handover, pairKey("Ana Clara"))), /"secrets":\{/);
  for (const key of [pairKey("Bia"), roomKey]) assert.throws(() => decrypt(handover, key));
});

test("a guest cannot pose as the host, even with the relay's help", async () => {
  const { evening, relay, roomKey, secrets, sign, ana } = await table();
  const { host } = evening.invitation;
  const { shared } = await openBulletin(openEnvelope(lastBulletin(relay), roomKey), "", roomKey);
  const contents = { term: 9, ...(await packBulletin({ ...shared, closed: true }, [], null)) };
  const [asBia, asHost] = [publicKeyOf(secrets.Bia), host].map((key) =>
    sealEnvelope(roomKey, key, FAR_AHEAD, contents),
  );
  for (const event of [
    sign(KINDS.fromHost, asBia, secrets.Bia),
    sign(KINDS.fromHost, asHost, secrets.Bia),
    { ...sign(KINDS.fromHost, asHost, secrets.Bia), pubkey: host },
    { ...lastBulletin(relay), content: asHost },
  ]) {
    relay.inject(JSON.stringify(["EVENT", "table", event]));
    await evening.settle();
  }
  assert.equal(ana.client.obstacle, null);
  await evening.playUntil(() => ana.view.at.step > 5);
});

test("nobody can pose as a guest, or join without the invitation", async () => {
  const { evening, relay, roomKey, secrets, pairKey, sign, draw, sealDraw } = await table();
  const ana = publicKeyOf(secrets["Ana Clara"]);
  const asAna = sign(
    KINDS.fromGuest,
    sealDraw(secrets.Bia, FAR_AHEAD, { from: secrets["Ana Clara"] }),
    secrets.Bia,
  );
  const anasLast = openEnvelope(
    relay.accepted.findLast(({ pubkey }) => pubkey === ana),
    roomKey,
  );
  const renumbered = encrypt(JSON.stringify({ ...anasLast, number: FAR_AHEAD }), roomKey);
  relay.forward(sign(KINDS.fromGuest, sealDraw(secrets.Eva, 1, { key: pairKey("Eva") }), secrets.Eva));
  for (const event of [asAna, { ...asAna, pubkey: ana }, { ...asAna, pubkey: ana, content: renumbered }]) {
    relay.forward(event);
    await evening.settle();
  }
  assert.deepEqual([evening.table.at, evening.hosts[0].news.people.length], [draw.move.at, 3]);
  await evening.playUntil(() => evening.table.at.step > 5);
});

test("a replay of the whole evening, in either order and after reloads, changes nothing", async () => {
  const { evening, relay } = await table();
  await evening.playUntil(() => evening.table.at.step > 8);
  await evening.settle();
  const state = () => evening.everyone.map(({ news, view }) => [view, news.people]);
  const before = state();
  const events = [...relay.accepted];
  evening.browsers.Dona.open();
  evening.browsers.Bia.open();
  await evening.clock.run(100);
  for (const event of [...events, ...events.toReversed()]) relay.forward(event);
  await evening.settle();
  assert.deepEqual(state(), before);
});

test("a flood from one guest and from many new keys does not hold up another guest's move", async () => {
  const { evening, relay, secrets, sign, draw, sealDraw, ana } = await table();
  for (let count = 0; count < 60; count++) {
    relay.forward(sign(KINDS.fromGuest, sealDraw(secrets.Bia, FAR_AHEAD + count), secrets.Bia));
    const secret = newSecret();
    relay.forward(sign(KINDS.fromGuest, sealDraw(secret, 1), secret));
  }
  ana.client.play(draw.move.at, "stock");
  assert.ok((await evening.clock.until(() => ana.view.hand.length === 10)) < 200);
  await evening.settle();
  assert.ok(evening.hosts[0].news.people.length <= 16);
});

test("copies of a note under many new keys do not keep a newcomer waiting", async () => {
  const { evening, relay, sign } = await table();
  const { content } = relay.accepted.findLast(({ kind }) => kind === KINDS.fromGuest);
  const late = evening.add("Late").open();
  await evening.settle();
  for (let count = 0; count < 40; count++) relay.forward(sign(KINDS.fromGuest, content, newSecret()));
  late.client.describe("Late", null);
  assert.ok((await evening.clock.until(() => late.news.me)) < 4000);
});

test("what inflates past the limit is refused, and the next bulletin is read", async () => {
  const { evening, relay, roomKey, secrets, sign, ana } = await table();
  const bomb = await pack("0".repeat(20 * MOST_INFLATED_BYTES));
  assert.ok(bomb.length < 20_000);
  await assert.rejects(unpack(bomb), RangeError);
  const number = openEnvelope(lastBulletin(relay), roomKey).number + 1;
  const content = sealEnvelope(roomKey, evening.invitation.host, number, {
    term: 1,
    shared: bomb,
    boxes: {},
  });
  const before = ana.news;
  relay.forward(sign(KINDS.fromHost, content, secrets.Dona));
  await evening.settle();
  assert.equal(ana.news, before);
  await evening.playUntil(() => ana.view.at.step > 5);
});

test("when versions differ, the older side is the one told to update", async () => {
  const { evening, relay, roomKey, secrets, sign, ana } = await table();
  const speak = async (kind, name, envelope) => {
    const from = labelOf(publicKeyOf(secrets[name]));
    relay.forward(sign(kind, encrypt(JSON.stringify({ from, ...envelope }), roomKey), secrets[name]));
    await evening.settle();
  };
  const { session } = evening.browsers.Dona;
  const answered = lastBulletin(relay);
  await speak(KINDS.fromGuest, "Eva", { version: 1, number: 1, box: "" });
  assert.ok(!session.isOutdated);
  assert.notEqual(lastBulletin(relay), answered, "the older guest learns the host's version from its answer");
  await speak(KINDS.fromGuest, "Eva", { version: PROTOCOL_VERSION + 1, number: 2 });
  assert.ok(session.isOutdated);
  await speak(KINDS.fromHost, "Eva", { version: PROTOCOL_VERSION + 1, number: 3 });
  assert.equal(ana.client.obstacle, null, "only her own host can tell her to update");
  await speak(KINDS.fromHost, "Dona", { version: PROTOCOL_VERSION + 1, number: FAR_AHEAD });
  assert.equal(ana.client.obstacle, "guest-outdated");
  await speak(KINDS.fromHost, "Dona", { version: 1, number: FAR_AHEAD + 1, from: undefined, shared: "" });
  assert.equal(ana.client.obstacle, "host-outdated");
});

test("a full room's largest event, a handover included, is under the 64 KiB that relays take", async (t) => {
  const names = Array.from({ length: 15 }, (_, index) => `${index}`.padEnd(24, "é"));
  const evening = await Evening.dealt(python, names.slice(0, 7), { rules: "cacheta", deal: 1 });
  for (const name of names.slice(7)) await evening.arrive(name);
  const [dona, ...guests] = evening.everyone;
  dona.host.nameGroup("A roda de domingo");
  for (let round = 1; round <= 2; round++) {
    await evening.finishRound();
    dona.client.moveOn(evening.table.roundId);
    await evening.settle();
  }
  dona.session.leave();
  await evening.clock.until(() => guests[0].host?.latest);

  // Sealing every one would take a minute, so only the longest two are.
  const bulletins = evening.links.sent.map(({ message }) => message).filter(({ shared }) => shared);
  const longest = (messages) =>
    messages.reduce((a, b) => (JSON.stringify(a).length > JSON.stringify(b).length ? a : b));
  const relayed = new RelayedLinks(evening.clock);
  const link = relayed.link("Dona", evening.invitation, dona.session.visit.secret);
  link.pool.open();
  await evening.settle();
  for (const hasHandover of [false, true]) {
    const { term, shared, ...outgoing } = longest(
      bulletins.filter(({ handover }) => Boolean(handover) === hasHandover),
    );
    await link.sendBulletin(outgoing, term, shared);
  }
  await evening.settle();
  const sizes = relayed.relays[0].offered.map((event) => JSON.stringify(event).length);
  t.diagnostic(`${sizes} bytes`);
  assert.ok(sizes.length === 2 && sizes[0] < 48 * 1024 && sizes[1] < 60 * 1024, `${sizes} bytes`);
});
