"""A real `manage.py serve` on a free loopback port."""

import os
import resource
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import urlopen

from tests.programs import free_port

MANAGE = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]
ONLY_FOR_THE_TESTS = {"DATABASE_URL", "DJANGO_ALLOW_ASYNC_UNSAFE"}


def environment(data_dir, **more):
    own = {name: value for name, value in os.environ.items() if name not in ONLY_FOR_THE_TESTS}
    settings = {"TENBOU_DATA_DIR": str(data_dir), "DJANGO_SETTINGS_MODULE": "trainer.settings"}
    return {**own, **settings, **more}


def manage(data_dir, *arguments, **more):
    command = [*MANAGE, *map(str, arguments)]
    return subprocess.run(
        command, env=environment(data_dir, **more), capture_output=True, text=True
    )


def serve_on_a_full_disk(data_dir, room, **more):
    """To a process, a file that may not grow past `room` bytes is a full disk."""
    return subprocess.run(
        [*MANAGE, "serve", "--port", str(free_port())],
        # Python would store bytecode that is cut short.
        env=environment(data_dir, PYTHONDONTWRITEBYTECODE="1", **more),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
        timeout=60,
    )


def refusal(done):
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
    return done.stderr


def wait_for_chores(data_dir):
    for _ in range(600):
        if (data_dir / "chores.json").exists():
            return
        time.sleep(0.1)
    raise AssertionError("the chores were not done")


@contextmanager
def serving(data_dir, workers=1, command=MANAGE, host="127.0.0.1", prepare=None, port=None, **more):
    """`prepare` runs in the new process, before the command."""
    port = port or free_port()
    with subprocess.Popen(
        [*command, "serve", "--host", host, "--port", str(port), "--workers", str(workers)],
        env=environment(data_dir, **more),
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=prepare,
    ) as server:
        try:
            server.port, server.url = port, f"http://127.0.0.1:{port}"
            server.announcement = server.stdout.readline()
            for _ in range(300):
                with suppress(OSError), urlopen(f"{server.url}/healthz", timeout=5):
                    break
                assert server.poll() is None, "the server stopped"
                time.sleep(0.1)
            yield server
        finally:
            with suppress(ProcessLookupError):
                os.killpg(server.pid, 9)
