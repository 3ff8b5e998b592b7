"""The score from han and fu is looked up on the device, and says what the server would."""

import html
import re
from itertools import product
from urllib.parse import urlencode

import pytest
from django.http import QueryDict
from django.template import engines
from playwright.sync_api import expect

from scoring.rules import DEFAULT_RULES
from tests.browser.audit import speak
from trainer.accounts.preferences import Preferences
from trainer.offline.editions import Edition
from trainer.reference.views.quick import QuickForm

QUICK = "/calculator/quick/"
HAN = [*map(str, range(1, 14)), "yakuman"]
FU = ["20", "25", *map(str, range(30, 120, 10))]
STICKS = [("", ""), ("1", "0"), ("0", "2"), ("7", "3"), ("999", "999")]
# Enters each set of values, and returns what the page then says. Browsers limit changes of address.
ENTER = """(cases) => {
  const form = document.getElementById("quick");
  history.replaceState = () => {};
  return cases.map((values) => {
    for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
    form.dispatchEvent(new Event("input"));
    return ["payments", "result"].map((id) => document.getElementById(id).innerHTML);
  });
}"""


def words(markup):
    return html.unescape(re.sub("<[^>]+>", " ", markup)).split()


def said(page):
    return [page.locator(part).inner_text() for part in ("#payments", "#result")]


@pytest.fixture
def says_as_the_server(open_page):
    """Checks a page against what the server writes for the same address, without JavaScript."""
    plain = open_page(java_script_enabled=False)

    def check(page):
        plain.context.add_cookies(page.context.cookies())
        plain.goto(page.url)
        expect(page.locator("#payments")).to_have_text(said(plain)[0], use_inner_text=True)
        assert said(page) == said(plain)

    return check


@pytest.fixture
def offline(phone, client):
    """A phone with no network, where the one copy answers every address of the page."""
    copy = client.get(Edition("en", Preferences()).address("offline_copy", page=QUICK)).text

    def serve(route):
        if route.request.is_navigation_request():
            return route.fulfill(body=copy, content_type="text/html")
        return route.abort()

    phone.route(f"**{QUICK}**", serve)
    return phone


@pytest.mark.parametrize(
    "rules",
    [
        "tenhou",
        "kyokai",  # has kiriage, which is not confirmed
        "tenhou-3p",
        "tenhou-3p,tsumo_loss:false,honba_value:1000,kiriage:true",
    ],
)
def test_every_cell_with_any_sticks_is_as_the_server_scores_it(phone, rules):
    names = ("han", "fu", "dealer", "tsumo", "honba", "deposits")
    cases = [
        dict(zip(names, (*choices, *sticks), strict=True))
        for *choices, sticks in product(HAN, FU, "01", "01", STICKS)
    ]
    phone.goto(f"{QUICK}?rules={rules}")
    shown = phone.evaluate(ENTER, cases)
    macros = engines["jinja2"].env.get_template("reference/calculator/quick_parts.html").module
    for case, parts in zip(cases, shown, strict=True):
        form = QuickForm(QueryDict(urlencode({**case, "rules": rules})), DEFAULT_RULES)
        assert form.is_valid()
        score = form.score()
        written = [macros.payments(score), "" if score.refusal else macros.working(score)]
        assert [*map(words, parts)] == [*map(words, written)], case


@pytest.mark.parametrize("language", ["en", "ja"])
def test_typed_sticks_are_read_as_the_server_reads_them(phone, says_as_the_server, language):
    speak(phone, language)
    phone.goto(f"{QUICK}?han=3&dealer=1&tsumo=1")
    for text in (
        "2",
        "１２",
        " ③ ",
        "007",
        "999",
        "1000",
        "00000001",
        "-1",
        "1.5",
        "x",
        "十二",
        "",
    ):
        phone.fill("[name=honba]", text)
        says_as_the_server(phone)
    phone.fill("[name=honba]", "1 2")
    phone.fill("[name=deposits]", "<b>")
    says_as_the_server(phone)
    expect(phone.locator("#payments .problem")).to_have_count(2)


def test_only_another_rule_set_asks_the_server(phone, says_as_the_server):
    phone.goto(f"{QUICK}?rules=tenhou&kiriage=true")
    asked = []
    phone.on("request", lambda request: QUICK in request.url and asked.append(request.url))
    phone.check("[name=han][value='4']")
    phone.fill("[name=honba]", "１")
    expect(phone.locator("#payments .value")).to_have_text("8,300")
    assert not asked
    phone.select_option("[name=rules]", "tenhou-3p")
    expect(phone.locator("#payments .value")).to_have_text("7,900")
    phone.check("[name=tsumo][value='1']")
    says_as_the_server(phone)
    assert len(asked) == 1
    expect(phone.locator("#by-tiles")).to_have_attribute("href", re.compile("rules=tenhou-3p$"))


@pytest.mark.parametrize(
    "query", ["", "han=3&fu=40&tsumo=1&honba=２&deposits=1", "han=2&fu=20", "han=99&honba=x"]
)
def test_the_copy_reads_its_own_address(offline, says_as_the_server, query):
    offline.goto(f"{QUICK}?{query}")
    expect(offline.locator("[data-copy]")).to_be_visible()
    says_as_the_server(offline)
    offline.check("[name=dealer][value='1']")
    offline.reload()
    expect(offline.locator("[name=dealer][value='1']")).to_be_checked()
    says_as_the_server(offline)


@pytest.mark.parametrize("query", ["rules=tenhou-3p", "rules=tenhou,kiriage:true", "kiriage=false"])
def test_another_rule_set_says_that_it_needs_a_connection(offline, query):
    offline.goto(f"{QUICK}?{query}")
    offline.check("[name=han][value='4']")
    expect(offline.locator("#payments")).to_have_text("Another rule set needs a connection.")
    offline.select_option("[name=rules]", DEFAULT_RULES.base)
    expect(offline.locator("#payments .value")).to_have_text("8,000")


def test_the_form_works_without_javascript(open_page):
    page = open_page(java_script_enabled=False)
    page.goto(QUICK)
    page.check("[name=han][value='3']")
    page.fill("[name=honba]", "1")
    page.get_by_role("button", name="Show").click()
    expect(page.locator("#payments .value")).to_have_text("4,200")
