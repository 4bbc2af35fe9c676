// Evaluated in the page. `misfits()` lists whatever a player needs that is out of view, covered, overprinted or too
// small. `essentialSizes()` measures what the large mode must not shrink.
{
  const IN_PLAY = `.bar > *, .stage .plate > :is(.name, .score), .stage .portrait, .last-turn .chip, .last-turn .word,
    .temper, .direction .icon, .pile, .turned .card, .pile-name, .wilds > *, .prompt > p, .actions > *, .hand, .tools > *, .steps li`;
  const AT_THE_RESULT = ".bar > *, .result header > *, .result footer > *";
  const CONTROLS = "button, [data-seat], select, summary, textarea, input:not([hidden], [type=file])";
  const LEAST_PILE = 44;
  const LEAST_TARGET = 24;
  const [HEADINGS, LEAST_HEADING] = ["h1, h2, h3, h4, legend, caption, thead th", 11];
  const [NAMES, LEAST_NAME] = [".name, bdi", 10];
  /** In characters, on average, in a text of three lines or more. */
  const LEAST_LINE = 9;
  /** Not an address or a code, which may break anywhere. */
  const ORDINARY_WORDS = /(?<=^|\s)\p{L}{2,16}(?=[\s.,:;?!]|$)/gu;

  const label = (part) =>
    `<${part.dataset.testid ?? part.getAttribute("class")}> ${part.textContent.trim().replace(/\s+/g, " ").slice(0, 24)}`;
  const shown = (selector, within) =>
    [...within.querySelectorAll(selector)]
      .filter((part) => part.checkVisibility({ visibilityProperty: true }))
      .map((part) => ({ part, box: part.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 1 && box.height > 1);
  const overlap = (one, other) =>
    Math.min(
      Math.min(one.right, other.right) - Math.max(one.left, other.left),
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top),
    );
  const scrolls = (part) => /auto|scroll/.test(getComputedStyle(part).overflowY);
  const scrollerOf = (part) => part && (scrolls(part) ? part : scrollerOf(part.parentElement));

  function* crowding(parts) {
    for (const [at, { part, box }] of parts.entries()) {
      if (box.left < -0.5 || box.top < -0.5 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5)
        yield `out of view: ${label(part)}`;
      // A name gives up its end rather than be set too small to read.
      const mayBeCut = part.matches(".name") && getComputedStyle(part).fontSize === `${LEAST_NAME}px`;
      if (part.matches(".name, .prompt > p, .button") && part.scrollWidth > part.clientWidth + 1 && !mayBeCut)
        yield `cut short: ${label(part)}`;
      for (const other of parts.slice(at + 1))
        if (overlap(box, other.box) > 1.5) yield `overlap: ${label(part)} and ${label(other.part)}`;
    }
  }

  /** A control in a part that scrolls need only be reachable. */
  function* unpressable(within) {
    for (const { part } of shown(CONTROLS, within).filter(({ part }) => !part.closest("[inert]"))) {
      if (scrollerOf(part.parentElement)) part.scrollIntoView({ block: "center" });
      const { x, y, width, height } = part.getBoundingClientRect();
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      // With no height to spare, a notice lies over the seats until it is dismissed.
      if (!part.contains(top) && !(part.matches(".seat") && top?.closest(".notice")))
        yield `covered: ${label(part)}`;
      if (Math.min(width, height) < LEAST_TARGET - 0.1 && !part.matches("[type=range]"))
        yield `too small to press: ${label(part)}`;
    }
    scrollTo(0, 0);
  }

  function* sideways(within) {
    for (const part of [within, ...within.querySelectorAll("div, section, ul, ol")])
      if (part.scrollWidth > part.clientWidth + 1 && scrolls(part)) yield `scrolls sideways: ${label(part)}`;
  }

  function linesOf(text, from = 0, to = text.length) {
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    return new Set(Array.from(range.getClientRects(), ({ bottom }) => Math.round(bottom))).size;
  }

  function* brokenWords(text, words = /[^\s-]+/g) {
    for (const { 0: word, index } of text.data.matchAll(words))
      if (linesOf(text, index, index + word.length) > 1) yield `broken word: ${word}`;
  }

  /** Text can be wholly in view and still unreadable. A very large font in a small window leaves no choice. */
  function* textMisfits(within) {
    if (Number.parseFloat(getComputedStyle(document.getElementById("table")).fontSize) > 16) return;
    const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const [part, words] = [text.parentElement, text.data.trim()];
      const lines = words ? linesOf(text) : 0;
      if (!lines || !part.checkVisibility({ visibilityProperty: true }) || part.offsetWidth <= 1) continue;
      if (lines > 1) yield* brokenWords(text, ORDINARY_WORDS);
      if (lines > 2 && words.length / lines < LEAST_LINE && !part.closest(`${NAMES}, kbd`))
        yield `squeezed: ${label(part)}`;
      const least = part.closest(HEADINGS) ? LEAST_HEADING : part.closest(NAMES) ? LEAST_NAME : 0;
      if (least && innerHeight >= 295 && Number.parseFloat(getComputedStyle(part).fontSize) < least - 0.05)
        yield `under ${least} px: ${label(part)}`;
    }
  }

  function* seatMisfits(plate) {
    const [[name], [stars], [turn]] = [".name", ".level", ".last-turn"].map((part) => shown(part, plate));
    for (const text of name?.part.childNodes ?? []) if (text instanceof Text) yield* brokenWords(text);
    if (name && stars && overlap(name.box, stars.box) > 0.5) yield `stars on a name: ${label(name.part)}`;
    const says = plate.matches(".folded, .out") ? turn : shown(".did-play .word", plate)[0];
    if (plate.querySelector(".did-play:last-child, .folded > *, .out > *") && !says)
      yield `whether it plays is hidden: ${label(name.part)}`;
  }

  function* playMisfits(table) {
    yield* crowding(shown(IN_PLAY, table));
    for (const { part } of shown(".seat .plate", table)) yield* seatMisfits(part);
    if (innerWidth < 320 || innerHeight < 450) return;
    if (shown(".pile", table).filter(({ box }) => box.width > LEAST_PILE - 0.1).length < 2)
      yield "a pile is small";
    if (shown(".place:not(.turned) .pile-name", table).length < 2) yield "a pile has no name";
  }

  function* resultMisfits(table, result) {
    yield* crowding(shown(AT_THE_RESULT, table));
    const list = result.querySelector("ul");
    list.scrollTop = 0;
    const { top, bottom } = list.getBoundingClientRect();
    const first = result.matches(".final") ? ".podium-steps .portrait" : ".winner:not(.unfinished) .card";
    if (shown(first, result).some(({ box }) => box.top < top - 1 || box.top + box.height / 2 > bottom))
      yield "the winner needs scrolling to";
  }

  function* findMisfits() {
    const table = document.querySelector("[data-testid=table]");
    const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
    const result = table.querySelector(".result");
    scrollTo(0, 0);
    if (sheet) {
      const body = sheet.querySelector(".screen-body");
      if (body.clientHeight < Math.min(body.scrollHeight, 100)) yield "its body is a sliver";
    } else if (result) yield* resultMisfits(table, result);
    else if (table.querySelector(".stage")) yield* playMisfits(table);
    else yield* crowding(shown(".bar > *", table));
    for (const { part } of shown(".quick-links .button", table))
      if (part.scrollHeight > part.clientHeight + 1) yield `cut short: ${label(part)}`;
    const [bar] = shown(".bar", table);
    for (const { part, box } of shown(".notice", table))
      if (overlap(box, bar.box) > 0.5) yield `a notice covers the bar: ${label(part)}`;
    yield* textMisfits(sheet ?? table);
    yield* sideways(sheet ?? table);
    yield* unpressable(sheet ?? table);
    const [look] = shown(".bar [data-testid=look]", table);
    if (!sheet && look && Math.min(look.box.width, look.box.height) < 43.5)
      yield "the button for the pile is small";
    if (document.documentElement.scrollWidth > innerWidth) yield "the page scrolls sideways";
  }

  window.misfits = () => [...new Set(findMisfits())];

  window.essentialSizes = () => {
    const stage = document.querySelector(".stage:not([inert])");
    if (!stage || document.querySelector("dialog[open]")) return {};
    const measure = (selectors, size) =>
      selectors.flatMap((selector) =>
        shown(selector, stage).map((it, at) => [`${selector} ${at}`, size(it)]),
      );
    return Object.fromEntries([
      ...measure([".pile", ".held:last-child .card", ".turned .card"], ({ box }) => box.height),
      ...measure(
        [".place:not(.turned) .pile-name", ".prompt > p", ".actions > .button", ".arrange span", ".name"],
        ({ part }) => Number.parseFloat(getComputedStyle(part).fontSize),
      ),
    ]);
  };
}
