"""A public site, behind a real Caddy with deploy/Caddyfile and nginx with the manual's lines."""

import os
import re
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPSConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread
from types import SimpleNamespace
from urllib.request import HTTPSHandler

import pytest

from tests import web
from tests.commands.browsing import Browser
from tests.commands.rows import LIVE, sql
from tests.commands.server import serving
from tests.programs import free_port, needed
from trainer.accounts.throttle import client_address

ROOT = Path(__file__).parents[2]
CADDYFILE = (ROOT / "deploy" / "Caddyfile").read_text("utf-8")
# Caddy signs its own certificate, asks nobody else, and leaves the machine's trust store alone.
ON_LOOPBACK = """admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    default_bind 127.0.0.1
    auto_https disable_redirects"""
MANUAL = (ROOT / "docs" / "deploy.md").read_text("utf-8")
[RECIPE] = re.findall(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)
CERTIFY = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem"
VISITOR = "127.0.0.2"  # on loopback too, but not the proxy's address


class FromVisitor(HTTPSHandler):
    def https_open(self, request):
        options = {"context": self._context, "source_address": (VISITOR, 0)}
        return self.do_open(HTTPSConnection, request, **options)


@contextmanager
def nginx(folder, port, upstream):
    program = needed("nginx")
    subprocess.run(["openssl", *CERTIFY.split()], cwd=folder, check=True, capture_output=True)
    buffers = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{
            access_log off; {" ".join(f"{name}_temp_path {name};" for name in buffers)}
            server {{
                listen 127.0.0.1:{port} ssl;
                ssl_certificate cert.pem; ssl_certificate_key key.pem;
                {RECIPE.replace("127.0.0.1:8000", upstream)}
            }}
        }}""")
    with running([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder):
        yield trust_when_ready(port, folder / "cert.pem")


@contextmanager
def caddy(folder, port, upstream):
    assert "admin off" in CADDYFILE
    local = CADDYFILE.replace("admin off", ON_LOOPBACK).replace("127.0.0.1:8000", upstream)
    (folder / "Caddyfile").write_text(local)
    homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with running([needed("caddy"), "run"], folder, TENBOU_DOMAIN=f"localhost:{port}", **homes):
        yield trust_when_ready(port, folder / "caddy/pki/authorities/local/root.crt")


@contextmanager
def running(command, folder, **more):
    with (
        (folder / "proxy.log").open("w") as log,
        subprocess.Popen(command, cwd=folder, env={**os.environ, **more}, stderr=log) as proxy,
    ):
        try:
            yield
        finally:
            proxy.terminate()
            print((folder / "proxy.log").read_text())


def trust_when_ready(port, certificate):
    for _ in range(300):
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as connection:
            trust = ssl.create_default_context(cafile=certificate)
            trust.wrap_socket(connection, server_hostname="localhost").close()
            return trust
        time.sleep(0.1)
    raise AssertionError("the proxy did not start")


@pytest.fixture(params=[caddy, nginx])
def site(request, tmp_path):
    port = free_port()
    public = f"https://localhost:{port}"
    with (
        serving(tmp_path, TENBOU_URL=public) as server,
        request.param(tmp_path, port, f"127.0.0.1:{server.port}") as trust,
    ):
        yield SimpleNamespace(url=public, port=port, trust=trust)


def visitor_of(site, **headers):
    return Browser(site.url, FromVisitor(context=site.trust), Origin=site.url, **headers)


@pytest.mark.slow
def test_a_visitor_answers_over_https_and_is_throttled_by_their_own_address(site, tmp_path):
    visitor = visitor_of(site, **{"X-Forwarded-For": "198.51.100.1", "X-Forwarded-Proto": "http"})
    assert web.verdict(web.answer(visitor)) == "right"
    assert {cookie.secure for cookie in visitor.cookies.values()} == {True}
    web.log_in(visitor)
    counted = sql(tmp_path / LIVE, "SELECT ip_address FROM axes_accessattempt")
    assert counted == [{"ip_address": VISITOR}]


@pytest.mark.slow
def test_slow_senders_hold_nobody_up(site, settings):
    headers = {
        "Content-Length": "9000",
        "Content-Type": "application/x-www-form-urlencoded",
        "Cookie": "csrftoken=" + "a" * 32,
        "Origin": site.url,
    }
    with ExitStack() as stack:
        for _ in range(settings.THREADS_A_WORKER + 1):
            sender = HTTPSConnection("localhost", site.port, context=site.trust)
            stack.callback(sender.close)
            sender.request("POST", "/accounts/login/", "username=" + "a" * 8000, headers)
        assert web.verdict(web.answer(visitor_of(site))) == "right"


@pytest.mark.slow
@pytest.mark.parametrize("proxy", [caddy, nginx])
def test_an_upload_arrives_whole_and_the_proxy_stops_a_huge_one(proxy, tmp_path, settings):
    largest = "a" * settings.FILE_UPLOAD_MAX_MEMORY_SIZE
    port, arrived = free_port(), []

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            arrived.append(len(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Receiver) as upstream:
        Thread(target=upstream.serve_forever, daemon=True).start()
        with proxy(tmp_path, port, f"127.0.0.1:{upstream.server_port}") as trust:
            sender = Browser(f"https://localhost:{port}", FromVisitor(context=trust))
            assert sender.post("/", {"f": largest}).status_code == 204
            with suppress(OSError):  # a proxy may hang up before all is sent
                assert sender.post("/", {"f": "a" * 33 * 2**20}).status_code in (413, 502)
        upstream.shutdown()
    assert arrived[0] == len(f"f={largest}")
    assert max(arrived) <= 32 * 2**20


@pytest.mark.slow
def test_caddy_logs_a_fault_without_the_visitor(tmp_path):
    port = free_port()
    # Bound but not listening, like a Tenbou that is down.
    with socket.socket() as down:
        down.bind(("127.0.0.1", 0))
        with caddy(tmp_path, port, f"127.0.0.1:{down.getsockname()[1]}") as trust:
            visitor = Browser(f"https://localhost:{port}", FromVisitor(context=trust))
            assert visitor.get("/private-page/").status_code == 502
    log = (tmp_path / "proxy.log").read_text()
    assert [word in log for word in ('"status":502', VISITOR, "private-page")] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("entry", "seen"),
    [
        ("203.0.113.9:4711", "203.0.113.9"),
        ("[2001:db8::7]:4711", "2001:db8::"),
        ("[2001:db8::7]", "2001:db8::"),
        ("2001:db8::7", "2001:db8::"),
        ("2001:db8::7:54711", "2001:db8::"),
        ("[::ffff:203.0.113.9]:4711", "203.0.113.9"),
        ("unknown:4711", "127.0.0.1"),
    ],
)
def test_a_port_from_the_proxy_is_no_part_of_the_address(rf, settings, entry, seen):
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    assert client_address(rf.get("/", HTTP_X_FORWARDED_FOR=f"198.51.100.1, {entry}")) == seen
