"""The page's text, checked without a browser."""

import json
import re
import shutil
from pathlib import Path
from typing import get_args

import pytest

from pife_core.actions import parse_action
from pife_core.bots import LEVELS
from pife_core.bots.tempers import TEMPERS
from pife_core.coach import Fault
from pife_core.coach.facts import FactKind
from pife_core.device.statistics import OPPONENTS
from pife_core.rules import CHOICES, PRESETS, Rules
from pife_core.table import lesson
from tools.page import language_modules, render_pages

ROOT = Path(__file__).parents[2]
SITE = ROOT / "site"
LANGUAGES = sorted(folder.name for folder in (SITE / "locales").iterdir())


def strings(language):
    files = [json.loads(file.read_text(encoding="utf-8")) for file in SITE.glob(f"locales/{language}/*.json")]
    merged = {key: entry for file in files for key, entry in file.items()}
    assert len(merged) == sum(map(len, files)), "a key is in two files"
    return merged


def found(pattern, *globs):
    files = [path for glob in globs for path in ROOT.glob(glob)]
    return {match for path in files for match in re.findall(pattern, path.read_text(encoding="utf-8"))}


def slots(entry):
    return set(re.findall(r"\{\w+\}|\[\w+\]", entry if isinstance(entry, str) else entry["other"]))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_string_with_the_same_slots(language):
    assert {key: slots(entry) for key, entry in strings(language).items()} == {
        key: slots(entry) for key, entry in strings("en").items()
    }
    blocks = r'\{\{>[\w-]+\}\}|id="[\w-]+"'
    assert found(blocks, f"site/locales/{language}/*.html") == found(blocks, "site/locales/en/*.html")
    letters = [text for key, text in strings(language).items() if re.fullmatch(r"key\.[\w-]+", key)]
    assert len(letters) == len(set(letters))


def test_every_key_that_the_page_names_has_a_string():
    named = found(r'\b(?:t|rich)\(\s*"([\w.=-]+)"', "site/js/**/*.js")
    assert len(named) > 100
    assert named - set(strings("en")) == set()


def test_every_code_that_python_can_send_has_a_string():
    raised = r'(?:Error|_refusal)\(\s*"([a-z-]+)",'
    packages = {path.name for path in ROOT.glob("pife_core/*/")} - {"cli"}
    codes = found(raised, "pife_core/*.py", *(f"pife_core/{package}/**/*.py" for package in packages))
    assert len(codes) > 25
    wanted = {f"error.{code}" for code in codes}
    wanted |= {
        f"rule.{option}={value}{end}"
        for option in CHOICES
        for value in CHOICES[option]
        for end in ("", ".help")
    }
    wanted |= {f"rule.{option}" for option in Rules._fields} | {f"preset.{name}" for name in PRESETS}
    examples = json.loads((SITE / "examples.json").read_text(encoding="utf-8"))["house"]
    wanted |= {f"rule.{setting}.example" for setting in examples if "captioned" in examples[setting]}
    wanted |= {f"coach.{kind}" for kind in get_args(FactKind)}
    wanted |= {f"review.{fault}" for fault in get_args(Fault) if fault != "fine"}
    wanted |= {f"temper.{temper}{end}" for temper in TEMPERS for end in ("", ".help")}
    wanted |= {f"level.{level}" for level in LEVELS} | {f"opponents.{who}" for who in OPPONENTS}
    assert wanted - set(strings("en")) == set()


def test_the_guided_hand_names_the_card_that_it_wants_discarded():
    for step in range(1, len(lesson.MOVES), 4):
        last_card_named = re.findall(r"\[(\w+)\]", strings("en")[f"lesson.{step}"])[-1]
        assert parse_action(f"discard {last_card_named}") == lesson.MOVES[step]


def test_a_further_language_needs_only_its_own_folder(tmp_path):
    site = shutil.copytree(SITE, tmp_path / "site")
    spanish = shutil.copytree(site / "locales" / "en", site / "locales" / "es")
    for file in spanish.glob("*.json"):
        file.unlink()
    (spanish / "strings.json").write_text(
        json.dumps(strings("en") | {"language": "Español", "table": "La mesa"})
    )
    pages = render_pages("", "shell/", site=site)
    assert 'aria-label="La mesa"' in pages["es.html"]
    assert '<a href="es.html" lang="es" hreflang="es">Español</a>' in pages["index.html"]
    assert "La mesa" in language_modules(site)["language-es.js"]
    assert "La mesa" not in pages["index.html"]


def test_each_page_previews_in_its_own_language_under_its_own_address():
    pages = render_pages("", "shell/", "https://example.org/pife")
    for name, code, address in (("index.html", "en", ""), ("pt-BR.html", "pt-BR", "pt-BR.html")):
        preview = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)"', pages[name]))
        assert preview["url"] == f"https://example.org/pife/{address}"
        assert preview["title"] == strings(code)["page.title"]


def test_each_page_has_a_manifest_in_its_language_and_all_are_one_app():
    pages = render_pages("", "shell/")
    for name, code in (("index.html", "en"), ("pt-BR.html", "pt-BR")):
        manifest = json.loads(pages[re.search(r'rel="manifest" href="([^"]+)"', pages[name])[1]])
        assert (manifest["lang"], manifest["description"]) == (code, strings(code)["page.description"])
        assert manifest["start_url"] == "./"
