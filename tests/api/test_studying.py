from pife_core.actions import parse_action
from pife_core.cards import parse_card, parse_cards
from pife_core.coach.decision import Decision
from pife_core.coach.facts import Fact
from pife_core.coach.merits import merits
from pife_core.device.past import PastRound
from pife_core.rules import BASE
from pife_core.table import Match, Seat
from tests.support.protocol import Client, seats
from tests.support.rounds import JUNK, rigged


def test_a_replay_shows_the_table_from_any_seat_with_every_card_beside_it():
    client = Client().start()
    dealt = client.view["arranged"]
    round_id = client.finish_round().view["roundId"]
    own = client.ask("replay", round=round_id, step=0)
    assert (own["view"]["arranged"], own["hands"][0], own["view"]["legal"]) == (dealt, dealt, [])
    assert (all(own["hands"]), len(own["stock"])) == (True, 67)
    frames = [client.ask("replay", round=round_id, step=step, seat=2) for step in range(own["steps"] + 1)]
    assert [event for frame in frames for event in frame["view"]["log"][frame["since"] :]] == client.view[
        "log"
    ]
    assert all(frame["view"]["arranged"] == frame["hands"][2] for frame in frames)
    assert frames[-1]["view"]["result"]["hands"] == client.view["result"]["hands"]
    assert client.refusal("replay", round=round_id, step=0, seat=4) == "bad-field"
    assert client.refusal("replay", round=round_id, step=own["steps"] + 1) == "bad-field"


def review(client):
    requests = 0
    while True:
        reply, requests = client.ask("review", round=client.view["roundId"], seat=0), requests + 1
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
    assert requests == reply["decisions"] > len(reply["mistakes"]) > 0
    for finding in reply["mistakes"]:
        frame = client.ask("replay", round=client.view["roundId"], step=finding["step"], seat=0)
        assert (frame["view"]["turn"], frame["hands"][0]) == (0, finding["hand"])
    reloaded = Client(client.save, client.journal)
    review(reloaded)
    total = reloaded.ask("history")["total"]
    assert (total["decisions"], total["mistakes"]) == (reply["decisions"], len(reply["mistakes"]))


def test_a_review_finds_a_person_to_judge_by_a_rounds_id_or_its_link():
    client = Client().start(table=seats("easy", None, None)).finish_round()
    round_id = client.view["roundId"]
    for source in ({"round": round_id}, {"link": client.ask("link", round=round_id)}):
        chosen = [client.ask("review", **source, seat=seat)["seat"] for seat in (None, 0, 1, 2)]
        assert (chosen, client.ask("review", **source)["people"]) == ([1, 1, 1, 2], [1, 2])
    bots = Match.start(BASE, (Seat("", "easy"),) * 2, 1)
    while bots.due is not None:
        bots.play_bot()
    assert client.ask("review", link=PastRound.of(bots).to_link())["people"] == []


def test_a_review_and_a_graph_that_take_turns_both_come_to_an_end():
    client = Client().start().finish_round()
    asked = {"round": client.view["roundId"], "seat": 0}
    for _ in range(client.ask("review", **asked)["decisions"]):
        client.ask("judge")
        answers = client.ask("review", **asked), client.ask("chances", **asked)
    assert [answer["partial"] for answer in answers] == [False, False]


def test_the_guided_hand_has_no_mistake():
    client = Client()
    client.ask("lesson")
    while client.phase != "over":
        client.ask("act", move=client.view["legal"][0]) if client.view["legal"] else client.advance()
    assert review(client)[0]["mistakes"] == []


def test_a_player_who_follows_every_hint_is_never_faulted():
    client = Client().start("cacheta")
    while client.view["phase"] != "over":
        if client.view["legal"]:
            client.ask("act", move=client.ask("hint")["move"])
        else:
            client.advance()
    reply, _ = review(client)
    assert reply["decisions"] > 0
    assert reply["mistakes"] == []


def told(choice):
    """Each reason as its kind and whatever it names."""
    return [
        (
            reason["kind"],
            *filter(None, (reason["card"], " ".join(reason["cards"]), reason["number"], reason["other"])),
        )
        for reason in choice["reasons"]
    ]


def at_my_move(client):
    while not client.view["legal"]:
        client.advance()
    return client


def holding(hand, top, drawn=None):
    """A table at which the player holds these nine cards, and has `drawn` that one from the stock."""
    client = Client().start(table=seats(None, "normal"))
    client.table.round = rigged("base", [hand, JUNK], stock=drawn or "", top=top)
    if drawn:
        client.ask("act", move="stock")
    return client


def test_the_coach_says_that_you_hold_two_and_ranks_every_other_discard():
    advice = holding("AS 2S 3S JD QD KD 9C 10C 5H", "4H", drawn="9C").ask("hint")
    ranked = [(choice["move"], choice["distance"], choice["outs"]) for choice in advice["choices"]]
    assert set(ranked[:2]) == {("discard 9C", 1, 4), ("discard 5H", 1, 4)}
    assert (len(ranked), [distance for _, distance, _ in ranked[2:]]) == (9, [2] * 7)
    advice = holding("AS 2S 3S JD QD KD 9C 10C 10H", "4H", drawn="9C").ask("hint")
    best, *others = advice["choices"]
    assert (advice["move"], told(best)) == ("discard 9C", [("twin", "9C"), ("most-outs", "10H", 8, 4)])
    why_not = {choice["move"]: told(choice) for choice in others}
    assert why_not["discard 10H"] == [("fewer-outs", 4, 8), ("outs-lost", "10S 10S 10D 10D", 4)]
    assert why_not["discard QD"] == [
        ("breaks", "QD", "JD QD KD"),
        ("further", 2, 1),
        ("more-but-further", 9, 8),
    ]


def test_a_take_is_described_after_the_move_and_the_stock_as_the_hand_stands():
    take, stock = holding("AS 2S 3S JD QD 8C 5H 6H 2C", "7H").ask("hint")["choices"]
    assert (take["move"], take["distance"], take["outs"], take["discard"] in ("8C", "2C")) == (
        "take",
        1,
        4,
        True,
    )
    assert told(take) == [("nearer", "7H", 1, 2), ("joins", "7H", "5H 6H 7H")]
    assert (stock["distance"], stock["outs"], stock["discard"]) == (2, 7, None)


def test_a_discard_out_of_a_meld_says_where_its_partner_serves():
    client = Client().start(deal=71)
    for move in ("take", "discard 10C", "stock", "discard 6H", "stock", "discard 4D", "stock"):
        at_my_move(client).ask("act", move=move)
    best = client.ask("hint")["choices"][0]
    assert (best["move"], told(best)[-1]) == ("discard 9D", ("most-outs", "4S", 14, 12))
    # 4C is nearly as good, and an estimate may well put it first.
    decision = Decision(client.table.round.view(0))
    decision.best = parse_action("discard 4C")
    assert merits(decision) == [Fact("regroup", parse_card("4D"), tuple(parse_cards("2D 3D 4D")))]


def test_a_take_that_brings_the_hand_nearer_is_no_mistake_whatever_the_estimate():
    client = Client().start(deal=46)
    stock, take = client.ask("hint")["choices"]
    assert (told(stock), take["distance"]) == ([("weak-step", "KD", 44, 94), ("stock-odds", 47, 94)], 3)
    client.ask("act", move="take")
    client.ask("act", move="discard 7H")
    mistakes = review(client.finish_round())[0]["mistakes"]
    assert (mistakes[0]["step"], told(mistakes[0]["played"])) == (
        1,
        [("breaks", "7H", "7H 8H"), ("further", 4, 3), ("more-but-further", 54, 8)],
    )


def hint_after(followed, deal, rules="base"):
    client = Client().start(rules, deal=deal)
    for _ in range(followed):
        at_my_move(client).ask("act", move=client.ask("hint")["move"])
    return {choice["move"]: told(choice) for choice in at_my_move(client).ask("hint")["choices"]}


def test_a_fall_in_the_cards_that_help_names_those_gained_too():
    assert hint_after(3, deal=3)["discard 6S"] == [
        ("fewer-outs", 15, 17),
        ("outs-lost", "6H 6H 6D 6D", 4),
        ("outs-gained", "4D 4D", 2),
    ]


def test_a_rejected_take_with_the_better_count_admits_it_and_says_why_a_draw_is_better():
    assert hint_after(2, deal=3)["take"] == [
        ("more-outs", 27, 17),
        ("still-as-far", "QS", 3),
        ("spends-draw", 17, 91),
        ("close-call",),
    ]


def test_a_fourth_of_a_kind_is_spare_and_a_wild_card_is_not_forgotten():
    assert hint_after(5, deal=33)["discard 2C"] == [("spare", "2C", "2S 2H 2D")]
    assert hint_after(4, 5, "cacheta,call=asked")["discard 4C"][0] == ("loose-but-wild", "4C", "3S")
