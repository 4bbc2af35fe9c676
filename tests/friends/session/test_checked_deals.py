"""What a guest notes of a deal is enough to clear an honest host, and to catch any other."""

from copy import deepcopy

import pytest

from tests.support.phones import Evening

OTHER = "ab" * 32


def dealt(**options):
    return Evening.dealt("Ana", "Bia", size=5, **options)


def test_every_guest_clears_each_round_of_an_honest_table_through_reloads_and_a_handover():
    evening = dealt(rules="jokers=yes")
    dona, ana, bia = evening.everyone
    for interrupt in (
        lambda: None,
        lambda: (ana.open(), dona.open()),
        lambda: dona.act("leave"),
        lambda: None,
    ):
        interrupt()
        evening.settle()
        evening.finish_round()
        assert {guest.verdict for guest in (ana, bia) if guest.state == "guest"} == {"fair"}
        evening.next_round()


def test_a_round_that_is_dealt_again_after_the_host_has_vanished_is_cleared_too():
    evening = dealt()
    evening.Dona.stop()
    evening.until(lambda: "take-over" in evening.Ana.offers)
    evening.Ana.act("take-over")
    evening.settle()
    evening.finish_round()
    assert evening.Bia.verdict == "fair"


def test_no_deal_waits_for_a_guest_who_is_asleep_and_their_phone_does_not_vouch_for_it():
    evening = dealt()
    evening.finish_round()
    evening.Ana.stop()
    evening.command("stand-in", evening.Ana)
    evening.next_round()
    evening.finish_round()
    evening.next_round()
    evening.Ana.open()
    evening.settle()
    evening.finish_round()
    assert (evening.Ana.verdict, evening.Bia.verdict) == ("unchecked", "fair")


def test_a_numbered_deal_says_that_it_is_one():
    evening = dealt(deal=7)
    evening.finish_round()
    assert evening.Ana.verdict == "numbered"


CHEATS = {
    "swaps its secret": lambda shuffle, evening: setattr(shuffle, "secret", OTHER),
    "drops a guest's value": lambda shuffle, evening: shuffle.values.pop(evening.Ana.id),
    "changes a guest's value": lambda shuffle, evening: shuffle.values.update({evening.Ana.id: OTHER}),
    "adds a value of its own": lambda shuffle, evening: shuffle.values.update({evening.Dona.id: OTHER}),
}


@pytest.mark.parametrize("is_hurried", [True, False])
@pytest.mark.parametrize("cheat", CHEATS)
def test_a_host_who_tampers_with_the_shuffle_once_it_has_seen_the_values_is_caught(cheat, is_hurried):
    evening = Evening.begin("Ana", "Bia", size=5)
    evening.settle()
    CHEATS[cheat](evening.Dona.session.hosting.room.dealer.shuffle, evening)
    if not is_hurried:
        evening.Dona.act("wake")
        evening.settle()
    evening.command("start")
    evening.finish_round()
    assert evening.Ana.verdict == "unfair"


def test_a_host_who_shows_a_guest_other_cards_or_deals_from_another_seed_is_caught():
    evening = Evening.dealt("Ana", "Bia", rules="base", size=6)

    def swap_a_card(message, reader):
        message = deepcopy(message)
        if (
            reader is evening.Bia.loop
            and len((message.get("own") or {"now": {}})["now"].get("hand", ())) == 10
        ):
            message["own"]["now"]["hand"][0] = "JK"
        return message

    evening.wire.tamper = swap_a_card
    evening.finish_round()
    assert (evening.Ana.verdict, evening.Bia.verdict) == ("fair", "unfair")
    evening.wire.tamper = lambda message, _: message
    evening.next_round()
    evening.Dona.session.hosting.room.dealer.table.deal_from(bytes.fromhex(OTHER))
    evening.Dona.act("wake")
    evening.finish_round()
    assert evening.Ana.verdict == "unfair"
