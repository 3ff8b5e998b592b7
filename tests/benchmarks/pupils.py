"""Simulated pupils. Their assumptions live here alone, and the product never sees their rates.

- A pupil has a chance of recalling each skill. It starts at 0, or at 0.99 in the parts that they
  `know`. A step that teaches no skill counts as one itself. They are right if they recall all that
  a question needs, but for a `careless` slip.
- Reading a step's teaching and worked hand closes the share `taught` of the gap to certainty.
  The explanation of a skill that they failed closes `explained`, and recalling it `recalled`.
- They forget overnight. A skill's half-life starts at `half_life_days`, and doubles with each day
  on which they recall it. That of a skill which they knew has doubled eight times.
- They answer `a_day` questions a day, 20 seconds each, and take no hints.
- A forgotten skill makes its step wrong, by one han, 10 fu or 100 points. Their payment follows
  from their own han and fu.
"""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from functools import cache
from math import prod
from random import Random
from statistics import mean
from typing import NamedTuple

from scoring import RULE_SETS
from scoring.payments import settle
from scoring.points import base_points
from tests.real_wins import real_questions
from trainer.teaching.skills import SKILLS

RULES = RULE_SETS["tenhou"]
START = datetime(2026, 1, 5, 9, tzinfo=UTC)
SECONDS = 20


class Kind(NamedTuple):
    name: str
    knows: list[str] = []
    taught: float = 0.8
    explained: float = 0.5
    recalled: float = 0.3
    careless: float = 0.02
    half_life_days: float = 7
    a_day: int = 30

    @property
    def start(self):
        """What they say of themselves on the first screen."""
        return "scorer" if {"fu", "pay"} & {*self.knows} else "online" if self.knows else "new"


KINDS = (
    Kind("beginner"),
    Kind("online player", ["han"]),
    Kind("slow beginner", [], 0.6, 0.35, 0.2, 0.03, 5, 20),
)


@cache
def real_needs():
    """From other wins than those that the forecast counts."""
    return [sorted(question.needs) for question in real_questions(RULES, 400, seed=99)]


class Pupil:
    def __init__(self, kind, seed):
        self.kind, self.luck, self.verdicts = kind, Random(seed), []
        self.recall, self.days_recalled = defaultdict(float), defaultdict(set)
        for key in (key for key, skill in SKILLS.items() if skill.part in kind.knows):
            self.recall[key], self.days_recalled[key] = 0.99, set(range(-8, 0))

    @property
    def day(self):
        return len(self.verdicts) // self.kind.a_day

    @property
    def now(self):
        seconds = len(self.verdicts) % self.kind.a_day * SECONDS
        return START + timedelta(days=self.day, seconds=seconds)

    @property
    def true_chance(self):
        """Of scoring the next real win."""
        recalled = mean(prod(map(self.recall.__getitem__, needs)) for needs in real_needs())
        return recalled * (1 - self.kind.careless)

    def read(self, step):
        for key in step.teaches or [step.key]:
            self._learn(key, self.kind.taught)

    def answer(self, question, mark, ideas=()):
        """`mark` takes their answer and says whether it was right."""
        needed = sorted({*question.needs, *ideas})
        failed = [key for key in needed if self.luck.random() >= self.recall[key]]
        parts = {SKILLS[key].part if key in SKILLS else question.boxes[-1].part for key in failed}
        if self.luck.random() < self.kind.careless:
            parts.add(question.boxes[-1].part)
        is_right = mark(answer_wrong_in(parts, question))
        for key in needed:
            if key not in failed:
                self._learn(key, self.kind.recalled)
                self.days_recalled[key].add(self.day)
            elif not is_right:
                self._learn(key, self.kind.explained)
        self.verdicts.append(is_right)
        if not len(self.verdicts) % self.kind.a_day:
            self._sleep()

    def _learn(self, skill, share):
        self.recall[skill] += share * (1 - self.recall[skill])

    def _sleep(self):
        for key in self.recall:
            half_life = self.kind.half_life_days * 2 ** len(self.days_recalled[key])
            self.recall[key] *= 0.5 ** (1 / half_life)


def answer_wrong_in(parts, question):
    if not question.has_yaku and question.offers_no_yaku and not parts:
        return {"no_yaku": True}
    given = {box.name: box.expected for box in question.boxes}
    counted = [box for box in question.boxes if box.decides]
    # A step that has no box of its own shows in the last one.
    wrong = {part: next((b for b in counted if b.part == part), counted[-1]) for part in parts}
    for box in (wrong[part] for part in sorted(parts)):
        given[box.name] = another_answer(box)
    payers = [box for box in question.boxes if box.label == "pays"]
    if parts and "pay" not in parts and payers and given.get("han") and given.get("fu"):
        base = base_points(given["han"], given["fu"], RULES).base
        pays = settle(base, question.win, RULES).pays
        given |= {box.name: pays.get(box.about, 0) for box in payers}
    return given


def another_answer(box):
    if box.entry.name == "choice":
        return next(option for option in box.options if not box.accepts(option))
    if box.entry.name == "choices":
        return box.expected[1:] if box.expected else list(box.options[:1])
    if box.entry.name == "call":
        return [amount + 100 for amount in box.expected]
    if box.entry.name == "han":
        return box.expected - 1 if box.expected > 1 else 2
    return (box.expected or 0) + {"fu": 10, "item": 2, "count": 1}.get(box.entry.name, 100)
