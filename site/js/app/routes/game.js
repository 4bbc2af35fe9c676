export const GAME = {
  "all-cards": async () => (await import("../../screens/game/all-cards.js")).openAllCards,
  checker: async () => (await import("../../screens/game/checker.js")).openChecker,
  install: async () => (await import("../../screens/game/install.js")).openInstallHelp,
  keys: async () => (await import("../../screens/game/keys.js")).openKeys,
  menu: async () => (await import("../../screens/game/menu.js")).openMenu,
  moves: async () => (await import("../../screens/game/moves.js")).openMoves,
  rules: async () => (await import("../../screens/game/rules-in-force.js")).openRules,
  settings: async () => (await import("../../screens/game/settings.js")).openSettings,
};
