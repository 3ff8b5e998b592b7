"""What each student knows by the class's work alone. Private practice cannot reach it.

Only answers that a stored summary lacks are read. Many of them raise `UnfinishedError`.
"""

from collections import Counter, defaultdict
from typing import Any, Literal
from uuid import UUID

from django.db.models import QuerySet

from trainer.classes.models import ClassSummary, StoredHistory, WorkQuerySet, WorkSummary
from trainer.classes.pieces import do_piece
from trainer.rounds.models import Attempt
from trainer.teaching.history import VERSION, History

ANSWERS_A_PIECE = 600
# In answers: finding and storing one summary, and showing one student on a page.
_A_SUMMARY, _A_ROW = 8, 2


def class_histories(works: WorkQuerySet) -> dict[UUID, History]:
    """Each member's history, given all their work that counts."""
    return _histories(works, ClassSummary, "member")


def assignment_histories(works: WorkQuerySet) -> dict[UUID, History]:
    """Each member's history from one assignment alone, given the work done for it."""
    return _histories(works, WorkSummary, "pk")


def _histories(
    works: WorkQuerySet, model: type[StoredHistory], key: Literal["member", "pk"]
) -> dict[UUID, History]:
    """`key` is the field of a work that names its summary."""
    members = {}
    answers: dict[Any, dict[str, int]] = defaultdict(dict)
    for work in works.filter(answers__gt=0).values("pk", "member", "round", "answers"):
        members[work[key]] = work["member"]
        answers[work[key]][work["round"].hex] = work["answers"]
    kept = model._default_manager.in_bulk(list(answers))
    summaries = [kept.get(pk) or model(**{model._meta.pk.attname: pk}) for pk in answers]
    behind = [each for each in summaries if _is_old(each) or each.answers != answers[each.pk]]
    page = len(summaries) * _A_ROW / ANSWERS_A_PIECE
    do_piece(behind, lambda each: _catch_up(each, answers[each.pk]), len(summaries), page)
    return {members[each.pk]: History.from_parts(each.parts) or History() for each in summaries}


def _is_old(summary: StoredHistory) -> bool:
    return int(summary.parts.get("version", 0)) != VERSION


def _catch_up(summary: StoredHistory, answers: dict[str, int]) -> float:
    """Brings a summary up to these answers and stores it. Returns the share of a piece it took."""
    history = History.from_parts(summary.parts)
    attempts = Attempt.objects.filter(question__round__in=list(answers))
    new = _in_order(attempts.filter(answered_at__gt=summary.until)) if history else []
    added = Counter(attempt.question.round_id.hex for attempt in new)
    # Work may have been deleted or excused since, or handed in as of an earlier time.
    if not history or Counter(summary.answers) + added != answers:
        history, new = History(), _in_order(attempts)
    for attempt in new:
        history.learn(attempt.outcome)
        summary.until = attempt.answered_at
    summary.answers, summary.parts = answers, history.to_parts()
    summary.store()
    return (len(new) + _A_SUMMARY) / ANSWERS_A_PIECE


def _in_order(attempts: QuerySet[Attempt]) -> list[Attempt]:
    return list(attempts.select_related("question__round").order_by("answered_at"))
