import html
import re

import pytest

from scoring import InvalidError
from scoring.yaku import FLAG_HAN, ORDINARY_KEYS, YAKUMAN_KEYS
from tests.web import asked, text
from trainer.reference.yaku_list import entries
from trainer.teaching.examples import RULES
from trainer.teaching.specimens import scored


def drill_links(page):
    return [html.unescape(link) for link in re.findall(r'href="(/practice/\?[^"]+)"', page.text)]


def test_the_cards_sets_double_as_taught(client):
    worths = re.findall(r"</span> <b>(\d+)</b></td>", client.get("/learn/card/").text)
    assert list(map(int, worths)) == [2, 4, 4, 8, 8, 16, 16, 32]


@pytest.mark.parametrize("entry", entries(), ids=lambda entry: entry.key)
def test_each_reference_hand_has_its_yaku_at_the_stated_worth(entry):
    stated = entry.han if entry.score.best.reading.is_closed else entry.open_han
    assert entry.score.yaku[entry.key] == (stated if entry.han else 1)


def test_flags_listed_as_closed_only_are_refused_with_a_call():
    closed_only = [e for e in entries() if e.key in FLAG_HAN and not e.open_han]
    assert len(closed_only) == 3
    for entry in closed_only:
        flags = list(entry.score.win.flags)
        with pytest.raises(InvalidError):
            scored(RULES, "345m45688p46s(222m)5s", flags=flags)


def test_the_reference_anchors_and_drills_every_yaku(client):
    page = client.get("/learn/yaku/")
    keys = (*ORDINARY_KEYS, *YAKUMAN_KEYS)
    assert all(f'id="{key}"' in page.text for key in keys)
    assert "6 han closed, 5 han open" in text(page)
    assert len(page.content) < 200_000
    assert len(drill_links(page)) == len(keys)
    for link in drill_links(page):
        assert asked(client.get(link, follow=True)), link
