"""What lint keeps out of the page, and CSS that the oldest browsers in the README would drop."""

import re

import pytest

from tools.layers import violations
from tools.project import ROOT

# esbuild cannot rewrite these, and a browser that lacks a selector drops the whole rule.
TOO_NEW = {
    r":has\(": "Firefox 121",
    r"\b(un)?safe (center|start|end|flex-)": "Chrome 115 and Safari 17.6",
    r"\bsubgrid\b": "Chrome 117",
    r"\blight-dark\(": "Chrome 123",
    r"@starting-style|@scope|@property": "Firefox 128 or later",
    r"@container[^{]*style\(": "Safari 18",
    r"\dr?lh\b": "Firefox 120",
}


@pytest.mark.parametrize("pattern", TOO_NEW)
def test_no_style_is_newer_than_the_supported_browsers(pattern):
    found = [
        f"{file.relative_to(ROOT)}:{number}"
        for file in sorted((ROOT / "site").rglob("*.css"))
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), start=1)
        if re.search(pattern, line) and not line.lstrip().startswith(("/*", "*"))
    ]
    assert not found, f"This needs {TOO_NEW[pattern]}"


def test_an_import_from_a_higher_layer_is_refused_even_for_a_type_and_so_is_a_circle(tmp_path):
    sources = {
        "main.js": 'import "./app/one.js";',
        "app/one.js": 'import {\n  two,\n} from "./two.js";',
        "app/two.js": 'export { one } from "./one.js";',
        "scenes/table/fine.js": 'import { low } from "../../services/low.js";\nimport "lit-html";',
        "services/low.js": '/** @typedef {typeof import("../app/one.js").one} One */',
        "screens/late.js": 'const open = () => import("../scenes/table/fine.js");',
        "board/typed.js": '/** @import { Low } from "../services/low.js" */',
        "relay/sideways.js": 'import "../board/typed.js";',
        "stray/new.js": "",
    }
    for name, text in sources.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert list(violations(tmp_path)) == [
        "board/typed.js imports services/low.js, which is not below it",
        "relay/sideways.js imports board/typed.js, which is not below it",
        "screens/late.js imports scenes/table/fine.js, which is not below it",
        "services/low.js imports app/one.js, which is not below it",
        "stray/new.js is in no layer",
        "These import each other: app/one.js, app/two.js",
    ]
