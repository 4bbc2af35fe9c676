"""Runs the match: deals to the people who are seated, plays their moves and the bots', and credits rounds."""

from collections import Counter
from collections.abc import Collection
from copy import copy
from dataclasses import dataclass, field

from pife_core.actions import SeatIndex, parse_action
from pife_core.device.past import PastRound
from pife_core.friends.fair_deal import NextShuffle, first_dealer, seed_of
from pife_core.friends.group.results import Result
from pife_core.friends.host.credit import Hand, Tally
from pife_core.friends.host.roster import Member, Roster
from pife_core.messages.hosting import Time
from pife_core.messages.ledger import MatchId, MemberId
from pife_core.messages.room import (
    LONGEST_RUN,
    MOST_UNCOLLECTED,
    Credit,
    FinishedRound,
    MatchSoFar,
    MeantMove,
    PublicKey,
    Reveal,
    Step,
)
from pife_core.messages.values import RoundId
from pife_core.rules import Rules
from pife_core.table.friends import FriendsTable
from pife_core.table.results import places_of
from pife_core.table.views import view_for


@dataclass
class Deal:
    """A round, with who holds each seat's cards."""

    match: MatchId
    table: FriendsTable
    hands: list[Hand]
    reveal: Reveal | None
    """None for a numbered deal."""
    players: list[MemberId] = field(default_factory=list)
    """Once it is over, those whose round it was."""

    def seat_of(self, person: MemberId | None) -> SeatIndex | None:
        return next((seat for seat, hand in enumerate(self.hands) if person and hand.person == person), None)


@dataclass
class Dealer:
    roster: Roster
    deal: Deal | None = None
    """None in the lobby."""
    ended: Deal | None = None
    """The last round to finish, for whoever has not dismissed its result."""
    interrupted: FriendsTable | None = None
    """A match that was taken over, whose round is to be dealt afresh."""
    tally: Tally = field(default_factory=Tally)
    shuffle: NextShuffle = field(default_factory=NextShuffle)
    deals: int = 0
    uncollected: list[FinishedRound] = field(default_factory=list)
    run: list[Step] = field(default_factory=list)
    """The bots' moves since a person last moved."""

    @property
    def is_in_lobby(self) -> bool:
        return self.deal is None and self.interrupted is None

    @property
    def table(self) -> FriendsTable | None:
        return self.deal.table if self.deal else self.interrupted

    @property
    def due(self) -> SeatIndex | None:
        return self.deal.table.due if self.deal else None

    @property
    def awaited(self) -> Member | None:
        """The person whose move the table is waiting for."""
        member = self.roster.in_seat(self.due)
        return None if member is None or member.stand_in else member

    @property
    def unfinished(self) -> MatchSoFar | None:
        table = self.table
        if table is None or table.champion is not None:
            return None
        return {"id": self.tally.match, "rounds": table.scores.number - 1 - self.tally.rounds_before}

    def holds_live_hand(self, person: MemberId) -> bool:
        seat = self.deal.seat_of(person) if self.deal and self.due is not None else None
        return self.deal is not None and seat is not None and self.deal.table.standing.lives[seat] > 0

    def is_out(self, member: Member) -> bool:
        """Of a match that goes on."""
        table = self.table
        return bool(
            table
            and table.champion is None
            and member.seat is not None
            and not table.scores.lives[member.seat]
        )

    def has_seen_another_hand(self, key: PublicKey, person: MemberId) -> bool:
        """Whether a browser has been shown cards of the round in play that are not this person's."""
        hands = self.deal.hands if self.deal and self.due is not None else []
        return any(key in hand.keys and hand.person != person for hand in hands)

    def start_match(self) -> None:
        roster, setup = self.roster, self.roster.setup
        roster.prepare_match()
        if self.deal:
            roster.arrange_rematch()
        else:
            roster.arrange_lobby()
        table = FriendsTable.start(Rules.parse(setup["rules"]), roster.seats(), setup["deal"])
        # Once a numbered deal has been played its cards are known, so what follows it is shuffled afresh.
        setup["deal"] = None
        self.tally = Tally(table.id, [0] * len(table.seats))
        self._deal(table)

    def resume_match(self, table: FriendsTable) -> None:
        """Under a new id, so that nothing that was meant for the abandoned round is taken for this one."""
        self.interrupted = None
        resumed = FriendsTable(table.seats, table.record)
        resumed.went_out = table.went_out
        self._deal_on(resumed)

    def deal_again(self, table: FriendsTable) -> None:
        """The next round, or a rematch."""
        if table.champion is not None:
            return self.start_match()
        return self._deal_on(next_round_of(table))

    def return_to_lobby(self) -> None:
        self.deal = self.interrupted = None
        self.roster.prepare_match()
        for member in self.roster.members:
            member.stand_in = False

    def follow_roster(self) -> None:
        """Names change, and a bot has the cards of anyone who is gone."""
        if self.deal is None:
            return
        for seat, hand in enumerate(self.deal.hands):
            holder = self.roster.in_seat(seat)
            if holder is None or holder.id != hand.person:
                hand.person = None
            elif holder.key not in hand.keys and self.deal.table.standing.lives[seat]:
                hand.keys.append(holder.key)
        if self.due is not None:  # a result keeps the names of those who played it
            self.deal.table.seats = self.roster.seats()

    def play(self, member: Member, meant: MeantMove) -> bool:
        """False, with nothing changed, unless the move is theirs to make at this very moment."""
        if self.deal is None or (seat := self.deal.seat_of(member.id)) is None:
            return False
        table = self.deal.table
        if meant["at"] != table.moment or meant["move"] not in map(str, table.legal(seat)):
            return False
        table.act(seat, parse_action(meant["move"]))
        self.deal.hands[seat].own_moves += 1
        self.deal.hands[seat].moves += 1
        self.run = []
        return True

    def play_bots(self) -> None:
        """Plays on until a person is due."""
        self.run = []
        while (
            self.deal and (seat := self.due) is not None and not self.awaited and len(self.run) < LONGEST_RUN
        ):
            self.deal.table.stand_in()
            self.deal.hands[seat].moves += 1
            view = view_for(self.deal.table, None)
            self.run.append({"view": {**view, "log": []}, "logged": len(view["log"])})

    def finish_round(self, deal: Deal, time: Time, in_touch: Collection[PublicKey]) -> Result:
        """Credits a round that has just ended. Returns the account of the match so far.

        Only those `in_touch` finish it, or a sleeper who won alone would outrank the table that she missed.
        """
        table, past = deal.table, PastRound.of(deal.table)
        holders = {
            seat: holder
            for seat, hand in enumerate(deal.hands)
            if (holder := self.roster.with_id(hand.person))
        }
        players = {
            seat: holder.id
            for seat, holder in holders.items()
            if seat in past.record.dealt_in and deal.hands[seat].is_earned(has_stand_in=holder.stand_in)
        }
        if not table.round.rules.has_lives and self.tally.day not in (None, time["today"]):
            self.tally = self.tally.for_next_day(table.standing.number - 1)
        tally = self.tally
        deal.match, deal.players, self.ended, tally.day = (
            tally.match,
            list(players.values()),
            deal,
            time["today"],
        )
        tally.count(past.record.dealt_in, players, past.winner)
        self.keep_for_players(deal)
        rounds = table.standing.number - tally.rounds_before
        if table.champion is None:
            return Result(time["today"], time["now"], rounds, tally.placings(None))
        finishers = sum(one.key in in_touch and not (one.stand_in or one.left) for one in holders.values())
        return Result(time["today"], time["now"], rounds, tally.placings(places_of(table)), finishers)

    def keep_for_players(self, deal: Deal) -> None:
        """When too many rounds wait, one goes from whoever is owed the most: a sleeper's few stay."""
        players: list[Credit] = [
            {"person": hand.person, "seat": seat}
            for seat, hand in enumerate(deal.hands)
            if hand.person and hand.person in deal.players
        ]
        if players:
            link = PastRound.of(deal.table).to_link()
            self.uncollected.append({"id": deal.table.round_id, "link": link, "players": players})
        if len(self.uncollected) > MOST_UNCOLLECTED:
            owed = Counter(one["person"] for finished in self.uncollected for one in finished["players"])
            self.uncollected.remove(
                max(
                    self.uncollected,
                    key=lambda it: min((owed[one["person"]] for one in it["players"]), default=0),
                )
            )

    def collect(self, person: MemberId, rounds: Collection[RoundId]) -> None:
        for finished in self.uncollected:
            if finished["id"] in rounds:
                finished["players"] = [one for one in finished["players"] if one["person"] != person]
        self.uncollected = [finished for finished in self.uncollected if finished["players"]]

    def reassign(self, person: MemberId, to: MemberId) -> None:
        """Two entries turned out to be one person, who keeps what both had played."""
        self.tally.reassign(person, to)
        for credit in (one for finished in self.uncollected for one in finished["players"]):
            credit["person"] = to if credit["person"] == person else credit["person"]

    def _deal_on(self, table: FriendsTable) -> None:
        """A later round of a match, with whoever has been let back in or given a seat."""
        for member in self.roster.members:
            if member.reentry == "agreed":
                member.reentry = None
                if member.seat is not None and not table.standing.lives[member.seat]:
                    table.let_back(member.seat)
        self.roster.seat_reserved(table.standing.lives)
        self._deal(table)

    def _deal(self, table: FriendsTable) -> None:
        roster = self.roster
        reveal = None
        if table.deal is None:
            reveal = self.shuffle.reveal()
            seed = seed_of(reveal)
            if table.standing.number == 1:
                table.standing = table.standing._replace(dealer=first_dealer(seed, len(table.seats)))
            table.deal_from(seed)
        for member in roster.members:
            member.stand_in |= member.in_doubt and member.away
        holders = map(roster.in_seat, range(len(table.seats)))
        hands = [Hand(holder.id if holder else None) for holder in holders]
        self.deal = Deal(self.tally.match, table, hands, reveal)
        self.shuffle, self.run = NextShuffle(), []
        self.deals += 1
        self.follow_roster()


def next_round_of(table: FriendsTable) -> FriendsTable:
    """A copy, since a finished round is kept for those who have yet to see its result."""
    following = copy(table)
    following.next_round()
    return following
