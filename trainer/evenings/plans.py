"""An evening's plan with its times, and what the teacher should know of the class beforehand."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext

from scoring import Rules
from trainer.classes.marks.summaries import class_histories
from trainer.classes.marks.weaknesses import class_chances
from trainer.classes.models import Membership, Work
from trainer.evenings.models import Evening
from trainer.teaching.history import History
from trainer.teaching.learner.constants import KNOWN
from trainer.teaching.path import STEP_OF, Step
from trainer.teaching.path.evenings import Activity
from trainer.words.evenings import EVENING_TITLES

_WEAKEST_NAMED = 3


class TimedActivity(NamedTuple):
    at: datetime
    activity: Activity


@dataclass(frozen=True)
class EveningPlan:
    evening: Evening

    @property
    def rules(self) -> Rules:
        return self.evening.classroom.rules

    @property
    def title(self) -> str:
        words = gettext("Evening %(number)s: %(title)s")
        title = EVENING_TITLES[self.evening.programme.key]
        return words % {"number": self.evening.number, "title": title}

    @cached_property
    def timetable(self) -> list[TimedActivity]:
        activities = list(self.evening.programme.activities(self.rules))
        start = timezone.localtime(self.evening.starts_at)
        passed = accumulate((each.minutes for each in activities), initial=0)
        times = (start + timedelta(minutes=minutes) for minutes in passed)
        return list(map(TimedActivity, times, activities))

    @property
    def minutes(self) -> int:
        return sum(each.activity.minutes for each in self.timetable)


class WeakStep(NamedTuple):
    """A step with the class's mean chance in its weakest `skill`."""

    step: Step
    skill: str
    percent: int


@dataclass(frozen=True)
class Briefing:
    """How a class stands in what the evenings before this one taught, by its own work alone."""

    evening: Evening

    @cached_property
    def weak(self) -> list[WeakStep]:
        found: dict[Step, WeakStep] = {}
        for skill, mean in class_chances(self._histories.values(), timezone.localdate()).items():
            if skill in self._skills and mean < KNOWN:
                found.setdefault(STEP_OF[skill], WeakStep(STEP_OF[skill], skill, round(100 * mean)))
        return list(found.values())[:_WEAKEST_NAMED]

    @cached_property
    def struggling(self) -> list[tuple[Membership, list[str]]]:
        """The students who have shaky skills, with those skills. Whoever has most comes first."""
        today, found = timezone.localdate(), []
        for member, history in self._histories.items():
            standing = history.knowledge.standing_in
            if shaky := [skill for skill in self._skills if standing([skill], today) == "shaky"]:
                found.append((member, shaky))
        return sorted(found, key=lambda each: -len(each[1]))

    @cached_property
    def behind(self) -> list[Membership]:
        """The students who have not finished the last evening's homework, and are not excused."""
        before = self.evening.classroom.evenings.filter(number=self.evening.number - 1).first()
        if not (before and (homework := before.homework)) or homework.is_upcoming:
            return []
        done = homework.works.exclude(round__finished_at=None).values_list("member__student")
        excused = homework.allowances.filter(is_excused=True).values_list("student")
        settled = {student for (student,) in (*done, *excused)}
        return [member for member in self._members if member.student_id not in settled]

    @property
    def has_answers(self) -> bool:
        return bool(self._histories)

    @cached_property
    def _skills(self) -> list[str]:
        earlier, rules = self.evening.programme.earlier, self.evening.classroom.rules
        steps = earlier.taught_under(rules) if earlier else []
        return [skill for step in steps for skill in step.skills_under(rules)]

    @cached_property
    def _members(self) -> list[Membership]:
        return self.evening.classroom.members.all().by_name()

    @cached_property
    def _histories(self) -> dict[Membership, History]:
        works = Work.objects.filter(assignment__classroom=self.evening.classroom).that_count()
        histories = class_histories(works)
        return {member: histories[member.id] for member in self._members if member.id in histories}
