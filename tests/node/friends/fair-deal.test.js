// What a guest's page notes of a deal is enough for its Python to clear an honest host, and to catch any other.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Evening } from "./support/evening.js";
import { Python } from "./support/python.js";

const python = new Python();
after(() => python.stop());

const OTHER = "ab".repeat(32);

function verdict(browser) {
  const { news, client } = browser;
  return browser.ask("check-deal", { link: news.now.link, ...client.evidence.about(news, news.now) });
}

const dealt = (options) => Evening.dealt(python, ["Ana", "Bia"], { size: 5, ...options });

test("every guest clears each round of an honest table, through reloads and a handover", async () => {
  const evening = await dealt();
  const { Dona, Ana, Bia } = evening.browsers;
  for (const interrupt of [
    () => {},
    () => [Ana, Dona].map((each) => each.open()),
    () => Dona.session.leave(),
    () => {},
  ]) {
    interrupt();
    await evening.settle();
    await evening.finishRound();
    for (const guest of [Ana, Bia].filter(({ host }) => !host)) assert.equal(await verdict(guest), "fair");
    await evening.nextRound();
  }
});

test("a round that is dealt again after the host has vanished is cleared too", async () => {
  const evening = await dealt();
  const { Dona, Ana, Bia } = evening.browsers;
  Dona.session.stop();
  await evening.clock.until(() => Ana.client.canTakeOver);
  Ana.session.takeOver();
  await evening.settle();
  await evening.finishRound();
  assert.equal(await verdict(Bia), "fair");
});

test("no deal waits for a guest who is asleep, and their phone does not vouch for it", async () => {
  const evening = await dealt();
  const { Ana, Bia } = evening.browsers;
  await evening.finishRound();
  Ana.session.stop();
  await evening.command("stand-in", Ana.me.id);
  await evening.nextRound();
  await evening.finishRound();
  await evening.nextRound();
  Ana.open();
  await evening.settle();
  await evening.finishRound();
  assert.deepEqual([await verdict(Ana), await verdict(Bia)], ["unchecked", "fair"]);
});

test("a numbered deal says that it is one", async () => {
  const evening = await dealt({ deal: 7 });
  await evening.finishRound();
  assert.equal(await verdict(evening.browsers.Ana), "numbered");
});

/** The host edits what it has stored, and reloads. */
async function cheat(evening, edit) {
  const { Dona } = evening.browsers;
  const { room, document } = Dona.stored.hosted[0];
  const { checksum: _, ...contents } = JSON.parse(document);
  edit(contents.secrets, evening.browsers);
  const sorted = (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  const digest = await crypto.subtle.digest("SHA-256", Buffer.from(JSON.stringify(contents, sorted)));
  const checksum = Buffer.from(digest).toString("hex").slice(0, 16);
  Dona.session.stop();
  Dona.stored.keepHosted({ room, document: JSON.stringify({ ...contents, checksum }), isUnfinished: true });
  Dona.open();
}

const CHEATS = {
  "swaps its secret once it has seen the values": ({ next }) => (next.secret = OTHER),
  "drops a guest's value": ({ next }, { Ana }) =>
    (next.contributions = next.contributions.filter(({ person }) => person !== Ana.me.id)),
  "changes a guest's value": ({ next }, { Ana }) =>
    (next.contributions.find(({ person }) => person === Ana.me.id).value = OTHER),
  "adds a value of its own": ({ next }, { Dona }) =>
    next.contributions.push({ person: Dona.me.id, value: OTHER }),
};

for (const [name, edit] of Object.entries(CHEATS)) {
  for (const isHurried of [true, false]) {
    test(`a host who ${name}${isHurried ? " and deals at once" : ""} is caught`, async () => {
      const evening = await Evening.begin(python, { size: 5 });
      const [ana] = [await evening.arrive("Ana"), await evening.arrive("Bia")];
      await evening.settle();
      await cheat(evening, edit);
      if (!isHurried) await evening.settle();
      evening.browsers.Dona.host.command("start");
      await evening.settle();
      await evening.finishRound();
      assert.equal(await verdict(ana), "unfair");
    });
  }
}

test("a host who deals from another seed, or shows a guest other cards, is caught", async () => {
  const evening = await dealt({ size: 3 });
  const { Ana, Bia } = evening.browsers;
  await evening.command("to-lobby");
  await evening.command("start");
  evening.links.tamper = (message, _, to) => {
    if (to === "Bia" && message.own?.now.hand?.length === 10) message.own.now.hand[0] = "JK";
    return message;
  };
  await evening.finishRound();
  assert.deepEqual([await verdict(Ana), await verdict(Bia)], ["fair", "unfair"]);

  evening.links.tamper = (message) => message;
  await evening.nextRound();
  await cheat(evening, ({ deal: { table } }) => Object.assign(table.record, { seed: OTHER, moves: "" }));
  await evening.settle();
  await evening.finishRound();
  assert.equal(await verdict(Ana), "unfair");
});
