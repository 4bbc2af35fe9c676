// Has the coach go through finished rounds for the statistics, at moments when no move is waiting.

import { IdleWork } from "../platform/timing/idle-work.js";
import { device, events } from "../services/instances.js";
import { onRedraw } from "../services/redraw.js";
import { shownView } from "../services/scenes.js";

const QUIET_AT_A_RESULT_MS = 1500;
/** Longer than any pause between bots, so it is reached only while a person thinks. */
const QUIET_IN_PLAY_MS = 5000;

// A fault here is met again, and reported, by the next thing that the player asks for.
const work = new IdleWork(() => device.update("judge", {}).then(Boolean, () => false));

function waitForQuiet() {
  const isAtResult = Boolean(shownView()?.result);
  if (isAtResult) work.expectWork();
  const quiet = isAtResult ? QUIET_AT_A_RESULT_MS : QUIET_IN_PLAY_MS;
  work.interrupt(device.isFree && !document.hidden ? quiet : null);
}

export function judgeWhenIdle() {
  events.addEventListener("opened", () => {
    if (device.state?.played) work.expectWork();
    waitForQuiet();
  });
  onRedraw(waitForQuiet);
  // A press comes some time before the move that it makes.
  for (const name of ["pointerdown", "keydown", "visibilitychange"])
    document.addEventListener(name, waitForQuiet, { capture: true });
}
