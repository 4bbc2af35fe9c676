"""A group, from one Sunday to the next. See also tests/room and tests/node/friends."""

from playwright.sync_api import expect

from tests.e2e.friends import RELAY_DOWN, finish_round, invitation_of, open_table, seat, waiting
from tests.e2e.screens import SCREENS, Visitor
from tests.e2e.table import sit

NOTE_PERSIST = (
    "if (navigator.storage) navigator.storage.persist = async () => (window.askedToPersist = true);"
)
READ_ROWS = "(rows) => rows.map(({ dataset }) => [dataset.person, +dataset.matches, +dataset.rounds])"


def standings(table):
    expect(table["standings"]).to_be_visible()
    return table["standings"].locator("[data-person]").evaluate_all(READ_ROWS)


def test_a_named_table_keeps_its_link_its_standings_and_its_rules_without_its_founder(open_page, site, relay):
    rules = "cacheta,lives=1"
    dona = open_table(open_page, f"friends=2&seats=6&rules={rules}&relays={relay.url}", rules)
    dona["host-name"].fill("Dona")
    link = invitation_of(dona)
    dona["keep-group"].click()
    expect(dona["problem"]).to_contain_text("a name is needed")
    dona["group-name"].fill("  <i>Domingo</i> ")
    dona["keep-group"].click()
    expect(dona["lobby"].locator("h2")).to_have_text("<i>Domingo</i>")
    assert invitation_of(dona) == link
    ana, bia = seat(open_page, dona, "Ana", "Bia", init_script=NOTE_PERSIST)
    dona["start-table"].click()
    finish_round([dona, ana, bia])
    for guest in (ana, bia):
        expect(guest["fair-deal"]).to_have_attribute("data-verified", "yes")
    expect(ana["ending-standings"]).to_contain_text("<i>Domingo</i>")
    dona["open-people"].click()
    dona["leave-table"].click()
    dona["close-table"].click()
    for member in (ana, bia):
        expect(waiting(member, "closed")).to_be_visible()
        member["rematch"].click()
    rows = standings(ana)
    assert sorted(name for name, _, _ in rows) == ["Ana", "Bia", "Dona"] and standings(bia) == rows
    assert ana.page.evaluate("window.askedToPersist")

    # With no relay, and from the front door.
    open_page.allow(RELAY_DOWN)
    relay.kill()
    ana.page.goto(site.url)
    ana["link-group"].click()
    assert standings(ana) == rows
    ana["open-group"].click()
    ana["strike"].click()
    ana["yes"].click()
    expect(ana["struck-by"]).to_have_text("Struck out by Ana")
    ana["member"].filter(has_text="Bia").click()
    ana["member-name"].fill("Tia Bia")
    ana["save-name"].click()
    expect(ana["period-standings"]).to_contain_text("Tia Bia")
    ana.close()

    relay.start()
    for member in (ana, bia):
        member.page.reload()
    bia["open-table"].click()
    expect(bia["lobby-rules"]).to_contain_text("Cacheta")
    expect(waiting(ana, "first-deal")).to_contain_text("Waiting for Tia Bia to deal")
    bia["open-group"].click()
    expect(bia["struck-by"]).to_have_text("Struck out by Ana")

    ana["open-group"].click()
    ana["change-link"].click()
    ana["yes"].click()
    expect(ana.notice("new-link")).to_be_attached()
    assert invitation_of(ana) != link
    expect(ana["past-match"]).to_have_count(1)
    ana["leave-group"].click()
    ana["yes"].click()
    expect(ana["group-screen"]).to_have_count(0)
    assert not [key for key in ana.page.evaluate("Object.keys(localStorage)") if ":group:" in key]


def test_a_match_with_real_cards_counts_in_a_group_which_an_export_takes_to_a_new_phone(open_page, relay):
    old = Visitor(open_page, relay, "en")
    old.show(next(screen for screen in SCREENS if screen.name == "counting a match"))
    old.page.select_option("[name=member-0]", label="Vovó")
    old["count-it"].click()
    expect(old["past-match"].filter(has_text="Seu Antônio")).to_contain_text("#1 Vovó")
    expect(old["group-screen"]).to_contain_text("16 matches")
    old.close()
    expect(old.open("backup")).to_contain_text("The file also opens your groups")
    with old.page.expect_download() as download:
        old["export"].click()

    new = sit(open_page, f"deal=7&relays={relay.url}")
    new.open("backup")
    new["import"].set_input_files(download.value.path())
    expect(new["confirm-screen"]).to_contain_text("Domingo na vó, with its link and 16 matches")
    new["yes"].click()
    expect(new["backup-screen"]).to_have_count(0)
    new["menu"].click()
    new["open-friends"].click()
    new["waiting-group"].click()
    assert "Seu Antônio" in [name for name, _, _ in standings(new)]
