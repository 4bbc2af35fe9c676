import json
import re

import pytest

from pife_core.api import handle
from pife_core.cards import names
from pife_core.session.state import Session
from tests.support.protocol import Client, seats


def cards_named(value):
    return set(re.findall(r'"(?:discard )?((?:10|[2-9AJQK])[SHDC])"', json.dumps(value)))


def test_a_request_for_an_older_table_is_refused():
    client = Client().start()
    client.ask("act", move="stock")
    client.revision -= 1
    assert client.send("act", move=client.view["legal"][0])["error"]["code"] == "stale"
    assert len(client.session.games.own.round.actions) == 1


def test_people_and_bots_move_only_for_their_own_seats():
    client = Client()
    assert client.refusal("act", move="stock") == "no-game"
    client.start()
    assert [client.refusal(op) for op in ("step", "next", "hand-over")] == [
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
    assert "error" in json.loads(handle(request_text, Session()))


@pytest.mark.parametrize(
    "levels", [(None, "normal", "normal"), (None, "normal", None, None), ("easy", "easy")]
)
def test_a_view_names_no_card_but_the_public_ones_and_the_watchers(levels):
    client, covers = Client().start("wild=suit", seats(*levels)), 0
    played = client.session.games.own.round
    while client.view["phase"] != "over":
        view = client.view
        public = {played.first_discard, played.turned, *(event.card for event in played.history)} - {None}
        own = [] if view["me"] is None else played.hands[view["me"]]
        # What a stand-in stands for is a card's name, but nobody's card.
        for group in (view["arranged"] or {"groups": []})["groups"]:
            del group["standsFor"]
        assert cards_named(view) <= {*names(public), *names(own), *view["wilds"]}
        if view["phase"] == "handover":
            covers += 1
            assert (view["me"], view["hand"]) == (None, [])
        if view["legal"]:
            assert view["me"] == played.turn
        if levels.count(None) > 1 and view["phase"] == "wait":
            assert view["me"] is None
        client.advance()
    assert (covers > 0) == (levels.count(None) > 1)


def test_a_spare_card_that_fits_a_meld_is_held_with_it():
    hand = Client().ask("check", rules="base", cards=["5H", "6H", "7H", "8H", "2S", "2D", "KC", "KD", "10S"])[
        "hand"
    ]
    assert [group["cards"] for group in hand["groups"] if group["whole"]] == [["5H", "6H", "7H", "8H"]]
    assert hand["loose"] == ["10S"]


def test_the_guided_hand_allows_only_its_moves_and_the_newcomer_wins():
    client = Client().start()
    own = client.view
    client.ask("lesson")
    assert client.refusal("act", move="take") == "off-lesson"
    while client.view["phase"] != "over":
        client = Client(client.save)
        client.ask(
            *(["act"] if client.view["legal"] else ["step"]), move=next(iter(client.view["legal"]), None)
        )
    assert client.view["result"]["winner"] == 0
    assert client.ask("return")["view"] == own
