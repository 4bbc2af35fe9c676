// Notes, for each tap, whether the page had changed by the next frame, and notes every long task.

window.watchTaps = () => {
  const seen = { answered: [], paintedAfter: [], longTasks: [] };
  let changed = false;
  const changes = new MutationObserver(() => {
    changed = true;
  });
  changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  addEventListener(
    "click",
    ({ timeStamp }) => {
      changed = false;
      requestAnimationFrame(() => {
        seen.answered.push(changed);
        // A task queued from a frame's callback runs once that frame has been painted.
        setTimeout(() => seen.paintedAfter.push(performance.now() - timeStamp));
      });
    },
    { capture: true },
  );
  new PerformanceObserver((tasks) => {
    seen.longTasks.push(...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  window.seen = seen;
};
