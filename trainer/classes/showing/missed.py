"""The questions of an assignment, ranked by how many students missed them."""

import json
from collections import defaultdict
from dataclasses import dataclass
from hashlib import sha256
from random import Random
from typing import Any

from trainer.classes.assignments import assigning
from trainer.classes.models import Assignment, Work
from trainer.rounds.fields import Questions
from trainer.rounds.models import Attempt
from trainer.teaching.storing import storage


@dataclass
class RankedQuestion:
    """A distinct question, and how many students answered and missed it."""

    key: str
    kind: str
    data: dict[str, Any]
    answered: int = 0
    missed: int = 0


def most_missed_first(assignment: Assignment) -> list[RankedQuestion]:
    entries: dict[str, RankedQuestion] = {}

    def entry_for(kind: str, data: dict[str, Any]) -> RankedQuestion:
        record = storage.spelled_out(data)
        key = sha256(json.dumps([kind, record], sort_keys=True).encode()).hexdigest()[:12]
        return entries.setdefault(key, RankedQuestion(key, kind, data))

    for kind, data in Questions.of(assignment.questions).records:
        entry_for(kind, data)
    attempts = Attempt.objects.filter(question__round__work__in=Work.objects.done_for([assignment]))
    rows = attempts.order_by("question__position", "question_id", "number").values_list(
        "question__kind",
        "question__data",
        "learner",
        "question__round__counts_first_try",
        "is_right",
    )
    verdicts: dict[str, dict[Any, bool]] = defaultdict(dict)
    for kind, data, learner, counts_first_try, is_right in rows:
        by_learner = verdicts[entry_for(kind, data).key]
        if learner not in by_learner or (is_right and not counts_first_try):
            by_learner[learner] = is_right
    for key, by_learner in verdicts.items():
        entries[key].answered = len(by_learner)
        entries[key].missed = len(by_learner) - sum(by_learner.values())
    if not entries:
        for question in assigning.questions_of(assignment, Random(assignment.id.int)):
            entry_for(question.kind, storage.dump(question))
    return sorted(entries.values(), key=lambda entry: -entry.missed)
