// Finds the parts of the table that motion, dragging and focus work with.

export const table = /** @type {HTMLElement} */ (document.querySelector("[data-testid=table]"));

/** @param {string} selector @returns {HTMLElement | null} */
export const find = (selector) => table.querySelector(selector);

/** @param {string} id */
export const hook = (id) => find(`[data-testid=${id}]`);

/** @returns {HTMLElement[]} */
export const heldCards = () => [.../** @type {NodeListOf<HTMLElement>} */ (table.querySelectorAll(".held"))];

/** @param {number | null | undefined} key */
export const heldCard = (key) => find(`.held[data-key="${key}"]`);

/** @param {HTMLElement} element */
export const keyOf = (element) => Number(element.dataset.key);
