// Short messages over the table. A sticky one stays until it is dismissed.
import { state, update } from "./state.js";

const SHOWN_FOR = 4500;

/** @param {import("./state.js").Notice} notice */
export function notify(notice) {
  const kept = state.notices.filter((other) => other.code !== notice.code && (other.sticky || notice.sticky));
  update({ notices: [...kept, notice] });
  if (!notice.sticky) setTimeout(() => state.notices.includes(notice) && dismiss(notice.code), SHOWN_FOR);
}

/** @param {string} code */
export function dismiss(code) {
  update({ notices: state.notices.filter((notice) => notice.code !== code) });
}
