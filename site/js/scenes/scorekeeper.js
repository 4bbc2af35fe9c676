// The scorekeeper for real cards.

/**
 * @param {string} [_rules]
 */
export function openScorekeeper(_rules) {}
