// Plays rounds through the page's own buttons: draws from the stock and discards the last card.

window.playRounds = (count) =>
  new Promise((resolve) => {
    const table = document.querySelector("[data-testid=table]");
    const press = (selector) => [...table.querySelectorAll(selector)].at(-1).click();
    let left = count;
    const observer = new MutationObserver(act);
    function act() {
      const { phase } = table.dataset;
      if (phase === "draw") {
        press("[data-testid=stock]");
      } else if (phase === "discard") {
        press("[data-testid=hand] [data-card]");
        press("[data-testid=discard-pile]");
      } else if (phase === "over") {
        press("[data-testid=next-round]");
        left -= 1;
        if (left > 0) return;
        observer.disconnect();
        resolve();
      }
    }
    observer.observe(table, { attributeFilter: ["data-phase"] });
    act();
  });
