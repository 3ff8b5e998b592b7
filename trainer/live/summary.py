"""What a room made of the hands that were revealed, and the homework that follows from it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from uuid import UUID

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext

from trainer.classes.assignments.picker import dealt_for_class
from trainer.classes.models import Assignment
from trainer.live.dealing import SKILLS_DRILLED
from trainer.live.mistakes import Mistake, mistakes_behind, over_the_round
from trainer.live.models import LiveAnswer, LiveHand, LiveRound
from trainer.live.spread import Column, spread_of
from trainer.rounds.models import Attempt
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.learner.mistakes import Counted, most_blamed
from trainer.teaching.skills import skills_under
from trainer.teaching.sources.base import Source
from trainer.teaching.sources.drill import Drill
from trainer.teaching.sources.path import StepRound
from trainer.web.once import repeatable_id
from trainer.words.numbers import moment

HOMEWORK_LENGTH = 10
MOST_MISTAKES = 5


@dataclass(frozen=True)
class HandResult:
    hand: LiveHand
    attempts: list[Attempt]

    @property
    def answered(self) -> int:
        return len(self.attempts)

    @property
    def right(self) -> int:
        return sum(attempt.is_right for attempt in self.attempts)

    @cached_property
    def mistakes(self) -> list[Mistake]:
        return mistakes_behind(self.attempts)

    @property
    def columns(self) -> list[Column]:
        return spread_of(self.hand.question, [attempt.marks for attempt in self.attempts])


@dataclass(frozen=True)
class Summary:
    live: LiveRound

    @cached_property
    def hands(self) -> list[HandResult]:
        attempts = LiveAnswer.objects.filter(hand__live=self.live).counted().attempts()
        by_hand: dict[object, list[Attempt]] = defaultdict(list)
        for attempt in attempts.annotate(hand_id=F("live_answer__hand")):
            by_hand[attempt.hand_id].append(attempt)
        revealed = self.live.hands.exclude(revealed_at=None)
        return [HandResult(hand, by_hand[hand.pk]) for hand in revealed]

    @property
    def answered(self) -> int:
        return sum(each.answered for each in self.hands)

    @property
    def right(self) -> int:
        return sum(each.right for each in self.hands)

    @cached_property
    def mistakes(self) -> list[Counted]:
        found = [mistake for each in self.hands for mistake in each.mistakes]
        return over_the_round(found)[:MOST_MISTAKES]

    @property
    def homework_id(self) -> UUID:
        return repeatable_id("homework", within=self.live.id)

    @property
    def homework(self) -> Assignment | None:
        return self.live.classroom.assignments.filter(id=self.homework_id).first()

    def set_homework(self) -> Assignment:
        """Sets the homework once, due in a week. Raises `ImpossibleOrderError` if no drill fits."""
        source = self._homework_source()
        dealt = dealt_for_class(source, source.length or HOMEWORK_LENGTH)
        zone = self.live.classroom.zone
        in_a_week = timezone.localtime(timezone=zone) + timedelta(weeks=1)
        title = gettext("Mistakes from the live round of %(day)s")
        terms = {
            "title": title % {"day": moment(self.live.started_at, zone)},
            "source": source,
            "questions": dealt,
            "length": len(dealt),
            "due_at": in_a_week.replace(hour=23, minute=59, second=0, microsecond=0),
        }
        return self.live.classroom.assignments.get_or_create(id=self.homework_id, defaults=terms)[0]

    def _homework_source(self) -> Source:
        """The round's own drill, narrowed to the skills at fault if it can be.

        A step of the path cannot be, and whole hands would ask what it has not yet taught.
        """
        played = self.live.source.endless.under(self.live.classroom.rules)
        if isinstance(played, Drill) and played.step:
            return StepRound(rules=played.rules, step=played.step)
        allowed = skills_under(played.rules)
        skills = [skill for skill in dict.fromkeys(self._suspects()) if skill in allowed]
        aimed = played.aimed_at(*skills)
        try:
            aimed.check()
        except ImpossibleOrderError:
            return played
        return aimed

    def _suspects(self) -> Iterator[str]:
        """The skills of the mistakes that are listed, or else those that the marks blame."""
        for listed in self.mistakes:
            for each in self.hands:
                yield from (m.finding.skill for m in each.mistakes if m.finding.slip == listed.slip)
        if not self.mistakes:
            blames = (one.marks.blame for each in self.hands for one in each.attempts)
            yield from most_blamed(blames, skills_under(self.live.classroom.rules))[:SKILLS_DRILLED]
