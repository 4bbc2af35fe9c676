// A table's pages and the real wheel together. Who sits where, and who sees what, is tested in tests/room.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { MINUTE } from "../../../site/js/timing/clock.js";
import { Evening } from "./support/evening.js";
import { Python } from "./support/python.js";

const python = new Python();
after(() => python.stop());

const CLAIMING_DEAL = 1;
const seatsOf = ({ news, view }) => (news.lobby ?? view).seats.map(({ name, bot }) => bot ?? name);
const personCalled = ({ news }, name) => news.people.find((person) => person.name === name);
const sentBy = ({ links }, name) => links.sent.filter(({ from }) => from === name);

test("friends sit next after the host, bots fill the rest, and all see the rules", async () => {
  const evening = await Evening.begin(python, { rules: "cacheta", size: 4, open: 2, bots: ["easy"] });
  const onlooker = evening.add("Onlooker").open();
  await evening.command("start");
  for (const name of ["Ana", "Bia", "Caio"]) await evening.arrive(name);
  const { Dona, Ana, Caio } = evening.browsers;
  await evening.settle();
  assert.equal(evening.table, undefined, "a table with no friend does not start");
  for (const browser of [Dona, Ana, onlooker]) {
    assert.deepEqual(seatsOf(browser), ["Dona", "Ana", "Bia", "easy"]);
    assert.equal(browser.news.lobby.rules.preset, "cacheta");
  }
  assert.deepEqual([Caio.me.seat, onlooker.news.me], [null, null]);

  await evening.command("remove", Ana.me.id);
  assert.equal(Ana.client.obstacle, "removed");
  assert.deepEqual(seatsOf(Caio), ["Dona", "Bia", "Caio", "easy"]);
});

test("a lobby grows to eight seats, then takes watchers, then is full", async () => {
  const evening = await Evening.begin(python, { size: 2 });
  for (let friend = 1; friend <= 16; friend++) await evening.arrive(`F${friend}`);
  const { Dona, F8, F9, F16 } = evening.browsers;
  assert.deepEqual([seatsOf(Dona).length, F8.me.seat, F16.client.obstacle], [8, null, "full"]);
  F9.session.leave();
  await evening.clock.until(() => F16.news.me, 10_000);
  assert.equal(F16.client.obstacle, null);
});

test("someone removed while out of reach is told when they return, and a bot has their seat", async () => {
  const evening = await Evening.dealt(python, ["Ana", "Bia"]);
  const { Ana, Bia } = evening.browsers;
  evening.links.cutOff.add("Ana");
  await evening.command("remove", Ana.me.id);
  assert.deepEqual(seatsOf(Bia), ["Dona", "normal", "Bia"]);
  evening.links.cutOff.clear();
  Ana.open();
  await evening.settle();
  assert.equal(Ana.client.obstacle, "removed");
  assert.equal(Ana.open().client.obstacle, "removed");
});

test("a guest who arrives while the host is away is seated when the host returns, and is not left hoping", async () => {
  const evening = await Evening.begin(python);
  const { Dona } = evening.browsers;
  Dona.session.stop();
  const ana = evening.add("Ana").open();
  ana.client.describe("Ana", null);
  await evening.clock.run(30_000);
  assert.deepEqual([ana.client.watch.is("silent"), ana.client.watch.is("hopeless")], [true, false]);
  await evening.clock.run(10 * MINUTE);
  assert.deepEqual([ana.client.watch.is("hopeless"), ana.client.canTakeOver], [true, false]);
  assert.ok(sentBy(evening, "Ana").length < 14);
  Dona.open();
  assert.ok((await evening.clock.until(() => ana.news?.me)) < 1000);
  assert.ok(!ana.client.watch.is("silent"));
});

test("a guest can correct their name, and is told of one that cannot be seen", async () => {
  const evening = await Evening.dealt(python, ["Ana"]);
  const { Dona, Ana } = evening.browsers;
  Ana.client.describe("Ana\u202e Clara", 3);
  const blank = evening.add("Blank").open();
  blank.client.describe("\uffa0", null);
  await evening.settle();
  assert.deepEqual([Dona.view.seats[1].name, Dona.view.seats[1].face], ["Ana Clara", 3]);
  assert.equal(Ana.session.visit.name, "Ana Clara");
  assert.deepEqual(
    [blank.client.refusal, blank.session.visit.name, Dona.news.people.length],
    ["bad-name", "", 2],
  );
});

test("a latecomer sees no hand, and takes a bot's seat only at the next deal", async () => {
  const evening = await Evening.dealt(python, ["Ana"]);
  const late = await evening.arrive("Late");
  await evening.command("give-seat", late.me.id, 2);
  assert.deepEqual([late.view.me, late.view.hand, late.me.reserved], [null, [], 2]);
  await evening.finishRound();
  assert.equal(late.view.result.fate, "none");
  await evening.nextRound();
  assert.deepEqual([late.view.me, late.view.hand.length, seatsOf(late)[2]], [2, 9, "Late"]);
  assert.deepEqual(late.stored.rounds, []);
});

test("a silent guest is found away when due, and a bot stands in until they return", async () => {
  const evening = await Evening.dealt(python, ["Ana", "Bia"], { deal: 1 });
  const { Ana, Bia } = evening.browsers;
  evening.links.cutOff.add("Ana");
  await evening.untilDue(Ana);
  assert.ok((await evening.clock.until(() => personCalled(Bia, "Ana").away)) < 20_000);
  await evening.command("stand-in", Ana.me.id);
  assert.deepEqual([evening.table.turn, seatsOf(Bia)], [2, ["Dona", "Ana", "Bia"]]);

  evening.links.cutOff.clear();
  Ana.session.setHere(true);
  await evening.settle();
  assert.deepEqual([personCalled(Bia, "Ana").away, personCalled(Bia, "Ana").standIn], [false, false]);
  await evening.untilDue(Ana);
  await evening.clock.run(5 * MINUTE);
  assert.equal(evening.table.turn, 1);
  assert.ok(!personCalled(Bia, "Ana").away, "thinking is not being away");
});

test("a bot plays for someone whose phone answers though they do not, deal after deal, until they are back", async () => {
  const evening = await Evening.dealt(python, ["Ana"], { deal: 1, size: 4 });
  const { Dona, Ana } = evening.browsers;
  await evening.untilDue(Ana);
  await evening.command("stand-in", Ana.me.id);
  await evening.finishRound([Dona]);
  Dona.client.moveOn(evening.table.roundId);
  await evening.clock.run(5 * MINUTE);
  assert.deepEqual([evening.table.at.round, evening.table.turn, Ana.me.standIn], [2, 0, true]);
  Ana.session.setHere(true);
  await evening.settle();
  assert.ok(!Ana.me.standIn);
});

test("a seat can call a win out of turn, and a stand-in calls it too", async () => {
  for (const byStandIn of [false, true]) {
    const options = { rules: "pifpaf,call=asked", seed: CLAIMING_DEAL, deal: CLAIMING_DEAL };
    const evening = await Evening.dealt(python, ["Ana", "Bia"], options);
    await evening.playUntil(() => evening.table.phase === "claim" || evening.table.result);
    await evening.settle();
    const claimant = evening.everyone.find(({ view }) => view.legal.length > 0);
    assert.deepEqual([claimant.view.legal, claimant.host], [["call", "pass"], null]);
    if (byStandIn) await evening.command("stand-in", claimant.me.id);
    else claimant.client.play(claimant.view.at, "call");
    await evening.settle();
    assert.deepEqual([claimant.view.result.fate, claimant.view.result.reason], ["won", "claim"]);
  }
});

test("a friend in another browser gets their cards on the host's word and their own, and leaves no ghost", async () => {
  const evening = await Evening.dealt(python, ["Ana"]);
  const { Dona, Ana } = evening.browsers;
  const { hand } = Ana.view;
  const again = await evening.arrive("Ana's other browser", "Ana");
  assert.deepEqual(again.view.hand, [], "a name alone opens no hand");
  for (const agrees of [false, true]) {
    again.client.claim(Ana.me);
    await evening.settle();
    await evening.command("confirm-claim", Dona.news.claims[0].id);
    assert.deepEqual(again.view.hand, [], "nor does the host's word, while she is here");
    Ana.client.consent(Ana.news.claims[0].id, agrees);
    await evening.settle();
    assert.deepEqual(
      [again.client.refusal, again.client.wanted.claim],
      [agrees ? null : "claim-refused", null],
    );
  }
  assert.deepEqual([again.view.me, again.view.hand], [1, hand]);
  assert.deepEqual([Ana.client.obstacle, Ana.view.hand, Dona.news.people.length], ["moved", [], 2]);
  const before = evening.links.sent.length;
  await evening.clock.run(5 * MINUTE);
  assert.ok(evening.links.sent.length - before < 25, "the old browser does not keep the host busy");
});

test("someone whose old phone has died says who they are, types nothing, and plays on", async () => {
  const evening = await Evening.dealt(python, ["Ana"]);
  const { Dona, Ana } = evening.browsers;
  const { hand } = Ana.view;
  Ana.session.stop();
  const again = evening.add("New phone").open();
  await evening.settle();
  again.client.claim(personCalled(again, "Ana"));
  await evening.settle();
  await evening.command("confirm-claim", Dona.news.claims[0].id);
  assert.ok((await evening.clock.until(() => again.news.me)) < 20_000);
  assert.deepEqual([again.view.hand, again.session.visit.person], [hand, Ana.me.id]);
});

test("someone who leaves and comes back has their seat again, and the others see both", async () => {
  const evening = await Evening.dealt(python, ["Ana", "Bia"]);
  const { Ana, Bia } = evening.browsers;
  Ana.session.leave();
  await evening.settle();
  assert.ok(personCalled(Bia, "Ana").left);
  Ana.open();
  await evening.settle();
  assert.deepEqual([Ana.news.me, personCalled(Bia, "Ana").left], [null, true]);
  Ana.client.describe("Ana", null);
  await evening.settle();
  assert.deepEqual([Ana.view.me, personCalled(Bia, "Ana").left, Bia.news.people.length], [1, false, 3]);
});

test("a guest who sleeps through her round's result, and a bot's round, is given hers and not the bot's", async () => {
  const evening = await Evening.dealt(python, ["Ana"], { size: 4, deal: 1 });
  const { Dona, Ana } = evening.browsers;
  evening.links.tamper = (message, _, to) => {
    if (to === "Ana" && message.shared?.now.view.result) Ana.session.stop();
    return message;
  };
  await evening.finishRound();
  evening.links.tamper = (message) => message;
  const hers = evening.table.roundId;
  await evening.command("stand-in", Ana.me.id);
  await evening.nextRound();
  await evening.finishRound();
  await evening.nextRound();
  Dona.open();
  assert.deepEqual(Ana.stored.rounds, []);
  Ana.open();
  await evening.settle();
  assert.deepEqual(
    Ana.stored.rounds.map(({ round, seat }) => [round, seat]),
    [[hers, 1]],
  );
  await Ana.ask("keep-round", Ana.stored.rounds[0]);
  assert.equal((await Ana.ask("history", {})).rounds[0].me, 1);
  Ana.session.setHere(true);
  await evening.settle();
  assert.ok(Dona.news.finished.every(({ players }) => players.every(({ person }) => person !== Ana.me.id)));
});

test("a guest who slept through a result and the next deal is still shown it, with the round's link", async () => {
  const evening = await Evening.dealt(python, ["Ana"], { size: 4, deal: 1 });
  const { Dona, Ana } = evening.browsers;
  await evening.finishRound();
  const ended = Ana.news.now;
  Ana.session.setHere(false);
  Ana.session.stop();
  await evening.nextRound();
  Dona.open();
  Ana.open();
  await evening.clock.until(() => Ana.news?.before);
  assert.deepEqual(
    [Ana.news.before.view, Ana.news.before.link, Ana.view.at.round],
    [ended.view, ended.link, 2],
  );
  Ana.client.moveOn(ended.view.roundId);
  await evening.settle();
  assert.equal(sentBy(evening, "Dona").at(-1).message.shared.before, null);
});

test("no host can pour rounds into a guest's history", async () => {
  const evening = await Evening.dealt(python, ["Ana"]);
  const { Ana } = evening.browsers;
  let count = 0;
  evening.links.tamper = (message) => {
    const players = [{ person: Ana.me.id, seat: 1 }];
    if (message.shared) message.shared.finished = [{ id: `made-up-${count++}`, link: "", players }];
    return message;
  };
  await evening.clock.run(10 * MINUTE);
  assert.ok(count > 10 && Ana.stored.rounds.length <= 4);
});

test("friends who are all ready get the next round without the host, who keeps the result", async () => {
  const evening = await Evening.dealt(python, ["Ana", "Bia"], { size: 5, deal: 1 });
  const { Dona, Ana, Bia } = evening.browsers;
  await evening.finishRound();
  const { roundId } = evening.table;
  for (const [guest, round] of [
    [Ana, 1],
    [Bia, 2],
  ]) {
    guest.client.moveOn(roundId);
    await evening.settle();
    assert.equal(evening.table.at.round, round);
  }
  assert.equal(Dona.news.before.view.roundId, roundId);
});

test("one link serves a rematch, with fresh cards and the evening's score, and then other rules", async () => {
  const evening = await Evening.dealt(python, ["Ana"], { rules: "cacheta,lives=1", size: 4, deal: 1 });
  const { Dona, Ana } = evening.browsers;
  const first = Ana.view;
  await evening.finishRound();
  Ana.client.moveOn(first.roundId);
  await evening.settle();
  assert.equal(Ana.view.result.onward, "rematch");
  await evening.nextRound();
  assert.deepEqual([Ana.view.at.round, Ana.view.me, Ana.view.result], [1, 1, null]);
  assert.notDeepEqual(Ana.view.hand, first.hand);
  assert.deepEqual(
    Ana.news.evening.map(({ played }) => played),
    [1, 1],
  );

  await evening.command("to-lobby");
  Dona.host.setUp({ ...Dona.host.latest.setup, rules: "pifpaf", size: 2 });
  await evening.command("start");
  assert.deepEqual([Ana.view.rules.preset, seatsOf(Ana)], ["pifpaf", ["Dona", "Ana"]]);
});

test("a host who returns an hour later resumes, and the guest's waiting move is played", async () => {
  const evening = await Evening.dealt(python, ["Ana"]);
  const { Dona, Ana } = evening.browsers;
  await evening.untilDue(Ana);
  await evening.settle();
  Dona.session.stop();
  Ana.client.play(Ana.view.at, "stock");
  await evening.clock.run(60 * MINUTE);
  assert.ok(Ana.client.watch.is("silent") && Ana.client.wanted.move);
  Dona.open();
  assert.ok((await evening.clock.until(() => Ana.view.hand.length === 10)) < 1000);
});

test("a host whose storage was full goes back some moves when it reloads, and its guest follows", async () => {
  const evening = await Evening.dealt(python, ["Ana"], { size: 2 });
  const { Dona, Ana } = evening.browsers;
  const { at } = evening.table;
  Dona.store.isFull = true;
  await evening.playUntil(() => evening.table.at.step >= at.step + 6);
  Dona.open();
  await evening.settle();
  assert.deepEqual([Dona.view.at, Ana.view.at], [at, at]);
  await evening.playUntil(() => Ana.view.at.step > at.step + 8);
});

test("a worker that has restarted is given the table again", async () => {
  const evening = await Evening.dealt(python, ["Ana"]);
  python.restart("Dona");
  await evening.playUntil(() => evening.table.at.step > 8);
  assert.ok(evening.browsers.Dona.requests.some(({ op }) => op === "room-open"));
});

test("a phrase reaches everyone once, and a torrent of them is cut short", async () => {
  const evening = await Evening.dealt(python, ["Ana", "Bia"], { faults: { repeat: 0.7 } });
  const { Dona, Ana, Bia } = evening.browsers;
  Ana.client.say("nice");
  await evening.settle();
  assert.deepEqual(
    Bia.news.said.map(({ person, phrase }) => [person, phrase]),
    [[Ana.me.id, "nice"]],
  );
  await evening.clock.run(MINUTE);
  assert.deepEqual(Bia.news.said, []);
  for (let count = 0; count < 20; count++) {
    Dona.client.say("your-turn");
    await evening.clock.run(100);
  }
  await evening.settle();
  assert.equal(Bia.news.said.length, 3);
});

test("closing the table tells the guests, who then fall silent, and the link says so to all who had it", async () => {
  const evening = await Evening.dealt(python, ["Ana"]);
  const { Dona, Ana } = evening.browsers;
  Dona.session.close();
  await evening.settle();
  const sent = evening.links.sent.length;
  Ana.session.setHere(true);
  await evening.clock.run(10 * MINUTE);
  assert.deepEqual([Ana.client.obstacle, evening.links.sent.length], ["closed", sent]);
  assert.deepEqual([Ana.open().client.obstacle, Dona.open().client.obstacle], ["closed", "closed"]);
  assert.deepEqual(Dona.stored.hosted, []);
});

test("a guest can move only for their own seat", async () => {
  const evening = await Evening.dealt(python, ["Ana", "Bia"]);
  const { Dona, Ana, Bia } = evening.browsers;
  await evening.untilDue(Ana);
  const { at } = evening.table;
  const { number, note } = sentBy(evening, "Bia").at(-1).message;
  const forged = { ...note, person: Ana.me.id, name: "Ana", seat: 1, move: { at, seat: 1, move: "stock" } };
  for (const { session } of [Bia, evening.add("Stranger").open()]) {
    session.link.sendNote(Dona.session.link.key, number + 1, forged);
  }
  await evening.settle();
  assert.deepEqual(evening.table.at, at);
});

test("a table of eight that is left alone publishes at most four events in any minute, in all", async () => {
  const evening = await Evening.dealt(python, ["A", "B", "C", "D", "E", "F", "G"]);
  await evening.settle();
  await evening.untilDue(evening.browsers.C);
  const start = evening.clock.now();
  await evening.clock.run(60 * MINUTE);
  const times = evening.links.sent.map(({ at }) => at).filter((at) => at > start);
  assert.ok(
    times.every((at, index) => !(times[index + 4] - at < MINUTE)),
    `${times.map((at) => at - start)}`,
  );
  assert.ok(times.filter((at) => at > start + 30 * MINUTE).length <= 20);
  assert.ok(evening.everyone.every(({ client, me }) => !client.watch.is("silent") && !me.away));
});

test("a guest's flood makes the host publish no more than forty events a minute", async () => {
  const evening = await Evening.dealt(python, ["Ana"]);
  const { session, client } = evening.browsers.Ana;
  const start = evening.clock.now();
  for (let beat = 0; beat < 600; beat++) {
    session.setHere(beat % 2 === 0);
    client.describe(`Ana ${beat}`, null);
    await evening.clock.run(100);
  }
  assert.ok(sentBy(evening, "Dona").filter(({ at }) => at >= start).length <= 40);
});
