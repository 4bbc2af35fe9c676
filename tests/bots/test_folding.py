from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pife_core.actions import PLAY
from pife_core.bots import LEVELS, make_bot
from pife_core.bots.expert.folding import wager
from pife_core.bots.expert.match_chance import match_chance
from pife_core.bots.folding import chance_if_playing, gain_by_playing
from pife_core.bots.tempers import NERVES, TEMPERS
from pife_core.rules import MAX_LIVES, PRESETS
from tests.bots.positions import dealt, decisions, position
from tools.bench.rig.untempered import UntemperedNormal

STRONG = "AS 2S 3S JD QD 8H 5C 6C 9S"
FAIR = "AS 2S JD QD 5C 6C 9S KH 3H"
HOPELESS = "AS 5S 9S 2H 6H QH 3D 10C KC"


def asked(hand, **details):
    """The eights of hearts and diamonds are wild."""
    return position(hand, pile="JC", rules="cacheta", turned="7H", fold=True, **details)


@pytest.mark.parametrize("level", LEVELS)
def test_a_strong_hand_plays_and_a_hopeless_one_folds(level):
    bot = make_bot(level, 1)
    assert [str(bot.choose(asked(hand, history="3 play"))) for hand in (STRONG, HOPELESS)] == ["play", "fold"]


@pytest.mark.parametrize(
    "chance", [chance_if_playing, lambda view: wager(view).chance], ids=["normal", "expert"]
)
def test_the_chance_falls_with_each_rival_who_plays(chance):
    answers = ["1 fold, 2 fold, 3 play", "1 fold, 2 play, 3 play", "1 play, 2 play, 3 play"]
    one, two, three = (chance(asked(FAIR, history=history)) for history in answers)
    assert 1 > one > two > three > 0


def test_the_stakes_and_the_lives_count():
    def gain(view):
        return gain_by_playing(view, 0.3, NERVES["steady"])

    usual = gain(asked(FAIR))
    assert gain(asked(FAIR)._replace(rules=PRESETS["cacheta"]._replace(ten=False))) > usual
    assert gain(asked(FAIR, lives=(2, 10, 10, 10))) > usual, "there is no third life to lose"
    assert gain(asked(FAIR, lives=(10, 10, 0, 0))) > usual, "a win hurts the only rival"
    assert gain(asked(FAIR, lives=(10, 1, 1, 1))) < usual, "the rivals have little to lose"


@given(st.lists(st.integers(0, MAX_LIVES - 2), min_size=2, max_size=8).filter(lambda it: it[0] and it[1]))
def test_the_chances_of_a_match_add_up_and_grow_with_lives(lives):
    chances = [match_chance(lives, seat) for seat in range(len(lives))]
    assert sum(chances) == pytest.approx(1)
    assert [chance > 0 for chance in chances] == [left > 0 for left in lives]
    assert match_chance([lives[0] + 2, *lives[1:]], 0) > chances[0]


def test_the_expert_plays_for_the_match():
    """In a duel, a fold from three lives leaves two, which one lost round ends just as it would end one."""
    assert wager(asked(HOPELESS, lives=(3, 0, 0, 9), history="3 play")).gain > 0
    assert (
        wager(asked(HOPELESS, lives=(4, 0, 0, 9), history="3 play")).gain
        < wager(asked(HOPELESS, lives=(3, 0, 0, 9), history="3 play")).gain
    )


def test_normals_chance_is_roughly_right_and_most_rounds_are_played():
    hands, walkovers = [], 0
    for deal in range(300):
        current = dealt(PRESETS["cacheta"], 4, deal)
        played = [view for view, action in decisions(current, make_bot("normal", deal)) if action == PLAY]
        hands += [(chance_if_playing(view), view.seat == current.outcome.winner) for view in played]
        walkovers += current.outcome.reason == "walkover"
    hands.sort()
    for half in (hands[: len(hands) // 2], hands[len(hands) // 2 :]):
        assert sum(chance - won for chance, won in half) / len(half) == pytest.approx(0, abs=0.07)
    assert walkovers <= 300 * 0.08


@pytest.mark.parametrize("level", LEVELS)
def test_the_bolder_the_temper_the_more_hands_it_plays(level):
    bot, views = make_bot(level, 1), [dealt(PRESETS["cacheta"], 8, deal).view(0) for deal in range(150)]
    # Three seats are left in. Whichever of them is asked first, it has the same cards and rivals.
    playing = (True, True, True, *[False] * 5)
    careful, steady, bold = (
        {
            view.hand
            for view in views
            if bot.choose(view._replace(seat=seat, dealer=(seat - 1) % 3, playing=playing)) == PLAY
        }
        for seat in map(TEMPERS.index, ("careful", "steady", "bold"))
    )
    assert set() < careful < steady < bold


def test_the_yardstick_plays_cacheta_as_normal_was_released():
    """The benchmark measures the tempers against these choices."""
    moves = [
        str(action)
        for deal in range(1, 61)
        for _, action in decisions(dealt(PRESETS["cacheta"], 2 + deal % 7, deal), UntemperedNormal(deal))
    ]
    assert (len(moves), sha256(" ".join(moves).encode()).hexdigest()[:16]) == (1379, "955d5131521ce3de")
