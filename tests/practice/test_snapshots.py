"""What the explanation says about known hands, word for word, in each language.

After a change that is meant, rewrite the snapshots and read their diff:

    REWRITE_SNAPSHOTS=1 .venv/bin/pytest tests/practice/test_snapshots.py
"""

import os
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from django.conf import settings

from tests import web
from tests.practice.pages import explained
from tests.scoring.helpers import TRAPS_BY_ID

DATA = Path(__file__).parent.parent / "data"
# The first three are the examples. Several hands recur with only their sticks or rules changed.
ANSWERS = [
    ("trap-01", "right", "han=2 fu=20 pay_E=700 pay_W=400 pay_N=400"),
    ("trap-01", "wrong", "han=2 fu=30 pay_E=1000 pay_W=500 pay_N=500"),
    ("trap-02", "wrong", "han=1 fu=30 pay_W=1000"),
    ("trap-03", "right", "han=2 fu=40 pay_S=1300 pay_W=1300 pay_N=1300"),
    ("trap-115", "wrong", "han=2 fu=20 pay_E=700 pay_W=400 pay_N=400"),
    ("trap-63", "right", "han=7 pay_E=6200 pay_S=3200 pay_N=3200"),
    ("trap-67", "wrong", "han=1 fu=30 pay_E=1300"),
    ("trap-06", "wrong", "han=4 fu=30 pay_N=8000"),
    ("trap-07", "wrong", "han=4 fu=30 pay_N=7700"),
    ("trap-97", "wrong", "han=13 pay_W=32300"),
    ("trap-81", "right", "han=26 pay_W=64000"),
    ("trap-65", "wrong", "han=3 fu=30 pay_W=3900"),
    ("trap-19", "right", "no_yaku=1"),
    ("trap-28", "wrong", "han=3 fu=30 pay_W=3900"),
    ("trap-47", "wrong", "han=1 fu=100 pay_S=4800"),
    ("trap-37", "wrong", "han=4 fu=30 pay_E=3900 pay_S=2000 pay_N=2000"),
    ("trap-42", "wrong", "no_yaku=1"),
]
BLOCKS = ("div", "h2", "h3", "li", "p", "section", "summary", "tr")
CELLS = ("dd", "td", "th")


class Explanation(HTMLParser):
    """Its words and tiles, a line for each block or row, whatever the spaces in the markup."""

    def __init__(self, markup):
        super().__init__()
        self.lines, self.open_tags = [[]], []
        self.feed(
            re.search(r'<article class="explanation.*</article>', web.without_terms(markup), re.S)[
                0
            ]
        )

    def handle_starttag(self, tag, attributes):
        if tag in CELLS and self.lines[-1]:
            self.lines[-1].append("|")
        if tag == "use" and (tile := re.search(r"tiles\.svg#t(\w+)", dict(attributes)["href"])):
            self.lines[-1].append(tile[1])
        self._break_at(tag)
        self.open_tags.append(tag)

    def handle_endtag(self, tag):
        while self.open_tags.pop() != tag:
            pass
        self._break_at(tag)

    def handle_data(self, text):
        if "svg" not in self.open_tags:
            self.lines[-1] += text.split()

    def _break_at(self, tag):
        if tag in BLOCKS and "tr" not in self.open_tags:
            self.lines.append([])

    def __str__(self):
        return "".join(" ".join(words) + "\n" for words in self.lines if words)


@pytest.mark.parametrize("language", [code for code, _ in settings.LANGUAGES])
def test_the_explanations_read_as_in_the_snapshot(client, account, language):
    web.log_in(client)
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = language
    sections = []
    for name, verdict, typed in ANSWERS:
        trap = TRAPS_BY_ID[name]
        page = explained(client, account, trap, typed)
        assert web.verdict(page) == verdict, name
        text = str(Explanation(page.text))
        for paid in (
            trap["meta"]["expect"].get("pays", {}).values()
        ):  # so that no rewrite can be wrong here
            assert f"| −{paid:,}\n" in text, name
        sections.append(f"## {name}: {trap['meta']['why']}\n## {typed}\n{text}")
    said, snapshot = "\n".join(sections), DATA / "explanations" / f"{language}.txt"
    if os.environ.get("REWRITE_SNAPSHOTS"):
        snapshot.write_text(said, "utf-8")
        pytest.skip(f"rewrote {snapshot.name}")
    assert said == snapshot.read_text("utf-8")
