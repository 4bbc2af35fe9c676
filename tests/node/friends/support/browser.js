import { Groups } from "../../../../site/js/friends/session/groups.js";
import { Session } from "../../../../site/js/friends/session/session.js";
import { Stored } from "../../../../site/js/friends/stored.js";

const DAY = 86_400_000;

/** `values` is what survives a reload. */
export function memoryStore(values, setAside = []) {
  const unwritten = {};
  const store = {
    isFull: false,
    read: (key) => unwritten[key] ?? values[key] ?? null,
    write: (key, text) => ((store.isFull ? unwritten : values)[key] = text),
    tryWrite: (key) => delete values[key],
    setAside: (key) => setAside.push(key) && delete values[key],
    storeAside: (key) => setAside.push(key),
  };
  return store;
}

/** One person's phone: its storage, its Python, and the session of the page that is open on it. */
export class Browser {
  /** Every request that its Python accepted, with the answer. */
  requests = [];

  constructor(evening, name, values = {}) {
    Object.assign(this, { evening, name, values });
    this.#load();
  }

  get client() {
    return this.session.client;
  }

  get host() {
    return this.session.host;
  }

  get news() {
    return this.client.news;
  }

  get view() {
    return this.news?.now?.view;
  }

  get me() {
    return this.news?.people.find(({ id }) => id === this.news.me);
  }

  get isOpen() {
    return this.session?.isStopped === false;
  }

  /** Opens a link in a fresh page, as the page does: a room that it was hosting resumes. */
  open(invitation = this.evening.invitation, { secret, resumes = true } = {}) {
    this.session?.stop();
    this.#load();
    const { clock, links } = this.evening;
    const { stored, groups } = this;
    const visit = stored.visitTo(invitation, secret);
    const link = links.link(this.name, invitation, visit.secret);
    const today = () => Math.floor(clock.now() / DAY);
    this.session = new Session({ link, clock, today, python: this.python, groups, stored, visit });
    this.session.onFault = (refusal) => {
      throw refusal;
    };
    this.session.allowHosting();
    this.session.open();
    const hosted = stored.hosted.find(({ room }) => room === invitation.host);
    if (hosted && resumes) this.session.resume(hosted);
    return this;
  }

  /** Asks its Python without the clock, for what a test wants to know. */
  ask(op, args) {
    return this.evening.python.ask(this.name, op, args);
  }

  #load() {
    const { clock, python } = this.evening;
    python.restart(this.name);
    this.store = memoryStore(this.values);
    this.stored = new Stored(this.store, clock.now);
    const ask = async (op, args) => {
      if (this.python !== ask) return new Promise(() => {}); // its page has closed
      const answer = await clock.waitFor(python.ask(this.name, op, args));
      await new Promise((resolve) => clock.after(20, resolve));
      if (this.python !== ask) return new Promise(() => {});
      this.requests.push({ op, ...args, answer });
      return answer;
    };
    this.python = ask;
    this.groups = new Groups(ask, this.stored);
  }
}
