// lit-html's `render`, made to live with a browser's translator.
//
// A translator swaps each text node for a <font>. lit-html would go on writing to the nodes that it made, and the
// table would seem frozen. So they go back for the length of a render, and those that it changed stay, to be
// translated afresh.
import { render as renderTemplate } from "lit-html";

/** @type {WeakMap<Node, Text>} By the <font> that took its place. */
const originals = new WeakMap();
const observer = new MutationObserver(noteSwaps);
const watched = new WeakSet();

/** @param {MutationRecord[]} records */
function noteSwaps(records) {
  for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
    const [text] = removedNodes;
    if (!(text instanceof Text)) continue;
    // Either in one step, or by adding the new beside the old and then removing that.
    const font = [...addedNodes, previousSibling, nextSibling].find(
      (node) => node?.nodeName === "FONT" && !originals.has(node),
    );
    if (font) originals.set(font, text);
  }
}

/** @param {Element} font */
function untranslate(font) {
  const text = originals.get(font) ?? new Text(font.textContent ?? "");
  font.replaceWith(text);
  return { font, text, before: text.data };
}

/**
 * @param {unknown} template
 * @param {HTMLElement} root
 */
export function render(template, root) {
  if (!watched.has(root)) observer.observe(root, { childList: true, subtree: true });
  watched.add(root);
  noteSwaps(observer.takeRecords());
  const swaps = [...root.querySelectorAll("font:not(font font)")].map(untranslate);
  renderTemplate(template, root);
  for (const { font, text, before } of swaps) if (text.data === before) text.replaceWith(font);
  observer.takeRecords();
}
