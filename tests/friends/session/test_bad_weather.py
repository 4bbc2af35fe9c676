"""Whole matches over a wire that drops, repeats, delays and reorders, while people come, go and doze."""

import json
from copy import deepcopy
from hashlib import sha256
from pathlib import Path
from typing import get_args, get_origin, is_typeddict

import pytest

from pife_core.messages.room import Bulletin, Note, OwnPart
from tests.support.phones import LONG_MATCH, MINUTE, SECOND, SHORT_MATCH, Evening

FAULTS = {"drop": 0.25, "repeat": 0.25, "delay": 2500}
BEAT = 700
TABLES = [
    (("Ana", "Bia"), {"rules": "cacheta,lives=2", "size": 4}),
    (("Ana",), {"rules": "pifpaf,call=asked,jokers=yes", "size": 3}),
    (("Ana", "Bia", "Caio", "Duda", "Edu"), {"rules": "cacheta,lives=2,call=asked", "size": 8}),
]


@pytest.fixture
def seeds(is_sweep):
    return range(60 if is_sweep else 2)


def press(evening, phone, meant=None):
    """Does what a player who wants to go on would do. Returns whether there was a button to press."""
    view, table = phone.view, phone.table
    ended = (view["before"] or view["now"] or {}).get("view")
    offer = next((one for one in ("take-over", "back", "stand-in", "reenter") if one in phone.offers), None)
    if view["requests"]:
        phone.act("agree", id=view["requests"][0]["id"])
    elif "sit" in phone.offers:
        phone.sit()
    elif "start" in phone.offers:
        phone.command("start")
    elif offer:
        phone.act(offer)
    elif ended and ended["result"] and ended["roundId"] != view["ready"]:
        phone.move_on()
    elif table and table["legal"] and not view["isSending"]:
        move = evening.choose(table)
        if meant is not None:
            meant.add((*table["at"].values(), move))
        phone.play(move)
    else:
        return False
    return True


class Secrecy:
    """No seed leaves a host before its result, but for a successor, and no hand but in its player's part."""

    def __init__(self, evening):
        self.checked, publish = 0, evening.wire.publish

        def checking(loop, message):
            phone = next(one for one in evening.phones.values() if one.loop is loop)
            if "bulletin" in message and phone.session.hosting:
                self.check(phone.session.hosting.room, message)
            publish(loop, message)

        evening.wire.publish = checking

    def check(self, room, message):
        bulletin, deal = message["bulletin"], room.dealer.deal
        text = json.dumps([bulletin, message["parts"]])
        assert room.dealer.shuffle.secret not in text
        assert not message["handover"] or bulletin["successor"]
        if (
            not (deal and bulletin["now"])
            or bulletin["now"]["view"]["roundId"] != deal.table.round_id
            or deal.table.due is None
        ):
            return
        self.checked += 1
        assert deal.table.round.seed.hex() not in text and bulletin["now"]["link"] is None
        for view in (bulletin["now"]["view"], *(step["view"] for step in bulletin["now"]["run"])):
            assert (view["hand"], view["arranged"], view["drawn"], view["legal"]) == ([], None, None, [])
        for key, part in message["parts"].items():
            assert "hand" not in part["now"] or deal.hands[part["now"]["me"]].person == key[:8]


def assert_one_table(evening):
    """With no more faults, everyone comes to see what the one host sees."""
    evening.wire.drop = evening.wire.delay = 0

    def agree():
        for phone in evening.everyone:
            if "sit" in phone.offers or (not evening.hosts and "take-over" in phone.offers):
                press(evening, phone)
        if len(evening.hosts) == 1 and "start" in evening.hosts[0].offers:
            press(evening, evening.hosts[0])
        moments = [phone.table and phone.table["at"] for phone in evening.everyone]
        return len(evening.hosts) == 1 and all(moment and moment == moments[0] for moment in moments)

    evening.until(agree)
    evening.run(20 * SECOND)
    shown = [
        (phone.table["seats"], phone.table["log"], phone.view["room"]["evening"])
        for phone in evening.everyone
    ]
    assert shown == shown[:1] * len(shown)


def test_a_match_with_reloads_ends_on_the_hosts_view_with_each_move_played_once(seeds):
    for seed in seeds:
        names, table = TABLES[seed % len(TABLES)]
        evening = Evening.dealt(*names, seed=seed, faults=FAULTS, **table)
        secrecy, meant, chance = Secrecy(evening), set(), evening.random
        evening.arrive("Late")
        while not evening.table["result"]:
            for phone in evening.everyone:
                if phone.table and phone.table["legal"]:
                    press(evening, phone, meant)
            if chance.random() < 0.03:
                evening.phones[chance.choice(["Dona", *names])].open()
            evening.run(BEAT)
        assert_one_table(evening)
        assert [phone.table["me"] for phone in evening.everyone] == [*range(len(names) + 1), None]
        played = evening.Dona.session.hosting.room.dealer.table
        moment, replayed = played.moment, played.record.replay(0)
        for step, action in enumerate(played.round.actions):
            assert replayed.turn > len(names) or (moment["table"], 1, step, str(action)) in meant
            replayed.apply(action)
        assert secrecy.checked and all(len(evening.phones[name].rounds) == 1 for name in names)


def test_hosts_leave_vanish_and_wake_guests_race_and_the_network_splits_and_one_table_is_left(seeds):
    for seed in seeds:
        evening = Evening.dealt(
            "Ana", "Bia", "Caio", seed=seed, faults=FAULTS | {"drop": 0.15}, rules=LONG_MATCH, size=6
        )
        evening.until(lambda evening=evening: all(phone.table for phone in evening.everyone))
        Secrecy(evening)
        chance, phones = evening.random, evening.everyone
        for upset in chance.sample(["leave", "vanish", "split"], 3):
            if upset == "split":
                evening.wire.cut_off = {one.loop for one in chance.choices(phones, k=2)}
            for host in evening.hosts[:1] if upset != "split" else ():
                host.act("leave") if upset == "leave" else host.stop()
            for duration in (70 * SECOND, 20 * SECOND):
                for _ in range((duration + chance.randrange(20 * SECOND)) // (3 * BEAT)):
                    for phone in evening.everyone:
                        press(evening, phone)
                    evening.run(3 * BEAT)
                evening.wire.cut_off.clear()
                for phone in phones:
                    if not phone.is_open:
                        phone.open()
        assert_one_table(evening)
        table, room = evening.table, evening.hosts[0].session.hosting.room
        wins = [seat["wins"] for seat in table["seats"]]
        assert room.term.number > 1 and [phone.table["me"] for phone in phones] == [0, 1, 2, 3]
        assert sum(wins) <= table["at"]["round"] - (not table["result"]), "no round counts twice"


def test_while_two_people_want_to_go_on_some_button_on_their_own_screen_lets_them_within_a_minute(seeds):
    for seed in seeds:
        evening = Evening.begin("Ana", "Bia", rules=SHORT_MATCH, seed=seed, size=4)
        evening.arrive("Namesake", "Ana")
        chance, phones = evening.random, evening.everyone
        for _ in range(4):
            keen = chance.sample(phones, 2)
            for phone in keen:
                phone.loop.set_here(True) if phone.is_open else phone.open()
            evening.settle()
            for phone in keen:
                press(evening, phone)
            evening.settle()
            for phone in phones:
                if phone not in keen and phone.is_open:
                    ways = [lambda: None, lambda: None, phone.stop, phone.loop.close]
                    ways += [lambda it=phone: it.loop.set_here(False), lambda it=phone: it.act("leave")]
                    chance.choice(ways)()
            pressed_at = began = evening.network.now
            moments = set()
            while evening.network.now - began < 3 * MINUTE and len(moments) < 12:
                if any([press(evening, phone) for phone in keen]):  # noqa: C419
                    pressed_at = evening.network.now
                moments |= {str(phone.table["at"]) for phone in keen if phone.table}
                assert evening.network.now - pressed_at <= MINUTE, (seed, [(one, one.line) for one in keen])
                evening.run(SECOND)
            assert len(moments) > 3, (seed, [(one, one.line) for one in keen])


def mutations(value, chance):
    """The value with one member somewhere in it made wrong."""
    value = deepcopy(value)
    holder, key = [value], 0
    root = holder
    while isinstance(holder[key], dict | list) and holder[key] and chance.random() < 0.9:
        holder = holder[key]
        key = chance.choice(list(holder)) if isinstance(holder, dict) else chance.randrange(len(holder))
    odd = [
        None,
        True,
        -1,
        0,
        7,
        99,
        2**53,
        1.5,
        "",
        "JK",
        "x" * 300,
        "\u202e<b>",
        "ab" * 32,
        [],
        [[]],
        {},
        {"a": 1},
    ]
    holder[key] = chance.choice([*odd, [holder[key]] * 30])
    return root[0]


def test_mutated_notes_and_bulletins_are_accepted_or_dropped_cleanly_and_play_goes_on(is_sweep):
    evening = Evening.dealt("Ana", "Bia", rules=SHORT_MATCH, size=4)
    evening.Dona.act("name-group", name="Domingo")
    heard = []
    evening.wire.tamper = lambda message, reader: heard.append((message, reader)) or message
    evening.finish_match()
    evening.wire.tamper, kept = (
        lambda message, _: message,
        {one: dict(one.client.documents) for one in evening.everyone},
    )
    wanted = [(message, reader) for message, reader in heard if message["kind"] in ("note", "bulletin")]
    for case in range(5000 if is_sweep else 300):
        message, reader = evening.random.choice(wanted)
        key = "note" if message["kind"] == "note" else evening.random.choice(["shared", "shared", "own"])
        mutated = {
            **message,
            key: mutations(message[key], evening.random),
            "number": evening.network.now + case + 1,
        }
        phone = next(one for one in kept if one.loop is reader)
        presence = {"now": evening.network.now, "connection": "online", "here": True, "reading": False}
        reply = phone.client.send("session-hear", presence=presence, message=mutated)
        assert "answer" in reply or reply["error"]["code"] in ("too-deep", "bad-field")
    evening.run(MINUTE)
    for phone, documents in kept.items():
        phone.kept = documents
        phone.open()
    evening.settle()
    evening.next_round()
    evening.finish_round()


def test_the_messages_between_devices_do_not_change_without_the_protocols_version():
    def shape(kind):
        if is_typeddict(kind):
            return {key: shape(member) for key, member in kind.__annotations__.items()}
        return (
            [*map(shape, get_args(kind))] if get_origin(kind) else getattr(kind, "limit", None) or str(kind)
        )

    digest = sha256(json.dumps([*map(shape, (Bulletin, OwnPart, Note))]).encode()).hexdigest()[:12]
    envelopes = (Path(__file__).parents[3] / "site/js/relay/envelopes.js").read_text(encoding="utf-8")
    assert ("PROTOCOL_VERSION = 3;" in envelopes, digest) == (True, "ebb00be93c64"), (
        "A cached page would drop these unexplained. If the old ones were released, raise the version."
    )
