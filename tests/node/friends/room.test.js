import assert from "node:assert/strict";
import { after, test } from "node:test";
import { MINUTE } from "../../../site/js/timing/clock.js";
import { Evening, personOf, viewOf } from "./support/evening.js";
import { Python } from "./support/python.js";

const python = new Python();
after(() => python.stop());

const CLAIMING_DEAL = 2;
const seatsOf = (client) => (client.news.lobby ?? viewOf(client)).seats.map(({ name, bot }) => bot ?? name);

async function untilDue(evening, guest) {
  const others = evening.everyone.filter((client) => client !== guest);
  await evening.playUntil(() => evening.table.due === personOf(guest).seat, others);
}

test("friends sit next after the host, bots fill the rest, and all see the rules", async () => {
  const evening = await Evening.begin(python, { rules: "cacheta", size: 4, open: 2, bots: ["easy"] });
  const onlooker = evening.openGuest("Onlooker");
  evening.host.start();
  const [ana, , caio] = [
    await evening.arrive("Ana"),
    await evening.arrive("Bia"),
    await evening.arrive("Caio"),
  ];
  await evening.settle();
  assert.equal(evening.table, null, "a table with no friend does not start");
  for (const client of [evening.host, ana, onlooker]) {
    assert.deepEqual(seatsOf(client), ["Dona", "Ana", "Bia", "easy"]);
    assert.equal(client.news.lobby.rules.preset, "cacheta");
  }
  assert.equal(personOf(caio).seat, null);
  assert.equal(onlooker.news.me, null);

  evening.host.remove(ana.news.me);
  await evening.settle();
  assert.equal(ana.obstacle, "removed");
  assert.deepEqual(seatsOf(caio), ["Dona", "Bia", "Caio", "easy"]);
});

test("a lobby grows to eight seats, then takes watchers, then is full", async () => {
  const evening = await Evening.begin(python, { size: 2 });
  for (let friend = 1; friend <= 16; friend++) await evening.arrive(`F${friend}`);
  assert.equal(seatsOf(evening.host).length, 8);
  assert.equal(personOf(evening.guests.F8).seat, null);
  assert.equal(evening.guests.F16.obstacle, "full");
  evening.guests.F9.leave();
  await evening.clock.until(() => evening.guests.F16.news.me);
});

test("someone removed while out of reach is told when they return, and a bot has their seat", async () => {
  const evening = await Evening.dealt(python, ["Ana", "Bia"]);
  evening.links.cutOff.add("Ana");
  evening.host.remove(evening.guests.Ana.news.me);
  await evening.finishRound();
  assert.deepEqual(seatsOf(evening.guests.Bia), ["Dona", "normal", "Bia"]);
  evening.links.cutOff.clear();
  const ana = evening.openGuest("Ana");
  await evening.settle();
  assert.equal(ana.obstacle, "removed");
  assert.equal(evening.openGuest("Ana").obstacle, "removed");
});

test("a guest who arrives while the host is away is seated when the host returns", async () => {
  const evening = await Evening.begin(python);
  evening.host.stop();
  const ana = evening.openGuest("Ana");
  ana.sit("Ana");
  await evening.clock.run(10 * MINUTE);
  assert.ok(ana.isHostSilent);
  assert.ok(evening.links.sent.filter(({ from }) => from === "Ana").length < 12);
  evening.openHost();
  assert.ok((await evening.clock.until(() => ana.news?.me)) < 1000);
  assert.ok(!ana.isHostSilent);
});

test("a latecomer sees no hand, and takes a bot's seat only at the next deal", async () => {
  const evening = await Evening.dealt(python, ["Ana"]);
  const late = await evening.arrive("Late");
  evening.host.giveSeat(late.news.me, 2);
  await evening.settle();
  assert.deepEqual([viewOf(late).me, viewOf(late).hand, personOf(late).promised], [null, [], 2]);
  await evening.finishRound();
  assert.equal(viewOf(late).result.fate, "none");
  evening.host.moveOn(evening.table.view.roundId);
  await evening.settle();
  assert.deepEqual([viewOf(late).me, viewOf(late).hand.length, seatsOf(late)[2]], [2, 9, "Late"]);
});

test("a silent guest is found away when due, and a bot stands in until they return", async () => {
  const evening = await Evening.dealt(python, ["Ana", "Bia"]);
  const { Ana: ana, Bia: bia } = evening.guests;
  const seenByBia = () => bia.news.people.find(({ name }) => name === "Ana");

  evening.links.cutOff.add("Ana");
  await untilDue(evening, ana);
  assert.ok((await evening.clock.until(() => seenByBia().away)) < 20_000);
  evening.host.standIn(ana.news.me);
  await evening.clock.until(() => evening.table.due === 2);
  assert.deepEqual(seatsOf(bia), ["Dona", "Ana", "Bia"]);

  evening.links.cutOff.clear();
  ana.setHere(true);
  await evening.settle();
  assert.deepEqual([seenByBia().away, seenByBia().standIn], [false, false]);
  await untilDue(evening, ana);
  await evening.clock.run(5 * MINUTE);
  assert.equal(evening.table.due, 1);
  assert.ok(!seenByBia().away, "thinking is not being away");
});

test("a bot can play for someone whose phone answers though they do not, until they say they are back", async () => {
  const evening = await Evening.dealt(python, ["Ana"]);
  const { Ana: ana } = evening.guests;
  await untilDue(evening, ana);
  evening.host.standIn(ana.news.me);
  await evening.clock.run(5 * MINUTE);
  assert.deepEqual([evening.table.due, personOf(ana).standIn], [0, true]);
  ana.setHere(true);
  await evening.settle();
  assert.ok(!personOf(ana).standIn);
});

test("a seat can call a win out of turn, and a stand-in calls it too", async () => {
  for (const byStandIn of [false, true]) {
    const evening = await Evening.dealt(python, ["Ana", "Bia"], {
      rules: "pifpaf,call=asked",
      seed: CLAIMING_DEAL,
    });
    await evening.playUntil(() => evening.table.view.phase === "claim" || evening.table.view.result);
    await evening.settle();
    const claimant = evening.everyone.find((client) => viewOf(client).legal.length > 0);
    assert.deepEqual([viewOf(claimant).legal, claimant === evening.host], [["call", "pass"], false]);
    if (byStandIn) evening.host.standIn(claimant.news.me);
    else claimant.play(viewOf(claimant).at, "call");
    await evening.settle();
    assert.deepEqual([viewOf(claimant).result.fate, viewOf(claimant).result.reason], ["won", "claim"]);
  }
});

test("a friend who comes back in another browser is given the same seat and cards", async () => {
  const evening = await Evening.dealt(python, ["Ana"]);
  const { hand } = viewOf(evening.guests.Ana);
  const again = await evening.arrive("Ana's other browser", "Ana");
  assert.deepEqual(viewOf(again).hand, [], "a name alone opens no hand");
  evening.host.giveSeat(again.news.me, 0);
  evening.host.giveSeat(again.news.me, 1);
  await evening.settle();
  assert.deepEqual([viewOf(again).me, viewOf(again).hand], [1, hand]);
  assert.deepEqual([viewOf(evening.guests.Ana).me, viewOf(evening.guests.Ana).hand], [null, []]);
});

test("a guest who slept through a result and the next deal is still given it, with the round's link", async () => {
  const evening = await Evening.dealt(python, ["Ana"], { size: 4 });
  evening.guests.Ana.setHere(false);
  await evening.settle();
  evening.guests.Ana.stop();
  evening.host.standIn(evening.guests.Ana.news.me);
  await evening.finishRound([evening.host]);
  const { views, link, view } = evening.table;
  evening.host.moveOn(view.roundId);
  await evening.settle();
  evening.openHost();
  const ana = evening.openGuest("Ana");
  await evening.clock.until(() => ana.news?.before);
  assert.deepEqual([ana.news.before.view, ana.news.before.link, viewOf(ana).at.round], [views[1], link, 2]);
  ana.moveOn(view.roundId);
  await evening.settle();
  assert.equal(evening.links.sent.findLast(({ from }) => from === "host").message.shared.before, null);
});

test("friends who are all ready get the next round without the host, who keeps the result", async () => {
  const evening = await Evening.dealt(python, ["Ana", "Bia"], { size: 5 });
  await evening.finishRound();
  const { roundId } = evening.table.view;
  evening.guests.Ana.moveOn(roundId);
  await evening.settle();
  assert.equal(evening.table.view.at.round, 1);
  evening.guests.Bia.moveOn(roundId);
  await evening.settle();
  assert.equal(evening.table.view.at.round, 2);
  assert.equal(evening.host.news.before.view.roundId, roundId);
});

test("one link serves a rematch, with fresh cards, and then other rules", async () => {
  const evening = await Evening.dealt(python, ["Ana"], { rules: "cacheta,lives=1", size: 4 });
  const { Ana: ana } = evening.guests;
  const first = viewOf(ana);
  await evening.finishRound();
  ana.moveOn(first.roundId);
  await evening.settle();
  assert.equal(viewOf(ana).result.onward, "rematch");
  evening.host.moveOn(first.roundId);
  await evening.settle();
  assert.deepEqual([viewOf(ana).at.round, viewOf(ana).me, viewOf(ana).result], [1, 1, null]);
  assert.notDeepEqual(viewOf(ana).hand, first.hand);

  evening.host.returnToLobby();
  await evening.settle();
  evening.host.setUp({ rules: (await python.ask("catalogue", { rules: "pifpaf" })).rules, size: 2 });
  evening.host.start();
  await evening.settle();
  assert.deepEqual([viewOf(ana).rules.preset, seatsOf(ana)], ["pifpaf", ["Dona", "Ana"]]);
});

test("a host who returns an hour later resumes, and the guest's waiting move is played", async () => {
  const evening = await Evening.dealt(python, ["Ana"]);
  const { Ana: ana } = evening.guests;
  await untilDue(evening, ana);
  await evening.settle();
  evening.host.stop();
  ana.play(viewOf(ana).at, "stock");
  await evening.clock.run(60 * MINUTE);
  assert.ok(ana.isHostSilent && ana.pending);
  evening.openHost();
  assert.ok((await evening.clock.until(() => viewOf(ana).hand.length === 10)) < 1000);
});

test("a worker that has restarted is given the table again", async () => {
  const evening = await Evening.dealt(python, ["Ana"]);
  python.restart();
  await evening.playUntil(() => evening.table.view.at.step > 4);
  assert.ok(evening.requests.some(({ op }) => op === "host-open"));
});

test("a phrase reaches everyone once, and a torrent of them is cut short", async () => {
  const evening = await Evening.dealt(python, ["Ana", "Bia"], { faults: { repeat: 0.7 } });
  const { Ana: ana, Bia: bia } = evening.guests;
  ana.say("nice");
  await evening.settle();
  assert.deepEqual(
    bia.news.said.map(({ person, phrase }) => [person, phrase]),
    [[ana.news.me, "nice"]],
  );
  await evening.clock.run(MINUTE);
  assert.deepEqual(bia.news.said, []);
  for (let count = 0; count < 20; count++) evening.host.say("your-turn");
  await evening.settle();
  assert.equal(bia.news.said.length, 3);
});

test("closing the table tells the guests, who then fall silent", async () => {
  const evening = await Evening.dealt(python, ["Ana"]);
  await evening.host.close();
  await evening.settle();
  const sent = evening.links.sent.length;
  evening.guests.Ana.setHere(true);
  await evening.clock.run(10 * MINUTE);
  assert.deepEqual([evening.guests.Ana.obstacle, evening.links.sent.length], ["closed", sent]);
});

test("nothing that leaves the host before the round's end holds its seed, or a hand but its reader's", async () => {
  const evening = await Evening.dealt(python, ["Ana", "Bia"], { size: 4 });
  const { seed } = JSON.parse(evening.table.document).table.record;
  await evening.finishRound();
  const during = evening.links.sent.filter(
    ({ message }) => message.shared?.now && !message.shared.now.view.result,
  );
  assert.ok(seed.length > 16 && during.length > 10);
  for (const { shared, own } of during.map(({ message }) => message)) {
    assert.ok(!JSON.stringify([shared, [...own]]).includes(seed));
    assert.equal(shared.now.link, null);
    for (const view of [shared.now.view, ...shared.now.run.map((step) => step.view)]) {
      assert.deepEqual([view.hand, view.arranged, view.drawn, view.legal], [[], null, null, []]);
    }
    assert.deepEqual([own.get("Ana").now.me, own.get("Bia").now.me], [1, 2]);
  }
});

test("a guest can move only for their own seat", async () => {
  const evening = await Evening.dealt(python, ["Ana", "Bia"]);
  await untilDue(evening, evening.guests.Ana);
  const { at } = evening.table.view;
  const { number, note } = evening.links.sent.findLast(({ from }) => from === "Bia").message;
  for (const sender of ["Bia", "Stranger"]) {
    evening.links
      .guestLink(sender)
      .send(number + 1, { ...note, name: "Ana", seat: 1, move: { at, seat: 1, move: "stock" } });
  }
  await evening.settle();
  assert.deepEqual(evening.table.view.at, at);
});

test("a table of eight that is left alone publishes at most four events in any minute, in all", async () => {
  const evening = await Evening.dealt(python, ["A", "B", "C", "D", "E", "F", "G"]);
  await untilDue(evening, evening.guests.C);
  const start = evening.clock.now();
  await evening.clock.run(60 * MINUTE);
  const times = evening.links.sent.map(({ at }) => at).filter((at) => at > start);
  assert.ok(times.every((at, index) => !(times[index + 4] - at < MINUTE)));
  assert.ok(times.filter((at) => at > start + 30 * MINUTE).length <= 20);
  assert.ok(Object.values(evening.guests).every((guest) => !guest.isHostSilent && !personOf(guest).away));
});

test("a guest's flood makes the host publish no more than forty events a minute", async () => {
  const evening = await Evening.dealt(python, ["Ana"]);
  const start = evening.clock.now();
  for (let beat = 0; beat < 600; beat++) {
    evening.guests.Ana.setHere(beat % 2 === 0);
    evening.guests.Ana.sit(`Ana ${beat}`);
    await evening.clock.run(100);
  }
  assert.ok(evening.links.sent.filter(({ from, at }) => from === "host" && at >= start).length <= 40);
});
