"""The modes in which questions are asked."""

from collections.abc import Callable
from datetime import timedelta
from random import Random
from typing import TYPE_CHECKING

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from trainer.accounts.models import User
from trainer.practice.drill_form import practice_address, settings_query
from trainer.practice.leading import Stop
from trainer.practice.policy import MODES, Bar, Dealt, Mode
from trainer.practice.reminders import reminder_for
from trainer.teaching import coach
from trainer.teaching.history import History
from trainer.web.addresses import url
from trainer.words.drills import short_title

if TYPE_CHECKING:
    from trainer.practice.models import Attempt


def mode_named(key: str) -> type[Mode]:
    return MODES[key]


class Practice(Mode):
    key, name = "practice", _("Practice")
    is_endless = allows_reminders = True
    fixes_rules = False

    @property
    def address(self) -> str:
        return practice_address(self.round.drill)

    @property
    def rules_address(self) -> str:
        return url("settings", next=practice_address(settings_query(self.drill)))

    def deal(self, position: int, rng: Random, history: Callable[[], History]) -> Dealt:
        if not self.drill.is_coached:
            return super().deal(position, rng, history)
        return Dealt(*coach.deal(self.drill, history(), timezone.localdate(), rng))

    @property
    def practice_after(self) -> str:
        return self.round.drill

    def bar(self, position: int) -> Bar:
        return Bar(
            short_title(self.drill), f"{reverse('drills')}?{self.round.drill}".removesuffix("?")
        )


class Sprint(Mode):
    key, name = "sprint", _("Sprint")
    is_play = keeps_best = True
    time_limit = timedelta(minutes=3)


class Streak(Mode):
    key, name = "streak", _("Streak")
    is_play = keeps_best = True

    def is_ended_by(self, attempt: "Attempt", history: History) -> bool:
        return not attempt.is_right


class Homework(Mode):
    key, name = "assignment", _("Assignment")

    @property
    def allows_hints(self) -> bool:
        return self.round.offers_hints and self.is_open_to_help

    @property
    def own_stop(self) -> Stop | None:
        return _waiting_homework(self.round.learner)


class Live(Mode):
    """One answer in a live round, which says when its marks show."""

    key, name = "live", _("Live round")
    length = 1
    marks_at_once = False

    def bar(self, position: int) -> None:
        return None


class Missed(Mode):
    """The questions that lost marks on a paper, again. Their answers may have been read since."""

    key, name = "missed", _("Practise my mistakes")
    is_second_go = True


class Exam(Mode):
    key, name = "exam", _("Exam")
    is_paper = True
    marks_at_once = False

    @property
    def address(self) -> str:
        return reverse("sitting", args=[self.round.id])

    @property
    def own_stop(self) -> Stop | None:
        return _waiting_homework(self.round.learner)


def _waiting_homework(learner: User) -> Stop | None:
    """The path's own step would look like the next assignment, and earn no mark."""
    waiting = reminder_for(learner)
    return Stop(waiting.title, waiting.address) if waiting else None
