"""A candidate's day: a diagnostic, then the sections with most to gain and a weekly mock."""

from collections import defaultdict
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
from trainer.rounds.origins import DIAGNOSTIC, EXAM, SECTION
from trainer.rounds.recording import history_of
from trainer.teaching.exam.papers import FORMATS, GENERAL, MOCKS
from trainer.teaching.exam.preparing import DAYS_BETWEEN_MOCKS, Prospect
from trainer.teaching.history import History
from trainer.teaching.path.aims import can_score
from trainer.teaching.sources.exam import ExamSection
from trainer.web.addresses import Stop
from trainer.words.exams import PAPER_NAMES
from trainer.words.sources import section_title

_WEEK = timedelta(days=DAYS_BETWEEN_MOCKS)
_SECTIONS_A_DAY = 2
_ANSWERS_TIMED = 400
# A mock with less than this share of its questions answered was only looked at.
_SAT = 0.25


class ExamTask(NamedTuple):
    stop: Stop
    is_done: bool


class ExamPlan(NamedTuple):
    """A candidate's day. There is no `prospect` before the diagnostic.

    `next_mock` is the day on which one falls due.
    """

    tasks: Sequence[ExamTask] = ()
    prospect: Prospect | None = None
    next_mock: date | None = None

    @property
    def stop(self) -> Stop | None:
        return next((task.stop for task in self.tasks if not task.is_done), None)

    @property
    def further(self) -> Stop | None:
        """Where a candidate goes on who has done the day's tasks."""
        return _section_stop(self.prospect.by_gain[0].kind) if self.prospect else None


def format_of(visitor: Visitor) -> str:
    """The key of the mock that is most like the visitor's exam."""
    return visitor.aim.league or GENERAL


def prospect_of(visitor: Visitor, history: History) -> Prospect:
    paper, times = FORMATS[format_of(visitor)], _times(visitor.learner)
    return Prospect.on(paper, history.knowledge, times, timezone.localdate())


def exam_plan(visitor: Visitor) -> ExamPlan:
    """Today's exam tasks. There are none without an exam, or from the day of the exam on."""
    aim, today = visitor.aim, timezone.localdate()
    if aim.exam_day is None or aim.exam_day <= today:
        return ExamPlan()
    learner, key, history = visitor.learner, format_of(visitor), history_of(visitor.learner)
    prospect, taken = prospect_of(visitor, history), _mock_of_the_week(learner, key)
    diagnostic = Round.objects.filter(learner=learner).of(DIAGNOSTIC).finished().first()
    if not (diagnostic or taken or all(each.is_met for each in prospect.standings)):
        # To someone who is still learning to score, it would only say so.
        is_ready = can_score(history, visitor.preferences.rules, today)
        return ExamPlan([ExamTask(diagnostic_stop(), is_done=False)] * is_ready)
    tasks = _section_tasks(learner, prospect)
    if diagnostic and timezone.localdate(diagnostic.finished_at) == today and not taken:
        first_mock = today + timedelta(days=1)
        tasks.insert(0, ExamTask(diagnostic_stop(), is_done=True))
        return ExamPlan(tasks, prospect, first_mock if first_mock < aim.exam_day else None)
    if taken in (None, today):
        tasks.append(ExamTask(_mock_stop(key), is_done=taken == today))
    is_another = taken and taken + _WEEK < aim.exam_day
    return ExamPlan(tasks, prospect, taken + _WEEK if taken and is_another else None)


def diagnostic_stop() -> Stop:
    return Stop(str(DIAGNOSTIC.name), reverse("diagnostic"))


def _times(learner: User | None) -> dict[str, list[float]]:
    """The seconds of their latest answers in each section. A blank or a shown answer has none."""
    rounds = Round.objects.filter(learner=learner, is_revealed=True).of(EXAM, SECTION, DIAGNOSTIC)
    timed = Attempt.objects.filter(question__round__in=rounds, millis__gt=0, was_shown=False)
    latest = timed.order_by("-answered_at").values_list("question__kind", "millis", "typed")
    times = defaultdict(list)
    for kind, millis, typed in latest[:_ANSWERS_TIMED]:
        if any(typed.values()):
            times[kind].append(millis / 1000)
    return times


def _section_tasks(learner: User | None, prospect: Prospect) -> list[ExamTask]:
    """The day's sections: any that were begun today, and then those with most marks to gain."""
    today, rounds = timezone.localdate(), Round.objects.filter(learner=learner).of(SECTION)
    todays = rounds.filter(started_at__date=today) | rounds.filter(finished_at__date=today)
    is_done = defaultdict[str, bool](bool)
    for round_ in todays.order_by("started_at"):
        is_done[cast(ExamSection, round_.source).section] |= round_.is_over
    kinds = [*is_done, *(each.kind for each in prospect.by_gain if each.kind not in is_done)]
    return [ExamTask(_section_stop(kind), is_done[kind]) for kind in kinds[:_SECTIONS_A_DAY]]


def _section_stop(kind: str) -> Stop:
    return Stop(section_title(kind), reverse("exam_section", args=[kind]))


def _mock_of_the_week(learner: User | None, key: str) -> date | None:
    """The day on which that mock was last sat, if it is less than a week ago."""
    recent = marked_papers(learner).filter(finished_at__date__gt=timezone.localdate() - _WEEK)
    for report in reports_of(recent.filter(length=FORMATS[key].length)):
        answered = sum(any(attempt.typed.values()) for attempt in report.attempts)
        if report.format == key and answered >= _SAT * len(report.attempts):
            return timezone.localdate(report.round.finished_at)
    return None


def _mock_stop(key: str) -> Stop:
    title = gettext("This week: %(exam)s") % {"exam": PAPER_NAMES[key]}
    return Stop(title, reverse("mock", args=[key]) if key in MOCKS else reverse("exam"))
