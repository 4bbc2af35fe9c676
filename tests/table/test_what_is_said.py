"""The codes from which the page words a question and a result."""

from tests.support.protocol import Client, named, seats

ALONE = seats(None, "easy", "easy")


def results(table, rules="cacheta,lives=3"):
    for deal in range(1, 13):
        client = Client().start(rules, table, deal)
        while (view := client.finish_round().view)["result"]["onward"] == "next":
            yield view
            client.advance()
        yield view


def test_a_second_draw_is_offered_once_and_is_from_the_stock():
    client = Client().start("pile=redraw")
    asked = []
    for move in ("stock", "discard {}", "stock", "discard {}"):
        asked.append(client.view["question"])
        client.ask("act", move=move.format(client.view["drawn"]))
    assert asked == ["stock-only", "redraw", "draw-again", "discard"]
    assert client.view["question"] is None
    assert client.until(lambda it: it.view["legal"]).view["question"] == "draw"


def test_a_lone_player_is_addressed_and_may_skip_the_match_once_out():
    said = set()
    for view in results(ALONE):
        result = view["result"]
        said.add((result["fate"], result["headline"], result["mood"]))
        assert view["onlyBots"] == (view["seats"][0]["lives"] == 0)
    assert said >= {
        ("won", "you-won-cacheta", "win"),
        ("lost", "other-won", "plain"),
        ("out", "you-out", "out"),
        ("out", "other-champion", "plain"),
        ("champion", "you-champion", "win"),
    }


def test_on_a_shared_device_nobody_is_you_and_any_persons_win_is_celebrated():
    for view in results([*named("Ana", "Beto"), *seats("easy")], "scoring=lives,lives=1"):
        result = view["result"]
        assert (result["headline"], result["mood"]) == (
            "other-champion",
            "win" if result["winner"] < 2 else "plain",
        )
