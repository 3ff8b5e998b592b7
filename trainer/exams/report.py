"""What a handed-in paper came to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scoring import Rules
from trainer.accounts.models import User
from trainer.practice.models import Attempt, Round
from trainer.teaching.coach import course_under

DRILLED_SKILLS = 8


class Total(NamedTuple):
    earned: int
    worth: int
    seconds: int

    @property
    def percent(self) -> int:
        return round(100 * self.earned / self.worth) if self.worth else 0


def total(attempts: Sequence[Attempt]) -> Total:
    return Total(
        sum(attempt.marks.earned for attempt in attempts),
        sum(attempt.marks.worth for attempt in attempts),
        sum(attempt.millis for attempt in attempts) // 1000,
    )


def by_section(attempts: Iterable[Attempt]) -> list[tuple[str, Total, list[Attempt]]]:
    sections: dict[str, list[Attempt]] = {}
    for attempt in attempts:
        sections.setdefault(attempt.question.kind, []).append(attempt)
    return [(kind, total(members), members) for kind, members in sections.items()]


def missed_skills(attempts: Iterable[Attempt], rules: Rules) -> list[str]:
    blame: Counter[str] = Counter()
    for attempt in attempts:
        blame.update(attempt.marks.blame)
    return [key for key, _ in blame.most_common() if key in course_under(rules)][:DRILLED_SKILLS]


def recent_results(learner: User | None, most: int) -> list[tuple[Round, Total]]:
    """The learner's latest papers whose marks are out, the latest first."""
    marked = Round.objects.filter(learner=learner, mode=Round.Mode.EXAM, is_revealed=True)
    rounds = marked.exclude(finished_at=None).select_related("sitting__paper")
    latest = list(rounds.defer("sitting__paper__stored").order_by("-finished_at")[:most])
    attempts: dict[object, list[Attempt]] = {sitting.id: [] for sitting in latest}
    for attempt in Attempt.objects.filter(question__round__in=latest).select_related("question"):
        attempts[attempt.question.round_id].append(attempt)
    return [(sitting, total(attempts[sitting.id])) for sitting in latest]
