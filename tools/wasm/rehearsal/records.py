"""The history, exports and imports."""

import binascii

from tools.wasm.rehearsal.page import Page


def rehearse(page: Page) -> None:
    page.send("history")
    preferences = {"current": "{}", "defaults": "{}", "mostSavedRules": 1}
    exported: str = page.send("export", page='{"families":[{"name":"Vó","rules":"cacheta"}]}')
    for data in (
        b"\xff\xfe" + _utf_16(exported),
        _utf_16(exported),
        b"\xef\xbb\xbfAna: " + exported.encode(),
    ):
        file = binascii.b2a_base64(data, newline=False).decode()
        inspection = page.send("inspect", file=file, page=preferences)
    while inspection["checked"] < inspection["pieces"]:
        inspection = page.send("inspect", page=preferences)
    page.send("import", page=preferences)
    stray = {"key": "journal", "text": page.documents["journal"] + " ", "base": None}
    page.send("open", documents=page.documents, strays=[stray])
    page.send("open", documents={"save": page.documents["save"][:-9], "journal": "9" * 9000})
    page.send("delete-set-aside", key="")


def _utf_16(ascii_text: str) -> bytes:
    """Made by hand, so that the rehearsal asks for no codec of its own."""
    return b"".join(bytes((code, 0)) for code in ascii_text.encode())
