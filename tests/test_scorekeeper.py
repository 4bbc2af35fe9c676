"""The scorekeeper for real cards, through the protocol."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pife_core.bots import make_bot
from pife_core.rules import Rules
from pife_core.scorekeeper import LONGEST_LOG, MOST_PLAYERS, ScoredRound
from pife_core.table import Match
from pife_core.table.seats import Seat
from tests.support.examples import examples
from tests.support.protocol import Client, as_file

NAMES = ("Vovô", "Vovó", "Ana", "Beto")


class Scorer(Client):
    @property
    def game(self):
        return self.ask("score")

    @property
    def lives(self):
        return [player["lives"] for player in self.game["players"]]

    def begin(self, rules="cacheta", names=NAMES):
        self.ask("score-start", rules=rules, players=[{"name": name, "bot": None} for name in names])
        return self

    def send(self, op, **args):
        if op.startswith("score-") and op != "score-start":
            args = {"at": self.game["at"], "folded": [], "ten": False, "deals": False, **args}
        return super().send(op, **args)

    def won(self, *winners):
        for winner in winners:
            self.ask("score-round", winner=winner)
        return self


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
            assert set(asked) <= set(upcoming["next"]["mayFold"])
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
    reloaded = Scorer(journal=scorer.journal, score=scorer.documents["score"])
    assert reloaded.game == scorer.game
    reloaded.ask("score-remove", entry=0)
    assert reloaded.lives == [5, 7, 5, 5]


def test_someone_joins_late_and_someone_comes_back_with_the_lives_that_are_agreed():
    scorer = Scorer().begin("cacheta,lives=3", NAMES[:3]).won(0, 1)
    assert scorer.lives == [1, 1, 0]
    game = scorer.ask("score-join", player={"name": "Beto", "bot": None}, lives=2, after=0)
    assert (game["order"], game["next"]["dealtIn"], game["next"]["mayFold"]) == ([0, 3, 1, 2], [0, 3, 1], [3])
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
    scorer.won(1)
    assert scorer.refusal("score-round", entry=0, winner=0, ten=True) == "winner-is-out"
    assert scorer.won(0).refusal("score-round", winner=0) == "match-over"
    for count in (1, MOST_PLAYERS + 1):
        players = [{"name": "", "bot": None}] * count
        assert scorer.refusal("score-start", rules="base", players=players) == "player-count"


def test_a_game_past_its_limit_is_refused_and_kept():
    scorer = Scorer().begin("base", NAMES[:2])
    game = scorer.device.scored
    game.log = (ScoredRound((0, 1), 0, (), False),) * (LONGEST_LOG - 1)
    assert scorer.won(0).refusal("score-round", winner=0) == "long-game"
    assert scorer.game["players"][0]["wins"] == LONGEST_LOG


PLAYER = st.integers(0, 5)
CHANGES = st.one_of(
    st.fixed_dictionaries(
        {"op": st.just("score-round"), "winner": st.none() | PLAYER},
        optional={"entry": PLAYER, "folded": st.lists(PLAYER, max_size=2), "ten": st.booleans()},
    ),
    st.fixed_dictionaries({"op": st.just("score-remove"), "entry": PLAYER}),
    st.fixed_dictionaries(
        {"op": st.just("score-adjust"), "player": PLAYER, "lives": st.none() | PLAYER, "deals": st.booleans()}
    ),
    st.fixed_dictionaries(
        {
            "op": st.just("score-join"),
            "player": st.just({"name": "Ana", "bot": None}),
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
    assert Scorer(journal=scorer.journal, score=scorer.documents["score"]).game == game


@pytest.mark.parametrize("has_own", [True, False])
def test_its_game_goes_with_an_export_and_never_rewinds(has_own):
    new = Scorer().begin().won(3) if has_own else Scorer()
    if has_own:
        new.device.scored.changed -= 10
    old = Scorer().begin().won(0)
    earlier, own = old.export(), new.game
    assert new.ask("inspect", file=as_file(earlier))["replaced"] == ({"score": 1} if has_own else {})
    new.import_file(old.won(1).export())
    new.import_file(earlier)
    assert new.game == old.game
    if has_own:
        new.import_file(new.set_aside["score"])
        assert new.game == own
