"""Random arrivals, namesakes, changes of browser, sleeps, stand-ins, seat changes and changes of host.

The test keeps its own account of which human is behind each browser.
"""

import json
from collections import Counter
from random import Random

from tests.support.rooms import ONE_ROUND, SHORT_MATCH, Browser, Evening
from tests.support.secrets import cards_known, cards_named

STEPS = 70
NAMES = ("Ana", "Ana", "ana", "Vovô", "Vovó", "Beto", "Dona")
ROLL_CALL = 20_000


class Model:
    def __init__(self, seed):
        self.random = Random(seed)
        rules = self.random.choice([ONE_ROUND, SHORT_MATCH])
        (self.evening,) = Evening.lobby(rules=rules, size=self.random.randint(2, 4), open=3)
        self.human_of = {self.evening.host.key: 0}
        """By a browser's key, and by the id that it was given."""
        self.browsers = {0: self.evening.host}
        """The one that each human is using."""
        self.deals = {}
        self.own_moves = Counter()
        self.credited = set()
        self.seen = Counter()
        self.evening.on_update = self.check
        self.check(self.evening)

    def check(self, evening):
        update, bulletin = evening.update, evening.bulletin
        parts = {evening.host.key: update["own"]} | (update["outgoing"] or {"parts": {}})["parts"]
        for key, part in parts.items():
            if part["id"]:
                assert self.human_of.setdefault(part["id"], self.human_of[key]) == self.human_of[key]
        if bulletin["now"] is None:
            return
        view = bulletin["now"]["view"]
        if view["roundId"] not in self.deals:
            seated = {one["seat"]: one["id"] for one in bulletin["people"] if one["seat"] is not None}
            self.deals[view["roundId"]] = seated
        if view["result"] is None:
            self.check_secrecy(evening, parts)
        elif view["roundId"] not in self.credited:
            self.check_credit(evening)

    def check_secrecy(self, evening, parts):
        played, seated = evening.table.round, self.deals[evening.table.round_id]

        assert cards_named(evening.bulletin["now"]) <= cards_known(played, None)
        assert played.seed.hex() not in json.dumps([evening.bulletin, parts])
        for key, part in parts.items():
            seat = part["now"].get("me")
            assert cards_named(part["now"]) <= cards_known(played, seat)
            if part["now"].get("hand"):
                assert self.human_of[key] == self.human_of[seated[seat]]
                assert part["id"] == seated[seat]

    def check_credit(self, evening):
        table, bulletin = evening.table, evening.bulletin
        self.credited.add(table.round_id)
        moves, played = Counter(), table.record.replay(0)
        for action in table.record.actions:
            moves[played.turn] += 1
            played.apply(action)
        people, expected = {one["id"]: one for one in bulletin["people"]}, {}
        for seat, person in self.deals[table.round_id].items():
            if person in people and seat in table.record.dealt_in:
                own = self.own_moves[table.round_id, seat]
                is_theirs = 2 * own >= moves[seat] if moves[seat] else not people[person]["standIn"]
                self.seen["credited" if is_theirs else "not credited"] += 1
                expected |= {seat: self.human_of[person]} if is_theirs else {}
        finished = [one for one in bulletin["finished"] if one["id"] == table.round_id]
        assert expected == {
            one["seat"]: self.human_of[one["person"]] for it in finished for one in it["players"]
        }

    def step(self):
        actions = {self.play: 12, self.arrive: 2, self.come_and_go: 4, self.change_browser: 3}
        actions |= {self.pretend: 1, self.command: 4, self.change_host: 1, self.evening.reload_host: 0.5}
        (action,) = self.random.choices(list(actions), list(actions.values()))
        guests = [one for one in self.browsers.values() if one is not self.evening.host]
        if not guests:
            self.arrive()
        elif action in (self.play, self.arrive, self.evening.reload_host):
            action()
        else:
            action(self.random.choice(guests))

    def play(self):
        evening = self.evening
        if evening.bulletin["now"] is None:
            return evening.command("start")
        if evening.table.due is None:
            return evening.next_round()
        for _ in range(self.random.choice([1, 5, 12])):
            if evening.table.due is None:
                break
            due, round_id = evening.due, evening.table.round_id
            if due.is_reachable:
                self.own_moves[round_id, evening.table.due] += 1
                evening.move()
            else:
                evening.command("stand-in", evening.room.dealer.awaited)
        return None

    def new_browser(self, human, name):
        browser = Browser(f"browser {len(self.human_of)}", name)
        self.human_of[browser.key] = human
        return browser

    def arrive(self):
        if len(self.browsers) < 6:
            human = len(self.human_of)
            self.browsers[human] = self.new_browser(human, self.random.choice(NAMES))
            self.evening.arrive(self.browsers[human])

    def come_and_go(self, guest):
        evening = self.evening
        if not guest.is_reachable:
            evening.wake(guest)
        elif self.random.random() < 0.3:
            guest.is_reachable = False
        else:
            self.random.choice([evening.sleep, evening.sleep, evening.leave])(guest)

    def change_browser(self, old):
        evening, human = self.evening, self.human_of[old.key]
        self.browsers[human] = new = self.new_browser(human, old.wants["name"])
        manner = self.random.choice(["claims", "sits and claims", "sits"])
        agrees = manner == "claims" and old.is_reachable and self.random.random() < 0.5
        old.is_reachable = agrees
        if manner != "claims":
            evening.arrive(new)
        if manner != "sits":
            claim = evening.claim(new, old.id)
            evening.command("confirm-claim", claim)
            if agrees:
                evening.say(old, consent={"claim": claim, "agrees": True})
            evening.wait(ROLL_CALL)
            self.seen["claim granted"] += new.id == old.id
        if new.id is None:
            evening.say(new, claim=None)
        old.is_reachable = False

    def pretend(self, victim):
        """The host believes a stranger who says that they are someone whose browser is answering."""
        evening = self.evening
        evening.wake(victim)
        stranger = self.new_browser(-1, victim.wants["name"])
        evening.command("confirm-claim", evening.claim(stranger, victim.id))
        evening.wait(ROLL_CALL)
        evening.sleep(victim)
        evening.say(stranger, claim=None, leaving=True)
        evening.guests.remove(stranger)

    def command(self, guest):
        evening = self.evening
        commands = (
            ["give-seat", "displace"] * 4 + ["stand-in"] * 2 + ["remove", "to-lobby", "stay-out", "sit-in"]
        )
        command, seat = self.random.choice(commands), self.random.randrange(evening.update["setup"]["size"])
        holder = evening.room.roster.in_seat(seat)
        if holder is None or (command != "give-seat" and holder.key != evening.host.key):
            evening.command(command, guest, seat)
            if guest.key in evening.room.roster.removed:
                guest.is_reachable = False
                del self.browsers[self.human_of[guest.key]]

    def change_host(self, guest):
        old = self.evening
        old.wake(guest)
        if self.random.random() < 0.5:
            old.command("pass-on")
            while not (
                heir := next(one for one in old.guests if one.key == old.bulletin["successor"])
            ).is_reachable:
                old.wait(ROLL_CALL)
            document = heir.handover
        else:
            heir, document = guest, guest.bulletin["checkpoint"]
        heir.wants["here"], old.host.is_reachable = True, False
        self.evening = old.hosted_by(heir, document)
        self.evening.guests.append(old.host)
        self.evening.settle()
        self.seen["new host"] += 1

    def check_all_is_delivered(self):
        for browser in self.browsers.values():
            self.evening.wake(browser)
        owed = {
            one["person"] for finished in self.evening.bulletin["finished"] for one in finished["players"]
        }
        assert not owed & {browser.id for browser in self.browsers.values()}


def test_hands_stay_private_and_rounds_go_to_their_players(reseed, is_sweep):
    seen = Counter()
    for seed in range(100 if is_sweep else 2):
        print("seed", seed)
        reseed(seed)
        model = Model(seed)
        for _ in range(STEPS):
            model.step()
        model.check_all_is_delivered()
        seen += model.seen
    assert set(seen) == {"credited", "not credited", "claim granted", "new host"}
