import os
import socket
import threading
import time
import webbrowser
from argparse import ArgumentParser
from multiprocessing.sharedctypes import RawValue
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection

from trainer.hosting.capacity import ENOUGH_FILES, connections_within, raise_file_limit
from trainer.hosting.chores import keep_doing_chores
from trainer.hosting.health import mark_at, site_mark
from trainer.hosting.serving import WebServer
from trainer.hosting.upgrading import collect_static, upgrade
from trainer.owner.claiming import claim_path
from trainer.web.network import EVERY_ADDRESS, Listener, ShareSwitch, origin

_PORTS = range(1, 65536)


class Command(BaseCommand):
    help = "Brings the database up to date and serves Tenbou."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=min(os.cpu_count() or 1, 4))
        parser.add_argument(
            "--open",
            action="store_true",
            help="Opens the site in a browser, even if it is running already.",
        )

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        try:
            listener = Listener(_free_address(host, port), port)
        except CommandError:
            if options["open"] and self._open_running(host, port):
                return
            raise
        upgrade()
        collect_static()
        claim = self._claim_path()
        # Neither a connection nor a pool's threads may cross into the workers.
        connection.close()
        if connection.vendor == "postgresql":
            connection.close_pool()  # type: ignore[attr-defined]
        if not (listener.is_on_network or settings.PUBLIC_URL):
            listener = Listener(listener.host, port, RawValue(ShareSwitch))

        def when_starting() -> None:
            self._announce(host, port, claim)
            if options["open"]:
                page = _site(host, port) + (claim or "/")
                threading.Thread(target=_open_when_up, args=[host, port, page], daemon=True).start()

        server = WebServer(listener, workers, self._most_connections())
        keep_doing_chores()
        server.run(when_starting)

    def _open_running(self, host: str, port: int) -> bool:
        """Opens the Tenbou that has the port, and says whether there is one."""
        if port not in _PORTS or (mark := mark_at(_local(host), port)) is None:
            return False
        site, claim = origin(_local(host), port), None
        if mark == site_mark():
            site, claim = _site(host, port), self._claim_path()
        self.stdout.write(f"Tenbou is already running. Open {site}{claim or '/'}")
        webbrowser.open(site + (claim or "/"))
        return True

    def _claim_path(self) -> str | None:
        try:
            return claim_path()
        except DatabaseError as error:
            self.stderr.write(f"The link that makes the owner could not be stored: {error}")
            return None

    def _most_connections(self) -> int:
        files = raise_file_limit()
        connections = connections_within(files)
        if files < ENOUGH_FILES:
            self.stderr.write(
                f"A process may open only {files} files here, so each worker holds {connections} "
                f"connections, and a browser keeps up to six. Raise the hard limit to "
                f"{ENOUGH_FILES} or more: `ulimit -Hn` shows it, `nofile` in "
                "/etc/security/limits.conf sets it for a user, and LimitNOFILE for a service."
            )
        return connections

    def _announce(self, host: str, port: int, claim: str | None = None) -> None:
        self.stdout.write(f"Tenbou is at {origin(_local(host), port)}/ (Ctrl+C stops it)")
        if settings.PUBLIC_URL:
            self.stdout.write(f"Its public address is {settings.PUBLIC_URL}/")
        elif host in EVERY_ADDRESS:
            for address in Listener(host, port).addresses:
                self.stdout.write(f"Students on this network can open {address}/")
        if claim:
            link = _site(host, port) + claim
            self.stdout.write(f"This site has no owner. To become its owner, open {link}")
        self.stdout.flush()


def _local(host: str) -> str:
    """The host at which this machine reaches a server that listens on `host`."""
    return "127.0.0.1" if host in EVERY_ADDRESS else host


def _site(host: str, port: int) -> str:
    return settings.PUBLIC_URL or origin(_local(host), port)


def _open_when_up(host: str, port: int, page: str) -> None:
    while mark_at(_local(host), port) is None:
        time.sleep(0.2)
    webbrowser.open(page)


def _free_address(host: str, port: int) -> str:
    """The address to listen on, checked to be free: Granian would share a port that is in use."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        if port not in _PORTS:
            raise OSError("a port is a number from 1 to 65535")
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        raise CommandError(f"Cannot listen on {host} port {port}: {error}") from None
