"""`tenbou` alone, and sharing a real server."""

import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from django.core.management import CommandError, call_command

from tests import web
from tests.commands.browsing import Browser
from tests.commands.server import environment, serving
from tests.programs import free_port
from trainer import cli

# The browser notes what it is asked to open, and the machine has one made-up adapter.
LAUNCHER = """
import sys, webbrowser
from pathlib import Path
import ifaddr
sys.path.insert(0, {root!r})
from trainer.cli import main

def note(address):
    with Path(__file__).with_name("opened").open("a") as opened:
        print(address, file=opened)

webbrowser.open = note
ifaddr.get_adapters = lambda: [ifaddr.Adapter("e", "e", [ifaddr.IP("192.0.2.7", 24, "e")])]
if __name__ == "__main__":
    main()
"""


@pytest.fixture
def tenbou(tmp_path):
    launcher = tmp_path / "launcher.py"
    launcher.write_text(LAUNCHER.format(root=str(Path(__file__).parents[2])))
    return [sys.executable, str(launcher)]


def eventually(is_so):
    for _ in range(600):
        if is_so():
            return True
        time.sleep(0.1)
    return False


def is_shared(port):
    """Whether the port listens on more than 127.0.0.1. This other address is loopback too."""
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.2", port)) == 0


@pytest.mark.parametrize(
    ("typed", "run"), [([], ["serve", "--open"]), (["serve"], ["serve"]), (["help"], ["help"])]
)
def test_tenbou_alone_serves_and_opens(monkeypatch, typed, run):
    calls = []
    monkeypatch.setattr(sys, "argv", ["tenbou", *typed])
    monkeypatch.setattr(cli, "execute_from_command_line", calls.append)
    cli.main()
    assert calls == [["tenbou", *run]]


def test_another_program_on_the_port_is_not_opened(monkeypatch):
    monkeypatch.setattr("webbrowser.open", pytest.fail)
    monkeypatch.setattr("trainer.management.commands.serve.mark_at", lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(CommandError):
        call_command("serve", "--open", port=other.getsockname()[1])


def become_owner(site, link):
    owner, path = Browser(site), urlsplit(link).path
    web.sign_up(owner)
    owner.post(path, web.hidden(owner.get(path)))
    return owner


@pytest.mark.slow
def test_the_browser_opens_the_owner_s_link_and_then_the_home_page(tmp_path, tenbou):
    port, opened, env = free_port(), tmp_path / "opened", environment(tmp_path / "data")
    command = [*tenbou, "serve", "--open", "--port", str(port), "--workers", "1"]
    site = f"http://127.0.0.1:{port}"

    def again(env):
        subprocess.run(command, env=env, check=True, timeout=60)
        return opened.read_text().split()[-1]

    with subprocess.Popen(command, env=env) as server:
        try:
            assert eventually(lambda: opened.exists() and opened.read_text())
            link = opened.read_text().strip()
            assert link.startswith(f"{site}/site/claim/")
            assert again(environment(tmp_path / "other")) == f"{site}/"
            assert again(env) == link
            become_owner(site, link)
            assert again(env) == f"{site}/"
        finally:
            server.terminate()


@pytest.mark.slow
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_a_site_is_shared_only_while_the_owner_wants_and_the_server_runs(tmp_path, tenbou, ending):
    with serving(tmp_path / "data", command=tenbou) as server:
        owner = become_owner(server.url, server.stdout.readline().split()[-1])
        assert not is_shared(server.port)
        assert not (tmp_path / "opened").exists()
        assert f"http://192.0.2.7:{server.port}/" in web.submit(owner, "/site/share/").text
        assert eventually(lambda: is_shared(server.port))
        assert web.verdict(web.answer(Browser(f"http://127.0.0.2:{server.port}"))) == "right"
        assert "Only this computer" in web.submit(owner, "/site/share/stop/").text
        assert eventually(lambda: not is_shared(server.port))
        web.submit(owner, "/site/share/")
        assert eventually(lambda: is_shared(server.port))
        os.kill(server.pid, ending)
        server.wait(30)
        assert eventually(lambda: not is_shared(server.port))
    with serving(tmp_path / "data", command=tenbou, port=server.port):
        assert "Only this computer" in owner.get("/site/").text
        assert not is_shared(server.port)
