"""A cookie-keeping client for a real server, which the helpers in `tests.web` can drive."""

from dataclasses import dataclass
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener


@dataclass(frozen=True)
class Page:
    status_code: int
    text: str
    path: str


class Browser:
    """Always follows redirects. Change `base_url` to carry the cookies to another local server."""

    def __init__(self, base_url):
        self.base_url = base_url
        self._cookies = HTTPCookieProcessor()
        self._opener = build_opener(ProxyHandler({}), self._cookies)

    @property
    def cookies(self):
        return {cookie.name: cookie for cookie in self._cookies.cookiejar}

    def get(self, path, follow=True):
        return self._open(path, None)

    def post(self, path, data, follow=True):
        return self._open(path, urlencode(data, doseq=True).encode())

    def _open(self, path, body):
        try:
            response = self._opener.open(self.base_url + path, body, timeout=30)
        except HTTPError as refusal:
            response = refusal
        with response:
            return Page(response.status, response.read().decode(), urlsplit(response.url).path)
