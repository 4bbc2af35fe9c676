"""The files at the root of the site: a page and a manifest for each folder in site/locales.

A page carries its own language's text. Each language is also a module, with the table's strings, which a page
fetches when it needs them.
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
_COMMENT = re.compile(r"<!--.*?-->")
_PART = re.compile(r'<div data-part="(\w+)">(.*?)</div><!-- part -->', re.DOTALL)


def render_pages(head: str, assets: str, site_url: str = "", site: Path = SITE) -> dict[str, str]:
    """`head` loads the scripts and styles, and `assets` is the path of the folder with the icons."""
    template, languages = _read(site)
    root = escape(site_url.rstrip("/") + "/") if site_url else ""
    blocks = {
        "head": head,
        "assets": assets,
        "site-url": root,
        "fallback-words": _json({one.code: _fallback_words(one) for one in languages}),
        "felt": _FELT,
        "sprite": card_sprite(),
        "languages": "".join(map(_link, languages)),
        "language-names": _json({one.code: one.strings["language"] for one in languages}),
    }
    files = {}
    for language in languages:
        own = {
            "code": language.code,
            "addresses": _addresses(language, languages, root),
            "manifest": _manifest_name(language),
        }
        page = language.fill(template, blocks | own)
        files[_file_name(language)] = _unindented(_COMMENT.sub("", page))
        files[_manifest_name(language)] = _manifest(language, assets)
    return files


def render_not_found(head: str, site_url: str = "", site: Path = SITE) -> str:
    """404.html, in every language at once. `head` holds its script."""
    _, languages = _read(site)
    root = escape(site_url.rstrip("/") + "/") if site_url else "./"
    ways_back = (
        f'<p lang="{one.code}">{escape(one.strings["not-found.text"])} '
        f'<a href="{root}{_file_name(one)}">{escape(one.strings["reading.to-table"])}</a></p>'
        for one in languages
    )
    blocks = {"code": DEFAULT_LANGUAGE, "head": head, "ways-back": "".join(ways_back)}
    page = languages[0].fill((site / "404.html").read_text(encoding="utf-8"), blocks)
    return _unindented(_COMMENT.sub("", page))


def language_modules(site: Path = SITE) -> dict[str, str]:
    """By file name. site/js/services/language.js reads them."""
    template, languages = _read(site)
    blocks = {"languages": "".join(map(_link, languages))}
    modules = {}
    for language in languages:
        parts = {name: _unindented(language.fill(part, blocks)) for name, part in _PART.findall(template)}
        pack = _json(
            {"strings": language.first_strings, "parts": parts, "manifest": _manifest_name(language)}
        )
        modules[f"language-{language.code}.js"] = f"export default {pack};"
        modules[f"later-{language.code}.js"] = f"export default {_json(language.later_strings)};"
    return modules


def _read(site: Path) -> tuple[str, list[Language]]:
    examples = json.loads((site / "examples.json").read_text(encoding="utf-8"))
    languages = [Language(folder, examples) for folder in sorted((site / "locales").iterdir())]
    return (site / "index.html").read_text(encoding="utf-8"), languages


def _fallback_words(language: Language) -> dict[str, str]:
    """For site/js/fallback.js."""
    return {
        key.removeprefix("fallback."): text
        for key, text in language.strings.items()
        if key.startswith("fallback.") and key != "fallback.no-script"
    }


def _addresses(language: Language, languages: list[Language], root: str) -> str:
    """For link previews and search engines, which take only whole addresses."""
    if not root:
        return ""
    urls = {one.code: root + _file_name(one).removesuffix("index.html") for one in languages}
    others = (f'<link rel="alternate" hreflang="{code}" href="{url}">' for code, url in urls.items())
    return f'<meta property="og:url" content="{urls[language.code]}">{"".join(others)}'


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("</script", "<\\/script")


def _unindented(html: str) -> str:
    return re.sub(r"\n\s+", "\n", html)


def _file_name(language: Language) -> str:
    return "index.html" if language.code == DEFAULT_LANGUAGE else f"{language.code}.html"


def _manifest_name(language: Language) -> str:
    return "manifest.webmanifest" if language.code == DEFAULT_LANGUAGE else f"{language.code}.webmanifest"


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
            "lang": language.code,
            "name": language.strings["page.title"],
            "short_name": "Pife",
            "description": language.strings["page.description"],
            # The same in every language, because browsers tell apps apart by it.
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
