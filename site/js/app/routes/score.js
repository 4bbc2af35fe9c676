export const SCORE = {
  "score-arrival": async () => (await import("../../screens/score/score-player.js")).openScoreArrival,
  "score-group": async () => (await import("../../screens/score/score-setup.js")).scoreForGroup,
  "score-log": async () => (await import("../../screens/score/score-log.js")).openScoreLog,
  "score-matches": async () => (await import("../../screens/score/score-matches.js")).openScoreMatches,
  "score-player": async () => (await import("../../screens/score/score-player.js")).openScorePlayer,
  "score-round": async () => (await import("../../screens/score/score-round.js")).openScoreRound,
  "score-setup": async () => (await import("../../screens/score/score-setup.js")).openScoreSetup,
  "score-undo": async () => (await import("../../screens/score/score-log.js")).undoEntry,
  scorekeeper: async () => (await import("../../scenes/scorekeeper.js")).openScorekeeper,
};
