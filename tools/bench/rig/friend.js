// Injected before the page's own scripts: sits down when it can, plays at a person's pace when told to, and
// notes when it moved, when the piles changed and when it published an event.

const notes = { form: 0, seated: 0, moved: [], changed: [], published: [] };
const hook = (id) => document.querySelector(`[data-testid=${id}]`);
const phase = () => hook("table")?.dataset.phase;
window.friend = { notes, isPlaying: false, thinkingMs: 2000 };

const { send } = WebSocket.prototype;
const seen = new Set();
WebSocket.prototype.send = function (frame) {
  const [type, event] = JSON.parse(frame);
  if (type === "EVENT" && seen.size < seen.add(event.id).size)
    notes.published.push([Date.now(), frame.length]);
  send.call(this, frame);
};

let piles = "";
let hasSat = false;
new MutationObserver(() => {
  if (!hasSat && hook("guest-name")) {
    hasSat = true;
    notes.form = performance.now();
    hook("guest-name").value = `Guest ${Date.now() % 1000}`;
    hook("guest-name").dispatchEvent(new Event("input"));
    hook("sit").click();
  }
  if (hook("waiting")?.dataset.code === "first-deal") notes.seated ||= performance.now();
  const now = [...document.querySelectorAll(".place .count")].map((count) => count.textContent).join();
  if (now && now !== piles) notes.changed.push(Date.now());
  piles = now || piles;
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

let dueSince = 0;
setInterval(() => {
  const isDue = window.friend.isPlaying && ["draw", "discard", "over"].includes(phase());
  dueSince = isDue ? dueSince || Date.now() : 0;
  if (!isDue || Date.now() - dueSince < window.friend.thinkingMs) return;
  dueSince = 0;
  if (phase() === "over") return hook("next-round").click();
  if (phase() === "discard") document.querySelector("[data-testid=hand] .drawn").click();
  notes.moved.push(Date.now());
  hook(phase() === "draw" ? "stock" : "discard-pile").click();
}, 50);
