"""A statement about the rule set, which is true or false."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Self

from scoring import RULE_SETS, Rules
from trainer.teaching.exam.statements import (
    TOPICS,
    Statement,
    fact_of,
    statements_on,
    topics_under,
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
        return deal_statements(1, drill.rules, rng)[0]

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
        return [Box("truth", "", entries.CHOICE, right, "truth", options=("true", "false"))]

    @property
    def hints(self) -> list[Hint]:
        return [Hint("look_rule")]

    def to_data(self) -> dict[str, Any]:
        return self.statement._asdict()

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return cls(Statement(data["topic"], data["claim"]), rules)


def deal_statements(count: int, rules: Rules, rng: Random) -> list[Question]:
    """Deals statements, each as likely true as false. No topic repeats until all have come."""
    topics = topics_under(rules)
    rng.shuffle(topics)
    questions: list[Question] = []
    for number in range(count):
        is_true = rng.random() < 0.5
        topic = topics[number % len(topics)]
        # A club's own value may be none of the usual claims.
        statements = dict.fromkeys([*statements_on(topic), fact_of(topic, rules)])
        fitting = [each for each in statements if each.holds_under(rules) == is_true]
        questions.append(TrueFalseQuestion(rng.choice(fitting), rules))
    return questions
