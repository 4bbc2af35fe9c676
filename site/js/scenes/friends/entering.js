// The ways to a table of friends. An invited friend can type a name at once: the rest of the scene, and Python,
// load behind the form.
import { html, nothing } from "lit-html";
import { problem } from "../../components/controls.js";
import { isName, typedName } from "../../components/name-field.js";
import { t } from "../../i18n/i18n.js";
import { personFields } from "../../screens/game/person-fields.js";
import { hostedLink, storedGroups, storedTables } from "../../services/friends.js";
import { device } from "../../services/instances.js";
import { largeTextButton } from "../../services/large-text.js";
import { reportNotLoaded } from "../../services/navigation.js";
import { faultText, progressTemplate, retryButton } from "../../services/python.js";
import { redraw } from "../../services/redraw.js";
import { enterScene, leaveScene } from "../../services/scenes.js";
import { devicePanel } from "../panels.js";

/** @import { Setup } from "../../protocol/messages.js" */
/** @import { Scene } from "../../services/scenes.js" */

/** One browser's way into one room. Its `scene` is filled in once the rest has loaded. */
export class Entrance {
  /** @type {Entrance | null} */
  static current = null;

  /** @type {{name: string, face: number | null}} */
  draft;
  /** Whether they have pressed the button, and Python has yet to be told. */
  hasSat = false;
  onSit = () => {};
  #isNameMissing = false;

  /** @param {string} link an invitation's fragment, or nothing for a new table */
  constructor(link) {
    const { name, face, tables } = storedTables();
    this.link = link;
    this.draft = { name, face };
    /** Someone who is seated here, or a member, is asked for no name. */
    this.isKnown = !link || [...tables, ...storedGroups()].some((known) => known.link === link);
    /** @type {Scene} */
    this.scene = {
      phase: () => (device.status === "failed" ? "error" : this.isKnown ? "loading" : "lobby"),
      picture: () => null,
      panel: () => (this.isKnown ? devicePanel() : this.template()),
      bar: largeTextButton,
    };
  }

  /**
   * It stays one template from before Python until they are seated, so that typing is never interrupted.
   * @param {{title?: string, faces?: unknown, isWaiting?: boolean, room?: unknown, footer?: unknown}} [known]
   */
  template({ title = t("friends.invited"), faces, isWaiting = this.hasSat, room, footer } = {}) {
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (isWaiting) return;
      this.#isNameMissing = !typedName(this.draft.name);
      this.hasSat = isName(this.draft.name);
      if (this.hasSat) this.onSit();
      redraw();
    };
    return html`<section class="lobby entrance" data-testid="lobby" aria-labelledby="lobby-title">
      <div class="lobby-body">
        <div>
          <h2 id="lobby-title"><bdi>${title}</bdi></h2>
          ${faces}
          <form class="sitting-down" @submit=${submit}><fieldset ?disabled=${isWaiting}>
            ${personFields(this.draft, { id: "guest-name", label: t("friends.your-name") })}
            <button class="button main" data-testid="sit">${t("friends.sit")}</button>
            ${problem(this.#isNameMissing && !this.draft.name ? t("friends.name-missing") : "")}
          </fieldset></form>
          <p class="note">${t("friends.newcomer")} <a href="#how-to-play">${t("menu.how-to-play")}</a></p>
        </div>
        <div>${room}</div>
      </div>
      <footer>${footer ?? this.#progress()}</footer>
    </section>`;
  }

  #progress() {
    if (device.status !== "failed")
      return html`${this.hasSat ? html`<p role="status">${t("friends.wait.loading")}</p>` : nothing}${progressTemplate()}`;
    return html`<p role="alert" data-testid="failure">${faultText()}</p>${retryButton()}`;
  }
}

const loadRest = () => import("./coming-and-going.js").catch(reportNotLoaded);

/**
 * @param {string} link an invitation's fragment, as it came
 * @param {{inBackground?: boolean}} options for when the address asks for another game
 */
export async function enterRoom(link, { inBackground = false } = {}) {
  if (Entrance.current && !(await (await loadRest())?.makeWayFor(link, inBackground))) return;
  const entrance = new Entrance(link);
  Entrance.current = entrance;
  if (!inBackground) {
    leaveScene();
    enterScene(entrance.scene);
  }
  (await loadRest())?.join(entrance);
}

/**
 * Takes up the room that this browser was hosting, unless some table is on already.
 * @param {{inBackground?: boolean}} [options]
 */
export async function resumeHosting(options) {
  const link = hostedLink();
  if (link && !Entrance.current) await enterRoom(link, options);
}

/**
 * Opens a table: as `setup` says, or like the player's own. Unless it must be new, one that is on will do.
 * @param {Setup} [setup]
 */
export async function playWithFriends(setup, isNew = Boolean(setup)) {
  await resumeHosting();
  await (await loadRest())?.hostOrReturn(setup, isNew);
}
