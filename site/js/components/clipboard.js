/**
 * @param {string} text
 * @returns {Promise<string>} the key of the string that says how it went
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "share.copied";
  } catch {
    // A browser inside another app often refuses the clipboard, yet copies a selection.
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    field.className = "unseen";
    // Whatever lies outside the top dialog is inert.
    ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    focused?.focus();
    return isCopied ? "share.copied" : "share.not-copied";
  }
}
