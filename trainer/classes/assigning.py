"""Starting a student's work, and keeping it in line with its assignment and their seat."""

from math import inf
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone

from trainer.classes.applying import apply_terms
from trainer.classes.mark_sheet import mark_sheet
from trainer.classes.models import Assignment, Membership, Work, WorkQuerySet
from trainer.classes.modes import mode_of
from trainer.classes.plans import Plan
from trainer.classes.terms import Terms
from trainer.practice.drill_form import stored_drill
from trainer.practice.models import Round
from trainer.practice.rounds import create_round
from trainer.teaching.dealer.budget import budget
from trainer.teaching.exam.papers import set_paper
from trainer.teaching.questions.base import Question


@budget(inf)
def questions_of(assignment: Assignment, rng: Random) -> list[Question]:
    """The hands that everyone gets, or else a fresh deal. Work that was set is never refused."""
    if assignment.questions:
        return assignment.shared_questions()
    drill = stored_drill(assignment.drill)
    if assignment.paper:
        return set_paper(assignment.paper, drill.rules, rng)
    return [Plan(drill).question(position, rng) for position in range(assignment.length)]


def start(assignment: Assignment, member: Membership) -> Work:
    """The student's go. Its questions are fixed here, so reloading deals nothing new."""
    dealt = questions_of(assignment, Random())
    mode = mode_of(assignment)
    counts_first_try = assignment.counts == Assignment.Counts.FIRST
    with transaction.atomic():
        # A double click waits here, and so does an edit that would else miss this work.
        present = Assignment.objects.select_for_update(no_key=True).get(id=assignment.id)
        if begun := member.works.filter(assignment=assignment).first():
            return begun
        if printed := present.own_hands.filter(student=member.student_id).first():
            dealt = printed.completed(assignment, dealt)
            printed.delete()
        blank = mark_sheet([[] for _ in dealt], [each.worth for each in dealt], counts_first_try)
        round_ = create_round(
            dealt,
            learner_id=member.student_id,
            mode=mode.key,
            title=assignment.title,
            drill=assignment.drill,
            tries=assignment.tries,
            counts_first_try=counts_first_try,
            offers_hints=present.allows_hints,
            is_revealed=mode.marks_at_once,
        )
        terms = Terms.for_student(present, member.student_id)
        work = present.works.create(
            member=member,
            round=round_,
            minutes=assignment.minutes,
            due_at=terms.due_at,
            is_excused=terms.is_excused,
            **blank,
        )
        apply_terms(Assignment.objects.filter(id=assignment.id), member.student_id)
        round_.refresh_from_db()
        return work


@transaction.atomic
def save_with_dates(assignment: Assignment) -> None:
    """Work that is begun keeps its questions, tries and time limit. The other terms follow."""
    assignment.save()
    apply_terms(Assignment.objects.filter(id=assignment.id))
    Round.objects.filter(work__assignment=assignment).update(offers_hints=assignment.allows_hints)


def set_aside(works: WorkQuerySet) -> None:
    """Takes work out of the results. Unlike deleting it, this keeps its marks held."""
    works.update(member=None, set_aside_at=timezone.now())


def vacate_seat(instance: Membership, **kwargs: Any) -> None:
    set_aside(Work.objects.filter(member=instance))


def resume_seat(instance: Membership, raw: bool = False, **kwargs: Any) -> None:
    """Someone who leaves the class and joins again finds the same work, not a second go."""
    if raw:
        return
    aside = Work.objects.filter(
        member=None, round__learner=instance.student_id, assignment__classroom=instance.classroom_id
    ).exclude(assignment__in=instance.works.values("assignment"))
    # Merged seats can leave two goes at one assignment. The one that counted last comes back.
    latest = dict(aside.order_by("set_aside_at").values_list("assignment", "pk"))
    resumed = Work.objects.filter(pk__in=latest.values(), replaced_at=None)
    resumed.update(member=instance, set_aside_at=None)
