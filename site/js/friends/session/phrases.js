// Set phrases. They pass through the host, whose Python keeps to the same limits.

import { SECOND } from "../../timing/clock.js";
import SCHEMA from "./schema.json" with { type: "json" };

export const PHRASES = /** @type {import("../../protocol/messages.js").Phrase[]} */ (SCHEMA.Phrase.codes);
export const PHRASE_RATE = { burst: 3, interval: 8 * SECOND };
/** After this a phrase would be about something else. */
export const PHRASE_LIFE = 8 * SECOND;
