"""Driving the site as a browser without JavaScript would."""

import html
import json
import re
from types import SimpleNamespace
from urllib.parse import urljoin

from django.db import connection
from django.test import Client
from django.test.signals import template_rendered
from django.test.utils import CaptureQueriesContext

from scoring import Rules, Win
from scoring.engine import appraise

PASSWORD = "thirteen orphans"
HTMX = {"headers": {"HX-Request": "true"}}
EXAMPLE_1 = {"han": "2", "fu": "20", "pay_E": "700", "pay_W": "400", "pay_N": "400"}


class Tab(Client):
    """A browser's tab. It sends its CSRF token, and goes on to the address that names a question.

    Any other redirect is left for the test to look at.
    """

    def __init__(self, **options):
        super().__init__(enforce_csrf_checks=True, **options)

    def request(self, **request):
        response = super().request(**request)
        if re.search(r"[?&](turn=|q=.{40})", response.get("Location", "")):
            sent = {name: value for name, value in request.items() if name.startswith("HTTP_")}
            return self.get(response["Location"], **sent)
        return response


def without_terms(markup):
    """A link to the glossary stands inside a sentence, so it parts no words."""
    return re.sub(r"<a data-term [^>]*>([^<]*)</a>|</?term-text>", r"\1", markup)


def _plain(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", without_terms(markup))).split())


def text(response):
    """What the page says, without its markup."""
    return _plain(response.text)


def texts(response, pattern):
    """What each part of the page that matches `pattern` says."""
    return [_plain(part) for part in re.findall(pattern, response.text, re.S)]


def attribute(response, name):
    found = re.search(rf'{name}="([^"]*)"', response.text)
    return found and html.unescape(found[1])


def link(response, hook="data-continue"):
    (found,) = re.findall(rf'<a [^>]*?href="([^"]+)"[^>]*\b{hook}\b', response.text)
    return html.unescape(found)


def link_named(response, words):
    """Where the links that say just these words lead, which must be one place."""
    links = re.findall(r'<a [^>]*?href="([^"]+)"[^>]*>(.*?)</a>', response.text, re.S)
    (found,) = {html.unescape(address) for address, label in links if _plain(label) == words}
    return urljoin(response.request["PATH_INFO"], found)


def filled_in(response, name):
    """What the one box, menu or set of options with this name holds."""
    tags = re.findall(rf'<input [^>]*\bname="{name}"[^>]*>', response.text)
    tags = [tag for tag in tags if " checked" in tag or not re.search('"(radio|checkbox)"', tag)]
    for menu in re.findall(rf'<select name="{name}".*?</select>', response.text, re.S):
        tags += re.findall(r"<option [^>]* selected[^>]*>", menu)
    (tag,) = tags
    return html.unescape(re.search(r' value="([^"]*)"', tag)[1])


def refused_fields(response):
    """The fields that have an error beside them, and `__all__` for an error of the whole form."""
    alerts = texts(response, '<p class="notice error" role="alert">.*?</p>')
    whole = ["__all__"] if any("Nothing is saved yet" not in each for each in alerts) else []
    return whole + re.findall(r' id="id_(\w+)_error"', response.text)


def slips_listed(response):
    return re.findall(r'<li data-slip="(\w+)"', response.text)


def attempts_listed(response):
    """How each answer in the page's list of answers is marked: "right", "wrong" and so on."""
    return re.findall(r'<a href="/attempts/[^"]+" class="([^"]*)"', response.text)


def verdict(response):
    return attribute(response, "data-verdict")


def record(response):
    return json.loads(attribute(response, "data-question"))


def hidden(response):
    inputs = re.findall(r'<input type="hidden" name="([\w-]+)" value="([^"]*)"', response.text)
    return {name: html.unescape(value) for name, value in inputs}


def carried(response):
    """The next question that a verdict carries, with its markup as `text`, or None."""
    found = re.search(r'<script id="carried"[^>]*>(.*?)</script>', response.text)
    fields = found and json.loads(found[1])
    return fields and SimpleNamespace(text=fields.pop("markup"), **fields)


def right_answer(response):
    hand = record(response)
    score = appraise(Win.from_dict(hand), Rules.from_value(hand["rules"]))
    if not score.pays:
        return {"no_yaku": "1"}
    pays = {f"pay_{seat}": amount for seat, amount in score.pays.items()}
    return {"han": score.han or 13 * score.yakuman, "fu": score.fu or "", **pays}


def reply(client, page, typed, **options):
    """Sends the question form on `page`."""
    address = attribute(page, "hx-post") or attribute(page, 'id="desk" method="post" action')
    return client.post(address, {**hidden(page), **typed}, **options)


def answer(client, address="/examples/1/", typed=None):
    page = client.get(address, follow=True)
    return reply(client, page, right_answer(page) if typed is None else typed, follow=True)


def submit(client, address, data=None, **options):
    """Posts a form with this browser's CSRF token."""
    if "csrftoken" not in client.cookies:
        client.get("/accounts/login/")
    token = {"csrfmiddlewaretoken": client.cookies["csrftoken"].value}
    return client.post(address, {**token, **(data or {})}, **options)


def log_in(client, username="aki", password=PASSWORD):
    return submit(client, "/accounts/login/", {"username": username, "password": password})


def sign_up(client, username="aki"):
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    return submit(client, "/accounts/signup/", {"username": username, **passwords})


def download(response):
    return b"".join(response.streaming_content).decode("utf-8-sig")


def typed_for(question, right=True):
    """A right answer to any kind of question, or a readable wrong one."""
    if right and question.offers_no_yaku and not question.has_yaku:
        return {"no_yaku": "1"}
    typed = {}
    for box in question.boxes:
        if box.entry.name == "choice":
            typed[box.name] = next(o for o in box.options if (o == box.expected) == right)
        elif not right and box.label == "discard":
            typed[box.name] = next(t.name for t in question.hand if not box.accepts(t.name))
        elif not right and box.entry.name == "tiles":
            honours = (str(rank) * (box.about or 1) + "z" for rank in range(1, 8))
            typed[box.name] = next(tiles for tiles in honours if not box.accepts(tiles))
        elif not right and box.entry.name == "tile":
            typed[box.name] = f"{box.about}z"
        elif not right:
            typed[box.name] = [] if box.options else "7700" if box.entry.name == "result" else "777"
        elif box.entry.name == "call" and isinstance(box.expected, list):
            typed[box.name] = "/".join(map(str, box.expected)) or "0"
        else:
            typed[box.name] = "" if box.expected is None else box.expected
    return typed


def showing_screen(render):
    """A `render` that puts the screen in `response.context["page"]`, as Django's own does."""

    def observed(template, context=None, request=None):
        template_rendered.send(template, template=template.template, context=context)
        return render(template, context, request)

    return observed


def asked(response):
    return response.context["page"].asking.question


def on_sheet(response):
    """The questions that were dealt for a worksheet or its key."""
    return response.context["page"].questions


def count_on_sheet(response):
    return response.text.count('<b class="count">')


def solve(client, page, right=True):
    return reply(client, page, typed_for(asked(page), right), follow=True)


def steps_done(path_page):
    """The keys of the steps that are ticked on `/learn/`."""
    rows = re.findall(r'<a [^>]*href="/learn/steps/([\w-]+)/"(.*?)</a>', path_page.text, re.S)
    return [key for key, row in rows if '"tick done"' in row]


def seconds_left(response):
    minutes, seconds = re.search(r'role="timer"[^>]*>(\d+):(\d+)<', response.text).groups()
    return 60 * int(minutes) + int(seconds)


def term_links(markup):
    return re.findall(r'<a data-term href="/learn/glossary/#(\w+)">([^<]*)</a>', markup)


def queries_of(browser, address):
    browser.get(address)  # the first visit may set up the session
    with CaptureQueriesContext(connection) as queries:
        response = browser.get(address)
        response.getvalue()
    assert response.status_code == 200, address
    return len(queries)
