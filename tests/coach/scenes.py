"""What the coach's test positions have in common."""

TWO_MELDS = "AS 2S 3S JD QD KD"
CACHETA = {"rules": "cacheta", "turned": "7H", "fold": True, "history": "2 play, 3 play"}

_THROWN = "AC AC AD AD 2D 2D AH AH KS KS 10C 2H"
WAITING_FOR_9H = ", ".join(
    [f"1 stock, 1 discard {card}" for card in _THROWN.split()]
    + [f"0 discard {card}, 1 take {card}" for card in ("7H", "8H", "9S", "10H")]
)
"""The next seat has played long, and took the cards all round the nine of hearts."""
