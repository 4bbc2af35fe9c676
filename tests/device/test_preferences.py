"""The page's preferences in an import."""

import json

from tests.support.protocol import PAGE, Client, as_file


def browser(**chosen):
    return Client(documents={"page": json.dumps(json.loads(PAGE) | chosen)})


def stored(client):
    return json.loads(client.documents["page"])


def test_an_import_adds_saved_rules_and_settings_and_undoes_no_choice_that_was_made_here():
    mine = browser(settings={"theme": "light", "sound": "off"}, families=[{"name": "Vó", "rules": "cacheta"}])
    families = [{"name": "vo", "rules": "pifpaf"}, {"name": "Casa", "rules": "cacheta"}]
    file = browser(settings={"theme": "dark", "sound": "on", "unknown": "on"}, families=families).export()
    assert mine.import_file(file)[-1]["added"] == {"saved-rules": 1, "settings": 1}
    assert stored(mine)["settings"] == {"theme": "light", "sound": "on"}
    assert [tuple(saved.values()) for saved in stored(mine)["families"]] == [
        ("Vó", "cacheta"),
        ("vo 2", "pifpaf"),
    ]
    before = mine.documents["page"]
    assert (mine.import_file(file)[-1]["added"], mine.documents["page"]) == ({}, before)


def test_saved_rules_that_do_not_fit_are_set_aside_and_none_of_this_browsers_gives_way():
    families = [{"name": str(lives), "rules": f"lives={lives}"} for lives in range(12)]
    mine, beach = browser(families=families), [{"name": "Praia", "rules": "pifpaf"}]
    assert mine.import_file(browser(families=beach).export())[-1]["replaced"] == {"saved-rules": 1}
    assert (stored(mine)["families"], json.loads(mine.set_aside["page"])["families"]) == (families, beach)


def test_the_order_of_a_hand_comes_only_with_its_game():
    theirs = browser(orders={"match": "theirs", "daily": "theirs"}).start()
    mine = browser(orders={"match": "mine", "daily": "mine"})
    mine.import_file(theirs.export())
    assert stored(mine)["orders"] == {"match": "theirs", "daily": "mine"}


def test_settings_are_written_again_after_the_page_has_changed_them_back():
    mine, file = browser(), browser(settings={"theme": "dark"}).export()
    for _ in range(2):
        mine.documents["page"] = PAGE
        mine.import_file(file)
        assert stored(mine)["settings"]["theme"] == "dark"


def test_settings_from_a_newer_version_are_refused_as_that():
    assert Client().refusal("inspect", file=as_file(browser(version=99).export())) == "newer"


def test_settings_that_the_page_could_not_read_back_or_export_are_refused():
    assert Client().refusal("inspect", file=as_file('{"version":1,"settings":{"theme":NaN}}')) == "not-json"
    mine, theirs = (browser(families=[{"name": name * 15_000, "rules": name}]) for name in "ab")
    assert mine.refusal("inspect", file=as_file(theirs.export())) == "too-large"
