"""A learner's own record."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from django.http import HttpResponse, StreamingHttpResponse
from django.utils import timezone
from django.utils.dateparse import parse_datetime

from scoring import Rules
from trainer.accounts.models import User
from trainer.accounts.visitors import Request
from trainer.classes.assignments.due import Reminder, reminder_for
from trainer.practice.forecasting import Forecast, forecast_for
from trainer.rounds.models import Attempt
from trainer.teaching import pace
from trainer.teaching.coach import course_under
from trainer.teaching.history import History, Tally
from trainer.teaching.learner.mistakes import Counted
from trainer.teaching.path.review import slow_kinds
from trainer.teaching.questions.base import PARTS
from trainer.teaching.storing import storage
from trainer.today import charts, standing
from trainer.today.day import Day
from trainer.web.screens import Screen
from trainer.web.spreadsheet import csv_response
from trainer.words.progress import LEVEL_NAMES

RECENT, PAGE = 5, 30
_ANSWER_COLUMNS = ("han", "fu", "pay_E", "pay_S", "pay_W", "pay_N")


class NoProgressYet(Screen):
    template = "today/progress/invitation.html"


@dataclass(frozen=True)
class Progress(Screen):
    template = "today/progress.html"
    bounds = charts.BOUNDS

    history: History
    rules: Rules
    today: date
    attempts: list[Attempt]
    reminder: Reminder | None
    day: Day

    @property
    def parts(self) -> dict[str, Tally]:
        return {part: self.history.tally(part) for part in PARTS}

    @cached_property
    def due(self) -> list[standing.SkillState]:
        knowledge = self.history.knowledge
        return [standing.skill_state(knowledge, key, self.today) for key in self.day.due]

    @property
    def forecast(self) -> Forecast:
        return forecast_for(self.history, self.rules, timezone.now())

    @property
    def median_seconds(self) -> float:
        return pace.median_of(self.history.hand_millis) / 1000

    @property
    def slips(self) -> list[tuple[Counted, str]]:
        return standing.common_mistakes(self.history, self.rules)

    @property
    def topics(self) -> list[standing.Topic]:
        return standing.skill_map(self.history.knowledge, self.rules, self.today)

    @property
    def levels(self) -> dict[str, str]:
        return {level: str(name) for level, name in LEVEL_NAMES.items()}

    @property
    def fu_rows(self) -> list[tuple[int, list[charts.Patch]]]:
        return charts.fu_rows(self.history, self.rules)

    @property
    def limits(self) -> list[charts.Patch]:
        return charts.limit_patches(self.history, self.rules)

    @property
    def slow_hands(self) -> list[tuple[str, int]]:
        """The slow kinds of hand under these rules, each as its skill and its last seconds."""
        kinds = filter(course_under(self.rules).__contains__, slow_kinds(self.history))
        return [(kind, round(self.history.slow_kinds[kind] / 1000)) for kind in kinds]

    @cached_property
    def weeks(self) -> list[charts.Week]:
        return charts.recent_weeks(self.history, self.today)

    @property
    def accuracy_trend(self) -> charts.Trend:
        return charts.accuracy_trend(self.weeks)

    @property
    def time_trend(self) -> charts.Trend:
        return charts.time_trend(self.weeks)


@dataclass(frozen=True)
class PastHands(Screen):
    """A page of past answers. `older` is the time at which the next starts, if there is one."""

    template = "today/past_hands.html"

    attempts: list[Attempt]
    older: str


def progress(request: Request) -> HttpResponse:
    learner, rules = request.visitor.learner, request.visitor.preferences.rules
    day = Day(request.visitor)
    if not day.history.answered:
        return NoProgressYet().render(request)
    recent = list(Attempt.objects.seen_by(learner).written()[:RECENT])
    today, reminder = timezone.localdate(), reminder_for(learner)
    return Progress(day.history, rules, today, recent, reminder, day).render(request)


def past_hands(request: Request) -> HttpResponse:
    attempts = Attempt.objects.seen_by(request.visitor.learner).written()
    try:
        before = parse_datetime(request.GET.get("before", ""))
    except ValueError:
        before = None
    if before and before.tzinfo and 2000 < before.year < 3000:
        attempts = attempts.filter(answered_at__lte=before)
    page = list(attempts[: PAGE + 1])
    older = page.pop().answered_at.isoformat() if len(page) > PAGE else ""
    return PastHands(page, older).render(request)


def export(request: Request) -> StreamingHttpResponse:
    return csv_response("tenbou-attempts.csv", _rows(request.visitor.learner))


def _rows(learner: User | None) -> Iterator[Sequence[object]]:
    # The column names are a format for programs, so they are not translated.
    yield (
        *("answered_at", "mode", "kind", "rules", "try", "seconds", "right"),
        *(f"{part}_right" for part in PARTS),
        *(f"typed_{name}" for name in _ANSWER_COLUMNS),
        *("typed", "expected", "question", "house_rules", "hints"),
    )
    for attempt in Attempt.objects.seen_by(learner).reverse().iterator():
        stored, parts = attempt.question, attempt.marks.parts
        question = storage.spelled_out(stored.data)
        shown = [] if attempt.may_retry else attempt.marks.items
        expected = {mark.name: mark.expected for mark in shown}
        rules = Rules.from_value(question["rules"])
        house_rules = rules.changes | dict(rules.club)
        yield (
            attempt.answered_at.isoformat(timespec="seconds"),
            *(stored.round.origin_key, stored.kind, question["rules"]["base"]),
            *(attempt.number, round(attempt.seconds, 1), int(attempt.is_right)),
            *(int(parts[part]) if part in parts else "" for part in PARTS),
            *(attempt.typed.get(name, "") for name in _ANSWER_COLUMNS),
            *(json.dumps(data, ensure_ascii=False) for data in (attempt.typed, expected, question)),
            json.dumps(house_rules) if house_rules else "",
            "shown" if attempt.was_shown else attempt.marks.hints,
        )
