interface Window {
  /** What boot.js leaves for the rest of the page, when the game can run. */
  pifeBoot: {
    /** The release this page belongs to. */
    version: string;
    workerUrl: string;
    /** The worker it started and the events nobody has seen yet, until the engine takes them over. */
    early?: { worker: Worker; missed: Event[] };
  };
}
