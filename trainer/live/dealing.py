"""Where a live round's hands come from."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from trainer.classes.models import Classroom, Work
from trainer.live.models import LiveAnswer, LiveHand, LiveRound
from trainer.teaching.coach import course_under
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.learner.mistakes import most_blamed
from trainer.teaching.questions.base import Question
from trainer.teaching.sources.base import Source
from trainer.teaching.sources.drill import Drill

SKILLS_DRILLED = 5
_LATEST_ANSWERS = 1000


class Deal(NamedTuple):
    """A hand with the source that its answers are stored under. An extra one has no place in it."""

    question: Question
    source: Source
    is_extra: bool = False


def next_hand(live: LiveRound) -> Deal:
    return Deal(live.source.question_at(live.dealt, Random()), live.source.endless)


def hand_like(hand: LiveHand) -> Deal:
    """A hand for the skill that the room missed most, or else the hardest that this one needs."""
    drill = hand.live.source.endless
    blames = (attempt.marks.blame for attempt in hand.answers.counted().attempts())
    needed = [key for key in course_under(drill.rules) if key in hand.question.skills]
    for skill in [*most_blamed(blames, course_under(drill.rules)), *reversed(needed)]:
        with suppress(ImpossibleOrderError):
            aimed = drill.aimed_at(skill)
            aimed.check()
            return Deal(aimed.question_at(0, Random()), aimed, is_extra=True)
    return Deal(drill.question_at(0, Random()), drill, is_extra=True)  # a step takes no other aim


def missed_most(classroom: Classroom) -> Drill | None:
    """A drill on the skills that the class missed most, or None if it has missed none."""
    works = Work.objects.filter(member__classroom=classroom).values_list("blame", flat=True)
    answers = LiveAnswer.objects.filter(hand__live__classroom=classroom).counted()
    latest = answers.attempts().filter(is_right=False).reverse()[:_LATEST_ANSWERS]
    blames = [*works, *(attempt.marks.blame for attempt in latest)]
    skills = most_blamed(blames, course_under(classroom.rules))
    drill = Drill(rules=classroom.rules, skill=tuple(skills[:SKILLS_DRILLED]))
    return drill if skills else None
