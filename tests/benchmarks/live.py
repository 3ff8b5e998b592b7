"""A simulated room against a real server over loopback, on SQLite.

Each phone polls a second after its last reply, and guesses within ten seconds of seeing a hand. A
change is timed from before the teacher's move until a phone has the whole reply. The teacher's
moves are made by this process, straight in the server's database.
"""

import asyncio
import gzip
import html
import os
import re
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

import django

from scoring import RULE_SETS
from tests import web
from tests.benchmarks.sizes import sized
from tests.commands.server import environment, serving

STUDENTS, HANDS, WORKERS = sized(100, 2), sized(2, 1), 2
THINKING_SECONDS, PAUSE, LONGEST_RUN = sized(10, 3), sized(2, 0), 90
GUESS = {"han": 3, "fu": 30, "pay_E": 2000, "pay_S": 1000, "pay_W": 1000, "pay_N": 1000}


class Phone:
    def __init__(self, url, address, number):
        self.site, self.address, self.name = urlsplit(url), address, f"Student {number}"
        self.rng, self.cookies, self.page, self.seen_at = Random(number), {}, None, {}

    async def join(self):
        self.reader, self.writer = await asyncio.open_connection(self.site.hostname, self.site.port)
        await self._request("GET", self.address, is_htmx=False)
        form = {**web.hidden(self.page), "name": self.name}
        await self._request("POST", self.address, urlencode(form), is_htmx=False)
        await self._request("GET", self.address)

    async def poll(self):
        address = html.unescape(re.search(r'hx-get="(/live/poll/[^"]*)"', self.page.text)[1])
        return await self._request("GET", address)

    async def answer(self):
        await self._request("POST", self.address, urlencode({**web.hidden(self.page), **GUESS}))
        assert "Your answer is in" in self.page.text

    async def play(self, last_scene):
        await asyncio.sleep(self.rng.random())
        while last_scene not in self.seen_at:
            await self.poll()
            if "data-question" in self.page.text and self.rng.random() < self._urge():
                await self.answer()
            await asyncio.sleep(1)

    def _urge(self):
        return (monotonic() - max(self.seen_at.values())) / (THINKING_SECONDS - 2)

    async def _request(self, method, address, body="", is_htmx=True):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        self.writer.write(
            f"{method} {address} HTTP/1.1\r\nHost: {self.site.netloc}\r\n"
            f"HX-Request: {str(is_htmx).lower()}\r\nAccept-Encoding: gzip\r\nCookie: {cookies}\r\n"
            "Content-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        self.cookies.update(re.findall(r"set-cookie: *([^=]+)=([^;]*)", head))
        status = int(head.split()[1])
        assert status in (200, 204, 302), head
        if status == 200:
            content = await self.reader.readexactly(int(re.search(r"length: (\d+)", head)[1]))
            self.page = SimpleNamespace(text=gzip.decompress(content).decode())
            if scene := re.search(r"scene=(\w+-\d+)", self.page.text):
                self.seen_at.setdefault(scene[1], monotonic())
        return status


async def seconds_for(request):
    began = monotonic()
    return await request, monotonic() - began


async def measure(url, address, move):
    phones = [Phone(url, address, number) for number in range(STUDENTS)]
    for phone in phones:
        await phone.join()

    await asyncio.to_thread(move)
    polls, answers = [], []
    for phone in phones:  # one request at a time, so that none waits for another
        await phone.poll()
        status, seconds = await seconds_for(phone.poll())
        assert status == 204
        polls.append(seconds)
        answers.append((await seconds_for(phone.answer()))[1])
    poll, answer = 1000 * median(polls), 1000 * median(answers)
    print(f"An empty poll: {poll:.1f} ms. An answer: {answer:.1f} ms.", end=" ")
    print(f"Ratio {poll / answer:.2f} (target: at most 0.25)", flush=True)

    async def teach():
        for _ in range(2 * HANDS + 1):
            await asyncio.sleep(PAUSE)
            began, scene = monotonic(), await asyncio.to_thread(move)
            while not all(scene in phone.seen_at for phone in phones):
                await asyncio.sleep(0.1)
            waits = [phone.seen_at[scene] - began for phone in phones]
            print(f"{scene} reached {STUDENTS} phones: median {median(waits):.2f} s,", end=" ")
            print(f"the last {max(waits):.2f} s (target: within 2 s)", flush=True)
            while any("data-question" in phone.page.text for phone in phones):
                await asyncio.sleep(0.1)

    await asyncio.gather(teach(), *(phone.play(f"revealed-{HANDS + 1}") for phone in phones))


def main():
    with TemporaryDirectory() as folder, serving(folder, WORKERS) as server:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(environment(folder))
        django.setup()
        from trainer.classes.models import Classroom
        from trainer.live import flow

        rules = RULE_SETS["tenhou"].spelled_out()
        live = flow.start(Classroom.objects.create(name="Simulated", rules_data=rules))

        def move():
            live.refresh_from_db()
            flow.advance(live, live.version)
            return f"{live.phase}-{live.position}"

        run = measure(server.url, live.get_absolute_url(), move)
        asyncio.run(asyncio.wait_for(run, LONGEST_RUN))


if __name__ == "__main__":
    main()
