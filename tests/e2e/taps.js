// Evaluated in the page, for the tour's double taps.
{
  const BUTTONS = `button, a[href], summary, [data-seat], input[type=checkbox], input[type=radio]:not(:checked)`;
  const MAY_REPEAT = ".repeats, .pile";

  // A guard that outlasts a double tap is held, so that a slow machine still taps in time. A sheet's does not.
  const HELD = `.tap-shield, .fresh { animation-play-state: paused !important; }
    .screen:not(.confirm) > .fresh { animation: none !important; }`;
  const OFF = ".fresh { animation: none !important; } .tap-shield { display: none; }";
  const guards = new CSSStyleSheet();
  guards.replaceSync(OFF);
  document.adoptedStyleSheets.push(guards);

  /** The controls that the last tap got through to. The guards listen on the window, so they come first. */
  let reached = [];
  let tapped = null;
  document.addEventListener(
    "click",
    (event) => {
      const control = event.target.closest(`${BUTTONS}, label, input, select, textarea`) ?? event.target;
      if (event.isTrusted && (control !== event.target || control.matches(`${BUTTONS}, input, dialog`)))
        reached.push(control);
      if (control.origin && control.origin !== location.origin && !control.download) event.preventDefault();
    },
    { capture: true },
  );
  window.print = window.open = () => {};

  const table = () => document.querySelector("[data-testid=table]");
  const topSheet = () => [...document.querySelectorAll("dialog[open]")].at(-1);
  const nameOf = (control) =>
    (control.dataset.testid ?? (control.name || control.classList[0] || control.localName))
      .replace(/-(\d+|\d*[AJQK]?[SHDC])$/, "")
      .concat(control.matches("summary, a") ? ` ${control.textContent.trim().slice(0, 12)}` : "");
  const buttonsIn = (part) =>
    [...part.querySelectorAll(BUTTONS)].filter(
      (it) => it.checkVisibility() && !it.closest("[inert], [aria-disabled], :disabled"),
    );

  /** A sheet that opens late moves the shield, which starts its animation again. */
  async function endGuards() {
    for (;;) {
      for (const motion of document.getAnimations())
        if (motion.effect.getComputedTiming().endTime < Infinity) motion.finish();
      if (!document.querySelector(".tap-shield")) return;
      await new Promise(requestAnimationFrame);
    }
  }

  window.taps = {
    /** Says whether the table, and the sheet over it, are still the ones that were being tried. */
    outline: () =>
      [table(), topSheet()].map((part) =>
        part ? `${part.dataset.phase} ${[...new Set(buttonsIn(part).map(nameOf))]}` : "",
      ),

    /**
     * Brings into view a button that has not been tried. One that several screens share is tried once. Its kind
     * is all that the guards tell apart.
     */
    async next(tried, everyControl) {
      const sheet = topSheet();
      const placeOf = (it) =>
        sheet?.dataset.testid ?? (it.closest(".bar, .quick-links") ? "bar" : table().dataset.phase);
      const kindOf = (it) => [
        Boolean(sheet),
        it.localName,
        it.matches("input") && it.type,
        it.matches(MAY_REPEAT),
      ];
      const keyOf = (it) => (everyControl ? `${placeOf(it)}: ${nameOf(it)}` : `${kindOf(it)}`);
      tapped = buttonsIn(sheet ?? table()).find((it) => !tried.includes(keyOf(it)));
      if (!tapped) return null;
      guards.replaceSync(HELD);
      await endGuards();
      tapped.scrollIntoView({ block: "center", behavior: "instant" });
      scrollTo({ top: 0, behavior: "instant" });
      const { x, y, width, height } = tapped.getBoundingClientRect();
      reached = [];
      return [keyOf(tapped), nameOf(tapped), x + width / 2, y + height / 2];
    },

    rest: () => guards.replaceSync(OFF),

    wasPressed: () => reached.splice(0).includes(tapped),

    /** What a tap has pressed that it should not have. */
    strays: () =>
      reached
        .splice(0)
        .filter((it) => it !== tapped || !it.matches(MAY_REPEAT))
        .map(nameOf),
  };
}
