from pife_core.puzzles.shipped import shipped
from tests.support.protocol import Client
from tests.support.secrets import cards_named

TODAY = 20_812


def answer(client, exercise, right):
    best = [f"discard {card}" for card in shipped()[exercise["id"]].answers]
    move = best[0] if right else next(move for move in exercise["view"]["legal"] if move not in best)
    return client.ask("solve-puzzle", id=exercise["id"], move=move)


def test_a_puzzle_is_a_view_with_what_was_seen_in_the_pile_and_its_solution_counts_every_discard():
    client = Client()
    exercise = client.ask("puzzle", id="EKLMRTVegy0Hv0")
    view = exercise["view"]
    assert " ".join(view["hand"]) == "5S JS QS KS 5H 7H 9H 5D 7D QC"
    assert (view["phase"], view["discards"], view["stock"], len(view["legal"])) == (
        "discard",
        ["8S", "9C"],
        65,
        10,
    )
    assert cards_named(exercise) == {*view["hand"], *view["discards"]}
    solution = client.ask("solve-puzzle", id=exercise["id"], move="discard QC")
    # Two melds, and 7H 9H 7D: 8H finishes a run, 7S or 7C a set.
    useful = [{"card": card, "unseen": 2} for card in ("7S", "8H", "7C")]
    assert solution["counts"][0] == {
        "card": "QC",
        "distance": 1,
        "outs": 6,
        "useful": useful,
    } | dict.fromkeys(("best", "yours", "told"), True)
    assert (exercise["seen"], solution["compared"]) == (["8S", "9C"], solution["counts"][1])
    assert client.ask("solve-puzzle", id=exercise["id"], move="discard JS")["compared"]["card"] == "JS"
    assert (solution["right"], solution["best"], len(solution["counts"])) == (True, ["discard QC"], 10)
    assert client.refusal("solve-puzzle", id=exercise["id"], move="discard 2C") == "wrong-phase"


def test_the_rating_follows_first_answers_and_the_next_puzzle_follows_the_rating():
    for right in (True, False):
        client, met = Client(), []
        for _ in range(5):
            met.append(client.ask("puzzle"))
            assert (answer(client, met[-1], right)["gain"] > 0) == right
            client = Client(None, client.journal)
        assert len({exercise["id"] for exercise in met}) == 5
        assert (met[-1]["difficulty"] > met[0]["difficulty"]) == right
        assert answer(client, met[0], True)["gain"] == 0
        overview = client.ask("practice", today=TODAY)
        assert (overview["tried"], overview["solved"]) == (5, 5 * right)


def round_with_a_broken_meld():
    client = Client().start(deal=14)
    for move in ("stock", "discard 3D"):
        client.ask("act", move=move)
    return client.finish_round(), client.view["roundId"]


def test_a_mistake_that_is_missed_again_comes_back_on_later_days_until_it_is_learnt():
    client, round_id = round_with_a_broken_meld()
    exercise = client.ask("mistake", id=f"{round_id}@1", today=TODAY)
    assert "discard 3D" in exercise["view"]["legal"]
    missed = client.ask("solve-mistake", id=exercise["id"], move="discard 3D", today=TODAY)
    assert not missed["right"]

    # It is in an export, and outlives its round's place in the history.
    later = Client()
    later.import_file(client.export())
    later.device.journal.entries.clear()
    later.start()
    for days, is_due in ((0, False), (1, True), (2, False), (4, True), (99, False)):
        due = later.ask("mistake", today=TODAY + days)
        assert (due is not None, later.ask("practice", today=TODAY + days)["due"]) == (is_due, is_due)
        if due:
            assert due["view"]["hand"] == exercise["view"]["hand"]
            assert later.ask("solve-mistake", id=due["id"], move=missed["best"][0], today=TODAY + days)[
                "right"
            ]
    assert client.refusal("mistake", id=f"{round_id}@999", today=TODAY) == "unknown-round"


def test_the_graph_has_a_point_for_each_decision_and_marks_the_broken_meld():
    client, round_id = round_with_a_broken_meld()
    requests = 1
    while (graph := client.ask("chances", round=round_id, seat=0))["partial"]:
        requests += 1
    assert requests == sum(event["seat"] == 0 and event["kind"] != "win" for event in client.view["log"])
    # The fall belongs to the move itself, and not to the seat's next decision.
    fall, chances = graph["mistakes"][0], graph["chances"]
    assert (graph["since"], fall["step"], chances[1:4]) == (0, 2, [fall["before"], *[fall["after"]] * 2])
    assert fall["after"] < fall["before"] - 0.015


def test_a_round_is_played_on_from_any_move_in_any_seat_that_is_still_in():
    client = Client().start("cacheta,lives=3", deal=5).finish_round()
    client.advance()
    round_id = client.finish_round().view["roundId"]
    steps = client.view["at"]["step"]
    for step, seat in ((1, 1), (steps // 2, 2), (steps - 1, 3)):
        frame = client.ask("replay", round=round_id, step=step, seat=None)
        client.ask("same-deal", round=round_id, step=step, seat=seat)
        assert (client.view["log"], client.view["seats"][client.view["me"]]["status"]) == (
            frame["view"]["log"],
            "playing",
        )
        assert Client(client.save).view == client.view
        assert Client(client.save).table.is_continued
    assert client.refusal("same-deal", round=round_id, step=steps) == "round-over"


def test_a_retry_refuses_the_card_that_may_not_be_thrown_back():
    client = Client().start("rediscard=no")
    taken = client.view["discards"][-1]
    client.ask("act", move="take")
    legal = client.view["legal"]
    round_id = client.finish_round().view["roundId"]
    retried = client.ask("solve-mistake", id=f"{round_id}@1", move=legal[0], today=TODAY)
    assert (retried["played"]["move"], retried["best"][0] in legal) == (legal[0], True)
    assert client.refusal("solve-mistake", id=f"{round_id}@1", move=f"discard {taken}", today=TODAY)


def test_a_retry_does_not_accept_the_same_mistake_with_another_card():
    client = Client().start(deal=8)
    for move in ("take", "discard 7H"):
        client.ask("act", move=move)
    retried = f"{client.finish_round().view['roundId']}@1"
    accepted = [
        card
        for card in ("4S", "QS", "6H", "7H", "8H", "AD", "JD", "9C", "10C", "QC")
        if client.ask("solve-mistake", id=retried, move=f"discard {card}", today=TODAY)["right"]
    ]
    assert accepted == ["4S", "AD", "JD"]


def test_a_puzzles_counts_follow_from_the_cards_that_it_shows():
    client = Client()
    for id_ in ("HPUVWXcduwpPfsgWUjYnTO0", *list(shipped())[::100]):
        exercise = client.ask("puzzle", id=id_)
        view = exercise["view"]
        shown = [*view["hand"], *exercise["seen"], view["turned"]]
        for count in client.ask("solve-puzzle", id=id_, move=view["legal"][0])["counts"]:
            assert all(one["unseen"] == 2 - shown.count(one["card"]) for one in count["useful"])
            assert count["outs"] == sum(one["unseen"] for one in count["useful"])


def test_a_newcomer_is_set_only_base_puzzles_and_cacheta_follows():
    client, presets = Client(), []
    while "cacheta" not in presets:
        exercise = client.ask("puzzle")
        presets.append(exercise["view"]["rules"]["preset"])
        answer(client, exercise, right=len(presets) % 2)
    assert presets[:10] == ["base"] * 10


def test_a_puzzles_link_survives_what_a_chat_program_adds():
    client = Client()
    for ending in ("olha", "?igsh=MXx0", ").", "0", " veja", "\u200e"):
        assert client.ask("puzzle", id=f"EKLMRTVegy0Hv0{ending}")["id"] == "EKLMRTVegy0Hv0"
    assert client.refusal("puzzle", id="EKLMRTVegy0Hv") == "truncated"
