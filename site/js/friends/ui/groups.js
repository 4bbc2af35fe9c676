// The groups that this device belongs to.

export function openGroups() {}
