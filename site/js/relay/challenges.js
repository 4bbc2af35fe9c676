// Proves who is asking to a relay that wants to know (NIP-42).

import { SECOND } from "../platform/timing/clock.js";

const KIND = 22242;
const MOST_CHALLENGES = 4;
/** Not every relay says whether it has accepted a proof. */
const VERDICT_TIMEOUT = 2 * SECOND;

/**
 * For one connection. It returns a reader of frames, which says whether it has dealt with one.
 * @param {import("./relay-socket.js").RelaySocket} socket
 * @param {import("./signing.js").Signer} signer
 * @param {import("../platform/timing/clock.js").Timer} verdict it is set while a proof is being judged
 * @returns {(frame: unknown[]) => boolean}
 */
export function answerChallenges(socket, signer, verdict) {
  const seen = { challenges: 0, verdict: false, denial: false, event: false };
  let proof = "";
  function conclude() {
    [seen.verdict, proof] = [true, ""];
    verdict.clear();
    // Until now, the relay may have refused what we sent, or hidden what it holds.
    if (seen.denial || !seen.event) socket.startOver();
  }
  return ([type, subject, ...rest]) => {
    const isDenial = !seen.verdict && String(rest.at(-1)).startsWith("auth-required:");
    seen.denial ||= isDenial;
    seen.event ||= type === "EVENT";
    if (type === "AUTH" && ++seen.challenges <= MOST_CHALLENGES) {
      const tags = Object.entries({ relay: socket.address, challenge: String(subject) });
      const event = signer.sign({ kind: KIND, tags, content: "" });
      [seen.verdict, proof] = [false, event.id];
      socket.send("AUTH", event);
      verdict.set(VERDICT_TIMEOUT, conclude);
    } else if (type === "OK" && proof !== "" && subject === proof) {
      if (rest[0] !== true)
        signer.calendar.correct().then((wasWrong) => wasWrong && socket.state !== "down" && socket.dial());
      conclude();
    } else return isDenial;
    return true;
  };
}
