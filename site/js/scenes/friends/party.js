// This browser's session, joined to the page. It goes on behind any screen or other scene.

import { t } from "../../i18n/i18n.js";
import { setAddress } from "../../platform/address-bar.js";
import { realClock } from "../../platform/timing/clock.js";
import { PAUSES } from "../../platform/timing/pacing.js";
import { Refusal } from "../../protocol/refusal.js";
import { browserNetwork } from "../../relay/browser.js";
import { guessInvitation } from "../../relay/invitation.js";
import { newSecret, publicKeyOf } from "../../relay/keys.js";
import { Playback } from "../../relay/playback.js";
import { predict } from "../../relay/prediction.js";
import { SessionLoop } from "../../relay/session-loop.js";
import { attempt } from "../../services/dialogs.js";
import { isInvited, peek, storedGroups } from "../../services/friends.js";
import { device, events, preferences } from "../../services/instances.js";
import { siteAddress } from "../../services/language.js";
import { notify, reportFailure } from "../../services/notices.js";
import { onRedraw, redraw } from "../../services/redraw.js";
import { chosenRelays, relaysFor } from "../../services/relay-choice.js";
import { currentScene, enterScene, isEntered, leaveScene, returnToScene } from "../../services/scenes.js";
import { watchLink } from "../../services/sync.js";
import { table } from "../../services/table.js";
import { Announcer } from "./announcer.js";
import { Entrance } from "./entering.js";
import { nameHost } from "./words.js";

/** @import { Intent, SessionUpdate, SessionView, Setup, TableView } from "../../protocol/messages.js" */

/** The refusals of a link or a relay are whole sentences, unlike Python's others. */
const WHOLE_SENTENCES = /-(invitation|relays?)$/;

onRedraw(() => Party.current?.loop.followPresence());

export class Party {
  /** @type {Party | null} */
  static current = null;

  /** @type {SessionView | null} */
  view = null;
  /** @type {Playback | null} */
  playback = null;
  announcer = new Announcer(this);
  /** Settles once Python has first answered. */
  started = this.nextChange();
  /** @type {{from: TableView, move: string, predicted: TableView, isHeard: boolean} | null} */
  #sent = null;
  #listening = new AbortController();
  /** @type {(() => void) | undefined} */
  #stopWatching;

  /**
   * @param {Entrance} entrance
   * @param {() => unknown} leave asks first, if need be
   */
  constructor(entrance, leave) {
    Party.current = this;
    this.entrance = entrance;
    this.leave = leave;
    this.loop = new SessionLoop(browserNetwork, {
      ask: (op, args) => device.update(op, args),
      presence: () => ({
        here: !document.hidden && (this.isOnScreen || !this.view?.isIdle),
        reading: Boolean(this.playback?.view?.result && !this.playback.isResultPutAway),
      }),
      relaysFor,
      onUpdate: (update) => this.#follow(update),
      // A malformed message concerns nobody here, and a worker that has died is entered again once it is back.
      onFailure: (error) => error instanceof Refusal || reportFailure(error),
    });
    entrance.onSit = () => this.#sit();
  }

  /** @param {Setup} [setup] of a new table */
  start(setup) {
    const { loop, entrance } = this;
    const secret = newSecret();
    const keys = { secret, key: publicKeyOf(secret) };
    const enter = async () => {
      const link = this.view?.link ?? entrance.link;
      try {
        if (link || !setup) await loop.start({ op: "session-enter", link, keys });
        else await loop.start({ op: "session-open", setup, relays: chosenRelays(), keys });
      } catch (error) {
        if (device.status === "ready") this.#giveUp(error);
      }
    };
    const wake = () => {
      if (!document.hidden) loop.link?.pool.wake();
      loop.followPresence();
    };
    const takeSeatBack = () => this.view?.offers.includes("back") && this.act({ kind: "back" });
    /** @type {(target: EventTarget, name: string, run: () => unknown) => void} */
    const on = (target, name, run) => target.addEventListener(name, run, { signal: this.#listening.signal });
    on(document, "visibilitychange", wake);
    on(window, "online", wake);
    on(window, "pagehide", () => loop.sayFarewell());
    for (const name of ["pointerup", "keyup"]) on(window, name, takeSeatBack);
    // A link to the rules further down the page must not cost a guest their way back.
    on(window, "hashchange", () => this.#keepLinkInAddress());
    on(events, "opened", enter);
    on(events, "group-changed", () => loop.tick());
    on(events, "lost", () => this.stop({ keepsLink: true }));
    if (setup) enterScene(entrance.scene);
    else if (currentScene() !== entrance.scene) this.announcer.remindOfTable();
    if (device.status === "ready") enter();
    else this.#connectEarly(keys);
  }

  get isOnScreen() {
    return currentScene() === this.entrance.scene;
  }

  get link() {
    return siteAddress() + this.view?.link;
  }

  /** The move on its way to the table, if it has yet to be answered. */
  get sending() {
    const [sent, shown] = [this.#sent, this.playback?.view];
    return shown && shown.roundId === sent?.from.roundId && shown.at.step === sent.from.at.step ? sent : null;
  }

  /** What is on the board, which may be some bots' moves or an unread result behind the table. */
  get table() {
    return device.status === "failed" ? null : (this.sending?.predicted ?? this.playback?.view ?? null);
  }

  /**
   * Resolves to whether Python took it.
   * @param {Intent} intent
   */
  act(intent) {
    return attempt(() => this.loop.act(intent));
  }

  /**
   * @param {string} move
   * @param {TableView} from
   */
  async play(move, from) {
    const sent = { from, move, predicted: this.view?.setup ? from : predict(from, move), isHeard: false };
    this.#sent = sent;
    const acted = this.loop.act({ kind: "move", move: { at: from.at, move } }).catch(reportFailure);
    redraw();
    await acted;
    sent.isHeard = true;
    if (!this.view?.isSending) this.#show();
  }

  /** @param {TableView} shown */
  moveOn({ roundId }) {
    this.playback?.putResultAway();
    this.act({ kind: "move-on", round: roundId });
    redraw();
  }

  comeBack() {
    this.announcer.cancelReminder();
    returnToScene(this.entrance.scene);
    this.#keepLinkInAddress();
  }

  /** They have turned to a game of their own. The table goes on without them, if anyone is waiting there. */
  stepAway() {
    if (!this.view || this.view.isIdle) this.stop();
    else if (Party.current === this) this.announcer.remindOfTable();
  }

  /** @returns {Promise<unknown>} */
  nextChange() {
    return new Promise((resolve) => events.addEventListener("party-changed", resolve, { once: true }));
  }

  /** Without a word, and with all that is stored left as it is. */
  stop({ keepsLink = false } = {}) {
    if (Party.current !== this) return;
    Party.current = Entrance.current = null;
    this.#listening.abort();
    for (const part of [this.loop, this.playback, this.announcer]) part?.stop();
    this.#stopWatching?.();
    table.classList.remove("awaiting-card");
    if (isInvited() && !keepsLink) setAddress({ hash: "" });
    leaveScene(this.entrance.scene);
    events.dispatchEvent(new Event("party-changed"));
  }

  /**
   * It saves a guest two trips to the relays. A link that may be one that a group has left is sent nothing.
   * @param {{secret: string, key: string}} fresh
   */
  #connectEarly(fresh) {
    try {
      const { link, ...invitation } = guessInvitation(this.entrance.link);
      const { secret, key } = peek(`visit:${invitation.room}`) ?? fresh;
      const early = this.loop.connect({ ...invitation, secret, key });
      const groups = storedGroups();
      const isSafe = groups.length === 0 || groups.some((group) => group.link === link);
      if (isSafe) early.sendLetter({ to: null, number: realClock.now(), note: null });
    } catch {
      // Python will say what is wrong with it.
    }
  }

  /** @param {unknown} error */
  #giveUp(error) {
    this.stop();
    if (!(error instanceof Refusal && WHOLE_SENTENCES.test(error.code))) return reportFailure(error);
    notify({ code: error.code, sticky: true, text: () => t(`error.${error.code}`, error.values) });
  }

  async #sit() {
    const { entrance, view } = this;
    if (!entrance.hasSat || !view) return;
    if (view.offers.includes("sit")) await this.act({ kind: "sit", ...entrance.draft });
    entrance.hasSat = false;
    redraw();
  }

  /** @param {SessionUpdate} update */
  #follow(update) {
    const [{ view }, isFirst] = [update, !this.view];
    const isOverUnseen = view.state === "closed" && !isEntered(this.entrance.scene);
    if (view.state === "left" || isOverUnseen) return this.stop();
    nameHost(view);
    const beginsHosting = view.setup && !this.view?.setup;
    if (beginsHosting || (isFirst && !this.entrance.draft.name)) this.entrance.draft = { ...view.profile };
    this.view = view;
    if (isFirst) {
      this.#stopWatching = watchLink(view.link, () => this.loop.tick());
      this.#sit();
    }
    this.#playOn(view);
    this.announcer.follow(update);
    if (this.isOnScreen) this.#keepLinkInAddress(isFirst);
    this.#show();
    events.dispatchEvent(new Event("party-changed"));
  }

  /** @param {SessionView} view */
  #playOn({ page, room, ready, now, before }) {
    if (!room?.me || (page !== "table" && page !== "lobby")) {
      this.playback?.stop();
      this.playback = null;
      return;
    }
    const pause = () => PAUSES[preferences.settings.pace] ?? 0;
    this.playback ??= new Playback(realClock, ready, pause, () => this.#show());
    this.playback.follow({ now, before });
  }

  #show() {
    const isUnplayed = this.#sent?.isHeard && !this.view?.isSending && !this.playback?.isAhead;
    if (!this.sending || isUnplayed) this.#sent = null;
    table.classList.toggle("awaiting-card", !this.view?.setup && this.sending?.move === "stock");
    this.announcer.signalTurn();
    redraw();
  }

  /** So that a reload returns to the table. */
  #keepLinkInAddress(always = false) {
    if (this.view && (always || !isInvited())) setAddress({ hash: this.view.link });
  }
}
