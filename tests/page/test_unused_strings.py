"""No string outlives the code that showed it."""

import re
from functools import cache
from operator import itemgetter

from tests.page.test_words import ROOT, found, strings

# A key that is put together, as in `rule.${option}.help` or f"rank.{rank}".
SLOT = r"\$?\{[^{}]*\}"
TEMPLATE = rf"""(?:`|\bf["'])((?:[\w.=-]|{SLOT})+)[`"']"""
QUOTED = r"""["']([\w.=-]+)["']"""


def fits(form, text, can_fill):
    """`form` is the parts of a template that lie around its slots."""
    first, *rest = form
    if not (rest and text.startswith(first) and text.endswith(rest[-1])):
        return not rest and text == first
    cuts = ((text[len(first) : end], text[end:]) for end in range(len(first), len(text) + 1))
    return any(fits(rest, after, can_fill) and (not slot or can_fill(slot)) for slot, after in cuts)


def forms_in(source):
    forms = (re.split(SLOT, template) for template in re.findall(TEMPLATE, source))
    return [form for form in forms if len(form) > 1 and re.search("[a-z]", "".join(form))]


def unused(keys, scripts, python):
    """A script uses a key that it has whole, or can make from a template and words in the code."""
    whole = set(re.findall(QUOTED, "".join(scripts)))
    codes = whole | {*re.findall(QUOTED, python), *re.findall(r"(?m)^    (\w+): ", python)}
    # A script's template that starts no key makes a part of one.
    parts = [it for it in forms_in("".join(scripts)) if not any(key.startswith(it[0]) for key in keys)]
    code_forms = forms_in(python) + parts

    @cache
    def is_code(text):
        is_plain = text.isdigit() or set(text.split("=")) <= codes
        return is_plain or any(fits(form, text, codes.__contains__) for form in code_forms)

    used = set(whole)
    for script in scripts:
        own = set(re.findall(r"\w[\w-]*", script))
        for form in filter(itemgetter(0), forms_in(script)):
            used |= {key for key in keys if fits(form, key, lambda it, own=own: it in own or is_code(it))}
    # A template that starts with a slot adds an ending to a key.
    endings = [form for form in forms_in("".join(scripts)) if not form[0]]
    return sorted(
        key for key in set(keys) - used if not any(fits(it, key, used.__contains__) for it in endings)
    )


def read(*patterns):
    return [file.read_text(encoding="utf-8") for pattern in patterns for file in ROOT.glob(pattern)]


def test_every_string_is_used():
    in_pages = found(r"\{\{([\w.=-]+)\}\}", "site/**/*.html")
    # tools/page/pages.py takes the fallback's by their prefix.
    keys = [key for key in strings("en") if key not in in_pages and not key.startswith("fallback.")]
    scripts = read("site/js/**/*.js", "tools/page/*.py")
    scripts = [re.sub(r"confirm\(`(.*?)`", r"`\1.title` `\1.text` `\1.yes` `\1.no`", it) for it in scripts]
    assert unused(keys, scripts, "\n".join(read("pife_core/**/*.py"))) == []


def test_a_template_does_not_excuse_a_key_that_nothing_would_fill_it_with():
    scripts = ['t("new"); ask("leave")', "const name = rules; t(`menu.${name}`)", "t(`${key}.title`)"]
    used = ["new", "menu.rules", "menu.draw", "leave.title"]
    gone = ["menu.gone", "old", "old.title"]
    assert unused(used + gone, scripts, 'PHASE = "draw"') == gone
