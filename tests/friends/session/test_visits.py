"""What a browser keeps of its tables, and what earlier releases kept."""

import json
from types import SimpleNamespace

from pife_core.friends.invitation import Invitation, public_key_of
from tests.support.phones import DAY, MINUTE, Evening
from tests.support.protocol import Client, sample


def reopened(link, *browsers):
    """As they were stored, a minute after the first was last used."""
    hosting = json.loads(browsers[0].get("hosting", "{}"))
    used = hosting.get("used") or json.loads(browsers[0]["tables"])["tables"][0]["onUntil"] - DAY // 2
    evening = Evening(now=used + MINUTE)
    evening.link = link
    phones = [evening.add(f"Phone {number}", stored).open() for number, stored in enumerate(browsers)]
    evening.until(lambda: all(phone.me for phone in phones))
    assert not any(
        phone.client.set_aside or {"visits", "hosting", "played"} & set(phone.client.documents)
        for phone in phones
    )
    return evening, *phones


def test_a_room_a_visit_and_a_played_round_of_version_1_go_on_where_they_were():
    stored = json.loads(sample("friends-1.json"))
    browsers = {"hosting": stored["hosting"]}, {key: stored[key] for key in ("visits", "played", "friends")}
    evening, host, guest = reopened(sample("invitation-1.txt"), *browsers)
    at = guest.table["at"]
    assert (at["round"], guest.table["phase"]) == (2, "discard")
    assert " ".join(guest.table["hand"]) == "5H 7H 8H QH 8D KD AC 2C 8C 10C"
    host.open()
    evening.play_until(lambda: guest.table["at"] != at)
    assert (host.me["name"], list(guest.rounds.values())) == ("Dona", [1])


def test_a_groups_table_and_a_members_visit_of_version_2_go_on_where_they_were():
    stored = json.loads(sample("friends-2.json"))
    (listed,) = json.loads(Client(documents=stored["guest"]).documents["groups"])["groups"]
    evening, _, guest = reopened(listed["link"], stored["host"], stored["guest"])
    assert (guest.table["at"]["round"], guest.me["name"], guest.me["face"]) == (2, "Zé", 4)
    assert (" ".join(guest.table["hand"]), guest.view["group"]["name"]) == (
        "9H QH AD JD KD 4C 4C JC QC",
        "Domingo",
    )
    evening.finish_round()
    assert (guest.verdict, len(guest.rounds)) == ("fair", 2)


def test_a_table_of_version_2_in_mid_round_goes_on_and_can_still_be_named():
    browsers = (json.loads(sample(f"browser-{who}-2.json")) for who in ("host", "guest", "second-guest"))
    evening, dona, ana, _ = reopened(sample("invitation-1-table.txt"), *browsers)
    assert sorted(dona.table["hand"]) == sorted(["AH", "2H", "7H", "4C", "6C", "4D", "6D", "KH", "QC"])
    assert sorted(ana.table["hand"]) == sorted(
        ["8S", "9H", "10H", "5C", "9C", "JC", "10D", "QD", "10D", "3D"]
    )
    assert (len(ana.rounds), ana.client.device.journal.people.owner.name) == (1, "Ana")
    evening.finish_round()
    assert ana.verdict == "fair"
    dona.act("name-group", name="Domingo")
    evening.settle()
    assert [match.rounds for match in ana.group.ledger.matches()] == [2]


def test_a_groups_host_of_version_2_resumes_its_second_match():
    _, dona = reopened(sample("invitation-1-group.txt"), json.loads(sample("browser-group-host-2.json")))
    assert (dona.state, dona.table["result"], dona.view["group"]["name"]) == (
        "hosting",
        None,
        "Domingo na vó",
    )
    assert sum(won for _, won, _ in dona.standings) >= 1


def test_the_first_screen_is_led_back_to_a_table_that_an_earlier_release_was_hosting():
    documents = Client(documents=json.loads(sample("browser-host-2.json"))).documents
    (table,) = json.loads(documents["tables"])["tables"]
    assert (table["host"], table["link"]) == (None, str(Invitation.parse(sample("invitation-1-table.txt"))))


def test_a_stored_secret_gives_the_key_that_the_page_derived():
    (visit,) = json.loads(json.loads(sample("browser-host-2.json"))["visits"])["visits"]
    assert public_key_of(visit["secret"]) == visit["room"]


def test_what_cannot_be_read_is_set_aside_and_the_page_starts_afresh():
    client = Client(documents={"hosting": "{", "visits": "null", "played": '{"version":3}', "friends": "7"})
    assert sorted(client.set_aside) == ["hosting", "played", "visits"]
    evening = Evening.dealt("Ana")
    (key,) = (key for key in evening.Ana.client.documents if key.startswith("visit:"))
    evening.Ana.client.documents[key] = "{"
    evening.Dona.session.hosting, evening.Dona.session.visit.hosted = None, "{"
    evening.Dona.ask("people")
    assert [list(phone.open().client.set_aside) for phone in evening.everyone] == [["hosting"], [key]]


def test_a_guest_has_one_key_for_each_room_and_no_number_of_tables_crowds_out_an_unfinished_match():
    evening = Evening.dealt("Ana")
    dona, ana = evening.everyone
    key = ana.loop.key
    assert ana.open(Invitation.fresh()).loop.key != key == ana.open().loop.key
    for _ in range(20):
        evening.run(MINUTE)
        dona.open(setup=dona.view["setup"])
    assert sum(key.startswith("visit:") for key in dona.client.documents) == 12
    assert [dona.ask("unfinished-table") for _ in range(2)] == [evening.link, None]
    assert dona.open().table["hand"]


def test_hosting_leaves_the_players_own_game_alone():
    evening = Evening()
    dona = evening.add("Dona", Client().start().documents)
    save = dona.client.save
    setup = {"rules": "base", "deal": None, "size": 2, "open": 1, "bots": ["easy"], "choseSize": False}
    evening.link = dona.open(setup=setup).view["link"]
    evening.arrive("Ana")
    evening.command("start")
    evening.finish_round()
    assert (dona.client.save, len(dona.rounds)) == (save, 1)


def test_a_table_of_version_3_in_mid_round_goes_on():
    stored = json.loads(sample("friends-3.json"))
    (table,) = json.loads(stored["host"]["tables"])["tables"]
    evening, _, ana = reopened(table["link"], stored["host"], stored["guest"])
    assert (" ".join(ana.table["hand"]), ana.seats) == (stored["hand"], ["Dona", "Ana", "Ana 2", "normal"])
    evening.command("stand-in", SimpleNamespace(id=ana.person("Ana 2")["id"]))
    evening.finish_round()
    assert (ana.verdict, len(ana.rounds), len(ana.view["room"]["evening"])) == ("fair", 2, 3)
