// Comparing views, and filling in those of a run of bot moves.

/** @import { Moment, Step, TableView } from "../protocol/messages.js" */

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * @param {Moment} a
 * @param {Moment} b
 */
export const isSameMoment = (a, b) => a.table === b.table && a.round === b.round && a.step === b.step;

/**
 * One step of a run of bot moves, as the holder of a hand saw it.
 * @param {Step} step
 * @param {TableView} last the view at the end of the run, whose log holds the whole of it
 * @param {TableView} holder a view with the hand as it was during the run
 * @returns {TableView}
 */
export function viewAtStep({ view, logged }, last, { me, hand, arranged }) {
  return { ...view, log: last.log.slice(0, logged), me, hand, arranged };
}
