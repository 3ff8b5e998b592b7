"""A throwaway PostgreSQL on loopback. `python -m tests.postgres COMMAND` runs a command on one."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import psycopg

from tests.programs import free_port

_DEBIAN = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
INITDB = shutil.which("initdb") or (str(_DEBIAN[-1]) if _DEBIAN else None)


class Cluster:
    def __init__(self, folder, durable):
        self.folder, self.durable, self.port = folder, durable, free_port()
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        self._run("initdb", "-A", "trust", "-U", "tenbou", "-E", "UTF8", "--locale=C.UTF-8", "-N")

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={'on' if self.durable else 'off'}"
        self._run("pg_ctl", "-w", "-l", f"{self.folder}/log", "-o", options, "start")

    def stop(self, check=True):
        self._run("pg_ctl", "-w", "-m", "fast", "stop", check=check)

    def new_database(self):
        name, server = f"tenbou_{uuid4().hex[:8]}", f"postgres://tenbou@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments, check=True):
        command = [
            Path(INITDB).resolve().with_name(program),
            "-D",
            f"{self.folder}/data",
            *arguments,
        ]
        subprocess.run(
            command, user=self.user, cwd=self.folder, check=check, stdout=subprocess.DEVNULL
        )


@contextmanager
def cluster(durable=False):
    with TemporaryDirectory(prefix="tenbou-postgres-") as folder:
        running = Cluster(folder, durable)
        running.start()
        try:
            yield running
        finally:
            running.stop(check=False)


if __name__ == "__main__":
    if INITDB is None:
        sys.exit("PostgreSQL's initdb was not found.")
    with cluster() as postgres:
        code = subprocess.call(
            sys.argv[1:], env={**os.environ, "DATABASE_URL": postgres.new_database()}
        )
    sys.exit(code)
