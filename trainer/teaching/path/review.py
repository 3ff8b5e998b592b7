"""Reviewing what was taught, in whole hands as soon as the learner can score one."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import cached_property
from itertools import chain, islice, product, takewhile, zip_longest
from random import Random
from typing import NamedTuple

from scoring import Rules
from trainer.teaching.cells import LIMIT_HAN, Cell, cells_to_ask
from trainer.teaching.dealer import ImpossibleOrderError, Order
from trainer.teaching.dealer.budget import REQUEST_BUDGET, giving_up_after
from trainer.teaching.history import History
from trainer.teaching.learner.constants import PROBABLE
from trainer.teaching.learner.forecast import lost_to
from trainer.teaching.learner.real_wins import real_wins
from trainer.teaching.path import STEP_OF, STEPS, Step, steps_under
from trainer.teaching.path.forms import OnHand
from trainer.teaching.path.scope import Scope
from trainer.teaching.path.standing import next_step, taught_steps
from trainer.teaching.questions.base import Question
from trainer.teaching.questions.cell import CellQuestion
from trainer.teaching.questions.hand import WHOLE_HAND, HandQuestion
from trainer.teaching.skills import ALL_SKILLS, DRILL_SKILLS, SKILLS
from trainer.teaching.sources.drill import Drill

MIXED_LENGTH = 6
_CANDIDATES, _MOST_TRIES = 16, 32
_MOST_WORK = REQUEST_BUDGET / 4  # the taught yaku may hardly ever add up to a rare skill
_HORIZON = timedelta(days=14)
_TAKEN_UP = 3  # answers to a kind of exam question, from which it is reviewed
_RARE = 0.002  # any skill is worth a review as if this share of wins needed it
# A chance that rests on few answers may be too high. The doubt starts here, and each answer leaves
# this much of it.
_DOUBT, _DOUBT_KEPT = 0.5, 0.8
_WHOLE = OnHand(WHOLE_HAND)

_FOR_REAL_WINS = ("most_hands", "more_yaku", "counting_fu", "harder_hands")

Candidates = Iterator[Question]


class Effort(NamedTuple):
    """How many skills a day's review asks, and when mixed hands come between two steps.

    They come while taught skills take more than `least_loss` from the forecast, `most_mixed` times.
    """

    most_due: int
    least_loss: float
    most_mixed: int


# While real wins need skills that are not yet taught, a new step adds more than practice does.
LEARNING, KEEPING = Effort(3, 0.22, 1), Effort(8, 0.05, 4)


def _effort(history: History, rules: Rules) -> Effort:
    return LEARNING if next_step(history, rules, _FOR_REAL_WINS) else KEEPING


def due_skills(history: History, rules: Rules, day: date) -> list[str]:
    """The skills that the day's review asks, the most costly first.

    A skill that was missed before it was taught waits for its step. One that was practised today
    waits for tomorrow, unless it was then missed.
    """
    knowledge = history.knowledge

    def is_due(skill: str) -> bool:
        belief = knowledge.belief(skill)
        is_ripe = belief.day < day.toordinal() or belief.misses > PROBABLE
        is_met = knowledge.has_met(skill) or STEP_OF[skill].key in history.path
        return is_met and is_ripe and not knowledge.knows(skill, day)

    reviewer = _Reviewer(history, rules, day)
    due = sorted(filter(is_due, reviewer.learnt), key=reviewer.cost, reverse=True)
    return due[: _effort(history, rules).most_due]


def review(history: History, rules: Rules, day: date, rng: Random) -> list[Question]:
    """A day's review: the due skills, then slow cells and kinds of hand. It may be empty."""
    reviewer = _Reviewer(history, rules, day)
    questions: list[Question] = []
    for skill in due_skills(history, rules, day):
        asked = {key for question in questions for key in question.needs}
        if skill not in asked:  # one hand reviews many
            costs = {key: cost * (key not in asked) for key, cost in reviewer.costs.items()}
            questions.append(reviewer.question_for(skill, costs, rng))
    announces = STEPS["announcing"] in reviewer.steps
    cells = (
        next(_for_cell(cell, reviewer.taught, rules, rng, bare=announces), None)
        for cell in slow_cells(history)
    )
    hands = (next(iter(reviewer.whole_hands(kind, rng, 1)), None) for kind in slow_kinds(history))
    in_turn = filter(None, chain.from_iterable(zip_longest(cells, hands)))
    return [*questions, *islice(in_turn, _effort(history, rules).most_due - len(questions))]


def has_review(history: History, rules: Rules, day: date) -> bool:
    """Whether a review is due. What is slow waits a day, and until whole hands are taught."""
    if due_skills(history, rules, day):
        return True
    if not (history.slow or history.slow_kinds) or history.last_day >= day.isoformat():
        return False
    reviewer = _Reviewer(history, rules, day)
    return bool(reviewer.scope and (history.slow or any(map(reviewer.reaches, history.slow_kinds))))


def wants_mixed_round(history: History, rules: Rules, day: date) -> bool:
    """Whether what was taught is shaky enough to be worth practising before the next step."""
    reviewer, effort = _Reviewer(history, rules, day), _effort(history, rules)
    if not reviewer.scope or history.rounds_mixed >= effort.most_mixed:
        return False
    return lost_to(reviewer.taught, history.knowledge, rules, day) > effort.least_loss


def mixed_question(history: History, rules: Rules, day: date, rng: Random) -> Question:
    """A question for one of the taught skills that cost most."""
    reviewer = _Reviewer(history, rules, day)
    costs = {key: cost for key, cost in reviewer.costs.items() if key in SKILLS}
    if not costs:
        return Drill(rules=rules).question(rng)
    (skill,) = rng.choices(list(costs), [cost**3 + 1e-12 for cost in costs.values()])
    return reviewer.question_for(skill, reviewer.costs, rng)


class Syllabus:
    """Some steps that were taught. It deals questions that need nothing beyond them."""

    def __init__(self, steps: Sequence[Step], rules: Rules) -> None:
        self.steps, self.rules = steps, rules
        self.taught = frozenset(key for step in steps for key in step.teaches)

    @cached_property
    def scope(self) -> Scope | None:
        """Whole hands as far as the path is taught without a gap, if it has come to them."""
        teaching = (step for step in steps_under(self.rules) if step.teaches)
        so_far = list(takewhile(self.steps.__contains__, teaching))
        has_whole_hands = any(step.forms[-1] == _WHOLE for step in so_far)
        return Scope(so_far[-1].reached, _WHOLE) if has_whole_hands else None

    def question_for(self, skill: str, worths: Mapping[str, float], rng: Random) -> Question:
        """A question for the skill: of a few, the one whose skills are worth most."""
        if skill not in STEP_OF:
            return Drill(rules=self.rules, drill=ALL_SKILLS[skill].drill).question(rng)

        def worth(question: Question) -> float:
            return sum(worths.get(key, 0) for key in question.needs)

        hands = self.whole_hands(skill, rng, _CANDIDATES if worths else 1)
        own = STEP_OF[skill].questions_for(skill, self.rules, rng)
        return max(hands, key=worth, default=None) or next(own)

    def reaches(self, skill: str) -> bool:
        """Whether whole hands that need the skill are taught. Some need their fu added up."""
        if not (self.scope and skill in self.scope.known and skill in SKILLS):
            return False
        return STEP_OF[skill].stage != "counting_fu" or "fu_rounding" in self.scope.known

    def whole_hands(self, skill: str, rng: Random, most: int) -> list[Question]:
        if not (self.scope and self.reaches(skill)):
            return []
        step = STEP_OF[skill]
        # Where the shortcut is all that was taught, a hand that turns on the skill is out of reach.
        aim = skill if any(each.skill == skill for each in step.aims_under(self.rules)) else None
        hands = map(HandQuestion.about, self.scope.hands("real", aim, Order(), self.rules, rng))
        tried = (hand for hand in islice(hands, _MOST_TRIES) if skill in hand.needs)
        found: list[Question] = []
        with suppress(ImpossibleOrderError), giving_up_after(_MOST_WORK):
            found.extend(islice(tried, most))
        return found


class _Reviewer(Syllabus):
    """Deals review questions on the skills that a learner has `learnt`."""

    def __init__(self, history: History, rules: Rules, day: date) -> None:
        super().__init__(taught_steps(history, rules), rules)
        self.knowledge, self.shares, self.day = history.knowledge, real_wins(rules).shares, day
        self.learnt = [key for step in self.steps for key in step.skills_under(rules)]
        self.learnt += [
            key
            for key in DRILL_SKILLS
            if key not in STEP_OF and self.knowledge.belief(key).answers >= _TAKEN_UP
        ]

    def cost(self, skill: str) -> float:
        """What the skill takes from the forecast."""
        # The first right answer of a day also slows forgetting, so it is worth what that saves.
        belief, share = self.knowledge.belief(skill), self.shares.get(skill, 0)
        when = self.day if belief.day == self.day.toordinal() else self.day + _HORIZON
        doubt = _DOUBT * _DOUBT_KEPT**belief.answers
        return (1 - self.knowledge.chance(skill, when)) * (share + _RARE) + doubt * share

    @cached_property
    def costs(self) -> dict[str, float]:
        """The cost of each skill, the most first."""
        costs = {skill: self.cost(skill) for skill in self.learnt}
        return dict(sorted(costs.items(), key=lambda each: -each[1]))


def slow_cells(history: History) -> list[str]:
    """The cells ("3/30", or a limit's name) whose last right answer was slow, the slowest first."""
    return sorted(history.slow, key=lambda cell: -history.slow[cell])


def slow_kinds(history: History) -> list[str]:
    """The skills whose hands were slow when they were last right, the slowest first."""
    return sorted(history.slow_kinds, key=lambda skill: -history.slow_kinds[skill])


def _for_cell(
    key: str, taught: Collection[str], rules: Rules, rng: Random, *, bare: bool
) -> Candidates:
    """Questions on one cell: bare once announcing is taught, or else a hand that shows who pays."""
    either = (False, True)
    limits = [Cell(*cell) for cell in product(LIMIT_HAN[:-1], [30], either, either)]
    questions = [CellQuestion(cell, rules) for cell in (*cells_to_ask(rules), *limits)]
    there = [each for each in questions if each.table_cell == key and each.needs.issubset(taught)]
    for question in rng.sample(there, len(there)):
        if bare:
            yield question
            continue
        han, fu, dealer, tsumo = question.cell
        counts = {"han": han, "fu": fu} if han < LIMIT_HAN[0] else {"han": han}
        drill = Drill(
            rules=rules,
            han=han,
            fu=counts.get("fu"),
            dealer=dealer,
            tsumo=tsumo,
            honba=False,
            deposits=False,
        )
        with suppress(ImpossibleOrderError):
            yield HandQuestion.about(drill.hand(rng), ("pay",), tuple(counts))
