"""The server's processor time for a question and its answer, against the last release's."""

import gzip
import os
import pickle
import re
import subprocess
import sys
from contextlib import contextmanager
from http.cookies import SimpleCookie
from importlib.metadata import distributions
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from tests import web
from tests.benchmarks import front_door
from tests.benchmarks.sizes import sized

# A shallow clone lacks the release, so the tiny size compares with the last commit.
RELEASE = sized("3013d30", "HEAD")
CHECKOUT = Path(__file__).parents[2]
WARM_UP, TURNS, HANDS_A_TURN = sized((100, 40, 10), (1, 2, 1))
RIGHT_SHARE, TARGET = 0.25, 1
WAYS = {"under htmx": True, "as whole pages": False}


def unpack_release(folder):
    """The release's code, and beside it the packages that it pins and this checkout lacks."""
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=CHECKOUT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    pins = re.findall(r"^([\w.-]+)==(\S+)", (folder / "requirements.txt").read_text(), re.M)
    lacking = [f"{name}=={version}" for name, version in pins if not any(distributions(name=name))]
    if lacking:
        options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--target", folder]
        subprocess.run([sys.executable, "-m", "pip", "install", *options, *lacking], check=True)


def environment(code, data):
    ours = ("TENBOU_", "DJANGO_", "DATABASE_URL")
    env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return env | {"TENBOU_DATA_DIR": str(data), "PYTHONPATH": str(code), "PYTHONHASHSEED": "0"}


def manage(code, data, *arguments):
    command = [sys.executable, code / "manage.py", *arguments]
    return subprocess.check_output(command, env=environment(code, data), text=True)


def server_of(code, data):
    command, pipe = [sys.executable, "-P", front_door.__file__], subprocess.PIPE
    return subprocess.Popen(command, env=environment(code, data), stdin=pipe, stdout=pipe)


@contextmanager
def serving(code):
    """A process that serves the code in that folder, from an empty SQLite database."""
    with TemporaryDirectory() as data:
        manage(code, data, "migrate", "-v0")
        with server_of(code, data) as server:
            yield server


def simulated_answer(page, rng):
    """Mostly wrong, which is the dearer case: one box is a step too high."""
    typed = web.right_answer(page)
    if "no_yaku" in typed or rng.random() < RIGHT_SHARE:
        return typed
    box = rng.choice([name for name, value in typed.items() if value])
    return {**typed, box: typed[box] + {"han": 1, "fu": 10}.get(box, 100)}


class SimulatedGuest:
    def __init__(self, server):
        self.server, self.cookies, self.rng = server, SimpleCookie(), Random(1)
        self.carried = None

    def practise(self, hands, is_htmx):
        """The server's seconds for that many coached questions, and for their answers.

        Like a browser, it asks for no question that the last verdict carried.
        """
        asking = answering = 0
        for _ in range(hands):
            if not (page := is_htmx and self.carried):
                page = self._request(None, is_htmx)
                asking += page.seconds
            reply = self._request(web.hidden(page) | simulated_answer(page, self.rng), is_htmx)
            assert web.verdict(reply), web.text(reply)
            answering, self.carried = answering + reply.seconds, web.carried(reply)
        return asking, answering

    def _request(self, form, is_htmx, address="/practice/"):
        """The page that a browser ends on, and the seconds of every request on the way."""
        pickle.dump((address, form, self.cookies, is_htmx), self.server.stdin)
        self.server.stdin.flush()
        status, seconds, headers, page = pickle.load(self.server.stdout)
        for name, value in headers:
            if name == "Set-Cookie":
                self.cookies.load(value)
        if status == 302:
            moved = self._request(None, is_htmx, dict(headers)["Location"])
            return SimpleNamespace(seconds=seconds + moved.seconds, text=moved.text)
        assert status == 200, status
        return SimpleNamespace(seconds=seconds, text=gzip.decompress(page).decode())


def take_turns(guests, is_htmx):
    """Each guest's batches. Who goes first alternates, so the machine's drift falls on both."""
    batches = {guest: [] for guest in guests}
    for turn in range(TURNS):
        for guest in reversed(guests) if turn % 2 else guests:
            batches[guest].append(guest.practise(HANDS_A_TURN, is_htmx))
    return batches.values()


def report(ours, theirs):
    """A question that comes with a verdict has no time of its own, so only the sum compares."""
    apart = {"question": [0], "answer": [1]} if all(asking for asking, _ in ours) else {}
    for name, parts in {**apart, "both": [0, 1]}.items():
        now, then = ([sum(batch[at] for at in parts) for batch in side] for side in (ours, theirs))
        low, _, high = quantiles(a / b for a, b in zip(now, then, strict=True))
        now_ms, then_ms = (1000 * sum(side) / (TURNS * HANDS_A_TURN) for side in (now, then))
        print(
            f"    {name:8}  {now_ms:5.1f} ms, {then_ms:5.1f} ms, ratio {now_ms / then_ms:.2f}",
            f"(half the turns: {low:.2f} to {high:.2f})",
        )


def main():
    print(f"This checkout against {RELEASE}: mean processor time of {TURNS * HANDS_A_TURN} hands")
    print(f"Target: a ratio of at most {TARGET} for both together")
    with TemporaryDirectory() as folder:
        unpack_release(Path(folder))
        with serving(CHECKOUT) as ours, serving(Path(folder)) as theirs:
            guests = [SimulatedGuest(ours), SimulatedGuest(theirs)]
            for way, is_htmx in WAYS.items():
                for guest in guests:
                    guest.practise(WARM_UP, is_htmx)
                print(f"  {way}")
                report(*take_turns(guests, is_htmx))


if __name__ == "__main__":
    main()
