// A group's phones, from one Sunday to the next.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { newSecret, publicKeyOf } from "../../../site/js/friends/transport/keys.js";
import { MINUTE } from "../../../site/js/timing/clock.js";
import { Evening } from "./support/evening.js";
import { RelayedLinks } from "./support/links.js";
import { Python } from "./support/python.js";

const python = new Python();
after(() => python.stop());

const WEEK = 7 * 24 * 60 * MINUTE;
const TIME = { now: Date.UTC(2026, 0, 2), today: 20_455, online: false };

/** From what the phone has stored, and nothing else. */
async function summaryOf({ stored }) {
  const [{ group: id }] = stored.groups;
  python.restart("reader");
  await python.ask("reader", "group-open", { id, document: stored.groupDocument(id) });
  return python.ask("reader", "group-summary", { id, today: 20_455, period: "all", matches: 100 });
}

async function founded(options) {
  const evening = await Evening.begin(python, { rules: "cacheta,lives=1", size: 4, ...options });
  for (const name of ["Ana", "Bia"]) await evening.arrive(name);
  evening.browsers.Dona.host.nameGroup("Domingo");
  await evening.settle();
  return { evening, ...evening.browsers };
}

async function playAndClose(evening) {
  await evening.command("start");
  await evening.finishRound();
  await evening.clock.run(MINUTE);
  evening.hosts[0].session.close();
  await evening.settle();
  for (const { session } of evening.everyone) session.stop();
}

/** The first opens the table, and the others are let in with nothing typed. */
async function meet(evening, browsers, invitation) {
  await evening.clock.run(WEEK);
  for (const browser of browsers) browser.open(invitation, { resumes: false });
  await evening.clock.until(() => browsers[0].client.watch.is("slow"));
  browsers[0].session.create(null);
  assert.ok((await evening.clock.until(() => browsers.every(({ news }) => news?.me))) < 2000);
}

test("any member opens the table, under the group's rules, and those who missed a week catch up", async () => {
  const { evening, Dona, Ana, Bia } = await founded({ links: RelayedLinks });
  await playAndClose(evening);
  await meet(evening, [Ana, Bia]);
  assert.deepEqual([Bia.news.lobby.rules.text, Bia.news.group.name], ["cacheta,lives=1", "Domingo"]);
  await playAndClose(evening);
  await meet(evening, [Dona, Bia]);
  await playAndClose(evening);
  const [hers, his] = [await summaryOf(Dona), await summaryOf(Bia)];
  assert.deepEqual(hers, his);
  assert.deepEqual(Object.fromEntries(hers.standings.map(({ name, played }) => [name, played])), {
    Dona: 2,
    Ana: 2,
    Bia: 3,
  });
  assert.equal((await summaryOf(Ana)).matchCount, 2);
});

test("a member who is looking at the standings when a table closes joins the next one", async () => {
  const { evening, Dona, Ana, Bia } = await founded();
  Dona.session.close();
  await evening.settle();
  assert.deepEqual([Ana.client.obstacle, Ana.session.visit.ending], ["closed", null]);
  Bia.session.create(null);
  await evening.settle();
  assert.deepEqual([Ana.client.obstacle, Ana.me.seat, Ana.news.host], [null, 1, Bia.me.id]);
});

test("two members who open the table at once end at one", async () => {
  const { evening, Dona, Ana, Bia } = await founded();
  Dona.session.close();
  await evening.settle();
  Dona.open();
  for (const { session } of [Ana, Bia]) session.create(null);
  await evening.clock.run(15_000);
  assert.equal(evening.hosts.length, 1);
  assert.deepEqual(
    [Dona, Ana, Bia].map(({ news }) => news.people.length),
    [3, 3, 3],
  );
});

test("what a guest strikes out or renames, at the table or away from it, reaches everyone", async () => {
  const { evening, Dona, Ana, Bia } = await founded();
  await playAndClose(evening);
  const [{ group: id, person: by }] = Ana.stored.groups;
  const match = (await summaryOf(Ana)).matches[0].id;
  Ana.groups.ask("group-strike", { id, time: TIME, match, by });
  await meet(evening, [Dona, Ana, Bia]);
  Ana.groups
    .ask("group-describe", { id, time: TIME, person: Bia.me.id, name: "Tia Bia", face: 5 })
    .then(() => Ana.session.shareLedger());
  await evening.clock.run(MINUTE);
  assert.equal(Bia.me.name, "Tia Bia");
  for (const browser of [Dona, Bia]) assert.equal((await summaryOf(browser)).matches[0].struckBy, "Ana");
  const synced = evening.links.sent.length;
  await evening.clock.run(5 * MINUTE);
  assert.ok(
    !evening.links.sent.slice(synced).some(({ message }) => message.sync),
    "ledgers that agree are left alone",
  );
});

test("a new link keeps the ledger and its people, and the old one leads to no table", async () => {
  const { evening, Dona, Ana, Bia } = await founded();
  await playAndClose(evening);
  const secret = newSecret();
  const invitation = { secret: newSecret(), host: publicKeyOf(secret), relays: [] };
  const [{ group, person, name }] = Ana.stored.groups;
  Ana.stored.keepVisit({ ...Ana.stored.visitTo(invitation, secret), group, person, name });
  await meet(evening, [Ana, Dona], invitation);
  Bia.open();
  await playAndClose(evening);
  assert.deepEqual(
    Dona.stored.groups.map(({ room }) => room),
    [invitation.host],
  );
  const { people, matchCount } = await summaryOf(Dona);
  assert.deepEqual([people.length, matchCount, Bia.news, (await summaryOf(Bia)).matchCount], [3, 2, null, 1]);
});

test("a ledger that cannot be read is filled in again at the next table", async () => {
  const { evening, Dona, Ana } = await founded();
  await playAndClose(evening);
  Ana.values[`group:${Ana.stored.groups[0].group}`] = '{"format": "pife-group"';
  await meet(evening, [Dona, Ana]);
  await evening.clock.run(MINUTE);
  assert.deepEqual(await summaryOf(Ana), await summaryOf(Dona));
});
