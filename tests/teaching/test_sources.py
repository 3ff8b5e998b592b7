"""Sources as they are stored."""

import pytest

from scoring import RULE_SETS
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.sources import stored
from trainer.teaching.sources.base import SOURCES
from trainer.teaching.sources.drill import Drill

HOUSE = RULE_SETS["tenhou"].changed({"kiriage": True, "liability": ["daisangen"]})
FIELDS = {
    "drill": {"drill": "call", "skill": ("pinfu", "honba"), "tsumo": False, "book": True},
    "step": {"step": "honba"},
    "steps": {"keys": ("honba", "dora")},
    "unit": {"unit": 0},
    "lesson": {"lesson": "han"},
    "hands": {"hands": tuple(each.score.win for each in EXAMPLES.values())},
    "example": {"number": 2},
    "paper": {"format": "cell"},
    "section": {"section": "waits"},
    "diagnostic": {"format": "cell"},
    "until known": {"skills": ("honba", "riichi")},
}


@pytest.mark.parametrize("kind", SOURCES)
def test_every_source_is_read_back_as_it_was(kind):
    source = SOURCES[kind](rules=HOUSE, **FIELDS.get(kind, {}))
    assert stored.load(stored.dump(source)) == source


def test_only_what_was_chosen_is_written():
    text = '{"han":3,"kind":"drill","rules":"tenhou","v":1}'
    assert stored.dump(Drill(rules=RULE_SETS["tenhou"], han=3)) == text


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('{"v":1,"kind":"step","rules":"tenhou","step":"renamed"}', "there is no step 'renamed'"),
        ('{"v":1,"kind":"drill","rules":"tenhou","skill":["pinfu","gone"]}', "no skill 'gone'"),
        ('{"v":1,"kind":"drill","rules":"tenhou","colour":"red"}', "colour"),
        ('{"v":1,"kind":"drill","rules":"nowhere"}', "nowhere"),
        ('{"v":1,"kind":"riddle","rules":"tenhou"}', "riddle"),
        ('{"v":1,"kind":"step","rules":"tenhou"}', "step"),
        ('{"v":2,"kind":"drill","rules":"tenhou"}', "A newer release"),
        ("drill=call&rules=tenhou", "drill=call"),
    ],
)
def test_one_that_cannot_be_read_is_an_error_that_names_it(text, named):
    with pytest.raises(stored.UnreadableSourceError, match=named) as error:
        stored.load(text)
    assert text in str(error.value)
