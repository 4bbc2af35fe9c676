"""Each command ends cleanly whatever becomes of its streams, and leaves no process running."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

PIFE = [sys.executable, "-m", "pife_core"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2]), "PYTHONIOENCODING": "utf-8:strict"}
COMMANDS = {
    "check": "check AS 2S 3S 7H 7D 7C 9H 10H JH",
    "arena": "arena --bots normal,normal --deals 1",
    "play": "play --deal 7",
}
STUCK = """
import os, threading

class Bot:
    def __init__(self, seed):
        os.write(2, b"thinking\\n")
        threading.Event().wait()
"""
PATIENCE_SECONDS = 60


def in_shell(arguments, typed=b""):
    command = ["sh", "-c", f'"$@" {arguments}', "sh", *PIFE]
    return subprocess.run(
        command, input=typed, capture_output=True, env=ENVIRONMENT, timeout=PATIENCE_SECONDS
    )


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("redirection", "cause"), [(">/dev/full", "No space left"), (">&-", "standard output is closed")]
)
def test_output_that_cannot_be_written_gets_one_line(command, redirection, cause):
    done = in_shell(f"{COMMANDS[command]} {redirection}")
    assert done.returncode == 2
    (line,) = done.stderr.decode().splitlines()
    assert cause in line


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_needs_neither_input_nor_standard_error(command):
    done = in_shell(f"{COMMANDS[command]} <&- 2>&-")
    assert done.returncode == 0
    assert done.stdout


@pytest.mark.parametrize("redirection", ["2>/dev/full", "2>&-"])
def test_an_error_that_cannot_be_told_still_has_its_status(redirection):
    done = in_shell(f"check XX {redirection}")
    assert (done.returncode, done.stdout) == (2, b"")


def test_a_byte_that_is_not_utf8_is_a_wrong_answer():
    done = in_shell(COMMANDS["play"], b"\xff\ns\n")
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"unknown move" in done.stdout
    assert b"You drew" in done.stdout


@pytest.mark.parametrize(
    ("ending", "status"), [("SIGTERM", 143), ("SIGINT", 130), ("SIGKILL", -9), ("SIGHUP", -1)]
)
def test_an_endless_arena_starts_at_once_and_takes_its_workers_with_it(tmp_path, ending, status):
    (tmp_path / "stuck.py").write_text(STUCK)
    arena = subprocess.Popen(
        [*PIFE, "arena", "--bots=stuck:Bot,normal", f"--deals={10**12}", "--processes=2"],
        cwd=tmp_path,
        env=ENVIRONMENT,
        stderr=subprocess.PIPE,
        # A test run that was started in the background, or by nohup, would pass on that it ignores these.
        preexec_fn=lambda: [
            signal.signal(number, signal.SIG_DFL) for number in (signal.SIGINT, signal.SIGHUP)
        ],
    )
    assert [arena.stderr.readline() for _ in range(2)] == [b"thinking\n"] * 2
    arena.send_signal(signal.Signals[ending])
    # Standard error reaches its end only when every worker has gone.
    assert arena.communicate(timeout=PATIENCE_SECONDS) == (None, b"")
    assert arena.returncode == status
