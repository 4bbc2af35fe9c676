export const STUDY = {
  "daily-link": async () => (await import("../../screens/study/practice-links.js")).followDailyLink,
  "daily-result": async () => (await import("../../screens/study/daily.js")).loadDailyResult,
  "puzzle-link": async () => (await import("../../screens/study/practice-links.js")).followPuzzleLink,
  "share-daily": async () => (await import("../../screens/study/share.js")).shareDaily,
  "share-link": async () => (await import("../../screens/study/share.js")).shareLink,
  "share-table": async () => (await import("../../screens/study/share.js")).shareTable,
  hint: async () => (await import("../../screens/study/hint.js")).openHint,
  mistake: async () => (await import("../../scenes/exercise.js")).openMistake,
  practice: async () => (await import("../../screens/study/practice.js")).openPractice,
  puzzle: async () => (await import("../../scenes/exercise.js")).openPuzzle,
  replay: async () => (await import("../../scenes/replay.js")).openReplay,
  review: async () => (await import("../../screens/study/review.js")).openReview,
};
