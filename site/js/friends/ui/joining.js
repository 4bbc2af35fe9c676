// Following an invitation. None of this needs Python.

import { t } from "../../i18n/i18n.js";
import { confirm } from "../../services/dialogs.js";
import { isInvited } from "../../services/friends.js";
import { startPython } from "../../services/python.js";
import { realClock } from "../../timing/clock.js";
import { Guest } from "../room/guest.js";
import { browserNetwork } from "../transport/browser.js";
import { GuestLink } from "../transport/guest-link.js";
import { invitationLink, parseInvitation } from "../transport/invitation.js";
import { Party } from "./party.js";
import { chosenRelays, orShipped, reportRefusal, stored } from "./shared.js";

/** The invitation stays in the address while it is followed, so that a reload returns to the table. */
function goToOwnGame() {
  history.replaceState(history.state, "", location.pathname + location.search);
  startPython({ again: true });
}

export async function followInvitation() {
  let invitation, relays;
  try {
    invitation = parseInvitation(location.href, location.hostname);
    relays = orShipped(invitation.relays.length > 0 ? invitation.relays : chosenRelays());
  } catch (error) {
    reportRefusal(error);
    return goToOwnGame();
  }
  const link = invitationLink(invitation, location.href);
  // A host who opens their own link is taken to their table.
  if (stored.room?.secret === invitation.secret) return goToOwnGame();
  if (Party.current?.role.link === link) return;
  if (Party.current?.role.host) {
    if (!(await confirm("friends.close", () => t("friends.close.text")))) return goToOwnGame();
    await Party.current?.end();
  }
  const data = stored.visitTo(invitation.host);
  const guest = new Guest({
    link: new GuestLink(browserNetwork, { ...invitation, relays }, data.secret),
    clock: realClock,
    data,
    save: () => stored.keepVisit(data),
  });
  const { signal } = new Party({
    guest,
    link,
    putAway: data.ready,
    name: () => data.name,
    onEnd: goToOwnGame,
  });
  // A link to the rules further down the page must not cost the guest their way back.
  const keepInvitation = () => isInvited() || history.replaceState(history.state, "", new URL(link).hash);
  addEventListener("hashchange", keepInvitation, { signal });
  // The buttons in the page's own text wait for Python.
  const fetchPython = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest("a.try, [data-open]") && startPython();
  addEventListener("click", fetchPython, { signal });
}
