import assert from "node:assert/strict";
import { test } from "node:test";
import { invitationLink, parseInvitation } from "../../../site/js/relay/invitation.js";
import { publicKeyOf } from "../../../site/js/relay/keys.js";
import { parseRelays } from "../../../site/js/relay/relay-addresses.js";
import SHIPPED from "../../../site/js/relay/relays.json" with { type: "json" };

const PUBLIC = "pife.example";
const ROOM = {
  secret: "f7".repeat(32),
  host: publicKeyOf("3c".repeat(32)),
  relays: ["wss://relay.example/a"],
};
const LINK = invitationLink(ROOM, "https://pife.example/jogo/?deal=7&friends=2#table");

test("a link keeps its secrets in the fragment, and none of the host's address", () => {
  assert.match(LINK, /^https:\/\/pife\.example\/jogo\/#join=[\w-]+[a-z\d]$/);
});

for (const [how, pasted] of Object.entries({
  "as it is": LINK,
  "in a message": `Bora jogar? ${LINK} te espero às 8`,
  "with punctuation": `(${LINK}).`,
  "in italics": `_${LINK}_`,
  "over three lines": `${LINK.slice(0, 50)}\r\n${LINK.slice(50, 120)}\n  ${LINK.slice(120)}`,
  "with invisible marks": `\u200e${LINK.slice(0, 70)}\u200b${LINK.slice(70)}\u200e`,
  "with those marks escaped": `${LINK.slice(0, 70)}%E2%80%8B${LINK.slice(70)}%20`,
  "inside a redirect": `https://l.example/?u=${encodeURIComponent(LINK)}&h=1`,
  "with a tracker": `${LINK}?fbclid=IwAR0`,
  twice: LINK + LINK,
})) {
  test(`an invitation is read ${how}`, () => assert.deepEqual(parseInvitation(pasted, PUBLIC), ROOM));
}

test("an invitation cut anywhere, or with any character changed, is refused", () => {
  for (let at = LINK.indexOf("=") + 1; at < LINK.length; at++) {
    const changed = LINK.slice(0, at) + (LINK[at] === "x" ? "y" : "x") + LINK.slice(at + 1);
    for (const link of [LINK.slice(0, at), changed]) {
      assert.throws(() => parseInvitation(link, PUBLIC), { code: "bad-invitation" });
    }
  }
});

test("an invitation whose keys are not keys is refused", () => {
  for (const wrong of [{ secret: "00".repeat(32) }, { host: "ff".repeat(32) }]) {
    const link = invitationLink({ ...ROOM, ...wrong }, "https://pife.example/");
    assert.throws(() => parseInvitation(link, PUBLIC), { code: "bad-invitation" });
  }
});

test("a public page follows an invitation only to secure relays on the internet", () => {
  const local = ["127.0.0.1:7447", "localhost", "192.168.0.9", "0x7f.1", "[::1]", "router.lan", "printer"];
  for (const relay of ["ws://relay.example", ...local.flatMap((host) => [`ws://${host}`, `wss://${host}`])]) {
    const link = invitationLink({ ...ROOM, relays: [relay] }, "https://pife.example/");
    assert.throws(() => parseInvitation(link, PUBLIC), { code: "unsafe-relay" }, relay);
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
