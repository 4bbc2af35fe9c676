"""Positions for bots and the coach: played from a seed, or set out by hand."""

import random

from pife_core.actions import DISCARDS, FOLD, PLAY, STOCK, TAKE, Event
from pife_core.cards import parse_card, parse_cards
from pife_core.match import Standing
from pife_core.rules import Rules
from pife_core.shuffle import deal_seed
from pife_core.view import View


def dealt(rules, seats, deal):
    return Standing.opening(rules, seats).deal(rules, deal_seed(deal, 1))


def decisions(current, bot):
    """Plays the round out with one bot in every seat, yielding each view and move before it is made."""
    while current.outcome is None:
        view = current.view(current.turn)
        action = bot.choose(view)
        yield view, action
        current.apply(action)


def rearrange_hidden_cards(current, seed):
    """Shuffles together the stock and the other hands, but for the cards that they were seen to take."""
    taken = {event.card for event in current.history if event.kind == "take"}
    piles = [current.stock, *(hand for seat, hand in enumerate(current.hands) if seat != current.turn)]
    places = [(pile, at) for pile in piles for at, card in enumerate(pile) if card not in taken]
    cards = [pile[at] for pile, at in places]
    random.Random(seed).shuffle(cards)
    for (pile, at), card in zip(places, cards, strict=True):
        pile[at] = card


def events(text):
    """Reads `1 take 7H, 1 discard 2C, 2 stock`."""
    words = [part.split() for part in text.split(",") if part]
    return tuple(Event(kind, int(seat), *map(parse_card, card)) for seat, kind, *card in words)


def position(hand, pile="KC", rules="base", turned=None, history="", lives=(10, 10, 10, 10), fold=False):
    """Seat 0 to act. With ten cards it is to discard, and drew the last of them.

    `pile` is the discard pile before `history`, which then adds to it and takes from it.
    """
    cards, discards, past = parse_cards(hand), parse_cards(pile), events(history)
    first_discard = discards[0]
    past = (*(Event("discard", 0, card) for card in discards[1:]), *past)
    discards = [first_discard]
    for event in past:
        if event.kind == "discard":
            discards.append(event.card)
        elif event.kind == "take":
            discards.pop()
        elif event.kind == "reshuffle":
            del discards[:-1]
    rules = Rules.parse(rules)
    phase, drawn, legal = ("fold", None, (PLAY, FOLD)) if fold else ("draw", None, (STOCK, TAKE))
    if len(cards) == 10:
        took = past and past[-1] == Event("take", 0, cards[-1])
        past = past if took else (*past, Event("stock", 0))
        allowed = set(cards) - ({cards[-1]} if took and not rules.rediscard else set())
        phase, drawn, legal = "discard", cards[-1], tuple(DISCARDS[card] for card in sorted(allowed))
    return View(
        rules=rules,
        seat=0,
        hand=tuple(sorted(cards)),
        drawn=drawn,
        legal=legal,
        phase=phase,
        turn=0,
        dealer=len(lives) - 1,
        playing=tuple(count > 0 and Event("fold", seat) not in past for seat, count in enumerate(lives)),
        lives=lives,
        turned=turned and parse_card(turned),
        first_discard=first_discard,
        discards=tuple(discards),
        stock_size=50,
        history=past,
    )
