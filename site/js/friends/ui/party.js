// This browser's part in a table of friends, as host or guest. It goes on behind any screen or other scene.

import { t } from "../../i18n/i18n.js";
import { closeScreens } from "../../services/dialogs.js";
import { events, preferences } from "../../services/instances.js";
import { dismiss, notify } from "../../services/notices.js";
import { redraw } from "../../services/redraw.js";
import { enterScene, leaveScene } from "../../services/scenes.js";
import { goToTable } from "../../services/table.js";
import { realClock } from "../../timing/clock.js";
import { DOUBLE_TAP, PAUSES } from "../../timing/pacing.js";
import { Playback } from "../room/playback.js";
import { predict } from "../room/prediction.js";
import { isSameMoment } from "../room/views.js";
import { noteRound } from "./history.js";
import { friendsScene } from "./scene.js";
import { signalTurn } from "./signals.js";
import { Bubbles } from "./talk.js";

/** @import { Person, TableView } from "../../protocol/messages.js" */
/** @import { News } from "../room/bulletins.js" */
/** @import { Guest } from "../room/guest.js" */
/** @import { Host } from "../room/host.js" */

/**
 * @typedef {({host: Host, guest?: undefined} | {guest: Guest, host?: undefined}) & {
 *   link: string, putAway: string, name: () => string, onEnd: () => void }} Role
 * `link` is the invitation, and `putAway` the last round whose result was.
 */

export class Party {
  /**
   * There is at most one.
   * @type {Party | null}
   */
  static current = null;

  /** @type {News | null} */
  news = null;
  bubbles = new Bubbles();
  /** @type {{from: TableView, move: string, predicted: TableView} | null} */
  #sent = null;
  #playback;
  #scene = friendsScene(this);
  #isOnScreen = false;
  #listening = new AbortController();

  /** @param {Role} role */
  constructor(role) {
    Party.current?.stop();
    Party.current = this;
    this.role = role;
    this.client = role.host ?? role.guest;
    const pause = () => PAUSES[preferences.settings.pace] ?? 0;
    this.#playback = new Playback(realClock, role.putAway, pause, () => this.#show());
    this.client.onChange = () => this.#follow();
    const { signal } = this.#listening;
    document.addEventListener("visibilitychange", () => this.client.setHere(!document.hidden), { signal });
    addEventListener("online", () => this.client.setHere(!document.hidden), { signal });
    addEventListener("pagehide", () => this.client.setHere(false), { signal });
    events.addEventListener("lost", () => this.stop(), { signal });
    this.client.open();
    if (document.hidden) this.client.setHere(false);
    this.#follow();
    this.comeBack();
  }

  /** For listeners that should end with the party. */
  get signal() {
    return this.#listening.signal;
  }

  /** The move on its way to the table, if it has yet to be answered. */
  get sending() {
    const [sent, view] = [this.#sent, this.#playback.view];
    return sent && view && isSameMoment(view.at, sent.from.at) && view.legal.includes(sent.move)
      ? sent
      : null;
  }

  /** Null in the lobby, and for someone who has not sat down. */
  get view() {
    return (this.me && (this.sending?.predicted ?? this.#playback.view)) || null;
  }

  /** @returns {Person | undefined} */
  get me() {
    return this.news?.people.find(({ id }) => id === this.news?.me);
  }

  /** Whether the result on the screen has been put away, and the next deal is all that is awaited. */
  get hasMovedOn() {
    return this.#playback.isResultPutAway;
  }

  /** Whether the table has gone on behind the result on the screen. */
  get isBehind() {
    return this.#playback.isHolding;
  }

  /** The whole of the round whose result is on the screen. */
  get roundLink() {
    return this.#playback.link;
  }

  get isDue() {
    return Boolean((this.isBehind ? this.news?.now?.view : this.view)?.legal.length);
  }

  /** @param {number} seat */
  personIn(seat) {
    return this.news?.people.find((person) => person.seat === seat);
  }

  /** The second tap of a double tap must not land on a turn that has already come back. */
  waitOutDoubleTap() {
    this.#playback.holdBots(DOUBLE_TAP);
  }

  /** @param {string} move */
  async play(move) {
    const { view, role } = this;
    if (!view || this.sending) return;
    const sent = { from: view, move, predicted: role.guest ? predict(view, move) : view };
    this.#sent = sent;
    this.client.play(view.at, move);
    redraw();
    // A guest's move is sent until it is played. The host's is lost if Python restarts, and can be made again.
    await role.host?.dealer.working;
    if (this.#sent !== sent || role.guest?.pending) return;
    this.#sent = null;
    this.#follow();
  }

  moveOn() {
    const { view } = this;
    if (!view?.result || this.hasMovedOn) return;
    this.#playback.putResultAway();
    this.client.moveOn(view.roundId);
  }

  comeBack() {
    dismiss("friends-waiting");
    if (!this.#isOnScreen) enterScene(this.#scene);
    this.#isOnScreen = true;
  }

  /** The player has turned to a game of their own, and the table goes on without them. */
  stepAway() {
    this.#isOnScreen = false;
    if (Party.current !== this) return;
    const run = () => {
      this.comeBack();
      goToTable();
    };
    const action = { label: "friends.go-back", run };
    notify({ code: "friends-waiting", sticky: true, text: () => t("friends.still-on"), action });
  }

  /** Leaves the table for good. A host's leaving closes it. */
  async end() {
    const { host, guest, onEnd } = this.role;
    guest?.leave();
    await host?.close();
    closeScreens();
    onEnd();
    this.stop();
  }

  stop() {
    Party.current = null;
    this.#listening.abort();
    this.client.stop();
    this.#playback.stop();
    signalTurn(false);
    dismiss("friends-waiting");
    leaveScene(this.#scene);
  }

  #follow() {
    if (this.signal.aborted) return;
    const { news } = this.client;
    if (news && news !== this.news) {
      this.news = news;
      this.bubbles.follow(news);
      if (news.me !== null) this.#playback.follow(news);
    }
    this.#show();
  }

  #show() {
    const { view, link } = this.#playback;
    if (view && link) noteRound(view, link);
    signalTurn(this.isDue || this.sending?.move === "take");
    redraw();
  }
}
