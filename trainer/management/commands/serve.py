import os
import socket
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import connections
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

THREADS_A_WORKER = 4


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
        call_command("migrate", verbosity=0, interactive=False)
        call_command("collectstatic", verbosity=0, interactive=False)
        connections.close_all()  # a connection must not cross into the workers
        server = Granian(
            "trainer.wsgi:application",
            address=address,
            port=port,
            interface=Interfaces.WSGI,
            workers=workers,
            blocking_threads=THREADS_A_WORKER,
            respawn_failed_workers=True,
            log_level=LogLevels.error,
        )
        server.on_startup(lambda: self._announce(host, port))
        server.serve()

    def _announce(self, host: str, port: int) -> None:
        name = f"[{host}]" if ":" in host else host
        self.stdout.write(f"Tenbou is at http://{name}:{port}/ (Ctrl+C stops it)")
        self.stdout.flush()


def _free_address(host: str, port: int) -> str:
    """Granian shares a port with whatever else holds it, so a clash is looked for first."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        if not 0 < port < 65536:
            raise OSError("a port is a number from 1 to 65535")
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        raise CommandError(f"Cannot listen on {host} port {port}: {error}") from None
