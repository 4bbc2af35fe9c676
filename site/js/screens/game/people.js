// The people whom this device knows.
import { html } from "lit-html";
import { button } from "../../components/controls.js";
import { personPortrait } from "../../components/people.js";
import { t } from "../../i18n/i18n.js";
import { personName } from "../../i18n/names.js";
import { openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { editPerson } from "./person.js";

/** @param {string} person */
const openPerson = (person) =>
  editPerson({
    load: () => device.ask("person", { person }),
    save: (profile) => device.change("edit-person", { person, ...profile }),
    merge: (into) => device.change("merge-people", { person, into }),
    split: (merged) => device.change("split-person", { person: merged }),
    hide: (hidden) => device.update("hide-person", { person, hidden }),
  });

/** @param {import("../../protocol/messages.js").ListedPerson} person */
function row(person) {
  const { id, name, isMe, hidden, rounds } = person;
  const notes = [
    isMe && name && t("seat.you"),
    t("people.rounds", { count: rounds }),
    hidden && t("people.hidden"),
  ];
  return button(
    html`${personPortrait(person)}<span><b><bdi>${personName(person)}</bdi></b>
      <small>${notes.filter(Boolean).join(" · ")}</small></span>`,
    () => openPerson(id),
    { id: "known-person" },
  );
}

export const openPeople = () =>
  openScreen({
    id: "known-people",
    title: () => t("people.title"),
    load: () => device.ask("people", {}),
    body: (_, people) =>
      html`<p class="note">${t("people.help")}</p><div class="person-list">${people.map(row)}</div>`,
  });
