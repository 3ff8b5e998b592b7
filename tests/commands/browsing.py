"""A cookie-keeping client for a real server, which the helpers in `tests.web` can drive."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPException
from io import BytesIO
from itertools import count
from threading import Event
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener
from urllib.response import addinfourl

from tests import web


@dataclass(frozen=True)
class Page:
    status_code: int
    content: bytes
    path: str

    @property
    def text(self):
        return self.content.decode()


class Browser:
    """Always follows redirects. Change `base_url` to carry the cookies to another local server."""

    def __init__(self, base_url, *handlers, **headers):
        self.base_url = base_url
        self._cookies = HTTPCookieProcessor()
        self._opener = build_opener(ProxyHandler({}), self._cookies, *handlers)
        self._headers = headers

    @property
    def cookies(self):
        return {cookie.name: cookie for cookie in self._cookies.cookiejar}

    def set_cookie(self, name, value):
        headers = Message()
        headers["Set-Cookie"] = f"{name}={value}; Path=/"
        response = addinfourl(BytesIO(), headers, self.base_url)
        self._cookies.cookiejar.extract_cookies(response, Request(self.base_url))

    def get(self, path, follow=True):
        return self._open(path, None)

    def post(self, path, data, follow=True):
        return self._open(path, urlencode(data, doseq=True).encode())

    def _open(self, path, body):
        try:
            response = self._opener.open(
                Request(self.base_url + path, body, self._headers), timeout=30
            )
        except HTTPError as refusal:
            response = refusal
        with response:
            return Page(response.status, response.read(), urlsplit(response.url).path)


@contextmanager
def answering(base_url, learners=4):
    """Simulated guests answer until the block ends or the server dies. Yields what was marked."""
    marked, stop = [], Event()

    def learn():
        browser = Browser(base_url)
        with suppress(OSError, HTTPException):
            while not stop.is_set():
                typed = {**web.EXAMPLE_1, "pay_E": str(100 * next(amounts))}
                assert web.verdict(web.answer(browser, typed=typed))
                marked.append(typed["pay_E"])

    amounts = count(1)
    with ThreadPoolExecutor(learners) as pool:
        running = [pool.submit(learn) for _ in range(learners)]
        try:
            yield marked
        finally:
            stop.set()
        for learner in running:
            learner.result()


def wait_for(marked, answers):
    for _ in range(3000):
        if len(marked) >= answers:
            return
        time.sleep(0.01)
    raise AssertionError(f"only {len(marked)} answers were marked")
