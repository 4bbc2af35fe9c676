"""Every screen is whole at any size, passes axe, and takes a double tap as one. The screens are in tour/.

A usual run takes a sample of sizes, themes, controls and screens for axe. `build.py sweep` takes them all,
and so does a run of a few screens by name: PIFE_SCREENS=menu,keys.
"""

import importlib
import os
import re
from collections import defaultdict
from itertools import cycle
from pathlib import Path

import pytest
from playwright.sync_api import TimeoutError as Timeout

from tests.e2e.axe import RULES_OF_LOOKS, TAGS, TOP_LAYER, violations
from tests.e2e.visitor import Visitor

HERE = Path(__file__).parent
AREAS = sorted(file.stem for file in HERE.glob("tour/*.py"))
SCRIPTS = "".join((HERE / name).read_text(encoding="utf-8") for name in ("misfits.js", "taps.js"))
NAMED = [name for name in os.environ.get("PIFE_SCREENS", "").split(",") if name]
# Width, height and font. Those with a 16 px font are also tried in the large mode.
USUAL_SIZES = [(320, 450, 16), (750, 295, 16), (360, 512, 24)]
TIGHT_SIZES = [*USUAL_SIZES, (320, 260, 16), (360, 590, 16), (1280, 800, 16)]
# What scrolls has fewer ways to go wrong than a table.
SHEET_SIZES = [*USUAL_SIZES, (320, 260, 16), (1280, 800, 16), (320, 260, 24), (750, 295, 24), (360, 640, 32)]
# The least screen, phones under their bars and on their sides, and both sides of each change of layout.
TABLE_SIZES = [
    *USUAL_SIZES,
    *((320, height, 16) for height in (260, 436)),
    *((360, height, 16) for height in (512, 590)),
    (390, 664, 16),
    (548, 260, 16),
    (720, 600, 16),
    (1280, 800, 16),
    (360, 640, 20),
    (844, 390, 20),
    (1280, 800, 20),
    (360, 640, 24),
    (750, 295, 24),
    (720, 600, 24),
    (360, 640, 32),
]
PHONE = (360, 640)
LOOKS = [("dark", PHONE, TAGS), ("light", (1280, 800), RULES_OF_LOOKS)]
MEASURE = """(modes) => {
    const { dataset } = document.documentElement, was = dataset.largeIndex;
    const found = modes.map((mode) => {
        dataset.largeIndex = mode;
        return [misfits(), essentialSizes()];
    });
    dataset.largeIndex = was;
    return [[innerWidth, innerHeight, getComputedStyle(table).fontSize], ...found];
}"""


def screens_of(area):
    return importlib.import_module(f"tests.e2e.tour.{area}").SCREENS


def misfits(visitor, sizes):
    found = defaultdict(list)
    for width, height, font in sizes:
        visitor.window.resize(width, height, font)
        modes = ["off", "on"] if font == 16 else ["off"]
        window, (faults, usual), *enlarged = visitor.page.evaluate(MEASURE, modes)
        assert window == [width, height, f"{font}px"]
        for fault in faults:
            found[fault].append(f"{width}x{height} at {font}px")
        for faults, large in enlarged:
            shrunk = [it for it, size in usual.items() if large.get(it, 0) < size - 0.5 and height >= 450]
            faults += [f"{it} shrinks from {usual[it]:.1f} to {large.get(it, 0):.1f}" for it in shrunk]
            for fault in faults:
                found[fault].append(f"{width}x{height} large")
    return [f"{fault} ({', '.join(where)})" for fault, where in found.items()]


def axe_faults(visitor, looks):
    for theme, size, rules in looks:
        visitor.page.emulate_media(color_scheme=theme)
        visitor.window.resize(*size)
        yield from (f"{theme}: {fault}" for fault in violations(visitor.page, TOP_LAYER, rules))


def stray_taps(visitor, screen, tried, every_control):
    """Double-taps each control, or each kind of control, that is not yet in `tried`."""
    page, missed = visitor.page, []
    visitor.window.resize(*PHONE)
    outline = page.evaluate("taps.outline()")
    while found := page.evaluate("(given) => taps.next(...given)", [tried, every_control]):
        key, button, *spot = found
        tried.append(key)
        visitor.start_afresh()
        visitor.window.tap(*spot)
        visitor.wait_until_idle()
        if not page.evaluate("taps.wasPressed()"):
            # What the last button set off may have come late, and got in between.
            if key not in missed:
                missed.append(tried.pop())
                visitor.show(screen)
                continue
            yield f"the first tap missed {button}"
        visitor.window.tap(*spot)
        strays, now = page.evaluate("[taps.strays(), taps.outline()]")
        yield from (f"a second tap on {button} pressed {stray}" for stray in strays)
        if now[0] == outline[0] and not outline[1]:
            visitor.close_sheets()
        elif now != outline:
            visitor.show(screen)
    page.evaluate("taps.rest()")


@pytest.mark.parametrize("area", AREAS)
def test_every_screen(area, is_sweep, request):
    screens = [screen for screen in screens_of(area) if not NAMED or screen.name in NAMED]
    if not screens:
        pytest.skip("no screen of this area was named")
    is_sweep = is_sweep or bool(NAMED)
    fixtures = map(request.getfixturevalue, ("open_page", "relay"))
    visitor = Visitor(*fixtures, init_script=SCRIPTS, guarded=True)
    visitor.page.on("filechooser", lambda _: None)
    # Screens that differ only in the number of players have the same parts.
    distinct = {re.sub(r"\d+", "", screen.name): screen for screen in screens}.values()
    faults, tried, usual_sizes = [], [], cycle(USUAL_SIZES)

    def inspect(screen):
        visitor.show(screen)
        every_size = SHEET_SIZES if visitor.page.locator("dialog[open]").count() else TABLE_SIZES
        usual_size = next(usual_sizes)
        yield from misfits(visitor, every_size if is_sweep else TIGHT_SIZES if screen.tight else [usual_size])
        if screen in distinct:
            if is_sweep or usual_size == USUAL_SIZES[0]:
                yield from axe_faults(visitor, LOOKS if is_sweep else LOOKS[:1])
            yield from stray_taps(visitor, screen, tried, every_control=is_sweep)

    for screen in (it for it in screens if is_sweep or it.tight or it in distinct):
        try:
            for fault in inspect(screen):
                faults.append(f"{screen.name}: {fault}")
        except Timeout as error:
            faults.append(f"{screen.name}: {error}")
    assert not faults, "\n".join(faults)
    assert tried


def test_screens_have_names_of_their_own_and_few_are_tight():
    screens = [screen for area in AREAS for screen in screens_of(area)]
    names = [screen.name for screen in screens]
    assert len(set(names)) == len(names)
    assert set(NAMED) <= set(names)
    assert sum(screen.tight for screen in screens) <= 10
