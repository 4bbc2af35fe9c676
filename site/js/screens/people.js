// The people whom this device knows.

export function openPeople() {}
