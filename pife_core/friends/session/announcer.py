"""What has just happened round the table, to be told once."""

from pife_core.friends.chat import Chat
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.guest.guest import Guest
from pife_core.friends.guest.news import News
from pife_core.messages.ledger import MatchId, MemberId
from pife_core.messages.room import Person, Phrase
from pife_core.messages.session import Line, Remark


class Announcer:
    def __init__(self) -> None:
        self.news: list[Line] = []
        self.remarks: list[Remark] = []
        """Both wait to be taken."""
        self.latecomers: list[MemberId] = []
        """Those who came during a match, and have no seat coming."""
        self._own_chat = Chat()

    def tell(self, code: str, *names: str) -> None:
        self.news.append({"code": code, "names": list(names)})

    def say(self, me: Person, phrase: Phrase, now: int) -> bool:
        """Their own phrase shows at once. False if they have been saying too much."""
        is_said = self._own_chat.add(me["id"], phrase, now)
        if is_said:
            self.remarks.append(_remark(me, phrase, is_own=True))
        else:
            self.tell("too-talkative")
        return is_said

    def tell_ending(self, ledger: Ledger, match: MatchId) -> None:
        ended = ledger.match(match)
        if ended and ended.winner:
            self.tell("ended", ledger.members.profile(ended.winner)["name"])
        else:
            self.tell("went-on")

    def follow(self, guest: Guest, earlier: News | None) -> None:
        """`earlier` is the bulletin before, if this person was at the table then."""
        news, me = guest.news, guest.me
        if guest.was_refused:
            guest.was_refused = False
            self.tell("claim-refused")
        if not (news and me and earlier):
            return
        self._follow_people(news, earlier, me)
        if news.host["id"] != earlier.host["id"] and not earlier.bulletin["closed"]:
            is_dealt_again = earlier.bulletin["match"] and not earlier.bulletin["successor"]
            code = "dealt-again" if is_dealt_again else "new-host"
            self.tell(f"{code}.you" if news.host is me else code, news.host["label"])
        # Each host numbers phrases by its own clock.
        for said in news.bulletin["said"] if news.sender == earlier.sender else ():
            speaker = news.person(said["person"])
            if speaker and speaker is not me and said not in earlier.bulletin["said"]:
                self.remarks.append(_remark(speaker, said["phrase"], is_own=False))

    def _follow_people(self, news: News, earlier: News, me: Person) -> None:
        departed = []
        for was in earlier.bulletin["people"]:
            person = news.person(was["id"])
            # Whoever has been recognised as someone else has not left.
            has_left = person["left"] if person else not earlier.bulletin["claims"]
            if has_left and not was["left"] and was is not earlier.me:
                departed.append(was["label"])
        if departed and news.view:
            self.tell("left", *departed)
        was_asking = earlier.me is not None and earlier.me["reentry"] == "asked"
        if was_asking and me["reentry"] is None and news.bulletin["deals"] == earlier.bulletin["deals"]:
            self.tell("reentry-refused", news.host["label"])
        self.latecomers = [
            one["id"]
            for one in news.bulletin["people"]
            if news.view
            and (one["seat"], one["reserved"]) == (None, None)
            and (one["id"] in self.latecomers or earlier.person(one["id"]) is None)
        ]


def _remark(speaker: Person, phrase: Phrase, *, is_own: bool) -> Remark:
    return {"name": speaker["label"], "seat": speaker["seat"], "phrase": phrase, "isOwn": is_own}
