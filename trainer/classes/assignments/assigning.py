"""Starting a student's work, and keeping it in line with its assignment and their seat."""

from dataclasses import replace
from math import inf
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone

from trainer.classes.assignments.applying import apply_terms
from trainer.classes.assignments.terms import StudentTerms
from trainer.classes.marks.mark_sheet import mark_sheet
from trainer.classes.models import Assignment, Membership, Work, WorkQuerySet
from trainer.rounds.models import Round
from trainer.rounds.origins import EXAM, HOMEWORK
from trainer.rounds.playing import store_round
from trainer.rounds.terms import Help
from trainer.teaching.dealer.budget import budget
from trainer.teaching.questions.base import Question
from trainer.teaching.sources.hands import PickedHands


@budget(inf)
def questions_of(assignment: Assignment, rng: Random) -> list[Question]:
    """The hands that everyone gets, or else a fresh deal. Work that was set is never refused."""
    return list(assignment.questions) or assignment.source.deal(assignment.length, rng)


def start(assignment: Assignment, member: Membership) -> Work:
    """Starts or finds the student's work. Its questions are stored: a reload deals nothing."""
    origin, source = EXAM if assignment.is_paper else HOMEWORK, assignment.source
    adapts = source.is_adaptive
    dealt = source.deal(1, Random()) if adapts else questions_of(assignment, Random())
    if isinstance(
        source, PickedHands
    ):  # the round stores them as its questions, and once is enough
        source = source.endless
    counts_first_try = assignment.counts == Assignment.Counts.FIRST
    with transaction.atomic():
        # A double click waits here, and so does an edit that would else miss this work.
        present = Assignment.objects.select_for_update(no_key=True).get(id=assignment.id)
        if begun := member.works.filter(assignment=assignment).first():
            return begun
        if printed := present.own_hands.filter(student=member.student_id).first():
            dealt = printed.completed(assignment, dealt)
            printed.delete()
        worths = [each.worth for each in dealt]
        blank = mark_sheet(source, [[] for _ in dealt], worths, counts_first_try)
        asked = replace(
            origin.terms,
            length=assignment.length,
            adapts=adapts,
            tries=1 if adapts else assignment.tries,
            counts_first_try=counts_first_try,
            help=_help(present),
        )
        whose = {"learner_id": member.student_id, "given_title": assignment.title}
        round_ = store_round(Round.beginning(origin, source, asked, **whose), dealt)
        terms = StudentTerms.for_student(present, member.student_id)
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
    """Saves an assignment and applies its terms. Begun work keeps its hands, tries and minutes."""
    assignment.save()
    apply_terms(Assignment.objects.filter(id=assignment.id))
    Round.objects.filter(work__assignment=assignment).update(help=_help(assignment))


def _help(assignment: Assignment) -> Help:
    return Help.HINTS if assignment.allows_hints else Help.NONE


def set_aside(works: WorkQuerySet) -> None:
    """Takes work out of the results. Unlike deleting it, this keeps its marks held."""
    works.update(member=None, set_aside_at=timezone.now())


def vacate_seat(instance: Membership, **kwargs: Any) -> None:
    set_aside(Work.objects.filter(member=instance))


def resume_seat(instance: Membership, raw: bool = False, **kwargs: Any) -> None:
    """Gives a student who rejoins the class their old work back, so they get no second go."""
    if raw:
        return
    aside = Work.objects.filter(
        member=None, round__learner=instance.student_id, assignment__classroom=instance.classroom_id
    ).exclude(assignment__in=instance.works.values("assignment"))
    # Merged seats can leave two goes at one assignment. The one that counted last comes back.
    latest = dict(aside.order_by("set_aside_at").values_list("assignment", "pk"))
    resumed = Work.objects.filter(pk__in=latest.values(), replaced_at=None)
    resumed.update(member=instance, set_aside_at=None)
