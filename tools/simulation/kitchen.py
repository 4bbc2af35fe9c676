"""Evenings round one table: scored with real cards, written down afterwards, or on a phone passed round."""

from collections import Counter
from random import Random
from typing import Any

from pife_core.friends.group.results import match_id, next_day_id
from pife_core.messages.seat import TableView
from pife_core.scorekeeper.book import Scorebook
from tools.simulation.family import Family, Relative, group_of
from tools.simulation.phone import DAY, HOUR, Phone, require
from tools.simulation.truth import Outcome, Told

QUICK_ROUNDS = "cacheta,jokers=yes,wild=rank,wild_use=any,ace=wrap,ten=no"
_LIVES = 2


class Scoring:
    """One game in the scorekeeper, beside a plain list of who won each round, and on which day."""

    def __init__(self, family: Family, scorer: Relative, players: list[Relative], view: Any) -> None:
        self.family, self.phone, self.players, self.view = family, scorer.phone, players, view
        self.has_lives = view["players"][0]["lives"] is not None
        self.rounds: list[tuple[int, int]] = []
        self._days_told = 0

    @property
    def alive(self) -> list[int]:
        """Everyone but a round's winner loses a life."""
        wins = Counter(winner for _, winner in self.rounds)
        everyone = range(len(self.players))
        return [one for one in everyone if not self.has_lives or len(self.rounds) - wins[one] < _LIVES]

    def send(self, op: str, **args: object) -> None:
        self.view = self.phone.ask(op, at=self.view["at"], **args)

    def play_round(self) -> None:
        winner = self.family.random.choice(self.alive)
        self.rounds.append((self.phone.today, winner))
        self.send("score-round", winner=winner, folded=[], ten=False)
        self.record()

    def play_out(self) -> None:
        while len(self.alive) > 1:
            self.play_round()

    def undo(self) -> None:
        self.rounds.pop()
        self.send("score-remove", entry=self._entry_of(len(self.rounds)))
        self.record()

    def correct(self) -> None:
        """Someone else won a round. With lives it is the last, or the one before, which ends the match."""
        random, rounds = self.family.random, self.rounds
        is_early = self.has_lives and len(rounds) == 3 and random.random() < 0.5
        at = len(rounds) - 1 - is_early if self.has_lives else random.randrange(len(rounds))
        self.rounds = rounds[:at]
        winner = rounds[0][1] if is_early else random.choice(self.alive)
        self.rounds += [(rounds[at][0], winner), *([] if is_early else rounds[at + 1 :])]
        self.send("score-round", entry=self._entry_of(at), winner=winner, folded=[], ten=False, drop=True)
        self.record()

    def record(self) -> None:
        if not self.family.id:
            return
        days = [day for day, _ in self.rounds[: 1 if self.has_lives else None]]
        match, ids = match_id(self.view["at"]["game"]), [one.id for one in self.players]
        told = []
        for day in dict.fromkeys(days):
            wins = Counter(winner for when, winner in self.rounds if self.has_lives or when == day)
            outcome = Outcome({person: wins[index] for index, person in enumerate(ids)})
            if len(alive := self.alive) == 1:
                outcome = outcome._replace(finishers=frozenset(ids), winner=ids[alive[0]])
            told.append(Told(day, outcome))
        self._days_told = max(self._days_told, len(told))
        for one in [*told, *[Told(0, None)] * self._days_told][: self._days_told]:
            self.family.record(self.phone, f"a {match}", one)
            match = next_day_id(match)

    def _entry_of(self, index: int) -> int:
        return [at for at, line in enumerate(self.view["log"]) if line["round"]][index]


def found_from_tally(family: Family, founder: Relative) -> None:
    """A match is scored outside any group, and its tally is then given a name."""
    phone, players = founder.phone, family.relatives[:3]
    phone.open()
    phone.ask("name-owner", name=founder.name)
    seats = [{"name": one.name, "bot": None} for one in players]
    view = phone.ask("score-start", rules=f"scoring=lives,lives={_LIVES}", players=seats)
    game = Scoring(family, founder, players, view)
    game.play_out()
    family.links.append(phone.ask("score-name-tally", name="Domingo", names={}, relays=[]))
    family.id = group_of(phone).id
    _enter_players(family, phone, players)
    game.record()
    phone.watch(family.links[-1])
    family.sync(phone)
    phone.close()


def real_cards(family: Family, scorer: Relative) -> None:
    game = _begin(family, scorer, f"scoring=lives,lives={_LIVES}")
    for number in range(family.random.randint(1, 3)):
        if number:
            order = game.view["order"]
            game.send("score-again")
            game = Scoring(family, scorer, [game.players[at] for at in order], game.view)
        game.play_round()
        if family.chance(0.15):
            game.send("score-adjust", player=game.alive[0], after=game.alive[-1])
        if family.chance(0.1):
            _reload(family, scorer, game)
        if family.chance(0.05):
            return game.undo() if family.chance(0.5) else None  # everyone goes home
        game.play_out()
        if family.chance(0.2):
            family.sync(game.phone)
            family.random.choice([game.undo, game.correct])()
            family.counts["corrections in the scorekeeper"] += 1
            game.play_out()
    if family.chance(0.15):
        family.leave(game.phone)
        family.network.run(20 * HOUR)
        _reload(family, scorer, game)
        game.correct()
        game.play_out()
    return None


def past_midnight(family: Family, scorer: Relative) -> None:
    """With no lives."""
    game = _begin(family, scorer, "base")
    for _ in range(family.random.randint(1, 4)):
        game.play_round()
    family.leave(game.phone)
    family.network.run(DAY - family.network.now % DAY)
    _reload(family, scorer, game)
    game.play_round()
    if family.chance(0.3):
        family.random.choice([game.undo, game.correct])()


def paper(family: Family, writer: Relative) -> None:
    """Last week's result. Sometimes a second relative writes it down too, and strikes that out."""
    players, day = family.players(writer, 2, 5), writer.phone.today - family.random.randrange(7)
    first = write_down(family, writer, players, day)
    other = family.random.choice(family.relatives)
    if other is writer or not family.chance(0.4):
        return
    family.leave(writer.phone)
    if not (family.visit(other) and day <= other.phone.today):
        return
    if all(family.is_shown(other.phone, one) for one in players):
        pair = {first, write_down(family, other, players, day)}
        if family.sees(other.phone, f"a {first}"):
            doubted = [one["id"] for one in family.do(other.phone, "group-doubts")["matches"]]
            require(pair.intersection(doubted), "a match that was entered twice was not pointed out")
        family.do(other.phone, "group-strike", match=(double := min(pair - {first})), struck=True)
        family.record(other.phone, f"s {double}", True)
        family.counts["doubles"] += 1


def write_down(family: Family, writer: Relative, players: list[Relative], day: int) -> str:
    """The first of the `players` won."""
    phone, game = writer.phone, family.random.randbytes(8).hex()
    rounds = [family.random.randrange(4) * family.chance(0.5) for _ in players]
    people = [
        {"id": seat.get("member"), "name": seat["name"], "place": int(at == 0), "rounds": rounds[at]}
        for at, seat in enumerate(family.seat(phone, one) for one in players)
    ]
    family.do(phone, "group-write-result", game=game, day=day, people=people)
    match = group_of(phone).ledger.require_match(match_id(game))
    for relative, placing in zip(players, match.placings, strict=True):
        family.enter(phone, relative, placing.person)
    ids = [one.id for one in players]
    outcome = Outcome(dict(zip(ids, rounds, strict=True)), frozenset(ids), ids[0])
    family.record(phone, f"a {match.id}", Told(day, outcome))
    return match.id


def shared_phone(family: Family, owner: Relative) -> None:
    """A match of one life, which a bot may win."""
    phone, players = owner.phone, family.players(owner, 2, 3)
    seats = [family.seat(phone, one) for one in players] + [{"name": "", "bot": "normal"}] * family.chance(
        0.5
    )
    seats = phone.ask("seat-members", group=family.id, seats=seats)
    for relative, seat in zip(players, seats, strict=False):
        family.enter(phone, relative, seat["member"])
    phone.ask("new", rules=f"{QUICK_ROUNDS},scoring=lives,lives=1", seats=seats)
    while not ((view := phone.state["shown"]["view"])["result"] and view["result"]["champion"] is not None):
        cover, moment = phone.state["shown"]["cover"], {"at": view["at"], "seat": view["turn"]}
        if view["legal"]:
            phone.ask("act", move=choose_move(view, family.random), **moment)
        else:
            phone.ask("next" if view["result"] else "uncover" if cover and cover["due"] else "step", **moment)
    ids, champion = [one.id for one in players], view["result"]["champion"]
    winner = ids[champion] if champion < len(ids) else None
    outcome = Outcome({person: int(person == winner) for person in ids}, frozenset(ids), winner)
    family.record(phone, f"a {match_id(view['at']['table'])}", Told(phone.today, outcome))


def choose_move(view: TableView, random: Random) -> str:
    """Keeps what goes together, so that rounds end, and is otherwise a matter of chance."""
    legal = view["legal"]
    if wanted := [move for move in (*view["winning"], "call", "play", "stock") if move in legal]:
        return wanted[0]
    loose = view["arranged"]["loose"] if view["arranged"] else []
    return random.choice([move for move in legal if move.removeprefix("discard ") in loose] or legal)


def _begin(family: Family, scorer: Relative, rules: str) -> Scoring:
    phone, players = scorer.phone, family.players(scorer, 2, 5)
    seats = [family.seat(phone, one) for one in players]
    view = phone.ask("score-start", rules=rules, players=seats, group=family.id)
    _enter_players(family, phone, players)
    return Scoring(family, scorer, players, view)


def _enter_players(family: Family, phone: Phone, players: list[Relative]) -> None:
    game = phone.device.part(Scorebook).game
    for relative, seat in zip(players, game.players if game else (), strict=True):
        family.enter(phone, relative, seat.member or "")


def _reload(family: Family, scorer: Relative, game: Scoring) -> None:
    link = scorer.phone.link
    scorer.phone.open()
    scorer.phone.watch(link)
    game.view = scorer.phone.ask("score")
