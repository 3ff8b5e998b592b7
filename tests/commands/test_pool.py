"""The server retires idle threads. Their connections to PostgreSQL must not stay behind."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.commands.browsing import Browser
from tests.commands.server import serving, wait_for_chores

pytestmark = pytest.mark.slow

MOST_CONNECTIONS = 3  # for one worker, as docs/running.md says
IDLE_SECONDS = 5  # the least that Granian allows; left alone, it waits 30
RETIRING_SOON = f"""
import functools, granian, trainer.cli
granian.Granian = functools.partial(granian.Granian, blocking_threads_idle_timeout={IDLE_SECONDS})
trainer.cli.main()
"""
OPEN_CONNECTIONS = """
SELECT pid FROM pg_stat_activity
WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()
"""


def rush(server):
    """Enough requests at once that the worker starts every thread it may have."""
    with ThreadPoolExecutor(8) as visitors:
        pages = visitors.map(lambda _: Browser(server.url).get("/healthz"), range(80))
        assert {page.status_code for page in pages} == {200}


def test_the_same_few_connections_serve_rush_after_rush(tmp_path, postgres_url):
    command, seen = [sys.executable, "-c", RETIRING_SOON], set()
    with (
        serving(tmp_path, command=command, DATABASE_URL=postgres_url) as server,
        psycopg.connect(postgres_url, autocommit=True) as watcher,
    ):
        wait_for_chores(tmp_path)  # they are no worker, and have connections of their own
        for _ in range(MOST_CONNECTIONS + 1):
            time.sleep(IDLE_SECONDS + 2)
            rush(server)
            seen.update(watcher.execute(OPEN_CONNECTIONS))
    assert 1 <= len(seen) <= MOST_CONNECTIONS
