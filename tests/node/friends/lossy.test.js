// Whole matches over a link that drops, repeats, delays and reorders, while pages reload and hosts come and go.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { isSame } from "../../../site/js/friends/session/views.js";
import { MINUTE } from "../../../site/js/timing/clock.js";
import { Evening } from "./support/evening.js";
import { Python } from "./support/python.js";

const python = new Python();
after(() => python.stop());

const SEEDS = Number(process.env.PIFE_SEEDS ?? 3);
const FIRST_SEED = Number(process.env.PIFE_FIRST_SEED ?? 1);
const FAULTS = { drop: 0.25, repeat: 0.25, delay: 2500 };
const BEAT = 700;
const TABLES = [
  { rules: "cacheta,lives=2", names: ["Ana", "Bia"], size: 4 },
  { rules: "pifpaf,call=asked", names: ["Ana"], size: 3 },
  { rules: "cacheta,lives=2,call=asked", names: ["Ana", "Bia", "Caio", "Duda", "Edu"], size: 8 },
];

const roomAnswers = ({ requests }) => requests.filter(({ op }) => op.startsWith("room-"));

/** Each does what a player would. Returns the moves that were meant. */
function playBeat(evening, { mayRematch = false } = {}) {
  const meant = [];
  for (const { news, view, client, host, session } of evening.everyone) {
    const ended = news?.before?.view ?? (view?.result && view);
    const awaited = view && !view.result && news.people.find(({ seat }) => seat === view.turn);
    if (news && !session.visit.name) client.describe("Back again", null);
    else if (ended && (ended.result.onward === "next" || mayRematch)) client.moveOn(ended.roundId);
    else if (view?.legal.length) {
      const move = evening.choose(view);
      meant.push(JSON.stringify([view.at, move]));
      client.play(view.at, move);
    } else if (host && awaited?.away && !awaited.standIn) host.command("stand-in", awaited.id);
    else if (news?.me && news.people.find(({ id }) => id === news.me).standIn) session.setHere(true);
  }
  return meant;
}

/** With no more faults, everyone comes to see what the one host sees. */
async function assertOneTable(evening) {
  Object.assign(evening.links.faults, { drop: 0, delay: 0 });
  const agree = () =>
    evening.hosts.length === 1 &&
    evening.table &&
    evening.everyone.every(
      ({ news, view }) =>
        news?.from === evening.hosts[0].session.link.key && isSame(view?.at, evening.table.at),
    );
  for (let beat = 0; !agree(); beat++) {
    assert.ok(beat * BEAT < 5 * MINUTE, `hosts: ${evening.hosts.map(({ name }) => name)}`);
    if (evening.hosts.length === 0)
      evening.everyone.find(({ client }) => client.canTakeOver)?.session.takeOver();
    await evening.clock.run(BEAT);
  }
  await evening.clock.run(10_000);
  const [{ news: hosts }] = evening.hosts;
  for (const { news, view } of evening.everyone) {
    assert.deepEqual(
      [view.seats, view.log, news.evening],
      [evening.table.seats, evening.table.log, hosts.evening],
    );
  }
}

/** No seed leaves a host before its result, but for a successor, and no hand but in its player's own part. */
function assertSecrecy(evening) {
  const browsers = Object.values(evening.browsers);
  const deals = new Map();
  for (const { answer } of browsers.flatMap(roomAnswers)) {
    const { deal, next } = JSON.parse(answer.document).secrets;
    const view = answer.bulletin.now?.view;
    if (answer.outgoing)
      assert.ok(!JSON.stringify([answer.bulletin, answer.outgoing.parts]).includes(next.secret));
    if (!view || view.result) continue;
    if (!deals.has(deal.table.record.seed))
      deals.set(
        deal.table.record.seed,
        deal.hands.map(({ person }) => person),
      );
    if (!answer.outgoing) continue;
    assert.ok(!JSON.stringify([answer.bulletin, answer.outgoing.parts]).includes(deal.table.record.seed));
    assert.equal(answer.bulletin.now.link, null);
    for (const shown of [view, ...answer.bulletin.now.run.map((step) => step.view)]) {
      assert.deepEqual([shown.hand, shown.arranged, shown.drawn, shown.legal], [[], null, null, []]);
    }
    for (const [key, { now }] of Object.entries(answer.outgoing.parts)) {
      if (now.hand) assert.equal(deals.get(deal.table.record.seed)[now.me], key.slice(0, 8));
    }
    assert.ok(!answer.outgoing.handover || answer.bulletin.successor);
  }
  assert.ok(deals.size > 0);
}

for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
  const { names, ...table } = TABLES[seed % TABLES.length];
  test(`seed ${seed}: ${table.rules} for ${table.size} ends on the host's view, each move played once`, async () => {
    const evening = await Evening.dealt(python, names, { seed, faults: FAULTS, ...table });
    const { chance, clock, browsers } = evening;
    await evening.arrive("Late");
    const meant = new Set();
    const isOver = () =>
      evening.table?.result && (evening.table.result.onward === "rematch" || evening.table.at.round >= 2);
    while (!isOver()) {
      for (const move of playBeat(evening)) meant.add(move);
      if (chance.happens(0.01)) browsers.Dona.open();
      if (chance.happens(0.02)) browsers[chance.pick(names)].open();
      await clock.run(BEAT);
    }
    await assertOneTable(evening);
    assert.deepEqual(
      evening.everyone.map(({ view }) => view.me),
      [0, ...names.map((_, index) => index + 1), null],
    );
    assertSecrecy(evening);

    // A move takes the table one step on from the moment that it names, so none can be played at another.
    const answers = roomAnswers(browsers.Dona);
    const momentOf = (request) => request?.answer.bulletin.now?.view.at;
    const played = answers.filter(
      ({ note }, at) =>
        isSame(note?.move?.at, momentOf(answers[at - 1]) ?? 0) &&
        !isSame(note.move.at, momentOf(answers[at])),
    );
    assert.ok(played.length > 5);
    assert.equal(new Set(played.map(({ note }) => JSON.stringify(note.move.at))).size, played.length);
    for (const { note } of played) assert.ok(meant.has(JSON.stringify([note.move.at, note.move.move])));
    for (const name of names) assert.ok(browsers[name].stored.rounds.length <= evening.table.at.round);
  });

  test(`seed ${seed}: hosts leave, vanish and wake, guests race and the network splits, and one table is left`, async (t) => {
    const options = { seed, faults: { ...FAULTS, drop: 0.15 }, rules: "cacheta,lives=30", size: 6 };
    const evening = await Evening.dealt(python, ["Ana", "Bia", "Caio"], options);
    const { chance, clock, links } = evening;
    const all = Object.values(evening.browsers);
    const upsets = {
      leave: () => evening.hosts[0]?.session.leave(),
      vanish: () => evening.hosts[0]?.session.stop(),
      split: () => (links.cutOff = new Set([chance.pick(all).name, chance.pick(all).name])),
    };
    const mend = () => {
      links.cutOff.clear();
      for (const browser of all) if (!browser.isOpen) browser.open();
    };
    const plan = [...Object.keys(upsets), chance.pick(Object.keys(upsets))].sort(
      () => chance.fraction() - 0.5,
    );
    for (const upset of plan) {
      upsets[upset]();
      for (const duration of [70_000 + chance.below(MINUTE), 20_000 + chance.below(MINUTE)]) {
        for (const end = clock.now() + duration; clock.now() < end; await clock.run(BEAT)) {
          playBeat(evening);
          for (const { client, session } of evening.everyone)
            if (client.canTakeOver && chance.happens(0.4)) session.takeOver();
        }
        mend();
      }
    }
    await assertOneTable(evening);
    assertSecrecy(evening);

    const { seats, at, result } = evening.table;
    const wins = seats.map(({ wins }) => wins);
    t.diagnostic(`${plan}: term ${evening.hosts[0].news.term}, round ${at.round}`);
    assert.ok(evening.hosts[0].news.term > 2);
    assert.deepEqual(
      all.map(({ view }) => view.me),
      [0, 1, 2, 3],
    );
    assert.ok(wins.reduce((sum, won) => sum + won) <= at.round - (result ? 0 : 1), "no round counts twice");
    for (const { id, rounds, played } of evening.hosts[0].news.evening) {
      assert.ok(played <= 1 && rounds <= wins[all.findIndex(({ me }) => me.id === id)]);
    }
  });
}
