// The styles and the words that the first move does not need. They come with the first screen that is opened.
import { addLaterStrings } from "./language.js";

/** @type {Promise<unknown> | undefined} */
let styles;

function fetchStyles() {
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: new URL("later.css", import.meta.url).href,
  });
  document.head.append(link);
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}

export function loadLazyAssets() {
  styles ??= fetchStyles();
  return Promise.all([styles, addLaterStrings()]);
}
