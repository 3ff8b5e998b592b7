"""What each question of a round earned, whether or not its marks are held."""

from itertools import groupby
from operator import itemgetter

from trainer.rounds.models import Round
from trainer.teaching.marking.grading import Grade, QuestionGrade, grade_questions, total
from trainer.teaching.questions.base import Marks
from trainer.teaching.storing import stored_marks


def grade_of(round_: Round) -> Grade:
    return round_.source.own_grade(first_tries_in(round_)) or total(grades_in(round_))


def first_tries_in(round_: Round) -> list[Marks]:
    return [tries[0] for tries in marks_in(round_) if tries]


def grades_in(round_: Round) -> list[QuestionGrade]:
    tries = marks_in(round_)
    if all(tries):
        worths = [each[0].worth for each in tries]
    else:
        worths = [stored.question.worth for stored in round_.questions.order_by("position")]
    return grade_questions(tries, worths, round_.counts_first_try)


def marks_in(round_: Round) -> list[list[Marks]]:
    """The marks of each try at each of the round's questions."""
    asked = round_.questions.order_by("position", "attempts__number")
    rows = asked.values_list("position", "attempts__marks_data")
    return [
        [stored_marks.load(data) for _position, data in tries if data]
        for _position, tries in groupby(rows, itemgetter(0))
    ]
