// A guest has no service worker, so a new release takes away every file that their page has yet to fetch.
// Once they are at a table, the page fetches the screens that work without Python.
import { shownView } from "../services/scenes.js";
import { ROUTES } from "./routes.js";

const WITHOUT_PYTHON = [ROUTES.menu, ROUTES.rules, ROUTES.moves, ROUTES.settings, ROUTES.keys];

let isRequested = false;

export function preloadForGuest() {
  if (isRequested || shownView()?.mode !== "friends") return;
  isRequested = true;
  // If one fails, `go` says so when it is wanted.
  Promise.allSettled(WITHOUT_PYTHON.map((load) => load()));
}
