"""What phones and their browsers do to a page: Back, stray taps, sleep, forced dark and translation."""

import base64
import json

import pytest
from playwright.sync_api import expect

from tests.e2e.table import PHONE, Table, sit

WAKE_LOCK = """{
    const locks = [];
    const request = async () => {
        locks.push({ released: false, async release() { this.released = true; } });
        return locks.at(-1);
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    window.locksHeld = () => locks.filter((lock) => !lock.released).length;
    window.endLocks = () => locks.forEach((lock) => lock.release());
}"""
# As Chrome's does, but with no regard for translate="no".
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    texts.filter((text) => !text.parentElement.closest("font, script, option")).forEach((text, at) => {
        const font = document.createElement("font");
        font.appendChild(document.createElement("font")).textContent = text.data;
        if (at % 2) text.replaceWith(font);
        else { text.before(font); text.remove(); }
    });
}"""
SHADES = """async (png) => {
    const bytes = Uint8Array.from(atob(png), (char) => char.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return [...data].filter((_, at) => at % 4 === 1).sort((a, b) => a - b);
}"""
IN_APP = """
delete Navigator.prototype.serviceWorker;
delete Navigator.prototype.clipboard;
document.addEventListener("copy", () => { window.copied = document.activeElement.value; });
navigator.canShare = ({ files }) => files.every(({ type }) => type === "text/plain");
navigator.share = async ({ files: [file] }) => { window.sent = [file.name, await file.text()]; };
"""


def press_back(page):
    page.evaluate("history.back()")


def test_back_undoes_one_thing_at_a_time_and_only_then_leaves(open_page, site):
    page = open_page("NOTICES.txt", reading=True, allow_errors=["favicon"], reduced_motion="reduce", **PHONE)
    page.goto(f"{site.url}?deal=7&pace=instant")
    table, sheets = Table(page), page.locator("dialog")
    table.play_round()

    table.open("settings")
    press_back(page)
    expect(sheets).to_have_count(0)
    page.go_forward()
    expect(sheets).to_have_count(0)

    table.open("rules")
    table["open-how-to-play"].click()
    expect(table["table"]).not_to_be_in_viewport()
    press_back(page)
    expect(table["result"]).to_be_in_viewport()

    table.open("rules")
    table["open-lesson"].click()
    expect(table["prompt"]).to_contain_text("Tap the stock")
    press_back(page)
    expect(table["result"]).to_be_visible()

    table["review"].click()
    table["replay"].click()
    table["share-round"].click()
    link = table["link"].input_value()
    press_back(page)
    expect(sheets).to_have_count(0)
    expect(table["story"]).to_be_visible()
    press_back(page)
    expect(table["result"]).to_be_visible()

    page.goto(link)
    expect(table["story"]).to_be_visible()
    page.reload()
    expect(table["story"]).to_be_visible()
    press_back(page)
    expect(table["result"]).to_be_visible()
    assert page.url == site.url

    # Sheets that were closed by hand cost no extra presses.
    for _ in range(2):
        table.open("settings")
        table.close()
    press_back(page)
    page.wait_for_url("**/NOTICES.txt")


def test_a_stray_tap_closes_only_a_sheet_with_nothing_to_lose(open_page):
    table = sit(open_page, "deal=7", reading=True)

    def stays_open_after_a_stray_tap(sheet):
        table.page.mouse.click(5, 5)
        return sheet.is_visible()

    assert not stays_open_after_a_stray_tap(table.open("new-game"))
    sheet = table.open("new-game")
    sheet.locator("input[type=radio]:not(:checked)").first.check()
    assert stays_open_after_a_stray_tap(sheet)
    table.close()
    table["checker"].click()
    table["pick-AS"].click()
    assert stays_open_after_a_stray_tap(table["checker-screen"])


def test_the_screen_stays_awake_while_someone_is_playing_a_round(open_page):
    table = sit(open_page, "deal=7", init_script=WAKE_LOCK)
    page = table.page

    def expect_locks(count):
        page.wait_for_function("(count) => locksHeld() === count", arg=count)

    expect_locks(1)
    page.evaluate(
        "endLocks(); document.dispatchEvent(new Event('visibilitychange'))"
    )  # back from another app
    expect_locks(1)
    table.play_round()
    expect_locks(0)
    page.clock.install()
    table["next-round"].click()
    table.wait("draw")
    expect_locks(1)
    page.clock.fast_forward("11:00")
    expect_locks(0)
    table.move()
    expect_locks(1)


@pytest.mark.sweep
def test_cards_stay_dark_on_white_when_the_browser_forces_dark(open_page):
    table = sit(open_page, "deal=7", painted=True, color_scheme="dark")
    table.page.context.new_cdp_session(table.page).send(
        "Emulation.setAutoDarkModeOverride", {"enabled": True}
    )
    card = next(table.card(name) for name in table.hand() if name[-1] in "SC" and name[0].isdigit())
    for theme in ("light", "dark", "auto"):
        table.set("theme", theme)
        shades = table.page.evaluate(SHADES, base64.b64encode(card.screenshot()).decode())
        paper, ink = shades[len(shades) // 2], shades[len(shades) // 25]
        assert paper > 230 and ink < 70, theme


@pytest.mark.sweep
def test_a_translated_table_goes_on_saying_what_an_untranslated_one_says(open_page):
    plain, translated = tables = [sit(open_page, "deal=7&rules=cacheta") for _ in range(2)]

    def expect_same():
        # Not the hidden fallback beside it, whose words depend on how long the page took to load.
        assert translated.page.text_content(".live") == plain.page.text_content(".live")
        translated.page.evaluate(TRANSLATE)

    while {table.wait() for table in tables} != {"over"}:
        expect_same()
        for table in tables:
            table.move()
    expect_same()
    sheets = [table.open("new-game") for table in tables]
    for preset in ("base", "pifpaf"):
        translated.page.evaluate(TRANSLATE)
        for sheet in sheets:
            tile, before = sheet.locator(f"[name=preset][value={preset}]"), sheet.text_content()
            tile.check()
            # The sheet follows only once Python has said what the rules come to.
            expect(sheet).not_to_have_text(before)
            expect(tile).to_be_checked()
        expect(sheets[1]).to_have_text(sheets[0].text_content())
    assert sheets[1].locator("h2 font").count(), "what did not change stays translated"


def test_inside_another_app_a_game_moves_out_by_sharing_or_pasting(open_page):
    inside = sit(open_page, "deal=7&lang=pt", init_script=IN_APP, timezone_id="America/Sao_Paulo", **PHONE)
    inside.move()
    inside.wait("discard")
    inside["menu"].click()
    expect(inside["menu-screen"]).to_contain_text("Aqui o jogo precisa de internet")
    inside["open-backup"].click()
    expect(inside["backup-screen"]).to_contain_text("exporte aqui e importe lá")
    inside.page.clock.set_fixed_time("2027-01-01T01:30:00Z")  # still New Year's Eve in São Paulo
    with inside.page.expect_download() as download:
        inside["export"].click()
    assert download.value.suggested_filename == "pife-2026-12-31.json"
    inside["export-as-text"].click()
    inside["send"].click()
    name, text = inside.page.wait_for_function("() => window.sent").json_value()
    assert (name, json.loads(text)["format"]) == ("pife-2026-12-31.txt", "pife-export")
    inside["copy"].click()
    expect(inside["share-screen"]).to_contain_text("Copiado")
    assert inside.page.evaluate("window.copied") == text

    outside = sit(open_page, "deal=8", **PHONE)
    outside.open("backup")
    outside["paste"].click()
    outside["import-text"].fill(text[:200])
    outside["import-pasted"].click()
    expect(outside["problem"]).to_contain_text("Nothing was imported")
    outside["import-text"].fill(f"[21:03] Ana: {text}\n")
    outside["import-pasted"].click()
    outside["yes"].click()
    outside.wait("discard")
    assert outside.hand() == inside.hand()

    # The settings came too, so a link from here now previews in Portuguese.
    outside.play_round()
    outside["review"].click()
    outside["replay"].click()
    outside["share-round"].click()
    assert "/pife/pt-BR.html#round=" in outside["link"].input_value()
