// Tells what happens round the table: in notices, in bubbles, and with a signal when it is this person's turn.
import { html, nothing } from "lit-html";
import { playSound } from "../../components/sound.js";
import { t } from "../../i18n/i18n.js";
import { attempt } from "../../services/dialogs.js";
import { choices } from "../../services/friends.js";
import { dismiss, notify } from "../../services/notices.js";
import { fetchUpdate } from "../../services/offline.js";
import { redraw } from "../../services/redraw.js";
import { goToTable } from "../../services/table.js";
import { introduce } from "../group/who.js";
import { answerRequest, openPeople } from "./people.js";
import { phraseKind } from "./talk.js";
import { lineText, nameOf } from "./words.js";

/** @import { Remark, SessionUpdate, SessionView } from "../../protocol/messages.js" */
/** @import { Notice } from "../../services/notices.js" */
/** @import { Party } from "./party.js" */

const BUBBLE_SHOWN_FOR = 4000;
const BUZZ = [90, 60, 90];
/** Whoever these are for may well have looked away. */
const KEPT_NEWS = ["ended", "went-on"];
const REMINDER = "friends-waiting";

export class Announcer {
  #party;
  /** @type {Map<string, string>} The standing notices' words. Each is given once, so one that is dismissed stays so. */
  #given = new Map();
  /** @type {Map<number, Remark>} By seat. */
  #bubbles = new Map();
  #signalled = "";

  /** @param {Party} party */
  constructor(party) {
    this.#party = party;
  }

  /** @param {SessionUpdate} update */
  follow({ view, news, remarks }) {
    for (const line of news) {
      const { group, profile } = view;
      if (line.code === "who") attempt(() => group && introduce(group.id, profile));
      else
        notify({
          code: line.code,
          sticky: KEPT_NEWS.includes(line.code),
          text: () => lineText("news", line),
        });
    }
    for (const remark of remarks) if (remark.isOwn || !choices().muted) this.#show(remark);
    const [given, standing] = [this.#given, this.#standingNotices(view)];
    this.#given = new Map(standing.map(({ code, text }) => [code, text()]));
    for (const code of given.keys()) if (!this.#given.has(code)) dismiss(code);
    for (const notice of standing)
      if (given.get(notice.code) !== notice.text()) notify({ ...notice, sticky: true });
  }

  /** @param {number} seat */
  bubble(seat) {
    const phrase = this.#bubbles.get(seat)?.phrase;
    return phrase
      ? html`<span class="bubble ${phraseKind(phrase)}" data-testid="phrase" role="status">${t(`friends.phrase.${phrase}`)}</span>`
      : nothing;
  }

  /** Once when their turn comes, and again if they keep the others waiting. */
  signalTurn() {
    const party = this.#party;
    const signal = this.#isDue ? (party.view?.isNudged ? "nudge" : "turn") : "";
    const isNews = signal === "nudge" ? this.#signalled !== signal : signal && !this.#signalled;
    this.#signalled = signal;
    document.title = t(signal ? "friends.turn-title" : "page.title");
    if (!isNews) return;
    if (!party.isOnScreen) this.remindOfTable();
    // A browser refuses both until the page has been touched.
    if (choices().signals && navigator.userActivation?.hasBeenActive !== false) {
      playSound("turn", true);
      navigator.vibrate?.(BUZZ);
    }
  }

  remindOfTable() {
    const run = () => {
      this.#party.comeBack();
      goToTable();
    };
    const text = () => t(this.#isDue ? "friends.your-turn-there" : "friends.still-on");
    notify({ code: REMINDER, sticky: true, text, action: { label: "friends.go-back", run } });
  }

  cancelReminder() {
    dismiss(REMINDER);
  }

  stop() {
    for (const code of [...this.#given.keys(), REMINDER]) dismiss(code);
    document.title = t("page.title");
  }

  get #isDue() {
    const { view, table, playback, sending } = this.#party;
    const shown = playback?.isHolding ? view?.now?.view : table;
    return view?.state !== "closed" && (Boolean(shown?.legal.length) || sending?.move === "take");
  }

  /**
   * Someone with no seat has no face on the table for a bubble to come from.
   * @param {Remark} remark
   */
  #show(remark) {
    const { name, seat, phrase } = remark;
    if (seat === null)
      return notify({
        code: `said-${name}`,
        text: () => `${nameOf(name)}: ${t(`friends.phrase.${phrase}`)}`,
      });
    this.#bubbles.set(seat, remark);
    setTimeout(
      () => this.#bubbles.get(seat) === remark && this.#bubbles.delete(seat) && redraw(),
      BUBBLE_SHOWN_FOR,
    );
  }

  /**
   * @param {SessionView} view
   * @returns {Notice[]}
   */
  #standingNotices({ requests, notices }) {
    const party = this.#party;
    /** @type {Record<string, Notice["action"]>} */
    const actions = {
      arrived: { label: "friends.see-people", run: () => openPeople(party) },
      outdated: { label: "friends.update", run: fetchUpdate },
    };
    return [
      ...requests.map((request) => ({
        code: `${request.kind}-${request.id}`,
        text: () => t(`friends.${request.kind}.notice`, { name: request.name }),
        action: { label: "friends.answer", run: () => answerRequest(party, request) },
      })),
      ...notices.map((line) => ({
        code: line.code,
        text: () => lineText("news", line),
        action: actions[line.code],
      })),
    ];
  }
}
