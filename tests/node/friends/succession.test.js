// The table moves from one browser to another, on purpose or not.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { MINUTE } from "../../../site/js/timing/clock.js";
import { Evening } from "./support/evening.js";
import { RelayedLinks } from "./support/links.js";
import { Python } from "./support/python.js";

const python = new Python();
after(() => python.stop());

const scoreOf = ({ seats }) => seats.map(({ lives, wins }) => [lives, wins]);
const hostNames = (evening) => evening.hosts.map(({ name }) => name);
const followed = (evening) =>
  evening.everyone.map(({ news }) => news.people.find(({ id }) => id === news.host).name);

/** Dona hosts Ana and Bia, some way into the second round. */
async function underWay(options) {
  const evening = await Evening.dealt(python, ["Ana", "Bia"], { rules: "cacheta", size: 4, ...options });
  await evening.finishRound();
  await evening.nextRound();
  evening.mayFold = false;
  await evening.playUntil(() => evening.table.at.step > 2);
  await evening.settle();
  assert.deepEqual([evening.table.at.round, evening.table.result], [2, null]);
  return { evening, ...evening.browsers };
}

test("a host who leaves passes the table on with the same cards, and can come back to her seat", async () => {
  const { evening, Dona, Ana, Bia } = await underWay({ links: RelayedLinks });
  await evening.untilDue(Bia);
  await evening.settle();
  const seen = () => [Ana, Bia].map(({ view }) => [view.at, view.hand]);
  const [before, hers] = [seen(), Dona.view.hand];
  Dona.session.leave();
  assert.ok((await evening.clock.until(() => !Dona.isOpen)) < 1000);
  await evening.settle();
  assert.deepEqual([hostNames(evening), followed(evening), seen()], [["Ana"], ["Ana", "Ana"], before]);
  assert.deepEqual([Bia.news.people[0].left, Dona.stored.hosted], [true, []]);

  Dona.open().client.describe("Dona", null);
  await evening.settle();
  assert.deepEqual([Dona.host, Dona.view.me, Dona.view.hand], [null, 0, hers]);
  Ana.open();
  await evening.settle();
  await evening.finishRound();
  assert.deepEqual(hostNames(evening), ["Ana"]);
});

test("a successor with no Python is waited for, and a host may stay after all", async () => {
  const { evening, Dona, Ana, Bia } = await underWay();
  for (const { client } of [Ana, Bia]) {
    client.canHost = false;
    client.tell();
  }
  await evening.settle();
  Dona.session.leave();
  await evening.clock.run(MINUTE);
  assert.deepEqual([hostNames(evening), Ana.news.heir], [["Dona"], Ana.me.id]);
  Dona.session.stay();
  await evening.settle();
  assert.equal(Ana.news.heir, null);
  Dona.session.leave();
  await evening.settle();
  Ana.session.allowHosting();
  await evening.settle();
  assert.deepEqual([hostNames(evening), Dona.isOpen], [["Ana"], false]);
});

test("if the successor's phone dies, the table goes to the next friend", async () => {
  const { evening, Dona, Ana, Bia } = await underWay();
  Ana.session.stop();
  Dona.session.leave();
  assert.ok((await evening.clock.until(() => !Dona.isOpen)) < 30_000);
  assert.deepEqual(hostNames(evening), [Bia.name]);
});

for (const idle of [0, 16_000, 47_000, 5 * MINUTE]) {
  test(`a host who vanishes ${idle / 1000} s into her turn is replaced within a minute, and returns as a guest`, async () => {
    const { evening, Dona, Ana, Bia } = await underWay();
    const late = await evening.arrive("Late");
    await evening.untilDue(Dona);
    const [score, { round }] = [scoreOf(evening.table), evening.table.at];
    await evening.clock.run(idle);
    Dona.session.stop();
    assert.ok((await evening.clock.until(() => Ana.client.canTakeOver && Bia.client.canTakeOver)) <= MINUTE);
    assert.ok(!late.client.canTakeOver);
    Bia.session.takeOver();
    assert.ok((await evening.clock.until(() => Ana.news.host === Bia.me.id && Ana.view)) < 3000);
    await evening.settle();
    assert.deepEqual(
      [scoreOf(Ana.view), Ana.view.at.round, followed(evening)],
      [score, round, ["Bia", "Bia", "Bia"]],
    );
    assert.ok(Ana.news.people[0].standIn);

    Dona.open();
    await evening.clock.run(10_000);
    assert.deepEqual([hostNames(evening), Dona.view.me, Dona.me.standIn], [["Bia"], 0, false]);
    await evening.finishRound();
  });
}

test("a guest who reloads after the host has vanished can still carry on", async () => {
  const { evening, Dona, Ana } = await underWay();
  Dona.session.stop();
  await evening.clock.run(2 * MINUTE);
  Ana.open();
  assert.ok((await evening.clock.until(() => Ana.client.canTakeOver)) < 20_000);
});

test("a host whose page still answers, but who has been away for the whole wait on her turn, can be replaced", async () => {
  const { evening, Dona, Ana, Bia } = await underWay();
  await evening.untilDue(Ana);
  Dona.session.setHere(false);
  await evening.clock.run(3 * MINUTE);
  assert.ok(!Bia.client.canTakeOver, "the table is not waiting for her");
  await evening.untilDue(Dona);
  assert.ok((await evening.clock.until(() => Ana.client.canTakeOver)) <= MINUTE);
  Ana.session.takeOver();
  await evening.clock.run(10_000);
  assert.deepEqual([hostNames(evening), followed(evening)], [["Ana"], ["Ana", "Ana", "Ana"]]);
});

test("nobody takes the table from a host who is there, not even from a guest who has just reloaded", async () => {
  const { evening, Ana, Bia } = await underWay();
  const { at } = evening.table;
  Ana.session.takeOver();
  await evening.settle();
  assert.deepEqual(hostNames(evening), ["Dona"], "the offer was never made");

  Bia.open();
  Ana.session.resume({ document: Ana.session.visit.checkpoint });
  for (let second = 0; second < 30; second++) {
    await evening.clock.run(1000);
    assert.deepEqual([Bia.news.host, Bia.view.at], [Bia.news.people[0].id, at]);
  }
  assert.deepEqual([hostNames(evening), Ana.view.at], [["Dona"], at]);
});

test("a guest who was cut off, and carried on alone, goes back to the table that the others are at", async () => {
  const { evening, Ana } = await underWay();
  await evening.untilDue(Ana);
  await evening.settle();
  const { at, hand } = Ana.view;
  evening.links.cutOff.add("Ana");
  await evening.clock.until(() => Ana.client.canTakeOver);
  Ana.session.takeOver();
  await evening.clock.run(MINUTE);
  evening.links.cutOff.clear();
  await evening.clock.run(MINUTE);
  assert.deepEqual([hostNames(evening), Ana.view.at, Ana.view.hand], [["Dona"], at, hand]);
});

test("two who carry on at once end at one table, with whoever followed either", async () => {
  const evening = await Evening.dealt(python, ["Ana", "Bia", "Caio"], { rules: "cacheta", size: 4 });
  const { Dona, Ana, Bia, Caio } = evening.browsers;
  Dona.session.stop();
  await evening.clock.until(() => Ana.client.canTakeOver && Bia.client.canTakeOver);
  for (const { session } of [Ana, Bia]) session.takeOver();
  await evening.clock.run(10_000);
  const [winner] = hostNames(evening);
  assert.deepEqual([hostNames(evening).length, followed(evening)], [1, [winner, winner, winner]]);
  assert.deepEqual([Ana.view.me, Bia.view.me, Caio.view.me], [1, 2, 3]);
  await evening.finishRound();
});

test("a host need not sit, and then holds no hand", async () => {
  const evening = await Evening.begin(python, { size: 2 });
  await evening.command("stay-out");
  const [ana, bia] = [await evening.arrive("Ana"), await evening.arrive("Bia")];
  await evening.command("start");
  assert.deepEqual([ana.view.me, bia.view.me, evening.browsers.Dona.view.hand], [0, 1, []]);
  await evening.playUntil(() => evening.table.at.step > 4);
});
