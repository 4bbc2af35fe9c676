"""The scorekeeper for real cards, through the protocol."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pife_core.bots import make_bot
from pife_core.rules import Rules
from pife_core.scorekeeper.book import GAMES_KEPT, MOST_IN_TALLY, Scorebook
from pife_core.scorekeeper.game import LONGEST_LOG, MOST_PLAYERS
from pife_core.scorekeeper.score import ScoredRound
from pife_core.table import Match
from pife_core.table.seats import Seat
from tests.support.examples import examples
from tests.support.protocol import named, sample
from tests.support.scoring import DAY, NAMES, Scorer


def test_it_agrees_with_the_engine_on_played_matches():
    seen, chance = set(), random.Random(1)
    tables = [("cacheta,lives=4", 5), ("cacheta,lives=3", 2), ("cacheta,scoring=lives,lives=3,ten=no", 3)]
    for deal, (rules, count) in enumerate(tables * 3):
        match = Match.start(Rules.parse(rules), (Seat("", "normal"),) * count, deal)
        scorer = Scorer().begin(rules, [f"P{seat}" for seat in range(count)])
        while match.champion is None:
            played, upcoming = match.round, scorer.game
            assert upcoming["dealer"] == match.standing.dealer
            asked = []
            while (seat := match.due) is not None:
                folding = [action for action in played.legal() if action.kind in ("fold", "play")]
                asked += [seat] * bool(folding)
                played.apply(
                    chance.choice(folding) if folding else make_bot("normal", seat).choose(played.view(seat))
                )
            folded = [event.seat for event in played.history if event.kind == "fold"]
            assert set(asked) <= set(scorer.form()["mayFold"])
            outcome = played.outcome
            game = scorer.ask("score-round", winner=outcome.winner, folded=folded, ten=outcome.with_ten)
            assert scorer.lives == list(match.scores.lives)
            assert [player["wins"] for player in game["players"]] == list(match.scores.wins)
            assert game["champion"] == match.champion
            seen |= {"fold"} if folded else set()
            seen |= {"ten"} if outcome.with_ten else set()
            if match.champion is None:
                match.next_round()
    assert seen == {"fold", "ten"}


def test_any_round_can_be_corrected_or_undone_and_it_survives_a_reload():
    scorer = Scorer().begin("cacheta,lives=7").won(0, 1)
    assert (scorer.lives, scorer.game["dealer"]) == ([5, 5, 3, 3], 1)
    scorer.ask("score-round", entry=0, winner=2, folded=[3], ten=True)
    assert scorer.lives == [2, 4, 5, 4]
    reloaded = scorer.reloaded()
    assert reloaded.game == scorer.game
    reloaded.ask("score-remove", entry=0)
    assert reloaded.lives == [5, 7, 5, 5]


def test_someone_joins_late_and_someone_comes_back_with_the_lives_that_are_agreed():
    scorer = Scorer().begin("cacheta,lives=3", NAMES[:3]).won(0, 1)
    assert scorer.lives == [1, 1, 0]
    game = scorer.ask("score-join", player={"name": "Beto", "bot": None}, lives=2, after=0)
    assert (game["order"], scorer.form()["dealtIn"], scorer.form()["mayFold"]) == (
        [0, 3, 1, 2],
        [0, 3, 1],
        [3],
    )
    scorer.ask("score-adjust", player=2, lives=1)
    game = scorer.won(3).game
    assert (game["champion"], [player["place"] for player in game["players"]]) == (3, [2, 2, 4, 1])


def test_what_cannot_have_happened_is_refused_by_name():
    scorer = Scorer().begin("cacheta,lives=3", NAMES[:3])
    first = scorer.game["at"]
    scorer.won(0)
    assert scorer.refusal("score-round", at=first, winner=0) == "stale"
    assert scorer.refusal("score-round", winner=0, folded=[1]) == "cannot-fold"
    assert scorer.refusal("score-round", winner=0, folded=[0]) == "cannot-win"
    assert scorer.refusal("score-round", winner=None, ten=True) == "cannot-win-with-ten"
    assert scorer.refusal("score-join", player={"name": "ana", "bot": None}, lives=1) == "in-this-game"
    assert scorer.won(0).refusal("score-round", winner=0) == "match-over"
    scorer.begin("scoring=lives,lives=3,ten=yes").ask("score-adjust", player=1, lives=2)
    assert scorer.won(0, 1).refusal("score-round", entry=1, winner=0, ten=True) == "winner-is-out"
    for count in (1, MOST_PLAYERS + 1):
        players = [{"name": "", "bot": None}] * count
        assert scorer.refusal("score-start", rules="base", players=players) == "player-count"


def test_a_game_past_its_limit_is_refused_and_kept():
    scorer = Scorer().begin("base", NAMES[:2])
    game = scorer.device.part(Scorebook).game
    game.log = (ScoredRound((0, 1), 0, (), False, DAY),) * (LONGEST_LOG - 1)
    assert scorer.won(0).refusal("score-round", winner=0) == "long-game"
    assert scorer.game["players"][0]["wins"] == LONGEST_LOG


PLAYER = st.integers(0, 5)
CHANGES = st.one_of(
    st.fixed_dictionaries(
        {"op": st.just("score-round"), "winner": st.none() | PLAYER},
        optional={
            "entry": PLAYER,
            "folded": st.lists(PLAYER, max_size=2),
            "ten": st.booleans(),
            "drop": st.booleans(),
        },
    ),
    st.fixed_dictionaries({"op": st.just("score-remove"), "entry": PLAYER}),
    st.fixed_dictionaries(
        {"op": st.just("score-adjust"), "player": PLAYER, "lives": st.none() | PLAYER, "deals": st.booleans()}
    ),
    st.fixed_dictionaries(
        {
            "op": st.just("score-join"),
            "player": st.sampled_from([{"name": name, "bot": None} for name in ("Ana", "Caio", "Duda")]),
            "lives": PLAYER,
            "after": PLAYER,
        }
    ),
)


@examples(150)
@given(st.sampled_from(["cacheta,lives=4", "scoring=lives,lives=2", "base"]), st.lists(CHANGES, max_size=14))
def test_every_change_is_refused_whole_or_leaves_a_game_that_reopens_the_same(rules, changes):
    scorer = Scorer().begin(rules, NAMES[:3])
    for change in changes:
        before = scorer.game
        if "error" in scorer.send(**change):
            assert scorer.game == before
    game = scorer.game
    assert game["players"][game["dealer"]]["playing"]
    assert len({player["person"] for player in game["players"]}) == len(game["order"])
    assert scorer.reloaded().game == game
    assert {row["name"]: row["rounds"] for row in scorer.ask("score-matches")["tally"] if row["rounds"]} == {
        player["name"]: player["wins"] for player in game["players"] if player["wins"]
    }


def test_the_form_says_who_wins_by_folds_and_leaves_off_what_cannot_be():
    scorer = Scorer().begin("cacheta", NAMES[:3])
    form = scorer.form(folded=[0, 1, 2], winner=0, ten=True, void=True)
    assert (form["winner"], form["folded"], form["mayFold"], form["ten"], form["void"]) == (
        2,
        [0, 1],
        [0, 1],
        False,
        False,
    )
    assert scorer.form(folded=[0], winner=0)["winner"] is None
    assert scorer.form(winner=0, ten=True)["ten"]
    assert not scorer.begin("pifpaf").form()["asksTen"]  # with no lives, it costs nobody anything


def test_a_correction_that_ends_the_match_early_drops_the_later_rounds_only_when_agreed():
    scorer = Scorer().begin("cacheta,lives=4", NAMES[:2]).won(0, 1)
    scorer.ask("score-join", player={"name": "Beto", "bot": None}, lives=2)
    scorer.won(1)
    game = scorer.ask("score-round", entry=1, winner=0, drop=True)
    assert (game["champion"], len(game["players"])) == (0, 2)
    scorer = Scorer().begin("cacheta,lives=4", NAMES[:2]).won(0, 1, 1)
    assert scorer.tally() == {"Vovó": (1, 2), "Vovô": (0, 1)}
    assert scorer.send("score-round", entry=1, winner=0)["error"]["values"] == {"count": 1}
    assert scorer.refusal("score-round", entry=1, winner=0) == "ends-early"
    game = scorer.ask("score-round", entry=1, winner=0, drop=True)
    assert (game["champion"], game["rounds"], scorer.tally()) == (0, 2, {"Vovô": (1, 2), "Vovó": (0, 0)})


def test_the_order_changes_between_rounds_and_the_next_match_keeps_it():
    scorer = Scorer().begin("cacheta,lives=4", NAMES[:3]).won(0)
    assert scorer.ask("score-adjust", player=1, after=2)["order"] == [0, 2, 1]
    assert scorer.ask("score-round", winner=None)["dealer"] == 2
    finished = scorer.won(0).game["at"]
    game = scorer.ask("score-again")
    assert [player["name"] for player in game["players"]] == ["Vovô", "Ana", "Vovó"]
    assert (scorer.lives, game["rules"]["text"]) == ([4, 4, 4], "cacheta,lives=4")
    assert scorer.refusal("score-again", at=finished) == "stale"


def test_starting_another_match_never_loses_one():
    scorer = Scorer().begin("cacheta,lives=4", NAMES[:2]).won(1)
    unfinished = scorer.game["at"]["game"]
    scorer.begin("cacheta,lives=2", NAMES[:2])
    for _ in range(GAMES_KEPT + 12):
        scorer.won(0).ask("score-again")
    scorer = scorer.reloaded()
    assert scorer.tally() == {"Vovô": (32, 32), "Vovó": (0, 1)}
    assert [(row["name"], row["matches"]) for row in scorer.game["evening"]] == [("Vovô", 32), ("Vovó", 0)]
    scorer.ask("score-open", game=unfinished)
    assert scorer.won(1).tally()["Vovó"] == (1, 2)
    assert scorer.on(DAY + 1).ask("score-again")["evening"] == []


def test_a_full_tally_refuses_another_match_and_says_what_to_do():
    scorer = Scorer().begin("cacheta,lives=2", NAMES[:2]).won(0)
    book = scorer.device.part(Scorebook)
    (account,) = book.tally
    book.replace(
        book.contents._replace(accounts={str(n): account._replace(id=str(n)) for n in range(MOST_IN_TALLY)})
    )
    assert scorer.send("score-again")["error"]["code"] == "tally-full"


def test_a_match_on_a_shared_device_goes_in_the_tally_and_one_against_bots_does_not():
    scorer = Scorer().start("scoring=lives,lives=1", named("Ana")).finish_round()
    assert "score" not in scorer.documents
    scorer.start("scoring=lives,lives=1", named("Ana", "Bia")[:2]).finish_round()
    winner = ("Ana", "Bia")[scorer.view["result"]["champion"]]
    assert sorted(scorer.reloaded().tally().values()) == [(0, 0), (1, 1)]
    assert scorer.tally()[winner] == (1, 1)


def test_an_export_brings_its_matches_and_never_rewinds_or_replaces_one():
    old = Scorer().begin().won(0)
    earlier = old.export()
    new = Scorer()
    new.import_file(old.won(1).export())
    new.import_file(earlier)
    assert new.game == old.game
    later = new.export()
    new.ask("score-remove", entry=1)
    undone = new.game
    new.import_file(later)
    assert new.game == undone
    begun = new.begin("base").game
    before = new.documents["score"]
    new.import_file(later)
    assert (new.game, new.documents["score"], new.set_aside) == (begun, before, {})


def test_of_two_copies_that_went_apart_the_further_stands_and_the_other_can_be_brought_back():
    first, second = Scorer().begin("base").won(0), Scorer()
    second.import_file(first.export())
    first.won(*[1] * 6)
    for dealer in range(8):
        second.ask("score-adjust", player=dealer % 4, deals=True)
    own = second.game["log"]
    second.import_file(first.export())
    assert second.game["log"] == first.game["log"]
    second.import_file(second.set_aside["score"])
    assert second.game["log"] == own


@pytest.mark.parametrize("version", [1, 2])
def test_each_stored_version_opens_whole(version):
    scorer = Scorer(score=sample(f"score-{version}.json"))
    assert ([player["name"] for player in scorer.game["players"]], scorer.lives) == ([*NAMES], [5, 4, 2, 2])
    assert scorer.won(0, 0).reloaded().tally()["Vovô"] == ((1, 3), (2, 4))[version - 1]
