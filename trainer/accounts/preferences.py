"""How a learner likes their hands dealt and shown."""

from dataclasses import dataclass
from typing import Any, Self

from scoring import Rules
from scoring.rules import DEFAULT_RULES
from trainer.teaching.links import rules_query, written_rule
from trainer.teaching.storing.formats import refuse_newer
from trainer.web.tiles import Looks

VERSION = 1


@dataclass(frozen=True)
class Preferences:
    """A learner's settings. An empty `theme` follows the device, empty `numerals` the language.

    `house_rules` names the rules that were set, even to the value that the rule set has.
    """

    rules: Rules = DEFAULT_RULES
    theme: str = ""
    numerals: str = ""
    unsorted: bool = False
    dora_itself: bool = False
    house_rules: tuple[str, ...] = ()
    steps_open: bool = False

    @property
    def rules_as_chosen(self) -> dict[str, str]:
        chosen = {name: written_rule(self.rules, name) for name in self.house_rules}
        return rules_query(self.rules) | chosen

    @property
    def looks(self) -> Looks:
        return Looks(self.unsorted, self.dora_itself, steps_open=self.steps_open)

    def to_data(self) -> dict[str, Any]:
        return {"version": VERSION, **vars(self), "rules": self.rules.to_value()}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        fields = dict(data)
        refuse_newer("these preferences", fields.pop("version", 1), VERSION)
        fields["house_rules"] = tuple(fields.get("house_rules", ()))
        return cls(**{**fields, "rules": Rules.from_value(fields.get("rules"))})
