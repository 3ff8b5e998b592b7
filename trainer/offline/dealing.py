"""Dealing the parts of a pack: a few whole hands, or the round of one step."""

from copy import deepcopy
from datetime import date
from random import Random
from typing import NamedTuple

from django.utils import timezone

from trainer.accounts.visitors import Visitor
from trainer.offline.models import Pack
from trainer.rounds.origins import PACK, STEP
from trainer.rounds.tickets import Ticket
from trainer.teaching import coach
from trainer.teaching.history import History, Recorded
from trainer.teaching.marking.assessment import Circumstances, assess
from trainer.teaching.path import Step
from trainer.teaching.questions.base import NO_YAKU, Answer, Marks, Question
from trainer.teaching.sources.base import SoFar
from trainer.teaching.sources.drill import Drill
from trainer.teaching.sources.path import StepRound
from trainer.web.addresses import url

HANDS, HANDS_A_PART, STEPS_AHEAD = 60, 15, 2


class Dealt(NamedTuple):
    """The questions of a part. A step's can end after `enough` of them, if all are right."""

    tickets: list[Ticket]
    enough: int = 0


def steps_ahead(visitor: Visitor, history: History) -> list[Step]:
    rules = visitor.preferences.rules
    return visitor.aim.steps_left(history, rules, timezone.localdate())[:STEPS_AHEAD]


def deal_hands(pack: Pack, drill: Drill, history: History, rng: Random) -> Dealt:
    dealt = coach.deal_ahead(drill, history, timezone.localdate(), HANDS_A_PART, rng)
    onward = url("practice")
    return Dealt([Ticket(q, PACK, drill, pack.id.hex, pick=why, onward=onward) for q, why in dealt])


def deal_step(pack: Pack, source: StepRound, history: History, rng: Random) -> Dealt:
    """The step's whole round, as it would go for this learner if every answer were right."""
    answers: list[Marks] = []
    so_far = SoFar(deepcopy(history), answers, timezone.localdate())
    tickets, enough = [], source.length
    for number in range(1, source.length + 1):
        question = source.question_after(so_far, rng)
        tickets.append(Ticket(question, STEP, source, pack.id.hex))
        taught = () if answers else source.steps[0].skills_under(source.rules)
        how = Circumstances(is_narrow=True, taught=taught)
        answers.append(_answer_rightly(question, how, so_far.history, so_far.day))
        if source.is_satisfied(so_far):
            enough = min(enough, number)
    return Dealt(tickets, enough)


def right_answer(question: Question) -> Answer:
    if not question.has_yaku:
        return {NO_YAKU: True}
    return {box.name: box.expected for box in question.boxes}


def _answer_rightly(question: Question, how: Circumstances, history: History, day: date) -> Marks:
    marks = assess(question, right_answer(question), how, history.knowledge, day)
    assert marks.evidence is not None
    history.learn(Recorded(marks, marks.evidence, question.rules, 0, timezone.now(), day))
    return marks
