"""What a page offers to send, and what must hold for every response."""

from html.parser import HTMLParser
from typing import NamedTuple

from tests.web import PASSWORD

_FILLED_IN = {"password": PASSWORD, "text": "2", "number": "2", "email": "aki@example.com"}


class Form(NamedTuple):
    method: str
    action: str
    fields: list
    optional: list  # buttons, and boxes that are not ticked


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.forms, self.links, self.inline = [], [], []
        self._form = self._select = None
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        has = {name: value or "" for name, value in attributes}
        is_data = "src" in has or has.get("type", "").endswith("json")
        if tag in ("style", "xss") or (tag == "script" and not is_data):
            self.inline.append(tag)
        self.inline += [name for name in has if name == "style" or name.startswith(("on", "hx-on"))]
        if has.get("href", "").startswith("javascript:"):
            self.inline.append(has["href"])
        if tag == "a" and "?" in has.get("href", ""):
            self.links.append(has["href"])
        elif tag == "form":
            self._form = Form(has.get("method", "get").upper(), has.get("action", ""), [], [])
            self.forms.append(self._form)
        elif self._form:
            self._control(tag, has)

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None

    def _control(self, tag, has):
        fields, optional = self._form.fields, self._form.optional
        name, kind, value = has.get("name"), has.get("type", "text"), has.get("value", "")
        if tag == "option" and self._select:
            if "selected" in has or self._select not in dict(fields):
                fields[:] = [pair for pair in fields if pair[0] != self._select]
                fields.append((self._select, value))
            optional.append((self._select, value))
        elif tag == "select":
            self._select = name
        elif not name or name == "csrfmiddlewaretoken":
            return
        elif tag == "button" or (kind in ("checkbox", "radio") and "checked" not in has):
            optional.append((name, value or "on"))
        elif tag in ("input", "textarea"):
            is_needed = "required" in has or "ticket" in dict(fields) or "turn" in dict(fields)
            fields.append((name, value or _FILLED_IN.get(kind, "") * is_needed))


def is_html(response):
    return response.get("Content-Type", "").startswith("text/html") and not response.streaming


def faults_of(response):
    if response.status_code >= 500:
        return [repr(response.exc_info[1])[:200] if response.exc_info else response.status_code]
    if response.streaming:
        b"".join(response.streaming_content)
    if not is_html(response):
        return []
    faults = [f"inline {what}" for what in Page(response.text).inline]
    policy = response.get("Content-Security-Policy", "")
    if "default-src 'self'" not in policy or "unsafe" in policy:
        faults.append("no content security policy")
    return faults
