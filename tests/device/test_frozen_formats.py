"""Samples of every format that a release has written. They are never edited: a new version adds new files."""

import json

import pytest

from pife_core.device.documents import seal
from pife_core.device.past import PastRound
from pife_core.friends.group.groups import Groups
from pife_core.friends.group.standings import standings
from pife_core.friends.invitation import Invitation
from tests.support.protocol import Client, sample


def assert_holds_the_first_samples(client):
    assert (client.view["mode"], client.view["drawn"]) == ("lesson", "10D")
    client.ask("leave")
    view = client.view
    assert (view["rules"]["text"], view["at"]["round"], view["phase"]) == (
        "cacheta,jokers=yes,lives=7",
        3,
        "discard",
    )
    assert " ".join(view["hand"]) == "10H JH AD 6D 8D 9D JD 6C 8C JK"
    assert (view["turned"], view["stock"], view["discards"]) == ("9H", 68, ["QS", "KS"])
    assert [(seat["name"], seat["bot"], seat["lives"]) for seat in view["seats"]] == [
        ("Zé", None, 4),
        ("", "easy", 5),
        ("", "normal", 3),
        ("", "expert", 6),
    ]
    history = client.ask("history")
    assert [past["winner"] for past in history["rounds"]] == [1, 3]
    assert history["total"] == {
        "rounds": 2,
        "wins": 0,
        "luck": 0.5,
        "streak": 0,
        "quickest": 0,
        "decisions": 5,
        "mistakes": 0,
        "bestStreak": 0,
    }


def test_save_and_journal_version_1():
    client = Client(sample("save-1.json"), sample("journal-1.json"))
    assert client.unreadable == {}
    assert_holds_the_first_samples(client)


def test_export_version_1():
    client = Client()
    client.import_file(sample("export-1.json"))
    assert json.loads(client.documents["page"])["orders"] == json.loads(sample("page-1.json"))["orders"]
    assert_holds_the_first_samples(client)


def test_link_version_1():
    last = Client().ask("replay", link=sample("link-1.txt"), step=12, seat=None)
    assert [tuple(event.values()) for event in last["view"]["log"][last["since"] :]] == [
        ("discard", 0, "JD"),
        ("claim", 1, "JD"),
        ("discard", 1, "2D"),
        ("win", 1, None),
    ]


def test_a_link_that_needs_no_newer_option_is_still_written_as_version_1():
    link = sample("link-1.txt").strip()
    assert PastRound.from_link(link).to_link() == link


def test_link_version_2():
    past = PastRound.from_link(sample("link-2.txt"))
    assert (str(past.record.rules), past.winner) == ("pifpaf,pile=redraw,call=asked", 0)
    assert [str(action) for action in past.record.actions[-2:]] == ["pass", "call"]
    assert past.to_link() == sample("link-2.txt").strip()


def test_journal_version_2_and_a_save_with_a_record_of_version_2():
    client = Client(sample("save-2-asked.json"), sample("journal-2.json"))
    assert (client.unreadable, client.view["phase"], client.view["turn"]) == ({}, "claim", 0)
    history = client.ask("history")
    assert [(past["rules"]["text"], past["winner"]) for past in history["rounds"]] == [
        ("pifpaf,pile=redraw,call=asked", 0)
    ]
    assert [(row["rules"]["text"], row["rounds"]) for row in history["rows"]] == [("pifpaf", 1)]


def test_statistics_that_were_kept_apart_by_an_idle_option_are_added_up():
    rows = [
        ["base", "normal", [3, 2, 630, 1, 2, 5, 9, 1]],
        ["base,wild_use=any", "normal", [2, 1, 420, 0, 1, 4, 0, 0]],
    ]
    journal = seal(
        "journal", {"rounds": [], "statistics": {"total": [5, 3, 1050, 1, 2, 4, 9, 1], "rows": rows}}, 1
    )
    history = Client(journal=journal).ask("history")
    (row,) = history["rows"]
    assert {key: row[key] for key in history["total"]} == history["total"]


def test_the_totals_of_version_1_go_on_under_the_name_of_their_player():
    client = Client(journal=sample("journal-1.json"))
    before = client.ask("history")
    assert (client.rounds_by_name(), client.id_of("Zé"), before["unjudged"]) == ({"Zé": 2}, "", 1)
    client.start(table=[{"name": "Ana", "bot": None}, {"name": "zé", "bot": None}], deal=99).finish_round()
    assert client.ask("history", person="")["total"]["rounds"] == before["total"]["rounds"] + 1
    assert client.ask("history", person=client.id_of("Ana"))["total"]["rounds"] == 1


def test_journal_version_2_with_several_people():
    client = Client(journal=sample("journal-2-people.json"))
    ze, ana = (client.ask("history", person=person) for person in ("", client.id_of("Ana")))
    assert [(past["origin"], past["repeated"]) for past in ze["rounds"]] == [
        ("match", False),
        ("match", False),
        ("match", True),
        ("shared", True),
        ("match", False),
    ]
    assert [(one["total"]["rounds"], one["matches"], len(one["trend"])) for one in (ze, ana)] == [
        (3, 1, 2),
        (1, 1, 1),
    ]
    assert (ze["unfinished"], ze["unjudged"]) == (1, 1)


def assert_holds_the_second_tables(client):
    assert (client.view["mode"], client.view["drawn"]) == ("lesson", "10D")
    client.ask("leave")
    assert (client.view["mode"], " ".join(client.view["hand"])) == ("daily", "6S 8S JS KS 5H KH 2D 5D 9D JC")
    client.ask("leave")
    assert (client.table.went_out, client.view["ranking"]) == ((0, 3, 3, 0), [0, 3, 1, 2])


def test_save_version_2():
    assert_holds_the_second_tables(Client(sample("save-2.json")))


def test_export_version_2():
    client = Client()
    client.import_file(sample("export-2.json"))
    assert client.state["daily"] == {"day": 20812, "counts": True}
    assert client.ask("practice", today=20813) == {
        "days": [
            {
                "day": 20811,
                "own": {"name": "", "won": True, "turns": 7, "counts": True},
                "friends": [],
                "waiting": 0,
            }
        ],
        "today": "new",
        "run": 0,
        "rating": 1021,
        "tried": 1,
        "solved": 1,
        "due": 1,
    }
    assert_holds_the_second_tables(client)


def assert_holds_the_third_samples(client):
    assert client.rounds_by_name() == {"Zé": 3, "Ana": 2, "Vovô": 1, "Vovó": 1, "Beto": 0}
    assert [(seat["name"], seat["face"]) for seat in client.view["seats"][:2]] == [("Vovó", 9), ("Zé", None)]
    assert client.ask("practice", today=20812)["run"] == 1
    game = client.ask("score")
    assert [(game["players"][at]["name"], game["players"][at]["lives"]) for at in game["order"]] == [
        ("Vovô", 5),
        ("Beto", 2),
        ("Vovó", 4),
        ("Ana", 2),
    ]


def test_save_and_journal_version_3_and_score_version_1():
    client = Client(sample("save-3.json"), sample("journal-3.json"), score=sample("score-1.json"))
    assert_holds_the_third_samples(client)


def test_export_version_3():
    client = Client()
    client.import_file(sample("export-3.json"))
    assert_holds_the_third_samples(client)


def test_export_version_3_with_a_group_of_version_1():
    client = Client()
    client.import_file(sample("export-3-group.json"))
    (group,) = client.reloaded().device.part(Groups).all()
    assert (group.name, str(group.ledger.rules), group.me) == ("Domingo", "cacheta", "11111111")
    assert group.link == Invitation.parse(sample("invitation-1.txt"))
    assert rows(group) == [("Ana", 2, 4), ("Vovó", 0, 2), ("Beto", 0, 0)]
    assert [group.ledger.struck_by(match.id) for match in group.ledger.matches()] == [None, None, "22222222"]


def rows(group):
    return [(row["name"], row["matches"], row["rounds"]) for row in standings(group.ledger, everyone=True)]


def assert_holds_the_member(client):
    (group,) = client.device.part(Groups).all()
    assert (group.name, group.link) == ("Domingo na vó", Invitation.parse(sample("invitation-1-group.txt")))
    assert sorted(rows(group)) == [("Ana", 1, 1), ("Dona", 0, 0), ("Tia Bia", 1, 1)]
    assert group.ledger.members.profile(group.me)["name"] == "Ana"
    assert sorted(client.view["hand"]) == sorted(["2S", "5S", "AH", "8H", "AC", "6C", "8C", "9C", "QC", "6S"])
    assert [past["origin"] for past in client.ask("history")["rounds"]] == ["friends", "friends"]
    assert json.loads(client.documents["page"])["settings"]["theme"] == "dark"
    assert (client.unreadable, client.set_aside) == ({}, {})


def test_all_that_a_groups_member_stored():
    client = Client(documents=json.loads(sample("browser-member-2.json")))
    assert_holds_the_member(client)
    assert_holds_the_member(client.reloaded())


def test_a_members_export_of_version_3():
    client = Client()
    client.import_file(sample("export-3-member.json"))
    assert_holds_the_member(client.reloaded())


@pytest.mark.parametrize("who", ["host", "guest", "second-guest", "group-host"])
def test_all_that_a_browser_stored_in_mid_round_with_the_round_before_in_its_history(who):
    """tests/friends/session/test_visits.py plays on from these."""
    stored = json.loads(sample(f"browser-{who}-2.json"))
    client = Client(documents=stored)
    assert (client.unreadable, client.set_aside) == ({}, {})
    assert client.documents.keys().isdisjoint({"visits", "hosting", "played"})
    assert len([key for key in client.documents if key.startswith("visit:")]) == 1
    assert [past["origin"] for past in client.reloaded().ask("history")["rounds"]] == ["friends"]
    assert client.documents["page"] == stored["page"]


def assert_holds_the_fourth_samples(client):
    people = [(one["name"], one["rounds"], one["hidden"]) for one in client.ask("people")]
    assert people == [("Ana", 2, False), ("Vovó", 2, False), ("Beto", 1, False), ("Zé", 1, True)]
    assert [(seat.name, seat.member) for seat in client.table.seats] == [
        ("Ana", "cc19efb5"),
        ("Beto", "a4565acd"),
    ]
    assert client.table.standing.lives == (3, 1)
    assert client.device.journal.left.reached("6885b303ea2d15bf") == (1, 1)


def test_save_and_journal_version_4():
    assert_holds_the_fourth_samples(Client(sample("save-4.json"), sample("journal-4.json")))


def test_export_version_4():
    client = Client()
    client.import_file(sample("export-4.json"))
    client = client.reloaded()
    assert_holds_the_fourth_samples(client)
    (group,) = client.device.part(Groups).all()
    assert (group.name, group.me, rows(group)) == ("Domingo", "cc19efb5", [("Beto", 1, 0), ("Ana", 0, 1)])
    assert [(row["name"], row["matches"]) for row in client.ask("score-matches")["tally"]] == [
        ("Vovó", 1),
        ("Ana", 0),
    ]
