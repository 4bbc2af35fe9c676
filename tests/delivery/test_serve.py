import argparse
import socket
import subprocess
import threading
import time
from urllib.parse import parse_qs, urlsplit

import pytest

from tools import commands
from tools.servers.relay import LoopbackRelay

ASK_RELAY = """
const socket = new WebSocket(process.argv[1]);
socket.onopen = () => socket.send(JSON.stringify(["REQ", "all", { limit: 1 }]));
socket.onmessage = ({ data }) => process.exit(data.includes("EOSE") ? 0 : 1);
socket.onerror = () => process.exit(1);
"""


def answers(relay_url):
    return (
        subprocess.run(["node", "--experimental-websocket", "--eval", ASK_RELAY, relay_url]).returncode == 0
    )


def test_a_relay_can_be_killed_and_started_again_at_its_address():
    with LoopbackRelay() as relay:
        assert answers(relay.url)
        relay.kill()
        assert not answers(relay.url)
        relay.start()
        assert answers(relay.url)


def test_ctrl_c_stops_serve_and_its_relay_as_it_must_on_windows(tmp_path, monkeypatch, capsys):
    """There, Ctrl+C ends a sleep but no wait on a lock."""
    addresses = []
    real_sleep, real_wait = time.sleep, threading.Event.wait

    def once_serving(otherwise, instead):
        def wait(*arguments):
            addresses.extend(word for word in capsys.readouterr().out.split() if word.startswith("http://"))
            return instead() if addresses else otherwise(*arguments)

        return wait

    def press_ctrl_c():
        monkeypatch.undo()
        assert answers(relay_in(addresses[0]).geturl())
        raise KeyboardInterrupt

    def hang():
        monkeypatch.undo()
        pytest.fail("serve waits in a way that Ctrl+C cannot end on Windows")

    monkeypatch.setattr(commands, "build", lambda options: True)
    monkeypatch.setattr(time, "sleep", once_serving(real_sleep, press_ctrl_c))
    monkeypatch.setattr(threading.Event, "wait", once_serving(real_wait, hang))
    with pytest.raises(KeyboardInterrupt):
        commands.serve(argparse.Namespace(out=tmp_path, port=0, relay=True))
    for url in (urlsplit(addresses[0]), relay_in(addresses[0])):
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection((url.hostname, url.port))


def relay_in(address):
    return urlsplit(parse_qs(urlsplit(address).query)["relays"][0])
