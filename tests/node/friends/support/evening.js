import { newSecret, publicKeyOf } from "../../../../site/js/friends/transport/keys.js";
import { Browser } from "./browser.js";
import { Chance } from "./chance.js";
import { TestClock } from "./clock.js";
import { LossyLinks } from "./links.js";

/** Browsers in one room, on one clock, with the real wheel. Dona opens the table. */
export class Evening {
  clock = new TestClock();
  browsers = {};
  mayFold = true;

  constructor(python, { seed = 1, faults, links } = {}) {
    python.reset(seed);
    const keys = new Chance(seed + 1000);
    crypto.getRandomValues = (bytes) =>
      Object.assign(
        bytes,
        bytes.map(() => keys.below(256)),
      );
    this.python = python;
    this.chance = new Chance(seed);
    this.links = links ? new links(this.clock) : new LossyLinks(this.clock, this.chance, faults);
  }

  static async begin(python, { rules = "base", seed, faults, links, ...setup } = {}) {
    const evening = new Evening(python, { seed, faults, links });
    const secret = newSecret();
    evening.invitation = { secret: newSecret(), host: publicKeyOf(secret), relays: [] };
    const { session } = evening.add("Dona").open(evening.invitation, { secret });
    session.visit.name = "Dona";
    session.create({ rules, deal: null, size: 3, open: 8, bots: ["normal"], ...setup });
    await evening.clock.until(() => session.client.news);
    return evening;
  }

  /** Begins, seats these friends and deals. */
  static async dealt(python, names, options) {
    const evening = await Evening.begin(python, options);
    for (const name of names) await evening.arrive(name);
    await evening.command("start");
    return evening;
  }

  add(name, values) {
    this.browsers[name] = new Browser(this, name, values);
    return this.browsers[name];
  }

  async arrive(browser, name = browser) {
    const { client } = this.add(browser).open();
    client.describe(name, null);
    await this.clock.until(() => client.news?.me || client.obstacle);
    return this.browsers[browser];
  }

  /** Those whose pages are open. */
  get everyone() {
    return Object.values(this.browsers).filter(({ isOpen }) => isOpen);
  }

  get hosts() {
    return this.everyone.filter(({ host }) => host?.latest);
  }

  /** The table as a bystander would see it, straight from its host. */
  get table() {
    return this.hosts[0]?.host.latest.bulletin.now?.view;
  }

  async command(...command) {
    this.hosts[0].host.command(...command);
    await this.settle();
  }

  /** Long enough for any answer that a host puts off. */
  settle() {
    return this.clock.run(4000);
  }

  /** Keeps what goes together, so that rounds end, and is otherwise a matter of chance. */
  choose({ winning, legal, arranged }) {
    if (legal.includes("call")) return "call";
    if (legal.includes("fold") && !this.mayFold) return legal.find((move) => move !== "fold");
    const loose = legal.filter((move) => arranged.loose.some((card) => move === `discard ${card}`));
    const sensible = legal.includes("stock") && this.chance.happens(0.8) ? ["stock"] : loose;
    return winning[0] ?? this.chance.pick(sensible.length > 0 ? sensible : legal);
  }

  /** Whoever sees that they are due makes a move. */
  moveOnce(browsers = this.everyone) {
    for (const { view, client } of browsers) if (view?.legal.length) client.play(view.at, this.choose(view));
  }

  async playUntil(condition, browsers) {
    for (let beat = 0; !condition(); beat++) {
      if (beat > 5000) throw new Error(`never true: ${condition}`);
      this.moveOnce(browsers);
      await this.clock.run(500);
    }
  }

  /** The others play, through the next deal if need be. */
  async untilDue(browser) {
    const others = this.everyone.filter((other) => other !== browser);
    await this.playUntil(() => {
      if (this.table.result) this.hosts[0].client.moveOn(this.table.roundId);
      return !this.table.result && this.table.turn === browser.me.seat;
    }, others);
  }

  async finishRound(browsers) {
    await this.playUntil(() => this.table.result, browsers);
    await this.settle();
  }

  /** Everyone dismisses the result. */
  async nextRound() {
    const { roundId } = this.table;
    for (const { client } of this.everyone) client.moveOn(roundId);
    await this.settle();
  }
}
