import assert from "node:assert/strict";
import { test } from "node:test";
import { DeviceClient } from "../../../site/js/platform/python/device-client.js";
import { WorkerFault } from "../../../site/js/platform/python/worker-messages.js";
import { Refusal } from "../../../site/js/protocol/refusal.js";
import { onRedraw, redraw } from "../../../site/js/services/redraw.js";
import { settled } from "../support.js";

async function opened(answer = () => ({})) {
  const page = { sent: [], stored: [], news: [], strays: [], owns: true, draw() {} };
  const device = new DeviceClient({
    engine: {
      start: async () => {},
      async send(op, args) {
        page.sent.push(op);
        return { answer: {}, state: op, ...(await answer(op, args)) };
      },
    },
    persistence: {
      documents: () => ({ documents: [...page.stored], strays: [] }),
      opened: () => page.strays.splice(0),
      storeReply: ({ state }) => page.stored.push(state),
    },
    clock: () => ({ now: 0, today: 0 }),
    ownsGame: () => page.owns,
    tell: (news) => (news === "changed" ? page.draw() : page.news.push(news)),
  });
  await device.open();
  return { device, page };
}

test("a fault in drawing holds up no change, then or later", async (context) => {
  const logged = context.mock.fn();
  globalThis.reportError = logged;
  const { device, page } = await opened();
  onRedraw(() => assert.fail("drawing broke"));
  page.draw = redraw;
  await device.change("act", {});
  await device.change("step", {});
  assert.deepEqual([device.isFree, page.stored], [true, ["open", "act", "step"]]);
  assert.ok(logged.mock.callCount() > 0);
});

test("no move is taken while a change is on its way, and a refusal frees the table", async () => {
  const { device } = await opened((op) =>
    op === "act" ? { error: { code: "stale" }, state: undefined } : {},
  );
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

test("updates hold up no move, and what they write outdates answers even if they are refused", async () => {
  const writes = { "group:1": "ledger" };
  const { device, page } = await opened((op) =>
    op === "open" ? {} : { state: undefined, ...(op === "refused" && { writes, error: { code: "no" } }) },
  );
  const { revision } = device;
  const updates = [device.update("idle", {}), device.update("idle", {})];
  assert.equal(device.isFree, true);
  await Promise.all(updates);
  assert.equal(device.revision, revision);
  await assert.rejects(device.update("refused", {}), Refusal);
  assert.deepEqual([device.revision, page.news], [revision + 1, ["opened", "group-changed"]]);
});

test("what another tab passes on while Python is opening is opened too", async () => {
  const { device, page } = await opened();
  page.strays.push("late");
  await device.open();
  assert.deepEqual(
    [page.sent, page.news],
    [
      ["open", "open", "open"],
      ["opened", "opened"],
    ],
  );
});

test("opening again waits for the requests in flight, so that Python gets what they wrote", async () => {
  let handed;
  const { device } = await opened(async (op, args) => {
    if (op === "open") handed = args.documents;
    else await settled();
  });
  await Promise.all([device.update("slow", {}), device.open()]);
  assert.deepEqual(handed, ["open", "slow"]);
});
