from tests.support.protocol import Client


def test_a_replay_shows_one_seat_or_everything():
    client = Client().start()
    dealt = client.view["arranged"]
    round_id = client.finish_round().view["id"]
    own = client.ask("replay", round=round_id, step=0, seat=0)
    assert (own["hands"], own["stockCards"]) == ([dealt, None, None, None], None)
    everything = client.ask("replay", round=round_id, step=0, seat=None)
    assert all(everything["hands"])
    assert len(everything["stockCards"]) == 67
    frames = [client.ask("replay", round=round_id, step=step, seat=0) for step in range(own["steps"] + 1)]
    assert [event for frame in frames for event in frame["events"]] == client.view["log"]
    assert all(frame["drawn"] is None for frame in frames if frame["turn"] != 0)
    assert client.refusal("replay", round=round_id, step=own["steps"] + 1) == "bad-field"


def review(client):
    requests = 0
    while True:
        reply, requests = client.ask("review", round=client.view["id"], seat=0), requests + 1
        if reply["judged"] == reply["decisions"]:
            return reply, requests


def test_a_review_takes_one_decision_a_request_and_counts_once_toward_accuracy():
    client = Client().start()
    while client.view["phase"] != "over":
        if client.view["legal"]:
            client.ask("act", move=client.view["legal"][0])
        else:
            client.advance()
    reply, requests = review(client)
    assert requests == reply["decisions"] > len(reply["findings"]) > 0
    for finding in reply["findings"]:
        frame = client.ask("replay", round=client.view["id"], step=finding["step"], seat=0)
        assert (frame["turn"], frame["hands"][0]) == (0, finding["hand"])
    reloaded = Client(client.save, client.journal)
    review(reloaded)
    total = reloaded.ask("history")["total"]
    assert (total["decisions"], total["mistakes"]) == (reply["decisions"], len(reply["findings"]))


def test_a_player_who_follows_every_hint_is_never_faulted():
    client = Client().start("cacheta")
    while client.view["phase"] != "over":
        if client.view["legal"]:
            client.ask("act", move=client.ask("hint")["move"])
        else:
            client.advance()
    reply, _ = review(client)
    assert reply["decisions"] > 0
    assert reply["findings"] == []
