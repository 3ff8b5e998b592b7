"""Running one of Tenbou's commands in a process of its own.

A server cannot do long work itself. Its main process may fork a worker at any time, and a backup
changes Django's list of databases, which a worker's other thread is reading.
"""

import os
import sys
from subprocess import DEVNULL, Popen


def start_apart(*arguments: str, stderr: int | None = None) -> Popen[bytes]:
    command = [sys.executable, "-m", "django", *arguments]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    return Popen(command, env=environment, stdin=DEVNULL, stdout=DEVNULL, stderr=stderr)
