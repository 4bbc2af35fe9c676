import assert from "node:assert/strict";
import { test } from "node:test";
import { dailyText } from "../../../site/js/i18n/daily.js";
import { dayName, isoDate, monthOf, readDay, today } from "../../../site/js/i18n/days.js";
import { speak } from "../support.js";

function dateIn(zone, instant) {
  process.env.TZ = zone;
  return isoDate(today(new Date(instant)));
}

test("the day turns at local midnight, in every time zone", () => {
  assert.equal(dateIn("America/Sao_Paulo", "2026-12-26T02:59:59Z"), "2026-12-25");
  assert.equal(dateIn("America/Sao_Paulo", "2026-12-26T03:00:00Z"), "2026-12-26");
  assert.equal(dateIn("Pacific/Kiritimati", "2026-12-25T10:30:00Z"), "2026-12-26");
  assert.equal(dateIn("Pacific/Pago_Pago", "2026-12-25T10:30:00Z"), "2026-12-24");
  // A day of 25 hours.
  assert.equal(dateIn("America/New_York", "2026-11-02T04:30:00Z"), "2026-11-01");
  speak("en");
  assert.equal(dayName(readDay("2026-12-25"), { dateStyle: "long" }), "December 25, 2026");
});

test("a date field's value is a day, and a month has its own days", () => {
  assert.deepEqual(["2027-01-05", "", "1969-12-31"].map(readDay), [20823, null, null]);
  assert.deepEqual(
    [monthOf(readDay("2027-12-31"), 2).length, isoDate(monthOf(20823, -1)[0])],
    [29, "2026-12-01"],
  );
});

test("the text to send has the result and the link, and no card", () => {
  speak("pt-BR");
  const played = [true, false, true].map((sound) => ({ sound, drawn: "7H", thrown: "9C" }));
  const own = { counts: true, won: true, turns: 3, givenAway: 17, played };
  const result = { day: 20812, code: "CODE", own, expert: { won: false, turns: 9 } };
  assert.deepEqual(dailyText(result, "https://example.org/pt-BR.html").split("\n"), [
    "Pife, mão do dia 25/12/2026",
    "🟩🟨🟩🏆",
    "Eu bati em 3 jogadas e desperdicei 17% da minha chance.",
    "O robô craque perdeu depois de 9 jogadas.",
    "https://example.org/pt-BR.html?daily=2026-12-25&rival=CODE",
  ]);
});
