"""The rungs of every kind of question."""

import re
from random import Random

import pytest

from scoring import RULE_SETS
from tests.teaching.telling import in_words, is_told, statements
from trainer.teaching.examples import EXAMPLES, RULES
from trainer.teaching.path import STEPS as PATH
from trainer.teaching.questions.base import Marks
from trainer.teaching.questions.hand import MOVES, HandQuestion, MoveQuestion
from trainer.teaching.sources.drill import Drill, drill_keys
from trainer.teaching.storing import stored_marks
from trainer.words.hints import HINTS, hint_words


def dealt(count=12, **settings):
    drill, rng = Drill(rules=RULE_SETS["wrc-2025"], **settings), Random(1)
    return [drill.question(rng) for _ in range(count)]


def told(question):
    return [(hint.key, *hint.values.values()) for hint in question.hints]


def assert_holds_no_answer(question):
    assert not is_told(question), statements(question)
    if any(box.entry.name in ("tile", "tiles") for box in question.boxes):
        assert not any(hint.split for hint in question.hints)
    assert len(question.hints) <= 3
    for hint in question.hints:
        of_this_hand = re.sub("2 to 8|× 2|by 2", "", hint_words(hint))  # these hold for any
        assert hint.values or not any(map(str.isdigit, of_this_hand))


@pytest.mark.parametrize("drill", drill_keys())
def test_every_drill_begins_with_where_to_look_and_never_tells_the_answer(drill):
    for question in dealt(drill=drill):
        assert question.hints[0].key.startswith("look_")
        assert_holds_no_answer(question)


@pytest.mark.parametrize("drill", drill_keys())
def test_a_hint_that_told_the_answer_would_be_noticed_in_every_drill(drill, monkeypatch):
    for question in dealt(drill=drill):
        monkeypatch.setitem(HINTS, question.hints[0].key, in_words(question))
        assert is_told(question), statements(question)


def test_the_number_of_sticks_is_not_told_where_it_is_the_only_number_to_write():
    questions = [question for question in dealt(100, drill="change") if question.chooses]
    assert {len(question.hints) for question in questions} == {1, 2}
    assert not any(map(is_told, questions))


@pytest.mark.parametrize("ask", ["han", "fu"])
def test_the_one_number_that_is_asked_is_not_told(ask):
    for question in dealt(ask=(ask,)):
        assert ask not in [hint.key for hint in question.hints]
        assert_holds_no_answer(question)


@pytest.mark.parametrize("ask", MOVES.values())
def test_a_step_of_an_example_tells_neither_its_answer_nor_what_it_shows(ask):
    for example in EXAMPLES.values():
        question = MoveQuestion(example.score.win, RULES, (ask,))
        assert not {"han", "fu"} & {hint.key for hint in question.hints}
        assert_holds_no_answer(question)


@pytest.mark.parametrize("key", PATH)
def test_a_step_of_the_path_tells_neither_its_answer_nor_what_it_gives(key):
    step, rng = PATH[key], Random(1)
    for position in range(0, step.length, 2):
        question = step.question(position, RULE_SETS["wrc-2025"], rng)
        assert not {hint.key for hint in question.hints} & set(getattr(question, "givens", ()))
        assert_holds_no_answer(question)


def test_a_whole_hand_has_a_step_its_sets_and_a_number():
    first, second = (HandQuestion.about(EXAMPLES[number].score) for number in (1, 2))
    assert told(first) == [("look_fu",), ("split",), ("fu", 20)]
    assert told(second) == [("look_han",), ("split",), ("fu", 40)]
    assert first.hints[1].split is first.score.best.reading


def test_a_hand_without_a_yaku_is_hinted_like_any_other():
    for question in dealt(skill=("no_yaku",)):
        assert not question.has_yaku
        assert [hint.key for hint in question.hints[1:]] == ["split", "fu"]


def test_a_cell_is_given_its_neighbour_or_its_limit():
    def last(han):
        return told(dealt(1, drill="table", han=han, fu=40, dealer=True, tsumo=True)[0])[-1]

    assert last(1) == ("neighbour", 2, [1300, 1300])
    assert last(2) == ("neighbour", 1, [700, 700])
    assert last(4) == ("limit", "mangan")


def test_help_is_stored_only_when_there_was_some():
    plain = Marks(True, earned=1, follows=True)
    assert stored_marks.dump(plain) == [3, True]
    assert not stored_marks.load([2, True]).was_helped
    helped = Marks(False, hints=2, was_shown=True)
    assert stored_marks.load(stored_marks.dump(helped)) == helped
