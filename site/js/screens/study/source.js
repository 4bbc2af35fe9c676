// The finished round that a review or a replay is about.
import { t } from "../../i18n/i18n.js";

/** @typedef {{round?: string, link?: string, name?: string}} Source `name` is the first seat's, if the caller knows it. */

/**
 * In someone else's round, a person with no name is not "You".
 * @param {Source} source
 * @param {import("../../protocol/messages.js").Player[]} seats
 */
export function nameTheSender({ link, name }, seats) {
  const [person, other] = seats.filter(({ bot }) => !bot);
  if (seats[0] && name !== undefined) seats[0].name = name;
  else if (link && person && !other) person.name ||= t("seat.sender");
}
