export const SCORE = {
  "score-arrival": async () => (await import("../../screens/score/score-player.js")).openScoreArrival,
  "score-log": async () => (await import("../../screens/score/score-round.js")).openScoreLog,
  "score-player": async () => (await import("../../screens/score/score-player.js")).openScorePlayer,
  "score-round": async () => (await import("../../screens/score/score-round.js")).openScoreRound,
  "score-setup": async () => (await import("../../screens/score/score-setup.js")).openScoreSetup,
  "score-undo": async () => (await import("../../screens/score/score-round.js")).undoLastEntry,
  scorekeeper: async () => (await import("../../scenes/scorekeeper.js")).openScorekeeper,
};
