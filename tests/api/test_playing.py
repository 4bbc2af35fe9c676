import json

import pytest

from pife_core.api import handle
from pife_core.device.device import Device
from tests.support.protocol import Client, seats
from tests.support.secrets import cards_known, cards_named


def test_a_request_for_an_older_table_is_refused():
    client = Client().start()
    earlier = client.view["at"]
    client.ask("act", move="stock")
    assert client.refusal("act", at=earlier, move=client.view["legal"][0]) == "stale"
    client.start()
    assert client.refusal("act", at=earlier, move="stock") == "no-game"


def test_people_and_bots_move_only_for_their_own_seats():
    client = Client().start()
    assert [client.refusal(op) for op in ("step", "next", "uncover")] == [
        "out-of-turn",
        "round-not-over",
        "wrong-phase",
    ]
    assert client.refusal("act", move="shuffle") == "unknown-move"
    client.advance()
    assert client.refusal("act", move="discard JK") == "not-held"
    client.advance()
    assert client.refusal("act", move="stock") == client.refusal("hint") == "out-of-turn"
    assert client.refusal("new", rules="base", seats=seats(None)) == "seat-count"
    assert client.refusal("new", rules="base", seats=seats(None, "os:system")) == "bad-field"


@pytest.mark.parametrize(
    "request_text", ["", "[]", "null", '{"id": 1}', '{"id": 1, "op": "act"}', '{"id": NaN}']
)
def test_a_malformed_request_gets_an_error_reply(request_text):
    assert "error" in json.loads(handle(request_text, Device()))


@pytest.mark.parametrize(
    "levels", [(None, "normal", "normal"), (None, "normal", None, None), ("easy", "easy")]
)
def test_a_view_names_no_card_but_the_public_ones_and_the_watchers(levels):
    client, covers = Client().start("wild=suit", seats(*levels)), 0
    played = client.table.round
    while client.phase != "over":
        view = client.view
        assert cards_named(client.state) <= cards_known(played, view["me"])
        if client.phase == "handover":
            covers += 1
            assert (view["me"], view["hand"]) == (None, [])
        if view["legal"]:
            assert view["me"] == played.turn
        if levels.count(None) > 1 and client.phase == "wait":
            assert view["me"] is None
        client.advance()
    assert (covers > 0) == (levels.count(None) > 1)


def test_a_spare_card_that_fits_a_meld_is_held_with_it():
    cards = ["5H", "6H", "7H", "8H", "2S", "2D", "KC", "KD", "10S"]
    hand = Client().ask("check", rules="base", cards=cards)["verdict"]["hand"]
    assert [group["cards"] for group in hand["groups"] if group["whole"]] == [["5H", "6H", "7H", "8H"]]
    assert hand["loose"] == ["10S"]
