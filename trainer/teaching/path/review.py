"""A day's review: what is due, asked only in forms that this learner has been taught."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import chain, islice, product, zip_longest
from random import Random

from scoring import Rules
from trainer.teaching.cells import LIMIT_HAN, Cell, cells_to_ask
from trainer.teaching.coach import due_by
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.drills import Drill
from trainer.teaching.history import History
from trainer.teaching.path import UNITS, Step, needs, steps_under
from trainer.teaching.path.forms import OnCell, OnHand
from trainer.teaching.path.standing import done_steps
from trainer.teaching.questions.base import PARTS, Question
from trainer.teaching.questions.cell import CellQuestion
from trainer.teaching.questions.hand import WHOLE_HAND, HandQuestion
from trainer.teaching.readiness import slow_cells

# With a step to follow, a review is as short as what is due allows.
SHORTEST, LONGEST = 4, 8
_KNOWN_PERCENT = 80  # a cell that is right less often than this comes back
_REAL_TRIES, _STEP_TRIES = 3, 6
_LATEST_STEPS = 4
_WHOLE = OnHand(WHOLE_HAND)

Candidates = Iterator[Question]


def review(
    history: History, rules: Rules, now: datetime, rng: Random, at_least: int = SHORTEST
) -> list[Question]:
    """Due skills and weak cells by turns, then the latest steps. Empty if nothing was taught."""
    steps = taught_steps(history, rules)
    teacher = {skill: step for step in steps for skill in step.teaches}
    due = due_in(steps, history, rules, now)
    scores_whole = any(step.forms[-1] == _WHOLE for step in steps)
    announces = any(OnCell() in step.forms for step in steps)
    for_skills = [_for_skill(key, teacher[key], rules, rng, whole=scores_whole) for key in due]
    for_cells = [_for_cell(key, teacher, rules, rng, bare=announces) for key in weak_cells(history)]
    by_turns = filter(None, chain.from_iterable(zip_longest(for_skills, for_cells)))
    questions = list(islice(_one_of_each(by_turns, teacher), LONGEST))
    spare = _one_of_each(_for_keeping_up(steps, rules, rng), teacher)
    questions += islice(spare, max(at_least - len(questions), 0))
    # Someone who jumped to a late step has met its questions, whatever else they need.
    return questions or [next(own) for own in islice(_for_keeping_up(steps, rules, rng), at_least)]


def due_in(steps: Sequence[Step], history: History, rules: Rules, when: datetime) -> list[str]:
    """A skill that was missed before it was taught waits for its step."""
    taught = {skill for step in steps for skill in step.teaches}
    return [skill for skill in due_by(history, rules, when) if skill in taught]


def weak_cells(history: History) -> list[str]:
    """The cells of the score table that are often wrong, the worst first, then the slow ones."""
    tallies = {key: history.tally(key) for key in history.tallies if key not in ("all", *PARTS)}
    wrong = [key for key, tally in tallies.items() if tally.percent < _KNOWN_PERCENT]
    wrong.sort(key=lambda key: tallies[key].percent)
    return list(dict.fromkeys([*wrong, *slow_cells(history)]))


def taught_steps(history: History, rules: Rules) -> list[Step]:
    """A step whose questions were answered to the end was taught, even if it was not passed."""
    taught = done_steps(history, rules) | history.path.keys()
    return [step for step in steps_under(rules) if step.key in taught]


def _one_of_each(sources: Iterator[Candidates], taught: Collection[str]) -> Candidates:
    """Steps can be skipped, so even a step's own question may need something untaught."""
    for candidates in sources:
        yield from islice((each for each in candidates if _is_fair(each, taught)), 1)


def _is_fair(question: Question, taught: Collection[str]) -> bool:
    return needs(question).issubset(taught)


def _for_skill(skill: str, step: Step, rules: Rules, rng: Random, *, whole: bool) -> Candidates:
    """A whole hand proves the most, so the step's own form comes second."""
    if whole:
        drill = Drill(rules=rules, skill=(skill,))
        yield from (drill.question(rng) for _ in range(_REAL_TRIES))
    near_misses = []
    for question in _for_step(step, rules, rng):
        if skill in needs(question):
            yield question
        else:
            near_misses.append(question)
    yield from near_misses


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
