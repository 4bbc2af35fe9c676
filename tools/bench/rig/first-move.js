// Injected before the page's own scripts: draws a card the moment the game allows, and notes the times.

window.timings = new Promise((resolve) => {
  const timings = {};
  let drawn = false;
  new MutationObserver((_, observer) => {
    if (!("hand" in timings) && document.querySelector("[data-testid=hand] [data-card]")) {
      timings.hand = undefined;
      // A task queued from a frame's callback runs once that frame has been painted.
      requestAnimationFrame(() =>
        setTimeout(() => {
          timings.hand = performance.now();
        }),
      );
    }
    const phase = document.querySelector("[data-testid=table]")?.dataset.phase;
    if (phase === "draw" && !drawn) {
      drawn = true;
      document.querySelector("[data-testid=stock]").click();
    } else if (phase === "discard" && drawn) {
      timings.move = performance.now();
      observer.disconnect();
      resolve(timings);
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-phase"] });
});
