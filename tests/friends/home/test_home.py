"""The answers behind a group's page."""

import pytest

from pife_core.friends.group.entries import Placing
from pife_core.friends.group.group import Replacement
from pife_core.friends.group.groups import Groups
from pife_core.friends.group.results import Result, Writer, write_hosted
from pife_core.friends.invitation import Invitation
from pife_core.rules import Rules
from tests.support.members import Member, day_of


@pytest.fixture
def ana():
    return Member().found("Ana", "Beto", "Carla")


def names(people):
    return [one["name"] for one in people]


def rows(table):
    return [(row["name"], row["matches"], row["played"]) for row in table["rows"]]


def headlines(phone, today):
    phone.today = day_of(today)
    return [(one["period"], one["isOver"], names(one["leaders"])) for one in phone.do("page")["headlines"]]


def host(phone, match, rules, *placings, finishers=None):
    placed = [Placing(phone.member(name), place, won) for name, place, won in placings]
    result = Result(phone.today, phone.device.now + 1000, 9, placed, finishers)
    write_hosted(phone.group.ledger, match * 16, 1, Rules.parse(rules), result, Writer())


def test_a_new_group_lists_everyone_and_has_no_leader(ana):
    page = ana.do("page")
    assert rows(page["allTime"]) == [("Ana", 0, 0), ("Beto", 0, 0), ("Carla", 0, 0)]
    assert (page["headlines"], page["last"], page["doubts"]) == ([], None, 0)


def test_the_first_week_crowns_what_has_just_ended_and_a_tie_is_shared(ana):
    ana.write("2026-11-08", "Carla", "Ana").write("2026-11-30", "Carla", "Beto")
    ana.write("2026-12-01", "Ana", "Beto").write("2026-12-31", "Beto", "Ana")
    december, year = ("2026-12", True, ["Ana", "Beto"]), ("2026", True, ["Carla"])
    assert headlines(ana, "2026-12-07") == [("2026-11", True, ["Carla"]), ("2026-12", False, ["Ana", "Beto"])]
    assert headlines(ana, "2026-12-31") == [("2026-12", False, ["Ana", "Beto"])]
    assert headlines(ana, "2027-01-01") == [year, december, ("all", False, ["Carla"])]
    assert headlines(ana, "2027-01-08") == [("all", False, ["Carla"])]

    seasons = ana.do("seasons")
    assert (seasons["month"]["period"], seasons["month"]["rows"], seasons["year"]) == ("2027-01", [], "2027")
    assert [(one["period"], one["isYear"], names(one["champions"])) for one in seasons["past"]] == [
        ("2026", True, ["Carla"]),
        ("2026-12", False, ["Ana", "Beto"]),
        ("2026-11", False, ["Carla"]),
    ]
    assert rows(ana.do("season", period="2026-12")) == [("Ana", 1, 2), ("Beto", 1, 2)]


def test_the_last_result_is_not_one_that_is_unfinished_struck_out_or_in_the_future(ana):
    ana.write("2027-03-01", "Beto", "Ana").write("2027-03-02", "Carla", "Ana")
    ana.do("strike", match=ana.matches()[0]["id"], struck=True)
    host(ana, "a", "cacheta", ("Ana", 0, 1), ("Beto", 0, 0))
    wrong_clock = ana.relative("Carla")
    wrong_clock.today = day_of("2031-01-01")
    ana.hear(wrong_clock.write("2031-01-01", "Carla", "Beto"))
    page = ana.do("page")
    assert (names(page["last"]["people"]), page["doubts"]) == (["Beto", "Ana"], 1)
    assert [(one["outcome"], one["doubt"], one["struckBy"]) for one in ana.matches()] == [
        ("won", "future", None),
        ("unfinished", None, None),
        ("won", None, "Ana"),
        ("won", None, None),
    ]

    [future] = ana.do("doubts")["matches"]
    ana.do("write-result", match=future["id"], game="", day=ana.today, people=future["people"])
    page = ana.do("page")
    assert (page["last"]["by"], page["last"]["correctedBy"], page["doubts"]) == ("Carla", "Ana", 0)


def test_a_bots_win_and_a_game_with_no_lives_say_what_they_are(ana):
    host(ana, "a", "cacheta", ("Ana", 2, 1), ("Beto", 3, 0), finishers=0)
    host(ana, "b", "base", ("Ana", 0, 1), ("Beto", 0, 4))
    assert {one["outcome"] for one in ana.matches()} == {"bot-won", "rounds"}
    assert headlines(ana, "2027-03-15") == [("2027-03", False, ["Beto"])]


def test_a_correction_moves_the_win_and_is_signed(ana):
    beto = ana.write("2027-03-01", "Ana", "Beto").relative("Beto")
    [match] = beto.matches()
    beto.do(
        "write-result", match=match["id"], game="", day=match["day"], people=beto.people("Beto", "Ana", "Zé")
    )
    ana.hear(beto)
    assert rows(ana.do("page")["allTime"]) == [("Beto", 1, 1), ("Ana", 0, 1), ("Zé", 0, 1), ("Carla", 0, 0)]
    assert [(one["by"], one["correctedBy"]) for one in ana.matches()] == [("Ana", "Beto")]


def test_a_result_that_is_refused_adds_nobody(ana):
    def refusal(people, day=ana.today):
        return ana.refusal("group-write-result", id=ana.group.id, game="x", day=day, people=people)

    before = set(ana.group.ledger.lines())
    assert refusal(ana.people("Zé")) == "two-people"
    assert refusal([{"name": name, "place": 0, "rounds": 2} for name in ("Zé", "Rui")]) == "one-winner"
    assert refusal(ana.people("Zé", "Ana"), ana.today + 2) == "future-day"
    assert set(ana.group.ledger.lines()) == before


def test_a_match_from_another_phone_is_pointed_out_before_and_after_it_is_entered_again(ana):
    beto = ana.relative("Beto").write("2027-03-14", "Carla", "Ana")
    form = {"day": day_of("2027-03-14"), "people": ana.people("Carla", "Ana")}
    assert ana.do("result-form", **form)["twin"] is None
    ana.hear(beto)
    assert ana.do("result-form", **form)["twin"] == "Beto"
    assert beto.do("result-form", **form)["twin"] is None

    [double] = ana.write("2027-03-14", "Carla", "Ana").do("doubts")["matches"]
    assert (double["doubt"], double["by"], ana.do("page")["doubts"]) == ("double", "Ana", 1)
    ana.do("keep-both", match=double["id"])
    page = ana.do("page")
    assert (page["doubts"], rows(page["allTime"])[0]) == (0, ("Carla", 2, 2))


def test_a_match_from_outside_finds_its_members_and_counts_once(ana):
    ana.write("2027-03-01", "Tia Cida", "Tia Rosa")
    typed = ("tia", "cida", "", "BETO", "Rui")
    outside = [{"name": name, "place": at + 1, "rounds": 4 - at} for at, name in enumerate(typed)]
    people = ana.do("recognise", people=outside)
    assert names(people) == ["Tia Rosa", "Tia Cida", "Ana", "Beto", "Rui"]
    assert [one["id"] is None for one in people] == [False] * 4 + [True]
    for _ in range(2):
        ana.do("write-result", game="outside", rules="pifpaf", day=ana.today, people=people)
    assert names(ana.do("sheet")["members"]).count("Rui") == 1
    latest, _ = ana.matches()
    assert [(one["place"], one["rounds"]) for one in latest["people"]] == [
        (1, 4),
        (2, 3),
        (3, 2),
        (4, 1),
        (5, 0),
    ]
    assert latest["rules"]["preset"] == "pifpaf"


def test_a_browser_that_is_nobody_says_who_it_is_and_two_carlas_stay_possible(ana):
    phone = ana.write("2027-03-01", "Carla", "Ana").relative()
    who = phone.do("page")["who"]
    assert who["me"] is None
    assert [(one["name"], one["record"]) for one in who["faces"]] == [
        ("Ana", None),
        ("Beto", None),
        ("Carla", None),
    ]
    assert phone.refusal("group-claim", id=phone.group.id, name=" \u200b") == "name-missing"
    assert (
        phone.refusal("group-strike", id=phone.group.id, match=ana.matches()[0]["id"], struck=True)
        == "no-member"
    )

    record = {"matches": 1, "played": 1, "lastPlayed": day_of("2027-03-01")}
    assert [one["record"] for one in phone.do("namesakes", name=" cárla ")] == [record]
    phone.do("claim", name="Carla", face=4)
    assert phone.do("who")["me"]["id"] != ana.member("Carla")
    assert (phone.device.journal.people.owner.name, phone.device.journal.people.owner.face) == ("Carla", 4)

    phone.do("disclaim")
    records = [one["record"] for one in phone.do("who")["faces"] if one["name"] == "Carla"]
    assert sorted(records, key=str) == [{"matches": 0, "played": 0, "lastPlayed": None}, record]


def test_a_card_has_a_members_share_titles_and_record_against_each_other(ana):
    ana.write("2027-01-03", "Ana", "Beto", "Carla").write("2027-02-07", "Beto", "Ana")
    ana.write("2027-03-07", "Ana", "Beto")
    card = ana.do("member", person=ana.member("Ana"))
    assert (card["played"], card["matches"], card["percentWon"], card["titles"]) == (3, 2, 67, ["2027-01"])
    assert [(one["name"], one["together"], one["ahead"], one["behind"]) for one in card["rivals"]] == [
        ("Beto", 3, 2, 1),
        ("Carla", 1, 1, 0),
    ]


def test_a_merge_and_a_hiding_can_each_be_undone(ana):
    ana.write("2027-02-01", "Beto", "Ana").write("2027-03-01", "Betão", "Ana")
    before, (beto, alias) = ana.do("page")["allTime"], map(ana.member, ("Beto", "Betão"))
    others = ana.do("person", person=alias)["others"]
    assert [(one["name"], one["met"]) for one in others] == [("Ana", True), ("Beto", False), ("Carla", False)]
    ana.do("merge", person=alias, into=beto)
    assert rows(ana.do("page")["allTime"])[0] == ("Beto", 2, 2)
    assert names(ana.do("person", person=beto)["merged"]) == ["Betão"]
    ana.do("split", person=alias)

    ana.do("hide", person=beto, hidden=True)
    assert rows(ana.do("page")["allTime"]) == [("Betão", 1, 1), ("Ana", 0, 2), ("Carla", 0, 0)]
    assert names(ana.do("sheet")["hidden"]) == names(ana.do("seasons")["past"][0]["champions"]) == ["Beto"]
    assert "Beto" not in names(ana.do("result-form", people=[])["faces"])
    assert "Beto" in names(ana.do("result-form", people=ana.matches()[-1]["people"])["faces"])
    ana.do("hide", person=beto, hidden=False)
    assert ana.do("page")["allTime"] == before


def test_the_owner_follows_their_own_members_name_and_nobody_elses(ana):
    for old, new in (("Ana", "Aninha"), ("Beto", "Roberto")):
        ana.do("describe", person=ana.member(old), name=new)
        assert ana.device.journal.people.owner.name == "Aninha"


def test_a_replaced_link_leads_on_and_locks_nobody_out(ana):
    def shown(phone, link):
        replaced = phone.ask("group-replaced-link", link=link)
        return replaced["state"], replaced["by"], replaced["newLink"]

    beto, old = ana.relative("Beto"), str(ana.group.link)
    new = ana.do("change-link")
    assert shown(ana, old) == ("left", "Ana", new)
    assert ana.do("use-link", link=old) == new

    beto.group.mark = Replacement("Ana")
    assert shown(beto, old) == ("marked", "Ana", None)
    assert beto.do("page")["sync"]["replacedBy"] == "Ana"
    assert beto.do("use-link", link=old) == old
    assert beto.do("page")["sync"]["replacedBy"] is None

    rival = Invitation.fresh()
    ana.device.part(Groups).meet(ana.group.id, rival)
    assert shown(ana, str(rival)) == ("rival", "", new)
    assert ana.do("use-link", link=str(rival)) == str(rival)
    assert shown(Member(), old) == ("marked", "", None)


def test_leaving_a_group_says_what_would_be_lost_and_deletes_it(ana):
    assert ana.write("2027-03-01", "Ana", "Beto").do("sheet")["sync"]["unsent"]
    ana.do("forget")
    assert ana.reloaded().ask("groups") == []
    assert not [key for key in ana.documents if key.startswith(("group:", "unsent:"))]
