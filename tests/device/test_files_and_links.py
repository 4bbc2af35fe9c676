import codecs
import json
import re
from itertools import product

import pytest

from pife_core.device.documents import LARGEST_FILE, seal
from pife_core.device.entries import Entry
from pife_core.device.journal import ROUNDS_KEPT
from pife_core.device.past import LARGEST_LINK, PastRound
from pife_core.device.people import OWNER
from pife_core.device.statistics import OPPONENTS, Tally, row_rules
from pife_core.record import Record
from pife_core.rules import CHOICES, Rules
from tests.support.protocol import Client, as_file, seats


@pytest.fixture
def veteran():
    return (
        Client().start("cacheta", [{"name": "Zé 🃏", "bot": None}, *seats("easy", "normal")]).finish_round()
    )


def indented(text):
    return json.dumps(json.loads(text), indent=4, ensure_ascii=False).replace("\n", "\r\n") + "\r\n"


@pytest.mark.parametrize(
    "resave",
    [
        str.encode,
        lambda text: indented(text).encode(),
        lambda text: indented(text).encode("utf-8-sig"),
        lambda text: codecs.BOM_UTF16_LE + indented(text).encode("utf-16-le"),
        lambda text: codecs.BOM_UTF16_BE + indented(text).encode("utf-16-be"),
        lambda text: indented(text).encode("utf-16-le"),
        lambda text: f"[25/12 21:03] Ana: {text}\n[25/12 21:04] Ana: é esse",
        lambda text: f"```json\n{text}\n```",
        lambda text: re.sub("(.{76})", "\\1\r\n", text),
        lambda text: re.sub('"([^"]*)"', "“\\1”", text),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: "\ufeff" + text.replace(",", ",\u200b") + "\u200e",
    ],
)
def test_an_export_opens_the_same_however_an_editor_saved_it_or_a_chat_passed_it_on(veteran, resave):
    newcomer, file = Client().start(deal=1), resave(veteran.export())
    before = newcomer.export()
    assert newcomer.ask("inspect", file=as_file(file))["added"]["replays"] == 1
    assert newcomer.export() == before
    newcomer.import_file(file)
    assert (newcomer.view, newcomer.save) == (veteran.view, veteran.save)
    assert newcomer.ask("history") == veteran.ask("history")


def test_an_import_is_checked_whole_before_it_replaces_anything(veteran):
    body = {
        key: value
        for key, value in json.loads(veteran.export()).items()
        if key in ("save", "journal", "page")
    }
    body["journal"]["rounds"][0]["record"]["moves"] = "play"
    newcomer = Client().start()
    assert newcomer.refusal("inspect", file=as_file(seal("export", body))) == "wrong-ending"
    assert newcomer.refusal("inspect", file=as_file(b"\x89PNG\r\n")) == "not-text"
    assert newcomer.refusal("inspect", file=as_file('Ana: {"format":"pife-ex')) == "truncated"
    assert newcomer.refusal("inspect", file=as_file("bom dia")) == "not-json"
    assert newcomer.refusal("inspect", file=as_file('{"level": 3}')) == "foreign"
    assert newcomer.refusal("inspect", file=as_file(b" " * (LARGEST_FILE + 1))) == "too-large"


def test_a_link_shows_the_round_and_deals_it_again_beside_the_receivers_game(veteran):
    link = veteran.ask("link", round=veteran.view["roundId"])
    receiver = Client().start(deal=1)
    receiver.advance()
    own = receiver.view
    opening = receiver.ask("replay", link=link + ".", step=0, seat=None)
    assert opening == veteran.ask("replay", round=veteran.view["roundId"], step=0, seat=None)

    receiver.ask("same-deal", link=link)
    assert receiver.view["arranged"] == opening["hands"][0]
    receiver = Client(receiver.finish_round().save)
    assert receiver.refusal("next") == "match-over"
    assert (receiver.ask("leave"), receiver.view) == (None, own)
    assert [past["origin"] for past in receiver.ask("history")["rounds"]] == ["shared"]


def test_a_bad_link_is_named(veteran):
    link = veteran.ask("link", round=veteran.view["roundId"])
    for cut in range(1, 5):
        assert veteran.refusal("replay", link=link[: -40 - cut], step=0) == "truncated"
    assert veteran.refusal("replay", link="%%%", step=0) == "foreign"
    assert veteran.refusal("replay", link="A" * (LARGEST_LINK + 1), step=0) == "too-large"


def test_the_longest_round_and_the_fullest_device_fit_the_limits(is_sweep):
    client = Client().start("scoring=fold,lives=99", [{"name": "🃏" * 24, "bot": None}] * 8)
    game, journal = client.table, client.device.journal
    while game.round.outcome is None:
        legal = game.round.legal()
        game.round.apply(next(action for action in legal if action.card in (None, game.round.drawn)))
    longest = PastRound(game.seats, Record(*game.record), None)
    assert len(longest.record.actions) == 1008
    public = tuple(seat._replace(person=None) for seat in game.seats)
    assert PastRound.from_link(longest.to_link()) == longest._replace(seats=public)

    if not is_sweep:
        return
    entry = Entry(
        longest, 2**32, "match", False, dict.fromkeys(range(8), "f" * 10), tuple(range(8)), "f" * 20
    )
    journal.entries = {f"{game.id}-{number}": entry for number in range(ROUNDS_KEPT)}
    for values in product(*CHOICES.values()):
        rules = row_rules(Rules.parse(",".join(map("=".join, zip(CHOICES, values, strict=True)))))
        journal.totals.for_counting(OWNER, [OWNER]).rows |= {
            (rules, who): Tally(9999, 9999, 9999999, 99, 99, 99, 99999, 9999) for who in OPPONENTS
        }
    assert len(client.ask("export", page="x" * 20_000).encode()) < LARGEST_FILE
