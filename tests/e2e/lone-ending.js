// A board with the slots that a table of friends fills at the end of a match, and no Python.
import { html, nothing } from "lit-html";
import { Board } from "../../site/js/board/board.js";
import { useStrings } from "../../site/js/i18n/i18n.js";
import { matchDetails } from "../../site/js/scenes/ending.js";
import { onRedraw, redraw } from "../../site/js/services/redraw.js";

const board = new Board(document.querySelector(".board"), document.createElement("div"), () => {});
let draw = () => {};
onRedraw(() => draw());

window.show = ({ language, strings, view, standings, speakers }) => {
  useStrings(language, strings);
  const badge = (seat) => (speakers.includes(seat) ? html`<span class="bubble">Boa jogada!</span>` : nothing);
  const onward = html`<button type="button" class="button main">${strings["result.rematch"]}</button>`;
  draw = () => {
    const slots = { badge, onward, standings: matchDetails(view, standings, "Cacheta") };
    board.show({ view, slots, ready: true, looks: { autoSort: "off" } });
  };
  redraw();
};
