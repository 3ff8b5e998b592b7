"""A statement about the rule set, which is true or false."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Self

from scoring import RULE_SETS, Rules
from trainer.teaching.exam.statements import (
    TOPICS,
    Statement,
    are_related,
    fact_of,
    statements_on,
    topic_families,
)
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions import entries
from trainer.teaching.questions.base import Box, Question
from trainer.teaching.questions.settings import DrillSettings


@dataclass(frozen=True)
class TrueFalseQuestion(Question):
    kind = "true_false"

    statement: Statement
    rules: Rules

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        return cls.deal_beside((), drill, rng)

    @classmethod
    def deal_beside(cls, asked: Sequence[Question], drill: DrillSettings, rng: Random) -> Question:
        return _deal_beside(asked, drill.rules, rng)

    @classmethod
    def most_together(cls, rules: Rules) -> int:
        return len(topic_families(rules))

    @property
    def rule(self) -> str:
        """The rule that it is about, which names its line on the rules sheet."""
        return TOPICS[self.statement.topic].rule

    @property
    def fact(self) -> Statement:
        return fact_of(self.statement.topic, self.rules)

    @property
    def is_true(self) -> bool:
        return self.statement == self.fact

    @property
    def elsewhere(self) -> dict[Statement, list[Rules]]:
        """What other rule sets for as many players are known to say instead."""
        topic, others = self.statement.topic, dict[Statement, list[Rules]]()
        for rules in RULE_SETS.values():
            is_known = rules.seats == self.rules.seats and TOPICS[topic].can_be_asked(rules)
            if is_known and not self.fact.holds_under(rules):
                others.setdefault(fact_of(topic, rules), []).append(rules)
        return others

    @cached_property
    def boxes(self) -> list[Box]:
        right = "true" if self.is_true else "false"
        options = ("true", "false")
        return [Box("truth", "", entries.CHOICE, right, "truth", self.rules, options=options)]

    @property
    def hints(self) -> list[Hint]:
        return [Hint("look_rule")]

    def to_data(self) -> dict[str, Any]:
        return self.statement._asdict()

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return cls(Statement(data["topic"], data["claim"]), rules)


def deal_statements(count: int, rules: Rules, rng: Random) -> list[Question]:
    questions: list[Question] = []
    for _ in range(count):
        questions.append(_deal_beside(questions, rules, rng))
    return questions


def _deal_beside(asked: Sequence[Question], rules: Rules, rng: Random) -> Question:
    """A statement, as likely true as false, from a family of topics that was asked least."""
    topics = [each.statement.topic for each in asked if isinstance(each, TrueFalseQuestion)]

    def times_asked(family: list[str]) -> int:
        return sum(any(are_related(topic, own) for own in family) for topic in topics)

    families = topic_families(rules)
    rng.shuffle(families)
    topic, is_true = rng.choice(min(families, key=times_asked)), rng.random() < 0.5
    # A club's own value may be none of the usual claims.
    statements = dict.fromkeys([*statements_on(topic), fact_of(topic, rules)])
    fitting = [each for each in statements if each.holds_under(rules) == is_true]
    return TrueFalseQuestion(rng.choice(fitting), rules)
