"""The lines of a rules sheet: each rule's value, and the other rule sets' where they differ."""

from typing import Any, NamedTuple

from scoring import RULE_SETS, Rules
from scoring.rules import SWITCHES
from trainer.teaching.exam.statements import TOPICS_BY_PART, StatementTopic


class RuleLine(NamedTuple):
    """One rule under one rule set."""

    topic: StatementTopic
    rules: Rules

    @property
    def rule(self) -> str:
        return self.topic.rule

    @property
    def value(self) -> Any:
        if self.rule == "uma":
            return self.rules.game.floating_uma or self.rules.game.uma
        return getattr(self.rules if self.rule in SWITCHES else self.rules.game, self.rule)

    @property
    def is_confirmed(self) -> bool:
        return self.topic.is_confirmed(self.rules)

    @property
    def is_house_rule(self) -> bool:
        return bool(self.value != self._replace(rules=RULE_SETS[self.rules.base]).value)

    @property
    def elsewhere(self) -> list[list["RuleLine"]]:
        """This line under the presets for as many players that differ, grouped by their value."""
        by_value: dict[Any, list[RuleLine]] = {}
        for rules in RULE_SETS.values():
            other = self._replace(rules=rules)
            is_comparable = rules.seats == self.rules.seats and self.topic.applies(rules)
            if is_comparable and other.value != self.value:
                by_value.setdefault(other.value, []).append(other)
        return list(by_value.values())


def lines_by_part(rules: Rules) -> dict[str, list[RuleLine]]:
    """A line for each rule that means something under these rules. Its first topic gives it."""
    parts = {}
    for part, topics in TOPICS_BY_PART.items():
        lines: dict[str, RuleLine] = {}
        for topic in topics.values():
            if topic.applies(rules):
                lines.setdefault(topic.rule, RuleLine(topic, rules))
        parts[part] = list(lines.values())
    return parts
