"""A person is an id: namesakes, changes of browser, leaving, and names."""

import pytest

from pife_core.friends.host import events
from tests.support.rooms import ONE_ROUND, SHORT_MATCH, Browser, Evening

OUT_EARLY = 3
"""A deal in which the last seat is knocked out before the match ends."""


def test_vovo_is_not_given_vovos_cards():
    evening, grandfather = Evening.dealt("Vovô", rules="base", deal=7)
    hand = grandfather.seen["hand"]
    grandmother = evening.arrive("Vovó")
    assert (evening.names, evening.bulletin["claims"]) == (["Dona", "Vovô", "Vovó"], [])
    assert evening.refusal(evening.command, "give-seat", grandmother.id, 1) == "seat-taken"
    # Even if she says that she is him, and the host agrees.
    claim = evening.claim(grandmother, grandfather.id)
    evening.command("confirm-claim", claim)
    evening.wait(60_000)
    assert evening.bulletin["claims"][0]["needsConsent"]
    evening.say(grandfather, consent={"claim": claim, "agrees": False})
    assert (grandmother.admission, grandmother.seen["hand"]) == ("claim-refused", [])
    assert grandfather.seen["hand"] == hand


def test_a_claim_that_was_ignored_is_not_granted_when_that_person_looks_away():
    evening, grandfather = Evening.dealt("Vovô")
    grandmother = Browser("Vovó")
    evening.command("confirm-claim", evening.claim(grandmother, grandfather.id))
    evening.sleep(grandfather)
    assert (grandmother.admission, evening.bulletin["claims"][0]["confirmed"]) == ("claiming", False)


def test_the_second_ana_comes_back_in_another_browser_to_her_own_hand():
    evening, first = Evening.lobby("Ana", rules="base", deal=7)
    second = evening.arrive("second", "Ana")
    evening.command("start")
    hands = first.seen["hand"], second.seen["hand"]
    second.is_reachable = False
    again = evening.look_in(Browser("again", "Ana"))
    claim = evening.claim(again, second.id)
    evening.wait(20_000)
    assert again.seen["hand"] == [], "the host has yet to confirm"
    evening.command("confirm-claim", claim)
    assert (again.id, (first.seen["hand"], again.seen["hand"])) == (second.id, hands)
    evening.wake(second)
    assert (second.admission, second.seen["hand"], evening.names) == ("moved", [], ["Dona", "Ana", "Ana"])


def test_a_browser_that_still_answers_hands_over_by_agreeing():
    evening, phone = Evening.dealt("Ana")
    hand, laptop = phone.seen["hand"], Browser("laptop", "whoever")
    refused = evening.claim(laptop, phone.id)
    evening.say(phone, consent={"claim": refused, "agrees": False})
    claim = evening.claim(laptop, phone.id)
    evening.command("confirm-claim", claim)
    assert laptop.admission == "claiming", "the answer to the first attempt is not one to the second"
    meant = laptop.wants["claim"]
    evening.say(phone, consent={"claim": claim, "agrees": True})
    evening.say(laptop, claim=meant)  # as if it had missed the answer
    assert (laptop.admission, laptop.seen["hand"], laptop.person["name"]) == ("in", hand, "Ana")
    assert (phone.seen["hand"], evening.names) == ([], ["Dona", "Ana"])


@pytest.mark.parametrize("whom", ["host", "nobody"])
def test_nobody_can_claim_to_be_the_host_or_someone_unknown(whom):
    evening, _ = Evening.dealt("Ana")
    stranger = Browser("Stranger")
    assert evening.claim(stranger, evening.host.id if whom == "host" else "0" * 8) is None
    assert stranger.admission == "claim-refused"


def test_an_id_alone_opens_no_hand():
    evening, ana = Evening.dealt("Ana")
    stranger = Browser("Stranger", "Ana")
    stranger.wants["person"] = ana.id
    evening.sleep(ana)
    assert (evening.arrive(stranger).admission, stranger.seen["hand"]) == ("moved", [])


def test_a_friends_seat_changes_hands_only_on_purpose_and_at_the_next_deal():
    evening, ana, bia = Evening.dealt("Ana", "Bia", size=4)
    late, hand = evening.arrive("Late"), ana.seen["hand"]
    assert evening.refusal(evening.command, "displace", late.id, 0) == "seat-taken"
    evening.command("displace", late, 1)
    evening.command("give-seat", bia, 3)
    assert (ana.seen["hand"], late.seen["hand"], bia.seen["me"], bia.person["reserved"]) == (
        hand,
        [],
        2,
        None,
    )
    evening.finish_round()
    evening.next_round()
    assert (ana.seen["me"], late.seen["me"], late.seats) == (None, 1, ["Dona", "Late", "Bia", "normal"])


def test_a_browser_that_has_held_one_hand_is_shown_no_other_in_that_round():
    evening, ana, bia = Evening.dealt("Ana", "Bia")
    evening.sleep(ana)
    evening.command("confirm-claim", evening.claim(laptop := Browser("laptop"), ana.id))
    evening.sleep(bia)
    ana.is_reachable = True
    evening.command("confirm-claim", evening.claim(ana, bia.id))
    assert (laptop.seen["me"], ana.admission, ana.seen["hand"]) == (1, "claiming", [])
    evening.command("stand-in", bia)
    evening.finish_round()
    evening.next_round()
    assert ana.seen["me"] == 2


@pytest.mark.parametrize("in_play", [True, False])
def test_a_friend_who_changes_browser_and_says_so_leaves_no_beto_2(in_play):
    evening, beto = Evening.lobby("Beto", rules=ONE_ROUND)
    if in_play:
        evening.command("start")
    beto.is_reachable = False
    again = evening.arrive("again", "beto")
    evening.command("confirm-claim", evening.claim(again, beto.id))
    evening.wait(15_000)
    if in_play:
        evening.finish_round()
        evening.next_round()
    else:
        evening.command("start")
    assert (again.seats, evening.names, again.seen["me"]) == (["Dona", "Beto"], ["Dona", "Beto"], 1)


def test_a_namesake_who_has_answered_keeps_her_seat_while_her_phone_sleeps():
    evening, first = Evening.lobby("Ana")
    evening.arrive("second", "Ana")
    evening.sleep(first)
    evening.command("start")
    evening.wake(first)
    assert first.seen["me"] == 1


def test_someone_who_leaves_is_missed_and_has_their_seat_back_on_returning():
    evening, ana, bia = Evening.dealt("Ana", "Bia", rules="base", deal=7)
    hand = ana.seen["hand"]
    evening.leave(ana)
    assert [(one["left"], one["standIn"]) for one in bia.bulletin["people"]][1] == (True, True)
    evening.wake(ana)
    assert (ana.person["left"], ana.person["standIn"], ana.seen["hand"]) == (False, False, hand)


def test_the_next_match_does_not_deal_in_someone_who_left():
    evening, ana, bia = Evening.dealt("Ana", "Bia", rules=ONE_ROUND)
    evening.leave(ana)
    evening.finish_round()
    evening.next_round()
    assert (evening.names, bia.seats) == (["Dona", "Bia"], ["Dona", "normal", "Bia"])


def test_a_note_that_was_overtaken_does_not_bring_back_someone_who_left():
    evening, ana = Evening.lobby("Ana")
    number, late = ana.number + 1, ana.note()
    evening.now += 5
    evening.leave(ana)
    evening.call(events.NoteArrived(ana.key, number, late))
    assert evening.names == ["Dona"]


def test_a_watcher_is_not_promised_the_next_round_in_a_seat_with_no_lives():
    evening, _ = Evening.dealt("Ana", rules=SHORT_MATCH, size=4, deal=OUT_EARLY)
    late = evening.arrive("Late")
    while evening.table.scores.lives[3]:
        evening.next_round() if evening.due is None else evening.finish_round()
    assert evening.table.champion is None
    evening.command("give-seat", late, 3)
    assert (late.person["reserved"], late.person["waitsForMatch"]) == (3, True)
    evening.next_round()
    assert (late.seen["me"], late.person["waitsForMatch"]) == (None, True)
    evening.finish_match()
    assert not late.person["waitsForMatch"]
    evening.next_round()
    assert (late.seen["me"], len(late.seen["hand"])) == (3, 9)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("\u202eAna", "Ana"), ("Ana\u200d", "Ana"), ("  Ze\u0301  Maria ", "Zé Maria"), ("x" * 24, "x" * 24)],
)
def test_a_guests_name_is_tidied(typed, shown):
    (evening,) = Evening.lobby()
    assert evening.arrive("guest", typed).seats == ["Dona", shown]


@pytest.mark.parametrize("typed", ["\uffa0", "\u115f", "x" * 48])
def test_a_name_that_is_blank_or_too_long_is_refused_and_not_cut(typed):
    (evening,) = Evening.lobby()
    assert (evening.arrive("guest", typed).admission, evening.names) == ("bad-name", ["Dona"])


def test_a_guest_can_correct_their_name_and_choose_a_face_in_play():
    evening, ana = Evening.dealt("Aan")
    evening.rename(ana, "Ana\u202e", face=5)
    evening.rename(evening.host, "Dona Maria")
    assert (ana.seats, ana.seen["seats"][1]["face"]) == (["Dona Maria", "Ana"], 5)
    evening.rename(ana, "\uffa0", face=5)
    assert ana.person["name"] == "Ana"
