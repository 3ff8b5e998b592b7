"""Simulated learners against a real server over loopback, on SQLite and on PostgreSQL.

Every five seconds each takes a coached question and answers it, nearly always wrongly, which is
the dearer case. A request is timed from when it was due, so that a queue cannot hide. The load
comes from this process, which shares the machine with the server. Memory is read from /proc.
"""

import gzip
import re
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from urllib.parse import urlencode

from tests import web
from tests.commands.server import serving
from tests.postgres import INITDB, cluster

PAUSE, WORKERS, TARGET_MS = 5, 2, 150
LEARNERS, SECONDS = 300, 60
HEAVIER, LIGHTER, STEP_SECONDS = range(450, 1501, 150), range(200, 0, -50), 20
ANSWER = {"han": 2, "fu": 30, "pay_E": 1000, "pay_S": 500, "pay_W": 500, "pay_N": 500}


def learn(host, first_at, until):
    """The seconds that each request took, with None for each that failed."""
    site, cookies, times = HTTPConnection(host, timeout=10), {}, []

    def request(method, body, due, expected):
        headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
            "Content-Type": "application/x-www-form-urlencoded",
            **{"HX-Request": "true", "Accept-Encoding": "gzip"},
        }
        site.request(method, "/practice/?rules=tenhou", body, headers)
        response = site.getresponse()
        text = gzip.decompress(response.read()).decode()
        if response.status != 200 or expected not in text:
            raise HTTPException(response.status)
        times.append(time.monotonic() - due)
        cookies.update(
            re.match("([^=]+)=([^;]*)", line).groups()
            for line in response.headers.get_all("Set-Cookie", ())
        )
        return SimpleNamespace(text=text)

    for turn in range(int(until - first_at) // PAUSE + 1):
        due = first_at + turn * PAUSE
        if time.monotonic() > until + PAUSE:
            break
        time.sleep(max(0, due - time.monotonic()))
        try:
            page = request("GET", None, due, "data-question")
            request(
                "POST", urlencode({**web.hidden(page), **ANSWER}), time.monotonic(), "data-verdict"
            )
        except (OSError, HTTPException):
            times.append(None)
            site.close()
    site.close()
    return times


def megabytes(server):
    """The largest worker's resident memory."""
    children = " ".join(f.read_text() for f in Path(f"/proc/{server.pid}/task").glob("*/children"))
    statuses = [Path(f"/proc/{child}/status").read_text() for child in children.split()]
    return max(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) for status in statuses) // 1024


def run(server, learners, seconds):
    host, start, memory = server.url.removeprefix("http://"), time.monotonic() + 1, []
    with ThreadPoolExecutor(learners) as pool:
        firsts = [start + PAUSE * number / learners for number in range(learners)]
        running = [pool.submit(learn, host, first, start + seconds - 0.001) for first in firsts]
        for _ in range(4):
            time.sleep(seconds / 4)
            memory.append(megabytes(server))
    times = [each for learner in running for each in learner.result()]
    cuts = quantiles([1000 * each for each in times if each is not None], n=20)
    errors = times.count(None)
    print(f"  {learners} learners, {seconds} s: {len(times)} requests, {errors} errors,", end=" ")
    print(f"median {cuts[9]:.0f} ms, 95th {cuts[18]:.0f} ms, MB a worker {memory}", flush=True)
    return not errors and cuts[18] < TARGET_MS


def measure(name, **environment):
    print(f"{name} (target: no errors, 95th under {TARGET_MS} ms, at most 150 MB a worker)")
    with TemporaryDirectory() as folder, serving(folder, WORKERS, **environment) as server:
        holds = run(server, LEARNERS, SECONDS)
        for learners in HEAVIER if holds else LIGHTER:  # until the verdict turns
            if run(server, learners, STEP_SECONDS) != holds:
                break


def main():
    measure("SQLite")
    if INITDB is None:
        print("PostgreSQL is not installed, so it was not measured.")
        return
    with cluster(durable=True) as postgres:
        measure("PostgreSQL", DATABASE_URL=postgres.new_database())


if __name__ == "__main__":
    main()
