"""The files at the root of the site: one page for each folder in site/locales, and the manifest.

Each page also carries the other languages, so that switching needs no request.
"""

import json
import re
from html import escape
from pathlib import Path

from tools.page.art import card_sprite
from tools.page.reading import Language

SITE = Path(__file__).parents[2] / "site"
DEFAULT_LANGUAGE = "en"
_FELT = "#0d3b2b"
_PART = re.compile(r'<div data-part="(\w+)">(.*?)</div><!-- part -->', re.DOTALL)


def render_pages(head: str, assets: str, site_url: str = "", site: Path = SITE) -> dict[str, str]:
    """`head` loads the scripts and styles, and `assets` is the path of the folder with the icons."""
    template = (site / "index.html").read_text(encoding="utf-8")
    examples = json.loads((site / "examples.json").read_text(encoding="utf-8"))
    languages = [Language(folder, examples) for folder in sorted((site / "locales").iterdir())]
    strings = json.dumps(
        {one.code: one.strings for one in languages}, ensure_ascii=False, separators=(",", ":")
    )
    blocks = {
        "head": head,
        "assets": assets,
        "site-url": escape(site_url.rstrip("/") + "/") if site_url else "",
        "felt": _FELT,
        "sprite": card_sprite(),
        "strings": strings.replace("<", "\\u003c"),
        "languages": "".join(map(_link, languages)),
    }
    files = {}
    for language in languages:
        translations = "".join(
            f'<template data-for="{name}" lang="{other.code}">{other.fill(part, blocks)}</template>'
            for other in languages
            if other is not language
            for name, part in _PART.findall(template)
        )
        page = language.fill(template, blocks | {"code": language.code, "translations": translations})
        files[_file_name(language)] = re.sub(r"\n\s+", "\n", page.replace("<!-- part -->", ""))
        if language.code == DEFAULT_LANGUAGE:
            files["manifest.webmanifest"] = _manifest(language, assets)
    return files


def _file_name(language: Language) -> str:
    return "index.html" if language.code == DEFAULT_LANGUAGE else f"{language.code}.html"


def _link(language: Language) -> str:
    code, name = language.code, escape(language.strings["language"])
    return f'<a href="{_file_name(language)}" lang="{code}" hreflang="{code}">{name}</a>'


def _manifest(language: Language, assets: str) -> str:
    icons = [
        ("icon-192.png", 192, "any"),
        ("icon-512.png", 512, "any"),
        ("icon-maskable.png", 192, "maskable"),
    ]
    return json.dumps(
        {
            "name": "Pife",
            "short_name": "Pife",
            "description": language.strings["page.description"],
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": _FELT,
            "theme_color": _FELT,
            "icons": [
                {"src": assets + name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
                for name, size, purpose in icons
            ],
        }
    )
