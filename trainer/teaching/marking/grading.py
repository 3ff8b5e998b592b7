"""What a set of questions earns. Every mark that a student or a teacher sees is worked out here."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from trainer.teaching.questions.base import Marks


class Grade(NamedTuple):
    earned: int
    possible: int

    @property
    def percent(self) -> int | None:
        return round(100 * self.earned / self.possible) if self.possible else None


class QuestionGrade(NamedTuple):
    earned: int
    possible: int
    outcome: str

    @property
    def is_answered(self) -> bool:
        return self.outcome != "unanswered"


def total(grades: Iterable[Grade | QuestionGrade]) -> Grade:
    earned = possible = 0
    for grade in grades:
        earned += grade.earned
        possible += grade.possible
    return Grade(earned, possible)


def counted_try(tries: Sequence[Marks], counts_first_try: bool) -> int:
    """The index of the first try, or else of the best. Of equally good tries it is the latest."""
    return 0 if counts_first_try else max(range(len(tries)), key=lambda at: (tries[at].earned, at))


def grade_question(tries: Sequence[Marks], worth: int, counts_first_try: bool) -> QuestionGrade:
    if not tries:
        return QuestionGrade(0, worth, "unanswered")
    counted = tries[counted_try(tries, counts_first_try)]
    if tries[-1].was_shown:
        outcome = "shown"
    elif counted.right and counted.hints:
        outcome = "hinted"
    elif tries[0].right:
        outcome = "right"
    elif tries[-1].right:
        outcome = "retried" if counted.right else "corrected"
    else:
        outcome = "wrong"
    return QuestionGrade(counted.earned, counted.worth, outcome)


def grade_questions(
    tries: Sequence[Sequence[Marks]], worths: Sequence[int], counts_first_try: bool
) -> list[QuestionGrade]:
    """Each question's grade. `tries` and `worths` have an entry for each, answered or not."""
    return [grade_question(*each, counts_first_try) for each in zip(tries, worths, strict=True)]
