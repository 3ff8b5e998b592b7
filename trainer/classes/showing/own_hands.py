"""The hands that each student gets, for printing.

Hands that are printed before a student starts are stored, not dealt again from a seed, so that no
later dealer can make the screen differ from the paper.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import inf
from random import Random

from django.db import transaction

from trainer.classes.assignments.assigning import questions_of
from trainer.classes.models import Assignment, Membership
from trainer.classes.pieces import do_piece
from trainer.rounds.models import StoredQuestion
from trainer.teaching.dealer.budget import budget
from trainer.teaching.questions.base import Question
from trainer.teaching.storing import storage

# In the units of the dealer's `Cost`.
DEALING_A_PIECE, _STORING = 250_000, 5000
_PRINTED_A_PIECE = 300  # questions


def hands_of(assignment: Assignment, members: Sequence[Membership]) -> list[list[Question]]:
    """Each member's questions: those that they have begun, or else those that they will get.

    Raises `UnfinishedError` if many are still to be dealt.
    """
    students = [member.student_id for member in members]
    known = _known(assignment, students)
    if assignment.questions or assignment.source.is_adaptive:  # of which there is only a sample
        shared = questions_of(assignment, Random(assignment.id.int))
        return [known.get(student, shared) for student in students]

    def deal_for(student: int) -> float:
        before = dealing.spent
        dealt = assignment.source.deal(assignment.length, Random())
        with transaction.atomic():
            assignment.lock()
            meanwhile = _known(assignment, [student])  # they may have started
            known[student] = meanwhile.get(student) or _keep(assignment, student, dealt)
        return (dealing.spent - before + _STORING) / DEALING_A_PIECE

    page = len(students) * assignment.length / _PRINTED_A_PIECE
    with budget(inf) as dealing:  # work that was set is never refused
        do_piece([each for each in students if each not in known], deal_for, len(students), page)
    return [known[student] for student in students]


def _known(assignment: Assignment, students: list[int]) -> dict[int, list[Question]]:
    kept = [] if assignment.questions else list(assignment.own_hands.filter(student__in=students))
    waiting = {own.student_id: own.kept_for(assignment) for own in kept if own.fit(assignment)}
    stored = StoredQuestion.objects.filter(
        round__work__assignment=assignment, round__work__member__student__in=students
    )
    begun = defaultdict(list)
    for student, kind, data in stored.order_by("position").values_list(
        "round__learner", "kind", "data"
    ):
        begun[student].append(storage.load(kind, data))
    return waiting | begun


def _keep(assignment: Assignment, student: int, dealt: list[Question]) -> list[Question]:
    own, _is_new = assignment.own_hands.get_or_create(
        student_id=student, defaults={"source": assignment.source}
    )
    questions = own.completed(assignment, dealt)
    own.source, own.questions = assignment.source, questions
    own.save()
    return questions
