import pytest

from trainer.teaching.examples import EXAMPLES


@pytest.mark.parametrize(
    ("number", "change", "han", "fu", "received"),
    [
        (1, None, 2, 20, 1500),
        (1, "win", 1, 30, 1000),
        (1, "dealer", 2, 20, 2100),
        (1, "honba", 2, 20, 2100),
        (1, "deposit", 2, 20, 2500),
        (1, "dora", 3, 20, 2700),
        (1, "call", None, 30, 0),
        (1, "wait", 1, 30, 1100),
        (2, None, 1, 40, 1300),
        (2, "win", 2, 30, 2000),
        (2, "dealer", 1, 40, 2000),
        (2, "dora", 2, 40, 2600),
        (2, "call", 1, 30, 1000),
        (2, "wait", 1, 40, 1300),
        (3, None, 2, 40, 3900),
        (3, "win", 1, 40, 2000),
        (3, "dealer", 2, 40, 2700),
        (3, "dora", 3, 40, 7800),
        (3, "call", 1, 30, 1500),
        (3, "wait", 2, 30, 3000),
    ],
)
def test_the_examples_and_their_variations(number, change, han, fu, received):
    score = EXAMPLES[number].varied(change) if change else EXAMPLES[number].score
    assert (score.han, score.fu, score.settlement.receives) == (han, fu, received)
