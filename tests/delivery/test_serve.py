import argparse
import json
import socket
import subprocess
import threading
import time
from urllib.parse import parse_qs, urlsplit

import pytest

from tools import commands
from tools.project import ROOT
from tools.servers.relay import LoopbackRelay

CHECK_RELAY = """
import { checkRelay } from "./site/js/relay/check.js";
import { browserNetwork } from "./site/js/relay/browser.js";
console.log(JSON.stringify(await checkRelay(browserNetwork, process.argv[1])));
"""


def verdict(relay_url):
    """What the page's own connection check makes of a relay."""
    node = ["node", "--experimental-websocket", "--input-type=module", "--eval", CHECK_RELAY, relay_url]
    return json.loads(subprocess.run(node, cwd=ROOT, capture_output=True, check=True).stdout)["verdict"]


def test_a_relay_can_be_killed_and_started_again_at_its_address():
    with LoopbackRelay() as relay:
        assert verdict(relay.url) == "works"
        relay.kill()
        assert verdict(relay.url) == "unreachable"
        relay.start()
        assert verdict(relay.url) == "works"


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
        assert verdict(relay_in(addresses[0]).geturl()) == "works"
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
