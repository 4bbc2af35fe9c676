// This browser's session in a room, as the page shows it. It goes on behind any screen or other scene.

import { today } from "../../i18n/days.js";
import { t } from "../../i18n/i18n.js";
import { closeScreens } from "../../services/dialogs.js";
import { isInvited } from "../../services/friends.js";
import { device, events, preferences, store } from "../../services/instances.js";
import { siteAddress } from "../../services/language.js";
import { dismiss, notify, reportFailure } from "../../services/notices.js";
import { startPython } from "../../services/python.js";
import { redraw } from "../../services/redraw.js";
import { enterScene, leaveScene } from "../../services/scenes.js";
import { goToTable, table } from "../../services/table.js";
import { realClock } from "../../timing/clock.js";
import { DOUBLE_TAP, PAUSES } from "../../timing/pacing.js";
import { askPython, groups, stored } from "../instances.js";
import { relaysFor } from "../relay-choice.js";
import { personWith } from "../session/news.js";
import { Playback } from "../session/playback.js";
import { predict } from "../session/prediction.js";
import { Session } from "../session/session.js";
import { isSameMoment } from "../session/views.js";
import { browserNetwork } from "../transport/browser.js";
import { invitationLink } from "../transport/invitation.js";
import { Link } from "../transport/link.js";
import { Announcer } from "./announcer.js";
import { DealChecks } from "./fair-deal.js";
import { keepRounds, mayUsePython } from "./history.js";
import { friendsScene } from "./scene.js";
import { signalTurn } from "./signals.js";
import { Bubbles } from "./talk.js";

/** @import { TableView } from "../../protocol/messages.js" */
/** @import { News } from "../session/news.js" */
/** @import { Visit } from "../stored.js" */
/** @import { Invitation } from "../transport/invitation.js" */

/** The invitation stays in the address while it is followed, so that a reload returns to the table. */
export function goToOwnGame() {
  if (isInvited()) history.replaceState(history.state, "", location.pathname + location.search);
  startPython({ again: true });
}

export class Party {
  /**
   * There is at most one.
   * @type {Party | null}
   */
  static current = null;

  /** @type {News | null} */
  news = null;
  bubbles = new Bubbles();
  dealChecks = new DealChecks();
  /** @type {{from: TableView, move: string, predicted: TableView} | null} */
  #sent = null;
  #playback;
  #announcer = new Announcer(this);
  #scene = friendsScene(this);
  #isOnScreen = false;
  #listening = new AbortController();
  #lastCollected = "";
  #changes = new EventTarget();

  /**
   * Throws a `Refusal` if the address names a relay that is no good.
   * @param {Invitation} invitation
   * @param {Visit} visit
   */
  constructor(invitation, visit) {
    const link = new Link(browserNetwork, { ...invitation, relays: relaysFor(invitation) }, visit.secret);
    const session = new Session({ link, clock: realClock, today, python: askPython, groups, stored, visit });
    if (Party.current) Party.current.#stop();
    Party.current = this;
    this.session = session;
    this.client = session.client;
    this.visit = visit;
    this.link = invitationLink(invitation, siteAddress());
    const pause = () => PAUSES[preferences.settings.pace] ?? 0;
    this.#playback = new Playback(realClock, visit.ready, pause, () => this.#show());
    session.onChange = () => this.#follow();
    session.onFault = (refusal) => reportFailure(refusal, "friends.table-lost");
    const { signal } = this.#listening;
    document.addEventListener("visibilitychange", () => session.setHere(!document.hidden), { signal });
    addEventListener("online", () => session.setHere(!document.hidden), { signal });
    addEventListener("pagehide", () => session.setHere(false), { signal });
    events.addEventListener("lost", () => this.#stop(), { signal });
    events.addEventListener("opened", () => session.allowHosting(), { signal });
    // A link to the rules further down the page must not cost a guest their way back.
    addEventListener("hashchange", () => this.#keepInvitationInAddress(), { signal });
    // The buttons in the page's own text wait for Python.
    const fetchPython = (/** @type {Event} */ { target }) =>
      target instanceof Element && target.closest("a.try, [data-open]") && startPython();
    addEventListener("click", fetchPython, { signal });
    if (device.status === "ready") session.allowHosting();
    session.open();
    if (document.hidden) session.setHere(false);
  }

  /** Null unless this browser is hosting. */
  get host() {
    return this.session.host;
  }

  get connection() {
    return this.session.link.pool.connection;
  }

  get me() {
    return personWith(this.news, this.news?.me);
  }

  get rules() {
    return (this.news?.lobby ?? this.news?.now?.view)?.rules;
  }

  get groupName() {
    return this.visit.group ? stored.groupName(this.visit.group) : this.news?.group?.name;
  }

  /** A closed table does not snatch a result from its reader, and a group's leaves the standings. */
  get obstacle() {
    const { obstacle } = this.client;
    return obstacle === "closed" && (this.#isReadingResult || this.visit.group) ? null : obstacle;
  }

  /** Whether this is a group with no table on. */
  get isAtHome() {
    const { client, visit, connection } = this;
    if (!visit.group || this.host || this.obstacle || this.#isReadingResult) return false;
    if (client.obstacle === "closed" || (client.watch.is("hopeless") && !visit.isSeated)) return true;
    const isCutOff = connection !== "online" && connection !== "connecting";
    return !client.isAnswered && (!visit.host || client.watch.is("silent") || isCutOff);
  }

  /** Whether nobody could be waiting for this browser. */
  get isIdle() {
    return Boolean(this.client.obstacle) || this.isAtHome || (!this.host && !this.me);
  }

  /** The move on its way to the table, if it has yet to be answered. */
  get sending() {
    const [sent, view] = [this.#sent, this.#playback.view];
    return sent && view && isSameMoment(view.at, sent.from.at) ? sent : null;
  }

  /** Null in the lobby, and for someone who has not sat down. */
  get view() {
    if (!this.me || this.obstacle || this.isAtHome) return null;
    return this.sending?.predicted ?? this.#playback.view ?? null;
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
    return !this.client.obstacle && Boolean((this.isBehind ? this.news?.now?.view : this.view)?.legal.length);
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
  play(move) {
    const { view } = this;
    if (!view || this.sending) return;
    this.#sent = { from: view, move, predicted: this.host ? view : predict(view, move) };
    this.client.play(view.at, move);
    this.#follow();
  }

  moveOn() {
    const { view } = this;
    if (!view?.result || this.hasMovedOn) return;
    this.#playback.putResultAway();
    this.client.moveOn(view.roundId);
    redraw();
  }

  comeBack() {
    dismiss("friends-waiting");
    if (!this.#isOnScreen) enterScene(this.#scene);
    this.#isOnScreen = true;
    this.#follow();
  }

  /** The player has turned to a game of their own, and the table goes on without them. */
  stepAway() {
    this.#isOnScreen = false;
    if (Party.current !== this) return;
    if (this.isIdle) return this.session.stop();
    this.#remindOfTable();
  }

  /** Leaves the room, and resolves once a host has passed the table on or thought better of it. */
  async leave() {
    closeScreens();
    await this.session.leave();
    while (!this.session.isStopped && this.client.isLeaving) {
      await new Promise((resolve) => this.#changes.addEventListener("change", resolve, { once: true }));
    }
  }

  get #isReadingResult() {
    return Boolean(this.#playback.view?.result) && !this.hasMovedOn;
  }

  #remindOfTable() {
    const run = () => {
      this.comeBack();
      goToTable();
    };
    const text = () => t(this.isDue ? "friends.your-turn-there" : "friends.still-on");
    notify({ code: "friends-waiting", sticky: true, text, action: { label: "friends.go-back", run } });
  }

  /** A host's page resumes from storage, unless the browser is refusing to store anything. */
  #keepInvitationInAddress() {
    if (isInvited() || (this.host && store.isSaving)) return;
    history.replaceState(history.state, "", new URL(this.link).hash);
  }

  #stop() {
    if (this.#listening.signal.aborted) return;
    Party.current = null;
    this.#listening.abort();
    this.session.stop();
    this.#playback.stop();
    this.#announcer.stop();
    signalTurn(false);
    table.classList.remove("awaiting-card");
    dismiss("friends-waiting");
    leaveScene(this.#scene);
  }

  #follow() {
    const { session, client } = this;
    if (this.#listening.signal.aborted) return void this.#changes.dispatchEvent(new Event("change"));
    if (session.isStopped) {
      this.#stop();
      goToOwnGame();
    } else {
      const { news } = client;
      if (news && news !== this.news) this.#takeIn(news);
      const view = news?.now?.view;
      if (!client.wanted.move && this.#sent && view && isSameMoment(view.at, this.#sent.from.at))
        this.#sent = null;
      this.#announcer.follow();
      this.#keepInvitationInAddress();
      this.#fetchPythonIfWanted();
      this.#show();
    }
    this.#changes.dispatchEvent(new Event("change"));
  }

  /** @param {News} news */
  #takeIn(news) {
    this.news = news;
    this.bubbles.follow(news);
    if (news.me === null) return;
    this.#playback.follow(news);
    if (!this.host) this.dealChecks.follow(news, this.client.evidence);
    // A result is a lull, so the download is in nobody's way.
    const collected = this.visit.collected.at(-1) ?? "";
    if (collected !== this.#lastCollected && mayUsePython()) keepRounds();
    this.#lastCollected = collected;
  }

  /** A guest who may have to host is better off with Python already there. */
  #fetchPythonIfWanted() {
    const { news, client, visit } = this;
    const isHeir = Boolean(news?.me) && news?.heir === news?.me;
    if (isHeir || (visit.isSeated && client.watch.is("silent") && mayUsePython())) startPython();
  }

  #show() {
    if (!this.sending) this.#sent = null;
    table.classList.toggle("awaiting-card", this.#isOnScreen && !this.host && this.sending?.move === "stock");
    const isDue = this.isDue || this.sending?.move === "take";
    // The reminder may have been dismissed since.
    if (signalTurn(isDue) && !this.#isOnScreen) this.#remindOfTable();
    redraw();
  }
}
