"""Games round one device that count for a group."""

import subprocess
import sys
from textwrap import dedent

from hypothesis import given
from hypothesis import strategies as st

from pife_core.device.people import OWNER
from pife_core.friends.group.lines import MOST_PEOPLE
from pife_core.friends.invitation import Invitation
from tests.support.examples import examples
from tests.support.protocol import named
from tests.support.scoring import DAY, FAMILY, Member
from tools.project import ROOT


def test_every_match_counts_as_it_is_played_and_follows_corrections_and_undo():
    rafa = Member().found().sit("Tia Cida", "Rafa").won(0)
    assert rafa.standings() == {"Tia Cida": (0, 1)}
    assert rafa.won(1, 0).standings() == {"Tia Cida": (1, 2), "Rafa": (0, 1)}
    rafa.on(DAY + 1).ask("score-round", entry=2, winner=1)
    assert rafa.standings() == {"Rafa": (1, 2), "Tia Cida": (0, 1)}
    rafa.ask("score-remove", entry=2)
    assert rafa.standings() == {"Rafa": (0, 1), "Tia Cida": (0, 1)}
    assert rafa.won(1).days() == [(DAY, 3)]
    rafa.ask("score-again")
    assert rafa.won(0, 0).standings() == {"Rafa": (1, 2), "Tia Cida": (1, 3)}
    for entry in (1, 0):
        rafa.ask("score-remove", entry=entry)
    assert (rafa.days(), rafa.tally(), len(rafa.ask("people"))) == ([(DAY, 3)], {}, 1)


def test_with_no_lives_each_days_rounds_go_under_their_day():
    rafa = Member().found().sit(*FAMILY[:2], rules="base").won(0, 0, 0, 1, 1).on(DAY + 1).won(1)
    assert rafa.days() == [(DAY, 5), (DAY + 1, 1)]
    rafa.ask("score-remove", entry=5)
    assert rafa.days() == [(DAY, 5)]


def test_a_typed_name_is_the_same_member_when_it_is_shown_and_when_it_is_counted():
    rafa = Member().found()
    seats = [*rafa.tapped("Rafa"), *named("anamaria", "Duda")[:2]]
    assert [one and one["name"] for one in rafa.seating(seats)["known"]] == ["Rafa", "Ana Maria", None]
    assert rafa.seating(named("cida"))["likely"] == [*rafa.tapped("Tia Cida"), None]
    assert (
        rafa.refusal("score-start", rules="base", players=[*seats, *named("")[:1]], group=rafa.group.id)
        == "nameless-member"
    )
    rafa.ask("score-start", rules="base", players=seats, group=rafa.group.id)
    rafa.won(1, 2).ask("score-join", player={"name": "Zeca", "bot": None}, lives=1)
    assert rafa.won(3).standings() == {"Ana Maria": (0, 1), "Duda": (0, 1), "Zeca": (0, 1)}
    assert len(rafa.group.ledger.members.profiles()) == 5


def test_the_set_up_starts_from_the_group_and_then_from_the_last_game():
    rafa = Member().found()
    assert rafa.ask("score-setup") == {"group": rafa.group.id, "seats": None, "rules": None}
    assert rafa.seating([])["usualRules"] == "cacheta,lives=4"
    (absent,) = rafa.sit("Ana Maria", "Rafa").game["absent"]
    rafa.ask("score-join", player=named("")[0], tapped=absent["id"], lives=4, after=0)
    assert [seat["name"] for seat in rafa.ask("score-setup")["seats"]] == ["Ana Maria", "Tia Cida", "Rafa"]
    assert rafa.ask("score-setup", group=rafa.group.id)["seats"] is None


def test_only_a_match_that_counts_for_a_group_imports_friends():
    script = """
        import sys
        from tests.support.protocol import Client, named
        client = Client(documents={"group:0123456789abcdef": "unread"}).start().finish_round()
        assert "pife_core.scorekeeper" not in sys.modules
        client.start("base", named("Ana", "Bia")).finish_round()
        assert "score" in client.documents and "pife_core.friends" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", dedent(script)], check=True, cwd=ROOT)


def test_a_group_with_no_room_refuses_a_newcomer_by_name():
    rafa = Member().found().sit(*FAMILY)
    for number in range(MOST_PEOPLE - len(FAMILY)):
        rafa.group.ledger.members.add(f"Primo {number}")
    assert rafa.refusal("score-join", player={"name": "Zeca", "bot": None}, lives=1) == "too-many-members"


def test_the_groups_match_under_way_goes_on_and_a_finished_one_does_not():
    rafa = Member().found().sit(*FAMILY).won(0)
    begun, group = rafa.game["at"], rafa.group.id
    rafa.begin("base").won(0)
    assert rafa.on(DAY + 7).ask("score-resume", group=group)["at"] == begun
    assert rafa.won(0).ask("score-resume", group=group) is None
    assert rafa.sit(*FAMILY, rules="base").won(0).ask("score-resume", group=group)
    assert rafa.on(DAY + 14).ask("score-resume", group=group) is None


def test_a_match_on_a_shared_device_counts_by_itself_and_so_does_its_rematch():
    rafa = Member().found()
    seats = rafa.ask("seat-members", group=rafa.group.id, seats=rafa.tapped(*FAMILY[:2], where="device"))
    rafa = rafa.start("scoring=lives,lives=1", seats).reloaded().finish_round()
    assert rafa.standings()[FAMILY[rafa.view["result"]["champion"]]] == (1, 1)
    rafa.start("base", rafa.state["own"]["seats"], deal=8).finish_round().advance()
    rafa.on(DAY + 1).finish_round()
    assert rafa.days() == [(DAY, 1), (DAY, 1), (DAY + 1, 1)]
    assert (rafa.rounds_by_name(), rafa.tally()) == ({"Rafa": 3, "Tia Cida": 3}, {})


def test_naming_the_tally_makes_a_group_in_which_play_goes_on():
    rafa = Member().begin("cacheta,lives=2", ("", "Cida")).won(0)
    rafa.on(DAY + 1).ask("score-again")
    before = rafa.won(1).export()
    assert rafa.refusal("score-name-tally", name="Domingo", names={}, relays=[]) == "nameless-member"
    assert rafa.refusal("score-name-tally", name=" ", names={OWNER: "Rafa"}, relays=[]) == "name-missing"
    link = rafa.ask("score-name-tally", name="Domingo", names={OWNER: "Rafa"}, relays=["ws://127.0.0.1:1"])
    group = rafa.group
    assert (Invitation.parse(link), group.name, str(group.ledger.rules)) == (
        group.link,
        "Domingo",
        "cacheta,lives=2",
    )
    assert group.ledger.members.profile(group.me)["name"] == rafa.ask("people")[0]["name"] == "Rafa"
    assert (rafa.standings(), rafa.days()) == ({"Rafa": (1, 1), "Cida": (1, 1)}, [(DAY, 1), (DAY + 1, 1)])
    stored = dict(rafa.documents)
    rafa.import_file(before)
    assert rafa.documents["score"] == stored["score"]
    rafa.ask("score-round", entry=0, winner=0)
    rafa.ask("score-again")
    assert (rafa.won(0).standings(), rafa.tally()) == ({"Rafa": (3, 3), "Cida": (0, 0)}, {})


def test_the_owner_has_one_name():
    rafa = Member().found()
    rafa.device.journal.people.name_owner("Rafa", 3)
    rafa.ask("score")
    assert rafa.reloaded().ask("people")[0]["name"] == "Rafa"
    rafa.ask("edit-person", person=OWNER, name="Rafael", face=4)
    assert rafa.group.ledger.members.profile(rafa.group.me) == {
        "id": rafa.group.me,
        "name": "Rafael",
        "face": 4,
    }


PLAYER = st.integers(0, 2)
STEPS = st.one_of(
    st.fixed_dictionaries({"op": st.just("score-round"), "winner": st.none() | PLAYER}),
    st.fixed_dictionaries(
        {"op": st.just("score-round"), "winner": PLAYER, "entry": PLAYER, "drop": st.just(True)}
    ),
    st.fixed_dictionaries({"op": st.just("score-remove"), "entry": PLAYER}),
    st.just({"op": "score-again"}),
    st.none(),
)


@examples(60)
@given(st.sampled_from(["cacheta,lives=3", "base"]), st.lists(STEPS, max_size=16))
def test_the_standings_always_equal_what_the_scorekeeper_last_showed_of_each_match(rules, steps):
    rafa, shown = Member().found().sit(*FAMILY, rules=rules), {}
    for step in steps:
        if step is None:
            rafa.on(rafa.today + 1)
        elif game := rafa.send(**step).get("answer"):
            shown[game["at"]["game"]] = game
    for at, name in enumerate(FAMILY):
        matches = sum(game["champion"] == at for game in shown.values())
        rounds = sum(game["players"][at]["wins"] for game in shown.values())
        assert rafa.standings().get(name, (0, 0)) == (matches, rounds)


THREE_LIVES = "cacheta,scoring=lives,lives=3"


def test_an_old_exports_copy_of_a_match_that_was_finished_since_is_neither_resumed_nor_changed():
    old = Member().found().sit("Rafa", "Tia Cida", rules=THREE_LIVES).won(0)
    export = old.export()
    old.won(0, 0)
    new = Member()
    new.import_file(export)
    new.group.ledger.join(old.group.ledger.lines())
    assert new.ask("score-resume", group=new.group.id, rules=None) is None
    new.ask("score")
    assert new.send("score-round", winner=1)["error"]["code"] == "scored-elsewhere"
    assert new.standings() == old.standings()


def test_a_match_that_is_finished_after_leaving_its_group_goes_into_the_tally():
    phone = Member().found().sit("Rafa", "Tia Cida", rules=THREE_LIVES).won(0)
    phone.ask("group-forget", id=phone.group.id)
    assert [row["matches"] for row in phone.won(0, 0).ask("score-matches")["tally"]] == [1, 0]
