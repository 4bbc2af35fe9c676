"""Export and import."""

from tests.e2e.screens import NAMES, Screen, game, played, unfold

BACKUP = ("menu", "open-backup", "backup-screen")


def choose_a_file(visitor):
    export = game("cacheta,lives=1", [None, *["normal"] * 3], 6, NAMES).finish_round().export()
    visitor["import"].set_input_files({"name": "a", "mimeType": "text/plain", "buffer": export.encode()})


SCREENS = [
    Screen("your data", played, (*BACKUP, unfold, "export")),
    Screen("import question", played, (*BACKUP, choose_a_file, "import-adds")),
]
