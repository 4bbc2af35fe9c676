// Finds the parts of one board that motion, dragging and focus work with.

export class Elements {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  /**
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  find(selector) {
    return this.root.querySelector(selector);
  }

  /** @param {string} selector */
  boxOf(selector) {
    return this.find(selector)?.getBoundingClientRect();
  }

  /** @returns {HTMLElement[]} */
  heldCards() {
    return [.../** @type {NodeListOf<HTMLElement>} */ (this.root.querySelectorAll(".held"))];
  }

  /** @param {number | null | undefined} key */
  heldCard(key) {
    return this.find(`.held[data-key="${key}"]`);
  }
}

/** @param {HTMLElement} element */
export const keyOf = (element) => Number(element.dataset.key);
