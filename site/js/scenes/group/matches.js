// A group's past matches. A tap on one corrects it.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { shortDay, today } from "../../i18n/days.js";
import { t } from "../../i18n/i18n.js";
import { attempt, openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { correctResult, signatures, strike } from "./result-form.js";
import { headline, namesOf } from "./standings.js";

/** @import { PastMatch } from "../../protocol/messages.js" */

const AT_ONCE = 20;

/**
 * @param {PastMatch} match
 * @param {string} label
 */
export function matchHeadline({ outcome, people }, label) {
  const [first, ...others] = people;
  if (outcome === "won" && first)
    return headline(
      [first],
      label,
      t("group.won", { name: first.name }),
      t("group.against", { names: namesOf(others) }),
    );
  const rounds = people.map(({ name, rounds }) => `${name} ${rounds}`).join(" · ");
  return headline(people, label, t(`group.outcome.${outcome}`), t("group.rounds-of", { rounds }));
}

/**
 * @param {string} id the group's
 * @param {PastMatch} match
 */
function matchRow(id, match) {
  const { day, venue, by, doubt, struckBy } = match;
  const keepBoth = () => attempt(() => device.update("group-keep-both", { id, match: match.id }));
  const choices = [
    button(t("group.double.strike"), () => strike(id, match), { id: "strike-double" }),
    button(t("group.double.keep"), keepBoth, { id: "keep-both" }),
  ];
  return html`<li data-testid="past-match" class=${struckBy === null ? "" : "is-struck"}>
    ${button(matchHeadline(match, `${shortDay(day)} · ${t(`group.venue.${venue}`, { name: by || t("group.someone") })}`), () => correctResult(id, match), { id: "correct-match", kind: "headline" })}
    ${signatures({ ...match, by: "" })}
    ${doubt ? html`<p class="problem" data-testid="doubt-${doubt}">${t(`group.doubt.${doubt}`)}</p>` : nothing}
    ${doubt === "double" ? html`<div class="more">${choices}</div>` : nothing}
  </li>`;
}

/**
 * @param {string} id the group's
 * @param {boolean} isDoubts only those that someone should look over
 */
export function openMatches(id, isDoubts = false) {
  let most = AT_ONCE;
  openScreen({
    id: "matches",
    load: () => (isDoubts ? device.ask("group-doubts", { id }) : device.ask("group-matches", { id, most })),
    inputs: () => [most, today()],
    title: () => t(isDoubts ? "group.doubts.title" : "group.matches"),
    body: (_, { matches, hasMore }) => html`
      <p class="note">${t(matches.length > 0 ? "group.matches.help" : isDoubts ? "group.doubts.none" : "group.none-yet")}</p>
      <ol class="headlines past-matches">${matches.map((match) => matchRow(id, match))}</ol>
      ${hasMore ? button(t("group.earlier"), () => (most *= 3), { id: "earlier-matches", kind: "wide" }) : nothing}`,
  });
}
