"""A day's review: what is due, asked only in forms that this learner has been taught."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import chain, islice, product
from random import Random

from scoring import Rules
from trainer.teaching.cells import LIMIT_HAN, Cell, cells_to_ask
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.drills import Drill
from trainer.teaching.history import History
from trainer.teaching.learner.constants import PROBABLE
from trainer.teaching.learner.real_wins import real_wins
from trainer.teaching.path import STEP_OF, UNITS, Step
from trainer.teaching.path.forms import OnCell, OnHand
from trainer.teaching.path.standing import taught_steps
from trainer.teaching.questions.base import Question
from trainer.teaching.questions.cell import CellQuestion
from trainer.teaching.questions.hand import WHOLE_HAND, HandQuestion
from trainer.teaching.skills import ALL_SKILLS, DRILL_SKILLS, SKILLS

# With a step to follow, a review is as short as what is due allows.
SHORTEST, LONGEST = 4, 8
_REAL_TRIES, _STEP_TRIES = 3, 6
_LATEST_STEPS = 4
_TAKEN_UP = 3  # answers to a kind of exam question, from which it is reviewed
_RARE = 0.02  # any skill is worth a review as if this share of wins needed it
_WHOLE = OnHand(WHOLE_HAND)

Candidates = Iterator[Question]


def due_skills(history: History, rules: Rules, day: date) -> list[str]:
    """Those that the day's review asks, the most costly first.

    A skill that was missed before it was taught waits for its step. One that was practised today
    waits for tomorrow, unless it was then missed.
    """
    knowledge, shares = history.knowledge, real_wins(rules).shares
    learnt = [key for step in taught_steps(history, rules) for key in step.skills_under(rules)]
    learnt += [
        key
        for key in DRILL_SKILLS
        if key not in STEP_OF and knowledge.belief(key).answers >= _TAKEN_UP
    ]
    costs = {
        key: (1 - knowledge.chance(key, day)) * (shares.get(key, 0) + _RARE)
        for key in learnt
        if not knowledge.knows(key, day)
        and (knowledge.belief(key).day < day.toordinal() or knowledge.belief(key).misses > PROBABLE)
    }
    return sorted(costs, key=lambda key: -costs[key])[:LONGEST]


def review(
    history: History, rules: Rules, day: date, rng: Random, at_least: int = SHORTEST
) -> list[Question]:
    """The due skills, then slow cells, then the latest steps. Empty if nothing was taught."""
    steps = taught_steps(history, rules)
    taught = {skill for step in steps for skill in step.teaches}
    scores_whole = any(step.forms[-1] == _WHOLE for step in steps)
    announces = any(OnCell() in step.forms for step in steps)
    questions: list[Question] = []
    for skill in due_skills(history, rules, day):
        if not any(skill in each.needs for each in questions):  # one hand reviews many
            with suppress(ImpossibleOrderError):
                questions.append(_for_skill(skill, taught, rules, rng, whole=scores_whole))
    for_cells = (_for_cell(key, taught, rules, rng, bare=announces) for key in slow_cells(history))
    questions += islice(_one_of_each(for_cells, taught), LONGEST - len(questions))
    spare = _one_of_each(_for_keeping_up(steps, rules, rng), taught)
    questions += islice(spare, max(at_least - len(questions), 0))
    # Someone who jumped to a late step has met its questions, whatever else they need.
    own = map(next, _for_keeping_up(steps, rules, rng))
    return questions + list(islice(own, max(at_least - len(questions), 0)))


def slow_cells(history: History) -> list[str]:
    """The cells ("3/30", or a limit's name) whose last right answer was slow, the slowest first."""
    return sorted(history.slow, key=lambda cell: -history.slow[cell])


def _one_of_each(sources: Iterator[Candidates], taught: Collection[str]) -> Candidates:
    """Steps can be skipped, so even a step's own question may need something untaught."""
    for candidates in sources:
        yield from islice((each for each in candidates if _is_fair(each, taught)), 1)


def _is_fair(question: Question, taught: Collection[str]) -> bool:
    return question.needs.issubset(taught)


def _for_skill(
    skill: str, taught: Collection[str], rules: Rules, rng: Random, *, whole: bool
) -> Question:
    """A whole hand shows the most, so the step's own form comes second."""
    if skill not in STEP_OF:
        return Drill(rules=rules, drill=ALL_SKILLS[skill].drill).question(rng)
    drill = Drill(rules=rules, skill=(skill,))
    for _ in range(_REAL_TRIES if whole and skill in SKILLS else 0):
        if skill in (hand := drill.question(rng)).needs and _is_fair(hand, taught):
            return hand
    own = STEP_OF[skill].questions_for(skill, rules, rng)
    first = next(own)
    # Someone who jumped to the step has met its questions, whatever else they need.
    tried = chain([first], islice(own, _STEP_TRIES))
    return next((each for each in tried if _is_fair(each, taught)), first)


def _for_step(step: Step, rules: Rules, rng: Random) -> Candidates:
    return (step.last_question(rules, rng) for _ in range(_STEP_TRIES))


def _for_cell(
    key: str, taught: Collection[str], rules: Rules, rng: Random, *, bare: bool
) -> Candidates:
    """A bare cell is answered by announcing. Until that is taught, a hand shows who pays."""
    either = (False, True)
    limits = [Cell(*cell) for cell in product(LIMIT_HAN[:-1], [30], either, either)]
    questions = [CellQuestion(cell, rules) for cell in (*cells_to_ask(rules), *limits)]
    there = [each for each in questions if each.table_cell == key and _is_fair(each, taught)]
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


def _for_keeping_up(steps: Sequence[Step], rules: Rules, rng: Random) -> Iterator[Candidates]:
    """The latest steps, and every other time any step. Unit 0 is left behind once it can be."""
    steps = [step for step in steps if not UNITS[step.unit].is_optional] or steps
    for turn in range(2 * LONGEST if steps else 0):
        yield _for_step(rng.choice(steps if turn % 2 else steps[-_LATEST_STEPS:]), rules, rng)
