"""What lint keeps out of the page, and CSS that the oldest browsers in the README would drop."""

import re
import shutil
import subprocess

import pytest

from tools.project import ROOT, node_tool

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


def test_lint_fails_on_an_import_from_a_higher_layer_and_on_a_cycle(tmp_path):
    imports = {
        "board/up.js": "../services/low.js",
        "services/low.js": "../app/top.js",
        "friends/transport/up.js": "../ui/fine.js",
        "friends/ui/fine.js": "../../services/low.js",
        "screens/deep.js": "../friends/ui/fine.js",
        "app/one.js": "./other.js",
        "app/other.js": "./one.js",
    }
    for name, target in {**imports, "app/top.js": None}.items():
        file = tmp_path / "site" / "js" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        first = f'import {{ value as theirs }} from "{target}";' if target else "const theirs = 1;"
        file.write_text(f"{first}\n\nexport const value = () => theirs;\n")
    for name in ("biome.json", "package.json", ".gitignore"):
        shutil.copy(ROOT / name, tmp_path)
    done = subprocess.run(
        [node_tool("biome"), "lint", "--reporter=github"], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert set(re.findall(r"title=lint/\w+/(\w+),file=[^,]*site/js/([\w/.]+)", done.stdout)) == {
        ("noRestrictedImports", "board/up.js"),
        ("noRestrictedImports", "services/low.js"),
        ("noRestrictedImports", "friends/transport/up.js"),
        ("noRestrictedImports", "screens/deep.js"),
        ("noImportCycles", "app/one.js"),
        ("noImportCycles", "app/other.js"),
    }
