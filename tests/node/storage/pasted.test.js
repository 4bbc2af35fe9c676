import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { documentIn } from "../../../site/js/platform/storage/pasted.js";

const exported = readFileSync(new URL("../../data/formats/export-1.json", import.meta.url), "utf8").trim();

const AS_PASTED = {
  "as it was": exported,
  "copied from a chat": `[25/12 21:03] Ana: ${exported}\n[25/12 21:04] Ana: é esse`,
  "in a code block": `\`\`\`json\n${exported}\n\`\`\``,
  "wrapped by a mail program": exported.replace(/.{76}/g, "$&\r\n"),
  "with curled quotes": exported.replace(/"([^"]*)"/g, "“$1”"),
  "with unbreakable spaces": exported.replaceAll(" ", "\u00a0"),
  "with invisible marks": `\ufeff${exported.replaceAll(",", ",\u200b")}\u200e`,
};

for (const [how, text] of Object.entries(AS_PASTED))
  test(`an export is found ${how}`, () => assert.equal(documentIn(text), exported));

test("what is cut short, or no document at all, is left for Python to name", () => {
  assert.equal(documentIn('Ana: {"format":"pife-ex'), '{"format":"pife-ex');
  assert.equal(documentIn("bom dia"), "bom dia");
});
