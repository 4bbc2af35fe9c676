/**
 * @param {string} text
 * @param {Element | null} shownIn the field or paragraph that shows it
 * @returns {Promise<string>} the key of the string that says how it went
 */
export async function copyText(text, shownIn) {
  try {
    await navigator.clipboard.writeText(text);
    return "share.copied";
  } catch {
    // A browser inside another app often refuses the clipboard, yet copies a selection.
    if (shownIn?.matches("[readonly]")) /** @type {HTMLInputElement} */ (shownIn).select();
    else if (shownIn) getSelection()?.selectAllChildren(shownIn);
    return document.execCommand("copy") ? "share.copied" : "share.not-copied";
  }
}
