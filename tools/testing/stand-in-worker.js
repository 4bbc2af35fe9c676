// Takes the place of site/js/platform/python/worker/main.js in tests: stand_in.py answers each request, under CPython.

const address = `python/${crypto.randomUUID()}`;

self.onmessage = ({ data }) => {
  // Synchronous, as Pyodide is, so that replies keep their order.
  const request = new XMLHttpRequest();
  request.open("POST", address, false);
  request.send(data);
  const text = request.responseText;
  self.postMessage(
    request.status === 200 ? { type: "reply", json: text } : { type: "fault", code: "crashed", detail: text },
  );
};
self.postMessage({ type: "ready" });
