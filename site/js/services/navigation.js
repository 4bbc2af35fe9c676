// Screens and scenes reach each other by name, so that none imports another and each loads when it is wanted.

import { hasStrings, t } from "../i18n/i18n.js";
import { loadLazyAssets } from "./lazy-assets.js";
import { notify, reportFailure } from "./notices.js";
import { applyUpdate, isOutdated } from "./offline.js";
import { redraw } from "./redraw.js";

/** @type {Routes} */
let routes;

/** @param {Routes} all */
export function useRoutes(all) {
  routes = all;
}

/**
 * A browser does not try a script again that it once failed to fetch, so the remedy is always a reload.
 * @returns {Promise<undefined>}
 */
export async function reportNotLoaded() {
  // With no words for a notice, it falls to fallback.js.
  if (!hasStrings()) dispatchEvent(new Event("language-missing"));
  const [code, label] = (await isOutdated()) ? ["outdated", "notice.reload"] : ["not-loaded", "fault.retry"];
  notify({ code, sticky: true, text: () => t(`notice.${code}`), action: { label, run: applyUpdate } });
}

/**
 * For a template that is seldom drawn. The module is fetched when first asked for, and is undefined until then.
 * @template Module
 * @param {() => Promise<Module>} fetch
 * @returns {() => Module | undefined}
 */
export function onDemand(fetch) {
  /** @type {{module?: Module} | undefined} */
  let loaded;
  async function load() {
    loaded = {};
    [loaded.module] = await Promise.all([fetch(), loadLazyAssets()]);
    redraw();
  }
  return () => {
    if (!loaded) load().catch(reportNotLoaded);
    return loaded?.module;
  };
}

/**
 * Opens a screen or a scene. If Python refuses what it needs, the player is told why.
 * @template {keyof Routes} Name
 * @param {Name} name
 * @param {Parameters<Awaited<ReturnType<Routes[Name]>>>} args
 */
export async function go(name, ...args) {
  const open = /** @type {((...args: unknown[]) => unknown) | undefined} */ (
    await Promise.all([routes[name](), loadLazyAssets()]).then(([loaded]) => loaded, reportNotLoaded)
  );
  try {
    await open?.(.../** @type {unknown[]} */ (args));
  } catch (error) {
    reportFailure(error);
  }
}
