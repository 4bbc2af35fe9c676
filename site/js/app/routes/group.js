export const GROUP = {
  group: async () => (await import("../../scenes/group/sheet.js")).openGroup,
  "group-page": async () => (await import("../../scenes/group/sheet.js")).enterGroup,
  groups: async () => (await import("../../scenes/group/sheet.js")).openGroups,
  "write-result": async () => (await import("../../scenes/group/sheet.js")).enterOutsideMatch,
};
