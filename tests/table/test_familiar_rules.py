"""Someone's first game of their own has the rules that they already play."""

import json

import pytest

from pife_core.device.past import PastRound
from tests.support.protocol import YOU_AND_THREE, Client

FAMILY = "cacheta,lives=7"


def group_index(*rules):
    groups = [
        {"id": f"{at:016}", "name": "Domingo", "link": "", "rules": one} for at, one in enumerate(rules)
    ]
    return {"version": 3, "groups": groups}


def play_among_friends(client, rules):
    table = Client().start(rules).finish_round().table
    client.device.journal.note(table.round_id, PastRound.of(table)._replace(own=0), "friends")
    return client


def dealt(client):
    client.ask("new", seats=YOU_AND_THREE)
    return client.view["rules"]["text"]


def test_the_last_round_among_friends_comes_before_a_group_and_that_before_the_base_game():
    client = Client()
    assert dealt(client) == "base"
    client = Client(documents={"groups": json.dumps(group_index("base", "pifpaf"))})
    assert dealt(client) == "pifpaf"
    assert dealt(play_among_friends(play_among_friends(client, "base"), FAMILY)) == FAMILY


@pytest.mark.parametrize("index", ["", "{", "[]", '{"names": {}}', json.dumps(group_index("poker"))])
def test_an_index_that_cannot_be_read_still_leaves_a_game_to_play(index):
    assert dealt(Client(documents={"groups": index})) == "base"


def test_only_an_untouched_base_game_gives_way():
    def gives_way(client):
        return play_among_friends(client, FAMILY).ask("needs-familiar-game")

    assert gives_way(Client().start(deal=None))
    assert not Client().start(deal=None).ask("needs-familiar-game")
    assert not gives_way(Client().start(deal=7))
    assert not gives_way(Client().start("pifpaf", deal=None))
    assert not gives_way(Client().start(deal=None).until(lambda it: it.view["log"]))
    assert not gives_way(Client().start().finish_round().start(deal=None))
    learning = Client().start(deal=None)
    learning.ask("lesson")
    assert not gives_way(learning)
