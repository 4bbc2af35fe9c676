export const DATA = {
  backup: async () => (await import("../../screens/data/backup.js")).openBackup,
  history: async () => (await import("../../screens/data/history.js")).openHistory,
};
