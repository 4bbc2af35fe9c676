export const GROUP = {
  group:
    async () =>
    async (/** @type {unknown[]} */ ..._) => {},
  groups:
    async () =>
    async (/** @type {unknown[]} */ ..._) => {},
};
