// The loop between Python's `sync`, which decides everything, and the relays' shelves.

import { Timer } from "../platform/timing/clock.js";
import { Shelf } from "./shelf.js";
import { Calendar } from "./signing.js";

/** @import { ChannelKeys, RelayNews, SyncOrders, Updates } from "../protocol/messages.js" */
/**
 * @typedef {object} Page
 * @property {(args: Omit<Updates["sync"]["args"], "watched">) => Promise<SyncOrders | null>} ask null if Python is away
 * @property {(keys: ChannelKeys) => string[]} relaysFor those that may be dialled
 */

export class Uplink {
  #network;
  #page;
  #calendar;
  #timer;
  /** @type {Map<string, Map<string, Shelf>>} by channel, and then by relay */
  #channels = new Map();
  /** @type {RelayNews[]} */
  #news = [];
  /** @type {"idle" | "asking" | "outdated"} One request is under way at a time, and news gathers behind it. */
  #state = "idle";

  /**
   * @param {import("./pool.js").Network} network
   * @param {Page} page
   */
  constructor(network, page) {
    this.#network = network;
    this.#page = page;
    this.#calendar = new Calendar(network);
    this.#timer = new Timer(network.clock);
  }

  /** Call it whenever Python may have something new to say. */
  async step() {
    if (this.#state !== "idle") {
      this.#state = "outdated";
      return;
    }
    do {
      this.#state = "asking";
      const [now, date] = [this.#network.clock.now(), this.#calendar.seconds];
      const orders = await this.#page.ask({ news: this.#news.splice(0), now, date });
      if (orders) this.#obey(orders);
      else this.close();
    } while (this.#state !== "asking");
    this.#state = "idle";
  }

  wake() {
    for (const shelves of this.#channels.values()) for (const shelf of shelves.values()) shelf.socket.wake();
  }

  /** @param {string[]} [kept] the channels to leave open */
  close(kept = []) {
    this.#timer.clear();
    this.#news = this.#news.filter(({ channel }) => kept.includes(channel));
    for (const [id, shelves] of this.#channels) {
      if (kept.includes(id)) continue;
      for (const shelf of shelves.values()) shelf.socket.close();
      this.#channels.delete(id);
    }
  }

  /** @param {SyncOrders} orders */
  #obey({ channels, reads, writes, wakeIn }) {
    this.close(channels.map(({ id }) => id));
    for (const keys of channels) if (!this.#channels.has(keys.id)) this.#open(keys);
    for (const read of reads) this.#shelfFor(read)?.read(read.until);
    for (const write of writes) this.#shelfFor(write)?.write(write);
    if (wakeIn !== null) this.#timer.set(wakeIn, () => this.step());
  }

  /**
   * An order is void if the connection that it was meant for has since been replaced.
   * @param {{channel: string, relay: string}} order
   */
  #shelfFor({ channel, relay }) {
    const isVoid = this.#news.some(
      (news) => news.type === "up" && news.channel === channel && news.relay === relay,
    );
    return isVoid ? undefined : this.#channels.get(channel)?.get(relay);
  }

  /** @param {ChannelKeys} keys */
  #open(keys) {
    const relays = this.#page.relaysFor(keys);
    const shelves = new Map(
      relays.map((relay) => [relay, new Shelf(this.#network, relay, keys.signer, this.#calendar)]),
    );
    this.#channels.set(keys.id, shelves);
    if (relays.length === 0) this.#tell({ channel: keys.id, relay: "", type: "down", event: null });
    for (const [relay, shelf] of shelves) {
      shelf.onNews = (type, event) => {
        const isUrgent = ![...shelves.values()].some(({ socket }) => socket.state === "listening");
        for (const { socket } of shelves.values()) socket.adapt({ isUrgent, areOthersDown: false });
        this.#tell({ channel: keys.id, relay, type, event: event ?? null });
      };
      shelf.socket.dial();
      shelf.onNews("dialling");
    }
  }

  /** @param {RelayNews} news */
  #tell(news) {
    this.#news.push(news);
    this.step();
  }
}
