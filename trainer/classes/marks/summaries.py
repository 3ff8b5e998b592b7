"""What each student knows by the class's work alone. Private practice cannot reach it."""

from collections import defaultdict
from collections.abc import Iterable
from uuid import UUID

from django.db.models import Count, QuerySet

from trainer.classes.models import ClassSummary, WorkQuerySet
from trainer.rounds.models import Attempt
from trainer.teaching.history import History


def histories_from(works: WorkQuerySet) -> dict[UUID, History]:
    """Each member's history from this work. It reads every attempt, so it suits one assignment."""
    found: dict[UUID, History] = defaultdict(History)
    members = dict(works.values_list("round", "member"))
    for attempt in _in_order(Attempt.objects.filter(question__round__work__in=works)):
        found[members[attempt.question.round_id]].learn(attempt.outcome)
    return dict(found)


def class_histories(works: WorkQuerySet) -> dict[UUID, History]:
    """Each member's history, given all their work that counts. Only new attempts are read."""
    answers: dict[UUID, dict[str, int]] = defaultdict(dict)
    counted = works.annotate(answers=Count("round__questions__attempts")).filter(answers__gt=0)
    for member, round_id, count in counted.values_list("member", "round", "answers"):
        answers[member][round_id.hex] = count
    kept = ClassSummary.objects.in_bulk(list(answers))
    return {
        member: _caught_up(kept.get(member) or ClassSummary(member_id=member), own)
        for member, own in answers.items()
    }


def _caught_up(summary: ClassSummary, answers: dict[str, int]) -> History:
    history = History.from_parts(summary.parts)
    if history and summary.answers == answers:
        return history
    attempts = Attempt.objects.filter(question__round__in=list(answers))
    new = _in_order(attempts.filter(answered_at__gt=summary.until)) if history else []
    # Work may have been deleted or excused since, or handed in as of an earlier time.
    if not history or _plus(summary.answers, new) != answers:
        history, summary.answers, new = History(), {}, _in_order(attempts)
    for attempt in new:
        history.learn(attempt.outcome)
        summary.until = attempt.answered_at
    summary.answers, summary.parts = _plus(summary.answers, new), history.to_parts()
    ClassSummary.objects.store(summary)
    return history


def _in_order(attempts: QuerySet[Attempt]) -> list[Attempt]:
    return list(attempts.select_related("question__round").order_by("answered_at"))


def _plus(answers: dict[str, int], attempts: Iterable[Attempt]) -> dict[str, int]:
    counts = defaultdict(int, answers)
    for attempt in attempts:
        counts[attempt.question.round_id.hex] += 1
    return dict(counts)
