"""The notices and licence texts that go out with the site."""

import zipfile

from tools.builder.python_files import MICROPIP, download_wheels
from tools.project import NODE_MODULES, ROOT

# Pyodide's package carries no licence of anything inside it, so those texts are kept here.
_KEPT = ROOT / "tools" / "builder" / "licences"

LICENCE_FILES = {
    "Pife": ROOT / "LICENSE",
    "CPython": _KEPT / "python.txt",
    "Code that CPython took in": _KEPT / "python-parts.txt",
    "Emscripten": _KEPT / "emscripten.txt",
    "musl": _KEPT / "musl.txt",
    "node-lz4": _KEPT / "node-lz4.txt",
    "Expat": _KEPT / "expat.txt",
    "libffi": _KEPT / "libffi.txt",
    "mpdecimal": _KEPT / "mpdecimal.txt",
    "HACL*": _KEPT / "hacl.txt",
    "mimalloc": _KEPT / "mimalloc.txt",
    "zlib": _KEPT / "zlib.txt",
    "bzip2": _KEPT / "bzip2.txt",
    "error-stack-parser": _KEPT / "error-stack-parser.txt",
    "stackframe": _KEPT / "stackframe.txt",
    "lit-html": NODE_MODULES / "lit-html" / "LICENSE",
    "nostr-tools": NODE_MODULES / "nostr-tools" / "LICENSE",
    "@noble/ciphers": NODE_MODULES / "@noble" / "ciphers" / "LICENSE",
    "@noble/curves": NODE_MODULES / "@noble" / "curves" / "LICENSE",
    "@noble/hashes": NODE_MODULES / "@noble" / "hashes" / "LICENSE",
    "@scure/base": NODE_MODULES / "@scure" / "base" / "LICENSE",
    "uqr": NODE_MODULES / "uqr" / "LICENSE",
    "Young Serif": NODE_MODULES / "@fontsource" / "young-serif" / "LICENSE",
    "Card faces": NODE_MODULES / "@letele" / "playing-cards" / "LICENSE",
    "Portraits": NODE_MODULES / "@dicebear" / "open-peeps" / "LICENSE",
}


def notices_text() -> str:
    texts = {work: file.read_text(encoding="utf-8") for work, file in LICENCE_FILES.items()}
    # Pyodide's package has no copy of its licence. micropip has the same one.
    with zipfile.ZipFile(download_wheels(MICROPIP)[0]) as wheel:
        name = next(name for name in wheel.namelist() if name.endswith(".dist-info/licenses/LICENSE"))
        texts["Pyodide and micropip"] = wheel.read(name).decode()
    sections = (f"# Licence: {work}\n\n{text.strip()}\n" for work, text in texts.items())
    return "\n".join([(ROOT / "NOTICES.md").read_text(encoding="utf-8"), *sections])
