"""Final results, against values worked by hand."""

from random import Random

import pytest

from scoring import RULE_SETS
from trainer.teaching.questions.final_result import FinalResultQuestion
from trainer.teaching.reading.typed import UnreadableError, read_result
from trainer.teaching.sources.drill import Drill
from trainer.teaching.storing import storage
from trainer.words.numbers import in_thousands

PLAIN = ((22_900, 37_300, 11_400, 28_400), 0, "tenhou")
LEFT = ((22_900, 36_300, 11_400, 28_400), 1, "tenhou")
LOST = ((27_900, 35_700, 21_800, 33_600), 1, "wrc-2025")
SHARED = ((35_000, 10_000, 35_000, 20_000), 0, "m-league")
BY_SEAT = ((35_000, 10_000, 35_000, 20_000), 0, "tenhou")


def question(scores, deposits, rules):
    return FinalResultQuestion(scores, deposits, RULE_SETS[rules])


def answer(asked, results):
    return asked.read(dict(zip((box.name for box in asked.boxes), results.split(), strict=True)))


@pytest.mark.parametrize(
    ("game", "results"),
    [
        (PLAIN, "▲17.1 +47.3 -38600 8,400"),
        (LEFT, "-17.1 47.3 -38.6 8.4"),
        (LOST, "-7.1 20.7 -23.2 8.6"),
        (SHARED, "35.0 -50.0 35.0 -20.0"),
        (BY_SEAT, "45.0 -40.0 15.0 -20.0"),
        (((52_000, 25_000, 24_000, 19_000), 0, "jpml"), "34.0 -6.0 -9.0 -19.0"),
        (((32_900, 47_300, 24_800), 0, "tenhou-3p"), "-7.1 42.3 -35.2"),
    ],
)
def test_results_worked_by_hand_are_right(game, results):
    asked = question(*game)
    assert asked.mark(answer(asked, results)).right


@pytest.mark.parametrize(
    ("game", "results", "named"),
    [
        (PLAIN, "-17.1 27.3 -38.6 8.4", ["oka_missed"]),
        (PLAIN, "-7.1 27.3 -18.6 -1.6", ["uma_missed"]),
        (PLAIN, "2.9 47.3 -38.6 -11.6", ["uma_misplaced"]),
        (PLAIN, "-12.1 32.3 -33.6 13.4", ["start_as_return"]),
        (PLAIN, "12.9 77.3 -8.6 38.4", ["return_missed"]),
        (PLAIN, "17.1 47.3 38.6 8.4", ["minus_missed"]),
        (LEFT, "-17.1 46.3 -38.6 8.4", ["leftover_deposits"]),
        (LOST, "-7.1 21.7 -23.2 8.6", ["leftover_deposits"]),
        (SHARED, "55.0 -50.0 15.0 -20.0", ["tie_mishandled"]),
        (BY_SEAT, "30.0 -40.0 30.0 -20.0", ["tie_mishandled"]),
        (PLAIN, "1.0 2.0 3.0 4.0", []),
    ],
)
def test_a_mistake_is_named(game, results, named):
    asked = question(*game)
    assert [found.slip for found in asked.diagnose(answer(asked, results)).findings] == named


@pytest.mark.parametrize(
    ("points", "spellings"),
    [
        (12_300, "12300|+12,300|12.300|12 300|+12.3|12,3|12.30|＋１２．３|12.3pt|12.3k|1万2300点"),
        (-7100, "-7100|−7,100|▲7.1|△7.1|▲ 7.1P|▲7100|ー７．１|マイナス7.1|負7.1分"),
        (0, "0|±0|0.0|▲0.0"),
        (-300, "-300|▲0.3"),
    ],
)
def test_the_usual_ways_of_writing_a_result_are_read(points, spellings):
    assert {text: read_result(text) for text in spellings.split("|")} == dict.fromkeys(
        spellings.split("|"), points
    )


@pytest.mark.parametrize(
    ("reason", "spellings"),
    [
        ("result_unit", "45|+45|▲7|123"),
        ("not_a_result", "|▲|(7.1)|7.1-|▲-7.1|+-7.1|▼7.1|12.3.4|12300.0|1e3|12.3 4"),
    ],
)
def test_what_could_be_misread_is_refused(reason, spellings):
    for text in spellings.split("|"):
        with pytest.raises(UnreadableError, match=reason):
            read_result(text)


def test_a_result_is_written_in_thousands():
    written = [in_thousands(each) for each in (12_300, -300, 0, 45_000, 12_350)]
    assert written == ["+12.3", "−0.3", "0.0", "+45.0", "+12.35"]


@pytest.mark.parametrize("key", RULE_SETS)
def test_a_dealt_game_adds_up_and_rests_on_confirmed_rules(key):
    rules, rng = RULE_SETS[key], Random(1)
    dealt = [Drill(rules=rules, drill="final_result").question(rng) for _ in range(60)]
    for asked in dealt:
        assert sum(asked.scores) + 1000 * asked.deposits == rules.game.start * len(rules.seats)
        assert any(asked.closing.umas)
        assert all(read_result(str(box.expected)) == box.expected for box in asked.boxes)
        assert storage.load(asked.kind, storage.dump(asked)) == asked
    assert any(asked.closing.tied for asked in dealt) == (key not in ("kyokai", "saikouisen"))
    assert any(asked.deposits for asked in dealt) == (key not in ("jpml", "kyokai", "saikouisen"))
