"""A candidate's day: a round of a weak section, and a mock if a week has passed since the last."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple, cast

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from trainer.accounts.models import User
from trainer.accounts.visitors import Visitor
from trainer.exams.report import marked_papers, reports_of
from trainer.rounds.models import Attempt, Round
from trainer.rounds.origins import SECTION
from trainer.rounds.recording import history_of
from trainer.teaching.exam import preparing
from trainer.teaching.exam.papers import FORMATS, GENERAL, MOCKS
from trainer.teaching.exam.preparing import Standing
from trainer.teaching.sources.exam import ExamSection
from trainer.web.addresses import Stop
from trainer.words.exams import PAPER_NAMES
from trainer.words.sources import section_title

_WEEK = timedelta(days=preparing.DAYS_BETWEEN_MOCKS)


class ExamTask(NamedTuple):
    stop: Stop
    is_done: bool


class ExamPlan(NamedTuple):
    """A candidate's day. `standings` are weakest first; `next_mock` is the day one falls due."""

    tasks: Sequence[ExamTask] = ()
    standings: Sequence[Standing] = ()
    next_mock: date | None = None

    @property
    def stop(self) -> Stop | None:
        return next((task.stop for task in self.tasks if not task.is_done), None)


def exam_plan(visitor: Visitor) -> ExamPlan:
    """Today's exam tasks. There are none without an exam, or from the day of the exam on."""
    aim, today = visitor.aim, timezone.localdate()
    if aim.exam_day is None or aim.exam_day <= today:
        return ExamPlan()
    learner, key = visitor.learner, aim.league or GENERAL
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
        return ExamPlan([ExamTask(_mock_stop(key), is_done=False)])
    tasks, taken = [_section_task(learner, ranked)], _mock_of_the_week(learner, key)
    if taken in (None, today):
        tasks.append(ExamTask(_mock_stop(key), is_done=taken == today))
    is_another = taken and taken + _WEEK < aim.exam_day
    return ExamPlan(tasks, ranked, taken + _WEEK if taken and is_another else None)


def _pace(learner: User | None, kind: str) -> int | None:
    """The seconds taken per question on the latest papers, leaving out blank questions."""
    asked = Attempt.objects.filter(question__round__in=marked_papers(learner), question__kind=kind)
    in_order = asked.order_by("-question__round__finished_at", "question__position")
    latest = list(in_order[: preparing.LATEST_QUESTIONS])
    timed = [each.seconds for each in latest if each.millis and any(each.typed.values())]
    return round(sum(timed) / len(timed)) if timed else None


def _section_task(learner: User | None, ranked: list[Standing]) -> ExamTask:
    """The day's section round: any that was begun or finished today, or else the next weak one."""
    rounds = Round.objects.filter(learner=learner).of(SECTION)
    todays = rounds.filter(finished_at__date=timezone.localdate()).first()
    todays = todays or rounds.filter(started_at__date=timezone.localdate()).first()
    if todays:
        kind = _section_of(todays)
    else:
        since = rounds.filter(finished_at__gt=marked_papers(learner)[0].finished_at)
        kind = preparing.next_section(ranked, Counter(map(_section_of, since)))
    stop = Stop(section_title(kind), reverse("exam_section", args=[kind]))
    return ExamTask(stop, is_done=bool(todays and todays.is_over))


def _section_of(round_: Round) -> str:
    return cast(ExamSection, round_.source).section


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
