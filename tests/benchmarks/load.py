"""Simulated learners against a real server over loopback, on SQLite and on PostgreSQL.

Every five seconds each guesses at a coached question, nearly always wrongly, which is the dearer
case. The verdict carries the next. A request is timed from when it was due, so that a queue cannot
hide. The load comes from this process, which shares the machine with the server. Memory is read
from /proc.
"""

import asyncio
import gzip
import re
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import monotonic
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

from scoring import RULE_SETS
from scoring.payments import round_up
from scoring.points import base_points
from tests import web
from tests.benchmarks.sizes import IS_TINY, sized
from tests.commands.server import serving
from tests.postgres import INITDB, cluster

PAUSE, TIMEOUT, HOLDS_UNDER_MS = sized(5, 1), 10, 150
LEARNERS, SECONDS, ARRIVALS_A_SECOND = sized(300, 3), sized(60, 1), 20
HEAVIER, LIGHTER, STEP_SECONDS = sized(
    (range(350, 3000, 50), range(250, 0, -50), 20), ([4], [2], 1)
)
WORKERS = 2


class Learner:
    """Writes its own HTTP: `http.client` took a twelfth of the two cores under test."""

    def __init__(self, url, number):
        self.site, self.rng = urlsplit(url), Random(number)
        self.cookies, self.reader, self.writer = {}, None, None
        self.carried = None

    async def play(self, due, times):
        """Adds the seconds that each request took, or None if one failed."""
        await asyncio.sleep(due - monotonic())
        try:
            page, self.carried = self.carried, None
            if not page:
                page = await self._request("GET", "", "data-question")
                times.append(monotonic() - due)
                due = monotonic()
            form = urlencode({**web.hidden(page), **self._guess()})
            self.carried = web.carried(await self._request("POST", form, "data-verdict"))
            times.append(monotonic() - due)
        except (OSError, EOFError, ValueError):
            times.append(None)
            self.leave()

    def leave(self):
        if self.writer:
            self.writer.close()
        self.writer = None

    def _guess(self):
        han, fu = self.rng.randint(1, 4), self.rng.choice((20, 25, 30, 40, 50))
        share = round_up(base_points(han, fu, RULE_SETS["tenhou"]).base)
        pays = {"pay_E": 2 * share, **{f"pay_{seat}": share for seat in "SWN"}}
        return {"han": han, "fu": fu, **pays}

    async def _request(self, method, body, expected):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        async with asyncio.timeout(TIMEOUT):
            if not self.writer or self.reader.at_eof():
                self.leave()
                address = self.site.hostname, self.site.port
                self.reader, self.writer = await asyncio.open_connection(*address)
            self.writer.write(
                f"{method} /practice/?rules=tenhou HTTP/1.1\r\nHost: {self.site.netloc}\r\n"
                f"HX-Request: true\r\nAccept-Encoding: gzip\r\nCookie: {cookies}\r\n"
                "Content-Type: application/x-www-form-urlencoded\r\n"
                f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
            )
            head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
            if not head.startswith("HTTP/1.1 200"):
                raise ValueError(head)
            length = int(re.search(r"content-length: (\d+)", head)[1])
            text = gzip.decompress(await self.reader.readexactly(length)).decode()
        if expected not in text:
            raise ValueError(text)
        self.cookies.update(re.findall(r"set-cookie: *([^=]+)=([^;]*)", head))
        return SimpleNamespace(text=text)


def megabytes(server):
    """The largest worker's resident memory."""
    children = " ".join(f.read_text() for f in Path(f"/proc/{server.pid}/task").glob("*/children"))
    statuses = [Path(f"/proc/{child}/status").read_text() for child in children.split()]
    return max(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) for status in statuses) // 1024


async def run(server, label, learners, apart, turns):
    """Each learner starts `apart` seconds after the last. Says whether the load held."""
    start, times, memory = monotonic() + 0.1, [], []

    async def keep_playing(learner, first):
        for turn in range(turns):
            await learner.play(first + turn * PAUSE, times)

    async def watch_memory():
        for _ in range(4):
            await asyncio.sleep((apart * len(learners) + (turns - 1) * PAUSE) / 4)
            memory.append(megabytes(server))

    playing = [keep_playing(each, start + apart * at) for at, each in enumerate(learners)]
    await asyncio.gather(watch_memory(), *playing)
    cuts = quantiles([1000 * each for each in times if each is not None], n=20)
    errors = times.count(None)
    print(f"  {label}: {len(times)} requests, {errors} errors,", end=" ")
    print(f"median {cuts[9]:.0f} ms, 95th {cuts[18]:.0f} ms, MB a worker {memory}", flush=True)
    return not errors and cuts[18] < HOLDS_UNDER_MS


async def holds(server, learners, count, seconds):
    """Those not yet here arrive first, as new guests, and answer one hand."""
    if new := [Learner(server.url, number) for number in range(len(learners), count)]:
        await run(server, f"{len(new)} arrive", new, 1 / ARRIVALS_A_SECOND, 1)
        learners += new
    label = f"{count} learners, {seconds} s"
    return await run(server, label, learners[:count], PAUSE / count, seconds // PAUSE)


async def search(server):
    """A first load, then heavier or lighter ones until the verdict turns."""
    learners = []
    verdict = await holds(server, learners, LEARNERS, SECONDS)
    for count in HEAVIER if verdict else LIGHTER:
        if await holds(server, learners, count, STEP_SECONDS) != verdict:
            break
    for learner in learners:
        learner.leave()


def measure(name, **environment):
    print(f"{name} (a load holds with no errors and a 95th under {HOLDS_UNDER_MS} ms)")
    with TemporaryDirectory() as folder, serving(folder, WORKERS, **environment) as server:
        asyncio.run(search(server))


def main():
    measure("SQLite")
    if IS_TINY:
        return
    if INITDB is None:
        print("PostgreSQL is not installed, so it was not measured.")
        return
    with cluster(durable=True) as postgres:
        measure("PostgreSQL", DATABASE_URL=postgres.new_database())


if __name__ == "__main__":
    main()
