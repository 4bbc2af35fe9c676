import assert from "node:assert/strict";
import { test } from "node:test";
import { DeviceClient } from "../../../site/js/platform/python/device-client.js";
import { importFile } from "../../../site/js/platform/python/importing.js";
import { ReplayClient } from "../../../site/js/platform/python/replay-client.js";
import { WorkerFault } from "../../../site/js/platform/python/worker-messages.js";
import { readPreferences } from "../../../site/js/platform/storage/preferences.js";
import { Refusal } from "../../../site/js/protocol/refusal.js";
import { settled } from "../support.js";

async function opened(answer = () => ({})) {
  const page = { sent: [], stored: [], owns: true, draw() {} };
  const device = new DeviceClient({
    engine: {
      start: async () => {},
      async send(op, args) {
        page.sent.push(op);
        return { answer: {}, state: op, ...answer(op, args) };
      },
    },
    persistence: {
      documents: () => ({ conflictingJournals: [] }),
      opened() {},
      storeReply: ({ state }) => page.stored.push(state),
    },
    ownsGame: () => page.owns,
    tell: (news) => news === "changed" && page.draw(),
  });
  await device.open();
  return { device, page };
}

test("a fault in drawing holds up no change, then or later", async (context) => {
  const logged = context.mock.method(console, "error", () => {});
  const { device, page } = await opened();
  page.draw = () => assert.fail("drawing broke");
  await device.change("act", {});
  await device.change("step", {});
  assert.deepEqual([device.isFree, page.stored], [true, ["open", "act", "step"]]);
  assert.ok(logged.mock.callCount() > 0);
});

test("no move is taken while a change is on its way, and a refusal frees the table", async () => {
  const { device } = await opened((op) => (op === "act" ? { error: { code: "stale" } } : {}));
  const change = device.change("act", {});
  assert.equal(device.isFree, false);
  await assert.rejects(change, Refusal);
  assert.deepEqual([device.isFree, device.state], [true, "open"]);
});

test("a worker that keeps dying is restarted three times", async () => {
  const { device } = await opened((op) => {
    if (op === "step") throw new WorkerFault("crashed");
  });
  const statuses = [];
  for (let deaths = 0; deaths < 4; deaths++) {
    await assert.rejects(device.change("step", {}), WorkerFault);
    await settled();
    statuses.push(device.status);
  }
  assert.deepEqual(statuses, ["ready", "ready", "ready", "failed"]);
});

test("a tab that another has covered stores nothing, and can still export", async () => {
  const { device, page } = await opened((op) => (op === "export" ? { answer: "the file" } : {}));
  const change = device.change("step", {});
  page.owns = false;
  device.leaveToOtherTab();
  await change;
  assert.equal(await device.exportText({ page: "{}" }), "the file");
  assert.deepEqual([page.stored, device.state, device.status], [["open"], null, "elsewhere"]);
});

const NO_GROUPS = { exportGroups: () => [] };

test("an import shows progress, and changes nothing until it is checked and agreed to", async () => {
  for (const agreed of [false, true]) {
    let checked = 0;
    const { device, page } = await opened((op) => {
      if (op === "inspect") checked += 5;
      if (op === "import") return { answer: [] };
      return { answer: { replays: 15, checked, page: null, added: {}, replaced: {}, groups: [] } };
    });
    const progress = [];
    await importFile(device, "", {
      preferences: readPreferences(null).preferences,
      groups: NO_GROUPS,
      onProgress: (so) => progress.push(so.checked),
      agree: async () => agreed,
    });
    assert.deepEqual([progress, page.sent.includes("import")], [[5, 10], agreed]);
  }
});

test("settings from a newer version are refused as that", async () => {
  const { device } = await opened(() => ({ answer: { replays: 0, checked: 0, page: '{"version":99}' } }));
  await assert.rejects(importFile(device, "", { groups: NO_GROUPS, agree: async () => true }), {
    message: "newer",
  });
});

test("a dragged slider asks for its first place and its last, and never past the end", async () => {
  const asked = [];
  const frame = (step, me) => ({ steps: 20, view: { at: { step }, me } });
  const fetch = async (step, seat) => {
    asked.push(step);
    return frame(step, seat);
  };
  const replay = new ReplayClient(fetch, frame(0, 0), () => {});
  await Promise.all([1, 2, 3, 99].map((step) => replay.go(step)));
  assert.deepEqual([asked, replay.frame], [[1, 20], frame(20, 0)]);
});
