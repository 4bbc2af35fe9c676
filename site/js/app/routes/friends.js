export const FRIENDS = {
  friends:
    async () =>
    async (/** @type {unknown[]} */ ..._) => {},
  join:
    async () =>
    async (/** @type {unknown[]} */ ..._) => {},
  "keep-rounds":
    async () =>
    async (/** @type {unknown[]} */ ..._) => {},
  "resume-hosting":
    async () =>
    async (/** @type {unknown[]} */ ..._) => {},
  room:
    async () =>
    async (/** @type {unknown[]} */ ..._) => {},
  relays: async () => (await import("../../screens/friends/relays.js")).openRelays,
};
