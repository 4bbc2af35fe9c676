// Values that the build writes into the worker and the service worker.

declare const BUILT_ENGINE: {
  files: Record<
    "wasm" | "script" | "library" | "installerLibrary" | "micropip" | "wheel",
    import("../file-cache.js").SiteFile
  >;
  lock: import("pyodide").Lockfile;
};

declare const BUILT_RELEASE: {
  version: string;
  /** Everything the site needs offline. */
  files: import("../file-cache.js").SiteFile[];
};
