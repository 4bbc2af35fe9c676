interface Window {
  /** What boot.js leaves for the rest of the page, when the game can run. */
  pifeBoot: {
    /** The release this page belongs to. */
    version: string;
    startWorker(kind: import("./worker-messages.js").StartKind): Worker;
    /** The page came from the service worker, so it was ready for offline play before this visit. */
    wasCached: boolean;
    /** The worker it started and the events nobody has seen yet, until the engine takes them over. */
    early?: { worker: Worker; missed: Event[] };
  };
}
