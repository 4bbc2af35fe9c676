"""Export and import."""

from tests.e2e.screens import NAMES, Screen, game, played, unfold
from tests.support.members import Member

BACKUP = ("menu", "open-backup", "backup-screen")


def with_things_set_aside():
    documents = played().documents
    return documents | {
        "unreadable:save-1798600000000": documents["save"],
        "unreadable:score-1798600000000": "{",
    }


def choose_a_file(visitor):
    phone = Member(
        documents=game("cacheta,lives=1", [None, *["normal"] * 3], 6, NAMES).finish_round().documents
    )
    export = phone.found("Ana", "Beto", name="Domingo na vó").write("2027-01-03", "Ana", "Beto").export()
    visitor["import"].set_input_files({"name": "a", "mimeType": "text/plain", "buffer": export.encode()})


SCREENS = [
    Screen("your data", with_things_set_aside, (*BACKUP, unfold, "paste", "export")),
    Screen("export as text", with_things_set_aside, (*BACKUP, "export-as-text", "export-text")),
    Screen("import question", played, (*BACKUP, choose_a_file, "import-adds")),
]
