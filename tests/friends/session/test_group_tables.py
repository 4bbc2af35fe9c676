"""A group's tables, from one Sunday to the next."""

import pytest

from tests.support.phones import DAY, MINUTE, ONE_ROUND, QUICK, SECOND, SHORT_MATCH, Evening


def founded(rules=ONE_ROUND, **options):
    evening = Evening.begin("Ana", "Bia", rules=rules, size=4, **options)
    evening.Dona.act("name-group", name="Domingo")
    evening.settle()
    return evening


def play_and_close(evening):
    evening.command("start")
    evening.finish_match()
    evening.hosts[0].loop.act("command", command="close")
    evening.settle()
    for phone in evening.everyone:
        phone.stop()


def meet(evening, first, *others, link=None):
    """The first opens the table, and the others are let in with nothing typed."""
    evening.run(7 * DAY)
    for phone in (first, *others):
        assert phone.open(link).view["page"] == "group"
    first.act("open-table")
    assert (first.line, first.offers) == (("group-table",), []), "a table that is on may yet answer"
    assert evening.until(lambda: all(phone.me for phone in (first, *others))) < 5 * SECOND
    evening.settle()


def played(phone):
    return {name: count for name, _, count in phone.standings}


def test_any_member_opens_the_table_under_the_groups_rules_and_nobody_misses_a_week():
    evening = founded()
    dona, ana, bia = evening.everyone
    play_and_close(evening)
    meet(evening, ana, bia)
    assert (bia.view["room"]["rules"], bia.view["group"]["name"]) == (dona.view["room"]["rules"], "Domingo")
    play_and_close(evening)
    meet(evening, dona, bia)
    play_and_close(evening)
    ana.open()
    evening.settle()
    assert dona.standings == ana.standings == bia.standings
    assert played(ana) == {"Dona": 2, "Ana": 2, "Bia": 3}


def test_a_round_that_is_owed_from_a_larger_table_does_not_keep_anyone_from_the_next():
    evening = founded()
    dona, ana, bia = evening.everyone
    evening.command("start")
    evening.play_until(lambda: evening.table["result"])
    for phone in (bia, ana, dona):
        phone.stop()
    meet(evening, dona, ana)


def test_those_who_played_have_the_match_even_if_no_relay_stores_anything():
    evening = Evening.begin("Ana", rules=ONE_ROUND)
    evening.network.relays[0].refuses = True
    evening.Dona.act("name-group", name="Domingo")
    play_and_close(evening)
    assert played(evening.Ana) == {"Dona": 1, "Ana": 1}


def test_a_groups_table_has_no_bot_until_the_host_adds_one_and_a_bots_win_is_entered_as_that():
    evening = founded()
    assert evening.Ana.seats == ["Dona", "Ana", "Bia"]
    evening.command("add-bot")
    assert [place["removable"] for place in evening.Dona.view["room"]["places"]] == [False] * 3 + [True]
    evening.command("start")
    while not evening.table["result"] or evening.table["result"]["champion"] != 3:
        evening.next_round()
        evening.finish_round()
    assert next(evening.Ana.group.ledger.matches()).bot_won
    evening.Dona.act("close")
    meet(evening, evening.Ana, evening.Bia)
    assert evening.Bia.seats == ["Ana", "Bia"]


def test_a_host_who_chose_the_number_of_seats_keeps_its_bots():
    assert founded(choseSize=True).Ana.seats == ["Dona", "Ana", "Bia", "normal"]


def test_a_host_may_be_nameless_at_a_table_but_not_in_a_group():
    evening = Evening.dealt("Ana", rules=ONE_ROUND, host_name="")
    evening.finish_round()
    assert evening.Ana.view["room"]["host"] == ""
    assert sorted(row["name"] for row in evening.Ana.view["room"]["evening"]) == ["", "Ana"]
    with pytest.raises(AssertionError, match="host-nameless"):
        evening.Dona.act("name-group", name="Domingo")
    evening.Dona.sit("Rafa")
    evening.Dona.act("name-group", name="Domingo")
    evening.settle()
    assert played(evening.Ana) == {"Rafa": 1, "Ana": 1}


def test_every_match_of_a_long_unnamed_evening_is_kept_through_a_handover():
    evening = Evening.dealt("Ana", "Bia", rules=ONE_ROUND, size=6, choseSize=True)
    for _ in range(32):
        evening.finish_match()
        evening.next_round()
    evening.Dona.act("leave")
    evening.settle()
    evening.Ana.open().act("name-group", name="Domingo")
    evening.settle()
    assert len(evening.Ana.group.ledger.dated()) == len(evening.Bia.group.ledger.dated()) >= 32


def test_with_no_lives_each_days_rounds_belong_to_that_day():
    evening = founded(QUICK)
    evening.command("start")
    for pause in (0, 0, DAY - MINUTE, 0, 0):
        evening.finish_round()
        evening.next_round()
        if pause:
            evening.Dona.stop()
            evening.network.now += pause
            evening.Dona.open().act("wake")
            evening.until(lambda: "resume" in evening.Dona.offers)
            evening.Dona.act("resume")
            evening.settle()
    today, yesterday = evening.Ana.group.ledger.matches()
    assert (yesterday.rounds, today.rounds, today.day - yesterday.day) == (3, 2, 1)


def test_a_member_who_is_looking_at_the_page_joins_the_next_table_but_not_from_behind_something_else():
    evening = founded()
    dona, ana, bia = evening.everyone
    dona.act("close")
    evening.settle()
    assert (ana.view["page"], ana.offers) == ("group", ["open-table"])
    dona.open().loop.set_here(False)
    bia.act("open-table")
    evening.settle()
    assert (bia.seats, dona.state) == (["Bia", "Ana"], "outside")
    dona.loop.set_here(True)
    evening.settle()
    assert bia.seats == ["Bia", "Ana", "Dona"]


def test_a_member_who_presses_to_open_a_table_at_once_joins_the_one_that_is_on():
    evening = founded()
    evening.Bia.act("leave")
    evening.Bia.open().act("open-table")
    evening.run(MINUTE)
    assert (evening.hosts, evening.Bia.state) == ([evening.Dona], "guest")


def test_two_members_who_open_the_table_at_once_end_at_one():
    evening = founded()
    dona, ana, bia = evening.everyone
    dona.act("close")
    evening.settle()
    dona.open()
    for phone in (ana, bia):
        phone.act("open-table")
    evening.run(15 * SECOND)
    assert (len(evening.hosts), [len(phone.seats) for phone in evening.everyone]) == (1, [3, 3, 3])


def test_a_name_that_is_changed_on_the_groups_page_changes_at_the_table():
    evening = founded()
    evening.Ana.group.ledger.members.describe(evening.Bia.id, "Tia Bia", 5, evening.network.now)
    evening.Ana.group_changed()
    evening.run(10 * SECOND)
    assert evening.Dona.seats == evening.Bia.seats == ["Dona", "Ana", "Tia Bia"]


@pytest.mark.parametrize("relays_store", [True, False])
def test_a_members_name_typed_in_a_cleared_browser_is_asked_about_and_two_real_ones_stay_possible(
    relays_store,
):
    evening = founded()
    evening.network.relays[0].keeps = relays_store
    evening.network.relays[0].forget(not relays_store)
    play_and_close(evening)
    meet(evening, evening.Dona, evening.Ana)
    cleared, other = evening.arrive("Cleared", " bia"), evening.arrive("Other", "Bia")
    assert [(one.state, one.told("who")) for one in (cleared, other)] == [
        ("outside", [["bia"]]),
        ("outside", [["Bia"]]),
    ]
    assert played(evening.Dona) == {"Dona": 1, "Ana": 1, "Bia": 1}
    cleared.group.me, other.group.me = (
        cleared.group.ledger.members.named("bia")[0]["id"],
        other.group.ledger.members.add("Bia"),
    )
    for phone in (cleared, other):
        phone.group_changed()
        evening.settle()
    assert (evening.Dona.seats, cleared.id) == (["Dona", "Ana", "Bia", "Bia 2"], evening.Bia.group.me)


def test_a_member_moves_to_a_new_phone_unasked_in_the_lobby_but_a_live_hand_needs_the_hosts_word():
    evening = founded(SHORT_MATCH)
    dona, ana, _ = evening.everyone
    new = evening.add("New").open()
    evening.settle()
    new.group.me = ana.id
    new.group_changed()
    evening.settle()
    assert (new.me["seat"], ana.state, dona.view["requests"]) == (1, "moved", [])
    evening.command("start")
    ana.act("claim")
    evening.settle()
    dona.act("refuse", id=dona.view["requests"][0]["id"])
    evening.settle()
    assert (ana.state, ana.told("claim-refused"), new.table["hand"] != []) == ("moved", [[]], True)

    dona.act("close")
    new.stop()
    evening.settle()
    ana.act("open-table")
    assert evening.until(lambda: evening.Bia.me and ana.seats == ["Ana", "Bia"]) < 5 * SECOND


@pytest.mark.parametrize("reloads", [False, True])
def test_someone_who_slept_through_the_end_of_a_match_is_shown_it_and_cannot_carry_it_on(reloads):
    evening = founded(SHORT_MATCH)
    dona, ana, bia = evening.everyone
    evening.command("start")
    evening.finish_round()
    bia.loop.connection = "unreachable"
    bia.loop.set_here(False)
    bia.uplink.set_online(False)
    evening.command("stand-in", bia)
    evening.finish_match([dona, ana])
    winner = ana.seats[evening.table["result"]["champion"]]
    dona.act("close")
    evening.run(5 * MINUTE)
    if reloads:
        bia.open()
    bia.loop.connection = "online"
    bia.uplink.set_online(True)
    bia.loop.set_here(True)
    for _ in range(90):
        evening.run(SECOND)
        assert "take-over" not in bia.offers
    assert (bia.told("ended"), bia.view["page"], bia.offers) == ([[winner]], "group", ["open-table"])
    assert bia.standings == ana.standings


def test_a_host_who_slept_while_the_others_finished_does_not_go_on_with_the_match():
    evening = founded(SHORT_MATCH)
    dona, ana, bia = evening.everyone
    evening.command("start")
    dona.stop()
    evening.until(lambda: "take-over" in ana.offers)
    ana.act("take-over")
    evening.settle()
    evening.finish_match()
    ana.act("close")
    evening.run(MINUTE)
    dona.open()
    evening.run(10 * SECOND)
    assert (dona.view["page"], len(dona.told("ended") + dona.told("went-on")), evening.hosts, bia.me) == (
        "group",
        1,
        [],
        None,
    )


def test_after_a_finished_match_whose_host_has_gone_there_is_one_button():
    evening = founded()
    evening.command("start")
    evening.finish_match()
    evening.Dona.stop()
    evening.Ana.open()
    evening.run(2 * MINUTE)
    assert (evening.Ana.offers, evening.Bia.offers) == (["open-table"], ["take-over"])


def test_those_whom_a_host_has_not_heard_since_it_woke_did_not_finish_its_match():
    evening = founded()
    dona, ana, bia = evening.everyone
    evening.command("start")
    evening.until_due(dona)
    for phone in (dona, ana, bia):
        phone.stop()
    evening.run(5 * MINUTE)
    room = dona.open().session.hosting.room
    while room.dealer.due is not None:  # as if her first move had won
        room.dealer.table.stand_in()
    room._table_changed({"now": room.now, "today": room.now // DAY, "online": True})
    assert next(dona.group.ledger.matches()).finishers == 1


def test_a_phone_that_has_changed_the_link_sends_nothing_to_a_table_on_the_old_one():
    evening = founded()
    dona, ana, bia = evening.everyone
    play_and_close(evening)
    new_link = ana.group.change_link()
    ana.ask("people")
    meet(evening, bia, dona)
    since = evening.network.now
    ana.open()
    evening.run(2 * MINUTE)
    assert (ana.state, ana.group.link) == ("replaced", new_link)
    assert evening.sent_by(ana, since) == []
    assert (dona.state, bia.state) == ("replaced", "replaced"), "they have found her mark"
    meet(evening, ana, dona.open(new_link), link=new_link)
    assert (ana.seats, played(dona)) == (["Ana", "Dona"], {"Dona": 1, "Ana": 1, "Bia": 1})


def test_someone_for_whom_a_group_has_no_room_plays_and_is_named():
    evening = founded()
    for number in range(197):
        evening.Dona.group.ledger.members.add(f"M{number}")
    evening.arrive("Zé")
    evening.command("start")
    evening.finish_match()
    assert evening.Ana.view["notices"] == [{"code": "no-room", "names": ["Zé"]}]
    assert len(evening.Dona.standings) == 200 and all(name for name, *_ in evening.Dona.standings)


def test_a_member_who_types_her_name_under_a_changed_link_is_still_herself():
    evening = founded()
    dona, ana, _ = evening.everyone
    play_and_close(evening)
    new_link = dona.ask("group-change-link", id=dona.group.id)
    meet(evening, dona, link=new_link)
    ana.open(new_link).sit()
    evening.settle()
    assert (dona.seats, played(dona)) == (["Dona", "Ana"], {"Dona": 1, "Ana": 1, "Bia": 1})


@pytest.mark.parametrize("op", ["group-disclaim", "group-forget"])
def test_a_phone_that_is_no_longer_a_members_renames_nobody(op):
    evening = founded()
    dona, ana, _ = evening.everyone
    play_and_close(evening)
    ana.ask(op, id=ana.group.id)
    meet(evening, dona)
    ana.open().sit("Dani")
    evening.settle()
    assert played(dona) == {"Dona": 1, "Ana": 1, "Bia": 1, "Dani": 0}


def test_lending_a_phone_on_a_first_evening_merges_no_opponents():
    evening = founded()
    dona, ana, bia = evening.everyone
    evening.command("start")
    evening.finish_match()
    bia.stop()
    evening.command("to-lobby")
    ana.ask("group-claim", id=ana.group.id, person=bia.id, name="", face=None)
    evening.settle()
    assert (ana.id, played(dona)) == (bia.id, {"Dona": 1, "Ana": 1, "Bia": 1})


def test_a_hidden_member_is_asked_about_and_has_her_row_back_when_she_sits():
    evening = founded()
    dona, ana, _ = evening.everyone
    play_and_close(evening)
    dona.ask("group-hide", id=dona.group.id, person=ana.id, hidden=True)
    evening.network.relays[0].keeps = False
    evening.network.relays[0].forget()
    meet(evening, dona)
    assert evening.arrive("Cleared", "Ana").told("who") == [["Ana"]]
    ana.open()
    evening.settle()
    assert not dona.group.ledger.members.is_hidden(ana.id)


def test_a_host_whose_clock_was_far_ahead_last_week_is_heard_this_week():
    evening = founded()
    dona, ana, _ = evening.everyone
    dona.loop.clock_error = 400 * DAY
    play_and_close(evening)
    meet(evening, dona, ana)


def test_two_namesakes_keep_their_labels_on_the_groups_page_and_next_week():
    evening = founded()
    ana = evening.Ana
    other = evening.arrive("Other", "Caio")
    assert (other.state, other.told("who")) == ("guest", []), "his own entry can outrun the host's answer"
    other.sit("Ana")
    play_and_close(evening)
    meet(evening, other, ana)
    assert (ana.seats, played(ana)) == (["Ana 2", "Ana"], {"Dona": 1, "Ana": 1, "Bia": 1, "Ana 2": 1})


def test_someone_who_taps_the_hosts_face_by_mistake_can_say_so():
    evening = founded()
    new = evening.add("New").open()
    evening.settle()
    new.ask("group-claim", id=new.group.id, person=evening.Dona.id, name="", face=None)
    evening.settle()
    assert (new.state, new.offers, new.told("claim-refused")) == ("moved", [], [])
    new.ask("group-disclaim", id=new.group.id)
    evening.settle()
    assert new.offers == ["sit"]


def test_a_match_whose_host_has_gone_is_not_dropped_by_reopening_the_link():
    evening = founded(SHORT_MATCH)
    evening.command("start")
    evening.Dona.stop()
    ana = evening.Ana.open()
    assert (ana.view["page"], ana.line, ana.offers) == ("group", ("host", "Dona"), [])
    evening.until(lambda: ana.offers, MINUTE)
    assert ana.offers == ["take-over", "open-table"]
