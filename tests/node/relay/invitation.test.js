import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { guessInvitation } from "../../../site/js/relay/invitation.js";
import { parseRelays } from "../../../site/js/relay/relay-addresses.js";
import SHIPPED from "../../../site/js/relay/relays.json" with { type: "json" };

const PUBLIC = "pife.example";

test("the page's guess at a clean invitation has the parts that Python wrote", () => {
  const text = readFileSync(
    new URL("../../data/formats/invitation-1-table.txt", import.meta.url),
    "utf8",
  ).trim();
  const stored = JSON.parse(readFileSync(new URL("../../data/formats/browser-host-2.json", import.meta.url)));
  const [{ invitation }] = JSON.parse(stored.visits).visits;
  const { room, roomSecret, relays } = guessInvitation(text);
  assert.deepEqual({ host: room, secret: roomSecret, relays }, invitation);
});

test("a public page dials only secure relays on the internet", () => {
  const local = ["127.0.0.1:7447", "localhost", "192.168.0.9", "0x7f.1", "[::1]", "router.lan", "printer"];
  for (const relay of ["ws://relay.example", ...local.flatMap((host) => [`ws://${host}`, `wss://${host}`])]) {
    assert.throws(() => parseRelays(relay, PUBLIC), { code: "unsafe-relay" }, relay);
  }
  assert.deepEqual(parseRelays("ws://127.0.0.1:7447", "localhost"), ["ws://127.0.0.1:7447"]);
  assert.throws(() => parseRelays("ws://relay.example", "localhost"), { code: "unsafe-relay" });
});

test("relays are read as people type them", () => {
  const typed =
    ' Relay.Example/ ,\r\n"wss://two.example:444/path"; - https://three.example\nWSS://relay.example';
  assert.deepEqual(parseRelays(typed, PUBLIC), [
    "wss://relay.example",
    "wss://two.example:444/path",
    "wss://three.example",
  ]);
  for (const wrong of [
    "relay",
    "ftp://relay.example",
    "wss://",
    "wss://me:pw@relay.example",
    "javascript:1x",
  ]) {
    assert.throws(() => parseRelays(wrong, PUBLIC), { code: "bad-relay", values: { address: wrong } });
  }
  const nine = Array.from({ length: 9 }, (_, index) => `r${index}.example`).join();
  assert.throws(() => parseRelays(nine, PUBLIC), { code: "too-many-relays" });
});

test("several relays are shipped, each written as a public page would read it", () => {
  assert.ok(SHIPPED.length >= 3);
  assert.deepEqual(parseRelays(SHIPPED.join(), PUBLIC), SHIPPED);
});
