"""Other programs that some tests drive."""

import os
import shutil
import socket

import pytest


def needed(*names):
    """The first of these that is found. Without any, a test is skipped, or in CI fails."""
    for path in filter(None, map(shutil.which, names)):
        return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {names[0]} on PATH")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
