"""Reading stored attempts again, in the order in which their marks were revealed."""

from collections.abc import Iterator
from dataclasses import replace

from django.db.models.functions import Coalesce, Greatest

from trainer.rounds.models import Attempt
from trainer.teaching.learner.calibration import Calibration
from trainer.teaching.learner.knowledge import Knowledge


def revealed_attempts(learner_id: int) -> Iterator[Attempt]:
    attempts = Attempt.objects.filter(learner=learner_id, question__round__is_revealed=True)
    revealed = Greatest(Coalesce("question__round__reveal_at", "answered_at"), "answered_at")
    return attempts.select_related("question__round").order_by(revealed, "answered_at").iterator()


def calibration(most: int | None = None) -> Calibration:
    """The model's predictions beside the results of unaided first tries. Others only teach it.

    It replays the newest learners first, and stops after `most` attempts.
    """
    found, replayed = Calibration(), 0
    learners = Attempt.objects.order_by("-learner_id").values_list("learner", flat=True).distinct()
    for learner_id in list(learners[: most and most + 1]):
        knowledge = Knowledge()
        for attempt in revealed_attempts(learner_id):
            if replayed == most:
                return replace(found, is_partial=True)
            replayed += 1
            evidence = attempt.evidence
            if evidence.observations and attempt.number == 1 and not attempt.marks.was_helped:
                found.add(knowledge, evidence, attempt.day)
            knowledge.learn(evidence, attempt.day)
    return found
