import assert from "node:assert/strict";
import { test } from "node:test";
import { t } from "../../../site/js/i18n/i18n.js";
import { regularAt, seatName, seatOwner } from "../../../site/js/i18n/names.js";
import { outcomeWords, thrownWords } from "../../../site/js/i18n/phrases.js";
import { speak } from "../support.js";

const person = (name = "") => ({ name, bot: null });
const bot = (name = "") => ({ name, bot: "normal" });
const names = (seats) => seats.map((_, at) => seatName(seats, at));
const TABLE = [person(), bot(), bot(), bot()];

test("a regular whose name someone has taken gives way to another, face and all", () => {
  speak("en");
  const seats = [person("bia "), bot(), bot()];
  assert.deepEqual([names(seats), regularAt(seats, 1)], [["bia ", "Téo", "Chico"], 0]);
  assert.deepEqual(names([person("Ana"), person("ana"), person("Ana 2")]), ["Ana", "ana 2", "Ana 2 2"]);
  assert.deepEqual(names([person("Vovô"), person("Vovó")]), ["Vovô", "Vovó"]);
});

test("no two seats share a name, whatever is typed", () => {
  speak("pt-BR");
  const typed = ["", "", "", "Bia", "Teo", "TÉO", "Você", "Jogador 2", "Bia 2", "Iara"];
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let table = 0; table < 2000; table++) {
    const seats = Array.from({ length: 2 + below(7) }, () =>
      (below(2) ? bot : person)(typed[below(typed.length)]),
    );
    const shown = names(seats).map((name) => name.toLowerCase());
    assert.equal(new Set(shown).size, seats.length, shown.join());
  }
});

const won = (decider, others) => ({ reason: "claim", winner: 3, ten: false, decider, ...others });
const words = (result) => outcomeWords(TABLE, result, String).join("");

test("a result is told as it is at a Brazilian table", () => {
  speak("pt-BR");
  assert.equal(words(won({ card: "8D", source: "claim", thrower: 2 })), "Dora bateu com o 8D do Chico.");
  assert.equal(
    words(won({ card: "QD", source: "claim", thrower: 1, outOfTurn: true })),
    "Dora furou a fila e bateu com a QD da Bia.",
  );
  assert.equal(
    words(won({ card: "8D", source: "stock", thrower: null }, { ten: true })),
    "Dora bateu com o 8D do monte. Bateu com as dez!",
  );
  assert.equal(t("prompt.wait", { of: seatOwner(TABLE, 2) }), "Vez do Chico…");
  assert.equal(t("seat.lives", { count: 0 }), "0 vidas");
});

test("only a claim that jumped a seat is out of turn, and a discard made for you is named", () => {
  speak("en");
  assert.equal(
    words(won({ card: "8D", source: "claim", thrower: 2 })),
    "Dora won the round with Chico’s 8D.",
  );
  assert.equal(
    words(won({ card: "8D", source: "claim", thrower: 0, outOfTurn: true })),
    "Dora claimed your 8D out of turn and won.",
  );
  assert.equal(
    thrownWords({ reason: "claim", thrown: "2C" }, true, String).join(""),
    "The table discarded 2C for you.",
  );
});
