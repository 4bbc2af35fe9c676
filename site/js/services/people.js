// The people whom this device knows, as Python last listed them.
import { t } from "../i18n/i18n.js";
import { device } from "./instances.js";
import { redraw } from "./redraw.js";

/** @import { KnownPerson } from "../protocol/messages.js" */

/** `OWNER` in pife_core/device/people.py. */
export const OWNER = "";

/** @type {KnownPerson[]} The owner comes first. */
export let knownPeople = [];

export async function loadPeople() {
  knownPeople = await device.ask("people", {});
  redraw();
}

/** @param {Pick<KnownPerson, "id" | "name" | "face">} person as they are to be */
export async function savePerson({ id, name, face }) {
  await device.change("edit-person", { person: id, name, face });
  await loadPeople();
}

/** @param {Pick<KnownPerson, "name" | "seat">} person */
export const personName = ({ name, seat }) =>
  name || (seat ? t("seat.person", { number: seat }) : t("seat.you"));
