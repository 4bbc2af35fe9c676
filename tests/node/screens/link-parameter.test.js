import assert from "node:assert/strict";
import { test } from "node:test";
import { linkParameter } from "../../../site/js/screens/study/link-parameter.js";

const CODE = "1c.ghkahr.QW5h.a68c95";
const read = (text) => ["daily", "rival"].map((name) => linkParameter(new URLSearchParams(text), name));

test("a daily link gives the same day and rival however it was passed on", () => {
  for (const text of [
    `daily=2026-12-25&rival=${CODE}`,
    `daily=2026-12-25&rival=${CODE}?igsh=MXx0`,
    `daily=2026-12-25?utm_source=x&rival=${CODE}&fbclid=1`,
    `daily=2026-12-25?rival=${CODE}`,
    `daily=2026-12-25&amp;rival=${CODE}`,
    `daily=2026-12-25%26rival%3D${CODE}`,
    `daily=2026%252D12-25%2526rival%253D${CODE}`,
    `daily=2026-12-25&riv%0D%0Aal=${CODE.slice(0, 9)}%20%E2%80%8B${CODE.slice(9)}%C2%A0`,
  ])
    assert.deepEqual(read(text), ["2026-12-25", CODE], text);
});

test("an old link has no rival, and another parameter is not taken for one", () => {
  assert.deepEqual(read("daily=2026-12-25&arrival=soon"), ["2026-12-25", undefined]);
});
