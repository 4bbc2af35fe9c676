"""The guided hand and shared deals, beside the player's own game."""

from pife_core.table.views import view_for
from tests.support.protocol import Client, seats


def test_the_guided_hand_allows_only_its_moves_and_the_newcomer_wins():
    client = Client().start()
    own = client.view
    client.ask("lesson")
    assert client.refusal("act", move="take") == "off-lesson"
    while client.phase != "over":
        client = Client(client.save)
        assert client.view["legal"] == ([client.view["taught"]] if client.phase != "wait" else [])
        client.ask("act" if client.view["legal"] else "step", move=client.view["taught"])
    assert (client.view["result"]["fate"], client.view["result"]["onward"]) == ("won", "leave")
    client.ask("leave")
    assert (client.view, client.ask("history")["rounds"]) == (own, [])


def link_to_a_late_round():
    sender = Client().start("cacheta,lives=5", seats(None, "easy", "easy", "normal", "easy"), deal=4)
    while all(sender.table.standing.lives) or not sender.table.standing.lives[0]:
        sender.finish_round().advance()
    dealt = sender.view["hand"]
    return sender.ask("link", round=sender.finish_round().view["roundId"]), dealt


def test_a_shared_deal_starts_at_nil_and_repeats_exactly():
    (link, dealt), logs = link_to_a_late_round(), []
    for _ in range(4):
        client = Client().start()
        client.ask("same-deal", link=link)
        assert (client.view["hand"], client.view["at"]["round"]) == (dealt, 1)
        assert {(seat["lives"], seat["wins"], seat["folds"]) for seat in client.view["seats"]} == {(5, 0, 0)}
        while client.phase != "over":
            client.ask("act" if client.view["legal"] else "step", move=next(iter(client.view["legal"]), None))
        logs.append(client.view["log"])
    assert len(logs[0]) > 10
    assert logs == logs[:1] * 4


def test_the_guided_hand_drops_no_round_that_is_under_way():
    client = Client().start()
    client.ask("same-deal", round=client.finish_round().view["roundId"])
    own = view_for(client.device.tables[0], 0)
    client.advance()
    shared = client.view
    client.ask("lesson")
    client.ask("act", move="stock")
    client.ask("lesson")
    client = Client(client.save)
    assert (client.view["mode"], client.view["drawn"], client.state["sharedUnderWay"]) == (
        "lesson",
        "10D",
        True,
    )
    for under in (shared, own):
        client.ask("leave")
        assert client.view == under
