import os
import socket
from argparse import ArgumentParser
from ipaddress import ip_address
from typing import Any

import ifaddr
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from trainer.hosting.capacity import ENOUGH_FILES, connections_within, raise_file_limit
from trainer.hosting.chores import keep_doing_chores
from trainer.hosting.stopping import hangup_hook, load_in_worker
from trainer.hosting.upgrading import collect_static, upgrade
from trainer.owner.claiming import claim_path

_EVERY_ADDRESS = ("0.0.0.0", "::")
_SECONDS_TO_FINISH = 5  # for requests under way when the server is stopped


class Command(BaseCommand):
    help = "Brings the database up to date and serves Tenbou."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=min(os.cpu_count() or 1, 4))

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        address = _free_address(host, port)
        upgrade()
        collect_static()
        claim = self._claim_path()
        # Neither a connection nor a pool's threads may cross into the workers.
        connection.close()
        if connection.vendor == "postgresql":
            connection.close_pool()  # type: ignore[attr-defined]
        server = Granian(
            "trainer.wsgi:application",
            address=address,
            port=port,
            interface=Interfaces.WSGI,
            workers=workers,
            blocking_threads=settings.THREADS_A_WORKER,
            backpressure=self._most_connections(),
            workers_kill_timeout=_SECONDS_TO_FINISH,
            respawn_failed_workers=True,
            log_level=LogLevels.error,
            log_dictconfig={"loggers": {}},  # its faults then go to the log that all others do
        )
        server.on_startup(hangup_hook())
        server.on_startup(lambda: self._announce(host, port, claim))
        keep_doing_chores()
        server.serve(target_loader=load_in_worker, wrap_loader=False)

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
        name = "127.0.0.1" if host in _EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        self.stdout.write(f"Tenbou is at http://{name}:{port}/ (Ctrl+C stops it)")
        if settings.PUBLIC_URL:
            self.stdout.write(f"Its public address is {settings.PUBLIC_URL}/")
        elif host in _EVERY_ADDRESS:
            for address in _network_addresses():
                self.stdout.write(f"Students on this network can open http://{address}:{port}/")
        if claim:
            site = settings.PUBLIC_URL or f"http://{name}:{port}"
            self.stdout.write(f"This site has no owner. To become its owner, open {site}{claim}")
        self.stdout.flush()


def _network_addresses() -> list[str]:
    """This machine's IPv4 addresses that other machines might reach."""
    own = [
        ip_address(ip.ip)
        for each in ifaddr.get_adapters()
        for ip in each.ips
        if isinstance(ip.ip, str)
    ]
    return [str(address) for address in own if not (address.is_loopback or address.is_link_local)]


def _free_address(host: str, port: int) -> str:
    """The address to listen on, checked to be free: Granian would share a port that is in use."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        if not 0 < port < 65536:
            raise OSError("a port is a number from 1 to 65535")
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        raise CommandError(f"Cannot listen on {host} port {port}: {error}") from None
