"""What leaves the host, and who may move."""

import json

from tests.support.rooms import Browser, Evening
from tests.support.secrets import cards_known, cards_named


def test_each_person_has_a_view_and_nothing_else_holds_a_hand_or_a_secret():
    evening, ana, bia = Evening.dealt("Ana", "Bia", rules="cacheta,scoring=wins", size=4, deal=987_654_321)
    checked = []

    def check(evening):
        played, sent = evening.table.round, evening.update["outgoing"]
        if played.outcome or sent is None:
            return
        text, table = json.dumps([evening.bulletin, sent]), evening.bulletin["now"]
        secrets = played.seed.hex(), evening.room.dealer.shuffle.secret, evening.table.bot_seed, "987654321"
        assert not any(str(secret) in text for secret in secrets)
        assert (table["link"], table["shuffle"]["reveal"], sent["handover"]) == (None, None, None)
        for view in (table["view"], *(step["view"] for step in table["run"])):
            assert [view[key] for key in ("me", "hand", "arranged", "drawn", "legal")] == [
                None,
                [],
                None,
                None,
                [],
            ]
        assert cards_named(evening.bulletin) <= cards_known(played, None)
        assert json.loads(evening.bulletin["checkpoint"])["match"]["record"]["moves"] == ""
        for seat, browser in enumerate((evening.host, ana, bia)):
            assert (browser.seen["me"], len(browser.seen["hand"])) == (seat, len(played.hands[seat]))
            assert cards_named(browser.part) <= cards_known(played, seat)
        checked.append(sent)

    evening.on_update = check
    evening.finish_round()
    assert len(checked) > 10


def test_a_move_for_another_moment_or_seat_changes_nothing():
    evening, ana, bia = Evening.dealt("Ana", "Bia", rules="base", deal=7)
    earlier = ana.seen["at"]
    evening.play_until(lambda: evening.due is ana)
    at, stranger = ana.seen["at"], Browser("Stranger", "Ana")
    for sender in (bia, stranger, evening.host):
        evening.tell(sender, person=ana.id, seat=1, move={"at": at, "seat": 1, "move": "stock"})
    for meant in ({"at": earlier, "move": "stock"}, {"at": at, "move": "fold"}, {"at": at, "move": "?"}):
        evening.tell(ana, move=meant)
    assert evening.table.moment == at
    for _ in range(2):
        evening.tell(ana, move={"at": at, "move": "stock"})
    assert evening.table.moment["step"] == at["step"] + 1
