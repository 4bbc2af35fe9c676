"""Links as they come out of a chat."""

from urllib.parse import quote

import pytest

from pife_core.errors import MalformedError
from pife_core.friends.invitation import Invitation, public_key_of
from tests.support.protocol import sample

ROOM = Invitation("f7" * 32, public_key_of("3c" * 32), ("wss://relay.example/a",))
LINK = f"https://pife.example/jogo/{ROOM}"


@pytest.mark.parametrize(
    "pasted",
    [
        LINK,
        f"Bora jogar? {LINK} te espero às 8",
        f"({LINK}).",
        f"_{LINK}_",
        f"{LINK[:50]}\r\n{LINK[50:120]}\n  {LINK[120:]}",
        f"\u200e{LINK[:70]}\u200b{LINK[70:]}\u200e",
        f"{LINK[:70]}%E2%80%8B{LINK[70:]}%20",
        f"https://l.example/?u={quote(LINK, safe='')}&h=1",
        f"{LINK}?fbclid=IwAR0",
        LINK + LINK,
    ],
    ids=range(10),
)
def test_an_invitation_is_read_however_it_was_pasted(pasted):
    assert Invitation.parse(pasted) == ROOM


def test_a_released_invitation_is_written_again_as_it_was():
    released = sample("invitation-1.txt").strip()
    assert released.endswith(str(Invitation.parse(released)))


def test_an_invitation_that_is_cut_or_changed_or_whose_keys_are_not_keys_is_refused():
    places = range(LINK.index("=") + 1, len(LINK))
    damaged = [LINK[:at] for at in places]
    damaged += [LINK[:at] + ("y" if LINK[at] == "x" else "x") + LINK[at + 1 :] for at in places]
    damaged += [str(ROOM._replace(secret="00" * 32)), str(ROOM._replace(room="ff" * 32))]
    for link in damaged:
        with pytest.raises(MalformedError) as refused:
            Invitation.parse(link)
        assert refused.value.code == "bad-invitation"
