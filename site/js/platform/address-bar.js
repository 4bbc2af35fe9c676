// What is showing is named in the address, so that a reload comes back to it. Back does not undo these changes.

/** @param {{search?: string, hash?: string}} parts */
export function setAddress(parts) {
  history.replaceState(history.state, "", Object.assign(new URL(location.href), parts));
}

/**
 * @param {string} name
 * @param {string | null} value "" leaves the name alone, and null takes it out
 */
export function setParameter(name, value) {
  const others = location.search.split(/[?&]/).filter((part) => part && part.split("=")[0] !== name);
  const own = value === null ? [] : [value ? `${name}=${value}` : name];
  setAddress({ search: [...own, ...others].join("&") });
}
