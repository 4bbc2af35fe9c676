// A page with a board and nothing else: no Python, no storage, no screens.
import { Board } from "../../site/js/board/board.js";
import { useStrings } from "../../site/js/i18n/i18n.js";
import board from "../../site/locales/en/board.json";
import rules from "../../site/locales/en/rules.json";
import strings from "../../site/locales/en/strings.json";

useStrings("en", { ...strings, ...board, ...rules });
window.intents = [];
window.boards = [...document.querySelectorAll(".board")].map(
  (root) => new Board(root, document.createElement("div"), (intent) => window.intents.push(intent)),
);
