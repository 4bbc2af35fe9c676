import assert from "node:assert/strict";
import { test } from "node:test";
import { repairedAddress } from "../../../site/js/app/escaped-link.js";

const SITE = "https://example.org/pife/";

const REPAIRED = {
  "%23join=1a-B_c": "#join=1a-B_c",
  "%23join%3D1a-B_c": "#join=1a-B_c",
  "%2523join%253d1a-B_c": "#join=1a-B_c",
  "pt-BR.html%23join=1abc": "pt-BR.html#join=1abc",
  "?%23join=1abc": "?#join=1abc",
  "?lang=pt%23join=1abc": "?lang=pt#join=1abc",
  "%23join=1abc?fbclid=x": "#join=1abc",
  "?lang=pt%23join=1abc&fbclid=x": "?lang=pt#join=1abc",
  "%23join=1abc#_=_": "#join=1abc",
  "%23round=eyJm": "#round=eyJm",
};

for (const [received, sent] of Object.entries(REPAIRED))
  test(`${received} is read as ${sent}, once`, () => {
    assert.equal(repairedAddress(SITE + received), SITE + sent);
    assert.equal(repairedAddress(SITE + sent), "");
  });

test("any other address is left alone", () => {
  for (const rest of ["", "?deal=7", "?rules=%23joint", "#join=1abc%23join=1def", "missing.html"])
    assert.equal(repairedAddress(SITE + rest), "");
});
