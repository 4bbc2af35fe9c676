// The service worker: makes one release playable offline.
//
// It activates only once every file of its release is in the cache and checked, so a broken download changes
// nothing. Activating decides only which page the next load gets. All other files have their content's hash
// in their path, so a page that is already open goes on getting its own.

import { repairedAddress } from "./js/app/escaped-link.js";
import { keepable, openCache, readIntact } from "./js/platform/python/file-cache.js";

/** @import { SiteFile } from "./js/platform/python/file-cache.js" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(".", location.href);
const { version, files } = BUILT_RELEASE;
const HASHED_DIRECTORY = /^[a-z]+-[0-9a-f]{10}\//;
const SKIP_AGAIN_AFTER_MS = 3000;

/**
 * A file at the root keeps its name from release to release, so its key carries its hash.
 * @param {SiteFile} file
 */
function keyOf({ path, sha256 }) {
  return new URL(HASHED_DIRECTORY.test(path) ? path : `${path}?${sha256}`, root).href;
}

/**
 * The path from the site's root, without the query. Nothing for an address outside the site.
 * @param {string} address
 */
function pathOf(address) {
  const [plain] = address.split(/[?#]/);
  return plain.startsWith(root.href) ? plain.slice(root.href.length) || "index.html" : "";
}

/** @param {string} address */
function fileAt(address) {
  const path = pathOf(address);
  // GitHub Pages also serves a page without its ".html".
  return files.find((file) => file.path === path || file.path === `${path}.html`);
}

async function openTabs() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  return windows.filter(({ url }) => fileAt(url));
}

/**
 * @param {Cache} cache
 * @param {SiteFile} file
 */
async function download(cache, file) {
  const url = new URL(file.path, root).href;
  // The browser has just fetched many of these, a page under whatever address it was opened by. Its copy may
  // also be the last release's, so the server has the last word.
  const addresses = (await openTabs()).map((tab) => tab.url).filter((address) => fileAt(address) === file);
  const requests = [
    ...addresses.map((address) => new Request(address, { cache: "only-if-cached", mode: "same-origin" })),
    new Request(url, { cache: "force-cache" }),
    new Request(url, { cache: "reload" }),
  ];
  for (const request of requests) {
    const response = await fetch(request).catch(() => undefined);
    if (!response) continue;
    const bytes = await readIntact(response, file);
    if (bytes) return cache.put(keyOf(file), keepable(bytes, response));
  }
  throw new Error(`${file.path} is missing or damaged`);
}

async function downloadWhatIsMissing() {
  const cache = await openCache(root);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  await Promise.all(files.filter((file) => !held.has(keyOf(file))).map((file) => download(cache, file)));
}

/** Deletes other releases' files, unless another tab or a release on its way may need them. */
async function dropOtherReleases() {
  const cache = await openCache(root);
  const held = await cache.keys();
  const tabs = await openTabs();
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  // By prefix, because the worker keeps the installed game under a longer form of the wheel's address.
  const keys = files.map(keyOf);
  const unused = held.filter(({ url }) => !keys.some((key) => url.startsWith(key)));
  await Promise.all(unused.map((request) => cache.delete(request)));
}

/**
 * @param {string} key
 * @param {Request} request
 */
async function cachedOrFetched(key, request) {
  if (request.cache === "only-if-cached") {
    // The browser's own copy comes with the machine code that it made on the first visit.
    const own = await fetch(request).catch(() => undefined);
    if (own?.ok) return own;
  }
  const cached = await openCache(root)
    .then((cache) => cache.match(key))
    .catch(() => undefined);
  return cached ?? fetch(request);
}

/** Asks again, because in Chromium a request that wakes the old worker as it stops leaves this one waiting. */
function takeOver() {
  worker.skipWaiting();
  setTimeout(() => worker.registration.waiting && takeOver(), SKIP_AGAIN_AFTER_MS);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(downloadWhatIsMissing().then(takeOver));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const file = fileAt(request.url);
  const repaired = request.mode === "navigate" && repairedAddress(request.url);
  if (file) event.respondWith(cachedOrFetched(keyOf(file), request));
  else if (repaired) event.respondWith(Response.redirect(repaired));
  else if (HASHED_DIRECTORY.test(pathOf(request.url)))
    event.respondWith(cachedOrFetched(request.url, request));
});

// A page names its version, and is told this one's once the cache is known to be whole.
worker.addEventListener("message", (event) => {
  const answer = async () => {
    await downloadWhatIsMissing();
    if (event.data === version) await dropOtherReleases();
    event.source?.postMessage(version);
  };
  event.waitUntil(answer());
});
