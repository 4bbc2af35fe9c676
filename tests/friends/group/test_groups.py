"""A device's groups: storing them, their links, and who this browser is."""

import json

import pytest

from pife_core.friends.group.group import Replacement
from pife_core.friends.group.groups import Groups
from pife_core.friends.group.transfer import export_group, gain_from, read_exported, take_in
from pife_core.friends.invitation import Invitation
from tests.friends.group.family import ANA, BIA, CACHETA, CAIO, NOW, family, played, wins
from tests.support.protocol import Client, sample


class Phone(Client):
    @property
    def groups(self):
        return self.device.part(Groups)

    @property
    def group(self):
        (group,) = self.groups.all()
        return group

    def reloaded(self):
        self.ask("groups")  # any request stores what has changed
        return super().reloaded()

    def opens(self, other):
        """The link of another phone, with what that one has left behind it."""
        self.groups.meet(other.group.id, other.group.link, other.group.ledger.lines())
        return self

    def imports(self, other):
        incoming = read_exported(export_group(other.group))
        gain = gain_from(self.groups, incoming, NOW)
        take_in(self.groups, incoming, NOW)
        assert gain_from(self.groups, incoming, NOW) is None, "a second import would change nothing"
        return gain


def founder():
    phone = Phone()
    phone.groups.found("Domingo", Invitation.fresh(("wss://relay.example",)), CACHETA, NOW, family(), ANA)
    played(phone.group.ledger, ANA, BIA)
    return phone


def all_of(group):
    return {**vars(group), "ledger": group.ledger.lines()}


def test_all_of_a_group_outlasts_a_reload_and_the_first_screen_can_list_it():
    phone = founder()
    phone.group.change_link()
    phone.group.mark = Replacement("")
    reloaded = phone.reloaded()
    assert all_of(reloaded.group) == all_of(phone.group)
    assert "writes" not in reloaded.send("groups")
    listed = {"id": phone.group.id, "name": "Domingo", "link": str(phone.group.link), "rules": "cacheta"}
    assert json.loads(phone.documents["groups"])["groups"] == [listed]
    reloaded.groups.forget(phone.group.id)
    assert reloaded.reloaded().groups.all() == []


def test_a_damaged_group_is_set_aside_and_keeps_its_link():
    phone = founder().reloaded()
    key = f"group:{phone.group.id}"
    damaged = Phone(documents=phone.documents | {key: phone.documents[key].replace("Ana", "Bia")})
    assert damaged.reloaded().group.link == phone.group.link
    assert (damaged.unreadable[key]["code"], list(damaged.set_aside)) == ("edited", [key])


@pytest.mark.parametrize("without", ["", "group:"], ids=["whole", "a guest who never had Python"])
def test_a_group_that_was_stored_with_its_link_in_the_visits_opens_whole_and_uploads_itself(without):
    stored = json.loads(sample("friends-2.json"))["guest"]
    phone = Phone(documents={key: text for key, text in stored.items() if key[:6] != without}).reloaded()
    group, (visit,) = phone.group, json.loads(stored["visits"])["visits"]
    assert group.link[:2] == (visit["invitation"]["secret"], visit["room"])
    assert (group.name, group.ledger.members.profile(group.me)["name"]) == ("Domingo", "Zé")
    assert (wins(group.ledger), f"unsent:{group.id}" in phone.documents) == (
        {"Dona": (0, 0), "Zé": (0, 0)},
        True,
    )


def test_the_frozen_group_of_version_2_opens_whole():
    document = sample("group-2.json")
    group = Phone(documents={f"group:{json.loads(document)['id']}": document}).group
    assert (group.name, group.me, len(group.former_links)) == ("Domingo", ANA, 1)
    assert wins(group.ledger, hidden=False) == {"Bia": (2, 2), "Ana": (0, 2)}
    assert {line[0] for line in group.ledger.lines()} == set("trlnfihskca")


def test_a_phone_follows_a_newer_link_past_one_that_it_missed_and_never_goes_back():
    ana = founder()
    bia, roberto = Phone().opens(ana), Phone().opens(ana)
    bia.group.me = BIA
    missed = ana.group.change_link()
    ana.group.change_link()
    newcomer = Phone().opens(ana).reloaded()
    played(roberto.group.ledger, CAIO, ANA)
    for phone in (bia.opens(ana).reloaded(), newcomer):
        assert phone.opens(roberto).group.link == ana.group.link
        assert phone.group.ledger.lines() == ana.group.ledger.lines()
        assert phone.groups.behind(missed).replacement_of(missed).by == "Ana"
    assert (bia.group.me, bia.group.owed_marks) == (BIA, [])


def test_someone_who_was_shut_out_cannot_lead_a_phone_to_a_link_of_their_own():
    ana = founder()
    roberto, link = Phone().opens(ana), ana.group.change_link()
    roberto.group.change_link()
    roberto.group.ledger.rename("Mine", NOW + 9)
    ana.opens(roberto)
    assert (ana.group.link, ana.group.name) == (link, "Domingo")
    assert ana.groups.behind(roberto.group.link).state_of(roberto.group.link) == "rival"


def test_when_two_change_the_link_at_once_a_person_chooses_and_the_rest_follow():
    ana = founder()
    bia, caio = Phone().opens(ana), Phone().opens(ana)
    ana.group.change_link(), bia.group.change_link()
    caio.opens(bia)
    bia.opens(ana).group.move_to(ana.group.link)
    assert caio.opens(ana.opens(bia)).group.link == ana.group.link
    assert ana.group.replacement is None


def test_an_export_brings_a_newer_link_and_never_an_older_one():
    ana = founder()
    old, behind = Phone().opens(ana), Phone().opens(ana)
    link = ana.group.change_link()
    assert (ana.imports(old), ana.group.link) == (None, link)
    assert (behind.imports(ana)["link"], behind.group.link) == (str(link), link)


@pytest.mark.parametrize(
    ("name", "opponent", "is_ana"),
    [("Ana Maria", None, True), ("ana", BIA, True), ("Edu", None, False), ("Ana", ANA, False)],
    ids=["a stray row", "a like name", "a relative", "a namesake who has played her"],
)
def test_importing_my_old_phone_absorbs_my_new_row_but_not_a_relative(name, opponent, is_ana):
    old = founder()
    new = Phone().opens(old)
    new.group.me = new.group.ledger.members.add(name)
    if opponent:
        played(new.group.ledger, new.group.me, opponent)
    new.imports(old)
    assert (new.group.me == ANA, len(new.group.ledger.members.profiles())) == (is_ana, 4 if is_ana else 5)
    assert new.group.phone != old.group.phone
