// This browser in one room. It is always someone at the table, and for a term it may be the host as well.

import { Refusal } from "../../protocol/refusal.js";
import { Client } from "./client.js";
import { Host } from "./host.js";
import { LedgerSync } from "./ledger-sync.js";
import { readNews } from "./news.js";
import { readNote, readSync, unlessMalformed } from "./validate.js";

/** @import { Note, RoomUpdate, Setup } from "../../protocol/messages.js" */
/** @import { Clock } from "../../timing/clock.js" */
/** @import { HostedRoom, Stored, Visit } from "../stored.js" */
/** @import { BulletinMessage, Link, Message } from "../transport/link.js" */
/** @import { AskPython, Groups } from "./groups.js" */
/** @import { RoomEvent } from "./host.js" */
/** @import { News } from "./news.js" */

/**
 * @typedef {object} Dependencies
 * @property {Link} link
 * @property {Clock} clock
 * @property {() => number} today
 * @property {AskPython} python
 * @property {Groups} groups
 * @property {Stored} stored
 * @property {Visit} visit
 */

export class Session {
  onChange = () => {};
  /**
   * Python could not open the room that this browser was to host.
   * @type {(refusal: Refusal) => void}
   */
  onFault = () => {};
  /** @type {Host | null} */
  host = null;
  /** Whether a guest has shown that this page is the older. */
  isOutdated = false;
  isStopped = false;

  #dependencies;
  #ledgerSync;

  /** @param {Dependencies} dependencies */
  constructor(dependencies) {
    const { link, clock, groups, stored, visit } = dependencies;
    this.#dependencies = dependencies;
    this.link = link;
    this.visit = visit;
    this.client = new Client({
      key: link.key,
      clock,
      visit,
      save: () => stored.keepVisit(visit),
      send: (to, number, note) => this.#sendNote(to, number, note),
      isOnline: () => this.#isOnline,
      keepRound: (round) => stored.keepRound(round),
    });
    this.client.onChange = () => this.onChange();
    this.#ledgerSync = new LedgerSync(groups, clock, (sync) => link.sendSync(sync));
    link.isHosting = () => this.host !== null;
    link.isTrusted = (key) =>
      [visit.host, visit.saw.from, ...(this.host?.latest?.seated ?? [])].includes(key);
    link.onMessage = (message) => this.#receive(message);
    link.pool.onChange = () => this.#connectionChanged();
    link.pool.onReconnect = () => this.#speakUp();
  }

  /** Comes to the room as a guest, unless it has been told to host. */
  open() {
    if (!this.visit.ending) this.link.pool.open();
  }

  /**
   * Opens a new table: as `setup` says, or the group's own.
   * @param {Setup | null} setup
   */
  create(setup) {
    const { person, name, face, group, checkpoint } = this.visit;
    const key = this.link.key;
    return this.#host({ op: "room-create", key, person, name, face, setup, group, checkpoint });
  }

  /** @param {HostedRoom} hosted */
  resume({ document, isVersion1 }) {
    const key = this.link.key;
    return this.#host(
      isVersion1 ? { op: "room-migrate", key, stored: document } : { op: "room-open", key, document },
    );
  }

  /** Carries on without a host who has gone, from the score at the last deal. */
  async takeOver() {
    const document = this.visit.checkpoint;
    if (document && this.client.canTakeOver)
      await this.#host({ op: "room-open", key: this.link.key, document });
  }

  /** @param {boolean} here whether the page is in view */
  setHere(here) {
    if (this.isStopped || this.visit.ending) return;
    if (here) this.link.pool.wake();
    this.client.setHere(here);
  }

  /** Python has started, so this browser could take the table if it were asked to. */
  allowHosting() {
    const { client } = this;
    if (client.canHost) return;
    client.canHost = true;
    if (client.news?.me && client.news.heir === client.news.me) client.tell();
  }

  /** A member has changed the group's ledger on this device. */
  shareLedger() {
    if (this.host) this.host.hear({ op: "room-hello" });
    else this.#ledgerSync.compare();
  }

  /** A host stays, and this session with it, until a friend has the table. With nobody to pass it to, it closes. */
  async leave() {
    const { host, client } = this;
    const guests = client.news?.people.filter(({ id, left }) => id !== client.news?.me && !left) ?? [];
    if (host?.latest && guests.length === 0) return this.close();
    if (!host?.latest || guests.every(({ away }) => away)) return this.leaveNow();
    client.isLeaving = true;
    await host.command("pass-on");
  }

  /** A host who was passing the table on thinks better of it. */
  async stay() {
    this.client.isLeaving = false;
    await this.host?.command("stay");
  }

  /** If this was the host, the guests are soon offered to carry on. */
  leaveNow() {
    this.#endTerm();
    this.client.leave();
    this.stop();
  }

  /** Ends the table for everyone. */
  async close() {
    await this.host?.command("close");
    this.leaveNow();
  }

  /** Without a word, and with all that is stored left as it is. */
  stop() {
    if (this.isStopped) return;
    this.isStopped = true;
    for (const part of [this.host, this.client, this.#ledgerSync]) part?.stop();
    this.link.pool.close();
    this.onChange();
  }

  get #isOnline() {
    return this.link.pool.connection === "online";
  }

  /** @param {RoomEvent} opening */
  async #host(opening) {
    if (this.host || this.isStopped) return;
    const { link, clock, python, today, groups, stored, visit } = this.#dependencies;
    const host = new Host({
      link,
      clock,
      python,
      time: () => ({ now: clock.now(), today: today(), online: this.#isOnline }),
      prepare: async () => visit.group && groups.open(visit.group),
      save({ document, group, bulletin, isOver }) {
        const isUnfinished =
          (bulletin.lobby?.dealing ?? true) && bulletin.now?.view.result?.onward !== "rematch";
        if (!isOver) stored.keepHosted({ room: visit.room, document, isUnfinished });
        if (group) groups.keep(group);
      },
      onUpdate: (update) => this.#showOwn(update),
    });
    this.host = host;
    this.#ledgerSync.stop();
    this.onChange();
    try {
      await host.open(opening);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      stored.setHostedAside(visit.room);
      this.#endTerm();
      this.onFault(error);
      this.onChange();
    }
  }

  #endTerm() {
    if (!this.host) return;
    this.host.stop();
    this.host = null;
    this.#dependencies.stored.dropHosted(this.visit.room);
  }

  /** @param {RoomUpdate} update */
  #showOwn({ bulletin, own, term, outgoing, isOver }) {
    if (isOver) this.#endTerm();
    const number = outgoing?.number ?? this.visit.saw.number;
    this.#follow(readNews({ from: this.link.key, number, term, shared: bulletin, own }));
    if (isOver && this.client.isLeaving) this.leaveNow();
  }

  /**
   * Returns whether it was believed.
   * @param {News | null} news
   */
  #follow(news) {
    if (!news || !this.client.receive(news)) return false;
    const { client, visit } = this;
    if (news.group) this.#followGroup(news.group);
    if (!this.host && client.news?.me && visit.group) this.#ledgerSync.follow(news);
    return true;
  }

  /**
   * A member whose group has changed its link types nothing either.
   * @param {{id: string, name: string}} group
   */
  #followGroup({ id, name }) {
    const { client, visit } = this;
    const { stored } = this.#dependencies;
    const known = visit.name ? undefined : stored.groups.find(({ group }) => group === id);
    if (known) Object.assign(visit, { person: known.person, name: known.name, face: known.face });
    if (known) client.tell();
    if (!client.news?.me || (visit.group === id && stored.groupName(id) === name)) return;
    visit.group = id;
    stored.keepVisit(visit);
    stored.nameGroup(id, name);
    this.onChange();
  }

  /** @param {Message} message */
  #receive(message) {
    const { host, client } = this;
    const key = message.from;
    if (this.isStopped) return;
    switch (message.type) {
      case "bulletin":
        return host ? this.#hearRival(host, message) : this.#hearHost(message);
      case "note": {
        const note = unlessMalformed(() => readNote(message.note));
        return note && host?.hear({ op: "room-note", key, number: message.number, note });
      }
      case "hello":
        return host?.hear({ op: "room-hello" });
      case "witness":
        return host?.hear({ op: "room-witness", key, host: message.to });
      case "sync": {
        const sync = unlessMalformed(() => readSync(message.sync));
        if (sync && key === this.visit.host) this.#ledgerSync.receive(sync);
        return sync && host?.hear({ op: "room-sync", key, sync });
      }
      case "other-version":
        if (!host) return client.hearOtherVersion(key, message.isNewer);
        this.isOutdated ||= message.isNewer;
        // An older guest learns the host's version from its answer.
        return host.hear({ op: "room-hello" });
    }
  }

  /** @param {BulletinMessage} message */
  #hearHost(message) {
    const news = readNews(message);
    const { handover: document } = message;
    if (this.#follow(news) && document) this.#host({ op: "room-open", key: this.link.key, document });
  }

  /**
   * A host that has closed its table, or passed it on, is no rival.
   * @param {Host} host
   * @param {BulletinMessage} message
   */
  #hearRival(host, message) {
    const news = readNews(message);
    if (!news || news.closed) return;
    if (!news.successor) host.hear({ op: "room-rival", key: news.from, term: news.term });
    else if (message.handover) host.hear({ op: "room-hello" }); // it is waiting to hear from its successor
  }

  /**
   * @param {string | null} to
   * @param {number} number
   * @param {Note} note
   */
  #sendNote(to, number, note) {
    const { host, link } = this;
    if (host) host.hear({ op: "room-note", key: link.key, number, note });
    else if (to && to !== link.key) link.sendNote(to, number, note);
    else link.sendHello(number);
  }

  #connectionChanged() {
    this.client.connectionChanged();
    this.host?.tick();
    this.onChange();
  }

  #speakUp() {
    if (this.host) this.host.hear({ op: "room-hello" });
    else this.client.tell();
  }
}
