"""A candidate's day: a round of a weak section, and a mock if a week has passed since the last."""

from collections import Counter
from datetime import date, timedelta
from typing import Any

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from trainer.accounts.models import User
from trainer.accounts.visitors import Visitor
from trainer.exams.modes import SectionRound, practice_title
from trainer.exams.report import marked_papers, reports_of
from trainer.path.exam_plan import ExamPlan, Task
from trainer.practice.leading import Stop
from trainer.practice.models import Attempt, Round
from trainer.practice.recording import history_of
from trainer.teaching.exam import preparing
from trainer.teaching.exam.papers import FORMATS, GENERAL, MOCKS
from trainer.teaching.exam.preparing import Standing
from trainer.teaching.exam.sections import section_of
from trainer.teaching.path.aims import Aim
from trainer.words.exams import PAPER_NAMES

_WEEK = timedelta(days=preparing.DAYS_BETWEEN_MOCKS)


def plan_for(visitor: Visitor, aim: Aim, **kwargs: Any) -> ExamPlan:
    learner, key, today = visitor.learner, aim.league or GENERAL, timezone.localdate()
    knowledge = history_of(learner).knowledge
    ranked = preparing.weakest_first(
        Standing(
            kind,
            preparing.chance_in(kind, knowledge, today),
            _pace(learner, kind),
            FORMATS[key].seconds_for(kind),
        )
        for kind in FORMATS[key].sections
    )
    if not marked_papers(learner).exists():
        return ExamPlan([Task(_mock_stop(key), is_done=False)])
    tasks, taken = [_section_task(learner, ranked)], _mock_of_the_week(learner, key)
    if taken in (None, today):
        tasks.append(Task(_mock_stop(key), is_done=taken == today))
    is_another = taken and aim.exam_day and taken + _WEEK < aim.exam_day
    return ExamPlan(tasks, ranked, taken + _WEEK if taken and is_another else None)


def _pace(learner: User | None, kind: str) -> int | None:
    """Seconds a question, on the latest papers. A blank question says nothing of it."""
    asked = Attempt.objects.filter(question__round__in=marked_papers(learner), question__kind=kind)
    in_order = asked.order_by("-question__round__finished_at", "question__position")
    latest = list(in_order[: preparing.LATEST_QUESTIONS])
    timed = [each.seconds for each in latest if each.millis and any(each.typed.values())]
    return round(sum(timed) / len(timed)) if timed else None


def _section_task(learner: User | None, ranked: list[Standing]) -> Task:
    """A round that was begun or finished today is the day's, whichever section it is of."""
    rounds = Round.objects.filter(learner=learner, mode=SectionRound.key)
    todays = rounds.filter(finished_at__date=timezone.localdate()).first()
    todays = todays or rounds.filter(started_at__date=timezone.localdate()).first()
    if todays:
        kind = section_of(todays.policy.drill)
    else:
        since = rounds.filter(finished_at__gt=marked_papers(learner)[0].finished_at)
        kind = preparing.next_section(ranked, Counter(section_of(r.policy.drill) for r in since))
    stop = Stop(practice_title(kind), reverse("exam_section", args=[kind]))
    return Task(stop, is_done=bool(todays and todays.is_over))


def _mock_of_the_week(learner: User | None, key: str) -> date | None:
    """The day on which that mock was last handed in, if it is less than a week ago."""
    recent = marked_papers(learner).filter(
        finished_at__date__gt=timezone.localdate() - _WEEK, length=FORMATS[key].length
    )
    ends = (report.round.finished_at for report in reports_of(recent) if report.format == key)
    return next((timezone.localdate(end) for end in ends), None)


def _mock_stop(key: str) -> Stop:
    title = gettext("This week: %(exam)s") % {"exam": PAPER_NAMES[key]}
    return Stop(title, reverse("mock", args=[key]) if key in MOCKS else reverse("exam"))
