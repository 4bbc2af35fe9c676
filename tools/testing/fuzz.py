"""Feeds mutated documents and requests to the parsers: `python -m tools.testing.fuzz [CASES] [SEED]`.

Each must be accepted or refused cleanly: no other exception, and no change of state on a refusal.
"""

import base64
import json
import random
import sys
from collections import Counter
from typing import Any

from pife_core.api import handle
from pife_core.device.device import Device
from pife_core.device.documents import seal
from pife_core.device.practice.attempts import Attempt
from pife_core.device.practice.rivals import Rivals
from pife_core.device.saves import write_tables
from pife_core.friends.group.groups import Groups
from pife_core.names import tidy_name
from pife_core.scorekeeper.book import Scorebook
from pife_core.table.daily import Daily, has_won

ODD_VALUES: list[Any] = [
    *(None, True, False, 0, 1, 2, 7, -1, 100, 2**53, 10**30, 0.5, float("nan"), float("inf")),
    *(
        "",
        "JK",
        "7H",
        "stock",
        "fold fold",
        "expert",
        "lesson",
        "cacheta",
        "lives=1",
        "\ud800",
        "\0",
        "x" * 400,
    ),
    *([], [[]], [0, 0], {}, {"name": "", "bot": None}),
]
TODAY = 20_000
PAGE = '{"version":1,"settings":{"theme":"dark"},"families":[{"name":"Casa","rules":"cacheta"}]}'
ODD_TEXT = ['"', "\\", "{", "]", ",", "0", " ", "\ufeff", "é", "[" * 40, "9" * 5000, " take", " KH"]


class Fuzzer:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.device = Device()
        self.samples: dict[str, list[str]] = {"save": [], "journal": [], "export": [], "link": []}
        self.samples["score"] = [self._scored_game()]
        self.samples["group"] = [self._group()]
        for rules, bots in (
            ("cacheta,lives=2", ["easy", None]),
            ("jokers=yes,claim=yes,call=asked,pile=redraw", ["normal"]),
        ):
            seats = [{"name": "Zé", "bot": bot} for bot in (None, *bots)]
            self._collect(self.ask("new", rules=rules, seats=seats, deal=seed))
        self._collect(self.ask("daily", day=TODAY, today=TODAY))
        self.rival: str = self.ask("daily-code", name="Zé")["answer"]["code"]
        self.samples["journal"].append(
            self.ask("daily-link", day=TODAY, today=TODAY, rival=self._friends_code())["writes"]["journal"]
        )
        self._collect(self.ask("lesson"))

    def ask(self, op: str, **args: object) -> Any:
        return json.loads(handle(json.dumps(self._request(op, args)), self.device))

    def one_case(self) -> tuple[str, str]:
        """The kind of input that was tried, and `accepted` or the code of its refusal."""
        kind = self.random.choice([*self.samples, "rival", "request", "request"])
        if kind in ("save", "journal", "score"):
            reply = self.ask("open", documents={kind: self._damaged(kind)})
            if kind == "score":  # it is read when it is first wanted
                reply = self.ask("score")
            if "unreadable" not in reply:
                self.ask("judge")
                self.ask("history")
                self.ask("score")
                self.ask("practice", today=TODAY)
                self.ask("step", at=self._moment())
                return kind, "accepted"
            assert not self.device.journal.entries
            assert not self.device.tables
            assert not self.device.part(Scorebook).game
            return kind, reply["unreadable"][kind]["code"]
        if not self.device.tables:
            save = self.random.choice(self.samples["save"])
            self.ask(
                "open",
                documents={
                    "save": save,
                    "journal": self.samples["journal"][-1],
                    "score": self.samples["score"][0],
                },
            )
        request = self._damaged_request(kind)
        before = self._state()
        reply = json.loads(handle(request, self.device))
        if "error" not in reply:
            if kind == "rival":
                self._require_true_results()
            if kind in ("export", "group"):
                self._finish_import(reply)
            return kind, "accepted"
        assert self._state() == before, request
        return kind, reply["error"]["code"]

    def _finish_import(self, reply: Any) -> None:
        while "answer" in reply and reply["answer"]["checked"] < reply["answer"]["pieces"]:
            reply = self.ask("inspect")
        is_sound = "answer" in reply
        assert ("answer" in self.ask("import")) == is_sound

    def _scored_game(self) -> str:
        players = [{"name": name, "bot": None} for name in ("Zé", "Ana", "")]
        self.ask("score-start", rules="cacheta", players=players)
        self.ask("score-round", at=self._score_moment(), winner=0, folded=[1], ten=True)
        late = {"name": "Caio", "bot": None}
        reply = self.ask("score-join", at=self._score_moment(), player=late, lives=3, after=0)
        return str(reply["writes"]["score"])

    def _group(self) -> str:
        """It stays on the device, so the exports hold it too."""
        reply = self.ask("score-name-tally", name="Domingo", names={"#3": "Bia"}, relays=[])
        return next(str(text) for key, text in reply["writes"].items() if key.startswith("group:"))

    def _score_moment(self) -> object:
        game = self.device.part(Scorebook).game
        return game and {"game": game.id, "revision": game.revision}

    def _collect(self, reply: Any) -> None:
        """Play the round out, keeping what is stored on the way."""
        while not (view := reply["state"]["shown"]["view"])["result"]:
            self._keep("save")
            due = {"at": view["at"], "seat": view["turn"]}
            if view["legal"]:
                reply = self.ask(
                    "act", move=view["taught"] or self.ask("hint", **due)["answer"]["move"], **due
                )
            else:
                reply = self.ask("step" if view["seats"][view["turn"]]["bot"] else "uncover", **due)
        self._keep("save")
        self._keep("journal")
        self.samples["export"].append(self.ask("export", page=PAGE)["answer"])
        link = self.ask("link", round=view["roundId"])["answer"]
        self.samples["link"].append(base64.urlsafe_b64decode(link + "==").decode())

    def _keep(self, key: str) -> None:
        self.samples[key].append(self.device.storage.read(key) or "")

    def _request(self, op: str, args: object) -> dict[str, object]:
        if isinstance(args, dict) and op in ("inspect", "import"):
            args = {"page": {"current": "{}", "defaults": "{}", "mostSavedRules": 12}, **args}
        return {"id": 1, "op": op, "args": args}

    def _state(self) -> object:
        watchers = [sitting.visible_seat for sitting in self.device.sittings.values()]
        scored = self.device.part(Scorebook).to_json()
        ledgers = [group.ledger.lines() for group in self.device.part(Groups).all()]
        return watchers, write_tables(self.device.tables), self.device.journal.to_json(), scored, ledgers

    def _moment(self) -> object:
        return next((table.moment for table in reversed(self.device.tables)), None)

    def _friends_code(self) -> str:
        return Attempt.from_code(TODAY, self.rival)._replace(name="Ana").code

    def _damaged_rival(self) -> str:
        if self.random.random() < 0.5:
            return self._scramble(self.rival)
        # With a true checksum, made-up moves and names reach the replay.
        attempt, letters = Attempt.from_code(TODAY, self.rival), "abcdefghijklmnopqrst"
        at = self.random.randint(0, len(attempt.turns))
        changed = "".join(self.random.choices(letters, k=self.random.randint(0, 3)))
        turns = attempt.turns[:at] + changed + attempt.turns[at + self.random.randint(0, 2) :]
        return attempt._replace(turns=turns, name=self.random.choice([*ODD_TEXT, "\u202eAna", "\0"])).code

    def _require_true_results(self) -> None:
        for attempt in self.device.journal.practice.rivals.on(TODAY):
            assert attempt.name == tidy_name(attempt.name)
            assert attempt.won == has_won(Daily.replayed(TODAY, attempt.turns).round)

    def _damaged_request(self, kind: str) -> str:
        if kind == "rival":
            # A damaged journal may have left results that no link vouched for.
            self.device.journal.practice.rivals = Rivals()
            link = {"day": TODAY, "today": TODAY, "rival": self._damaged_rival()}
            return json.dumps(self._request("daily-link", link))
        if kind != "request":
            encoded = base64.b64encode(self._damaged(kind).encode(errors="replace")).decode()
            encoded = self._scramble(encoded) if self.random.random() < 0.1 else encoded
            is_file = kind in ("export", "group")
            op = "inspect" if is_file else self.random.choice(["replay", "same-deal", "keep-round"])
            args = {"file": encoded, "link": encoded, "step": 1}
            return json.dumps(self._request(op, args | {"round": "a-1", "seat": 0} if "keep" in op else args))
        round_id = next(iter(self.device.journal.entries), "")
        cards = ["AS", "2S", "3S", "7H", "7D", "7C", "JD", "QD", "KD"]
        person = self.random.choice(list(self.device.journal.people.known))
        newcomer = {"name": "Caio", "bot": None, "face": 1, "person": person}
        scoring = {"at": self._score_moment(), "entry": self.random.choice([None, 0, 1])}
        sound: dict[str, object] = {
            "new": {
                "rules": "pifpaf",
                "seats": [{"name": "", "bot": None}, {"name": "", "bot": "easy"}],
                "deal": 1,
            },
            "act": {
                "at": self._moment(),
                "seat": 0,
                "move": self.random.choice(["stock", "take", "play", "discard 7H"]),
            },
            "check": {"rules": "cacheta", "turned": "6H", "cards": cards},
            "catalogue": {"rules": "cacheta"},
            "export": {"page": "{}"},
            **{
                op: {"round": round_id, "step": 2, "seat": 0}
                for op in ("replay", "review", "link", "same-deal", "chances")
            },
            **{op: {"at": self._moment(), "seat": 0} for op in ("step", "next", "uncover", "hint")},
            **{op: {"day": TODAY, "today": TODAY} for op in ("daily", "daily-status", "practice")},
            **{
                op: {"day": TODAY, "today": TODAY, "rival": self.rival}
                for op in ("daily-link", "daily-remove")
            },
            **{op: {"name": "Zé"} for op in ("daily-code", "daily-result", "daily-again")},
            **{op: {"id": "EKLMRTVegy0Hv0", "move": "discard QC"} for op in ("puzzle", "solve-puzzle")},
            **{
                op: {"id": f"{round_id}@2", "move": "stock", "today": TODAY}
                for op in ("mistake", "solve-mistake")
            },
            "edit-person": {"person": person, "name": "Bia", "face": 3},
            "merge-people": {"person": person, "into": ""},
            "score-start": {"rules": "cacheta", "players": [newcomer, newcomer]},
            "score-round": {**scoring, "winner": 1, "folded": [0], "ten": False},
            "score-remove": scoring,
            "score-adjust": {**scoring, "player": 1, "lives": 2, "deals": True},
            "score-join": {**scoring, "player": newcomer, "lives": 2, "after": 1},
            "leave": {"table": self.device.tables[-1].id},
            **{op: {} for op in ("history", "judge", "lesson", "cover", "inspect", "import")},
        }
        request = self._request(*self.random.choice(list(sound.items())))
        if self.random.random() < 0.3:
            return self._scramble(json.dumps(request))
        return json.dumps(self._mutate(request))

    def _damaged(self, kind: str) -> str:
        text = self.random.choice(self.samples[kind])
        if self.random.random() < 0.3:
            return self._scramble(text)
        document = json.loads(text)
        if self.random.random() < 0.2:
            return json.dumps(self._mutate(document))
        # With a true checksum, a mutation reaches everything behind the parser.
        body = {key: value for key, value in document.items() if key not in ("format", "version", "checksum")}
        mutated = self._mutate(body)
        return seal(kind, mutated) if isinstance(mutated, dict) else json.dumps(mutated)

    def _scramble(self, text: str) -> str:
        at = self.random.randint(0, len(text))
        rest = text[at + self.random.choice([0, 1, 1, 5, len(text)]) :]
        return text[:at] + self.random.choice(["", *ODD_TEXT]) + rest

    def _mutate(self, value: Any) -> Any:
        if isinstance(value, dict | list) and value and self.random.random() < 0.95:
            copy: Any = value.copy()
            key = self.random.choice(list(value) if isinstance(value, dict) else range(len(value)))
            if self.random.random() < 0.08:
                del copy[key]
            else:
                copy[key] = self._mutate(copy[key])
            return copy
        if isinstance(value, str) and self.random.random() < 0.5:
            return self._scramble(value)
        if type(value) is int and self.random.random() < 0.5:
            return value + self.random.choice([-1, 1])
        return self.random.choice(ODD_VALUES)


def fuzz(cases: int, seed: int) -> Counter[tuple[str, str]]:
    fuzzer = Fuzzer(seed)
    return Counter(fuzzer.one_case() for _ in range(cases))


if __name__ == "__main__":
    numbers = [int(argument) for argument in sys.argv[1:]]
    outcomes = fuzz(*numbers, *(100_000, 1)[len(numbers) :])
    for (input_kind, outcome), count in sorted(outcomes.items()):
        print(f"{input_kind:8} {outcome:18} {count}")
    print(f"{outcomes.total()} cases, each accepted or refused cleanly.")
