// Offers the home screen, once.
import { isInApp } from "../platform/in-app-browser.js";
import { store } from "./instances.js";
import { go } from "./navigation.js";
import { redraw } from "./redraw.js";

const OFFERED_KEY = "install-offered";

/** @type {(Event & {prompt?: () => unknown}) | undefined} Only Chromium has a dialog that a page can open. */
let browserOffer;
let isOfferedNow = false;

export function watchInstallability() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // or the browser puts up its own banner on a first visit
    browserOffer = event;
    redraw();
  });
}

const canInstall = () =>
  !isInApp() &&
  !matchMedia("(display-mode: standalone)").matches &&
  Boolean(browserOffer || (matchMedia("(pointer: coarse)").matches && "serviceWorker" in navigator));

/** Whether to show the offer. Once it has said yes, it says so on no later visit. */
export function claimInstallOffer() {
  isOfferedNow ||= !store.readStored(OFFERED_KEY) && canInstall() && store.tryWrite(OFFERED_KEY, "yes");
  return isOfferedNow;
}

export function install() {
  isOfferedNow = false;
  redraw();
  return browserOffer?.prompt ? browserOffer.prompt() : go("install");
}
