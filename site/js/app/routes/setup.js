export const SETUP = {
  "group-game": async () => (await import("../../screens/game/new-game.js")).openNewGame,
  "new-game": async () => (await import("../../screens/game/new-game.js")).openNewGame,
  people: async () => (await import("../../screens/game/people.js")).openPeople,
  "table-setup": async () => (await import("../../screens/game/setup.js")).openTableSetup,
};
