"""Where a live round's hands come from."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from trainer.classes.models import Classroom, Work
from trainer.classes.plans import Plan
from trainer.live.models import LiveAnswer, LiveHand, LiveRound
from trainer.practice.drill_form import stored_drill
from trainer.teaching import storage
from trainer.teaching.coach import course_under
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.drills import Drill
from trainer.teaching.learner.mistakes import most_blamed
from trainer.teaching.questions.base import Question

SKILLS_DRILLED = 5
_LATEST_ANSWERS = 1000


class Deal(NamedTuple):
    question: Question
    drill: Drill
    is_picked: bool = False


def next_hand(live: LiveRound) -> Deal:
    drill = stored_drill(live.drill)
    if live.picked:
        return Deal(storage.load(*live.picked[live.picked_so_far]), drill, is_picked=True)
    return Deal(drill.question(Random()), drill)


def hand_like(hand: LiveHand) -> Deal:
    """For the skill that the room missed most, or else the hardest that the hand needs."""
    drill = stored_drill(hand.live.drill)
    blames = (attempt.marks.blame for attempt in hand.answers.counted().attempts())
    needed = [key for key in course_under(drill.rules) if key in hand.question.skills]
    for skill in [*most_blamed(blames, course_under(drill.rules)), *reversed(needed)]:
        with suppress(ImpossibleOrderError):
            aimed = drill.aimed_at(skill)
            aimed.check()
            return Deal(aimed.question(Random()), aimed)
    return Deal(drill.question(Random()), drill)  # a step of the path takes no other aim


def missed_most(classroom: Classroom) -> Plan | None:
    """Whole hands on the skills missed most in its work and live rounds. None if none were."""
    works = Work.objects.filter(member__classroom=classroom).values_list("blame", flat=True)
    answers = LiveAnswer.objects.filter(hand__live__classroom=classroom).counted()
    latest = answers.attempts().filter(is_right=False).reverse()[:_LATEST_ANSWERS]
    blames = [*works, *(attempt.marks.blame for attempt in latest)]
    skills = most_blamed(blames, course_under(classroom.rules))
    drill = Drill(rules=classroom.rules, skill=tuple(skills[:SKILLS_DRILLED]))
    return Plan(drill) if skills else None
