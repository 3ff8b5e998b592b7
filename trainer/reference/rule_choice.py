"""Rules as the value of one menu, so that choosing a preset leaves no house rule behind."""

from collections.abc import Mapping
from typing import Any

from scoring import RULE_SETS, InvalidError, Rules
from trainer.teaching.links import HOUSE_RULES, menu_value, read_rules
from trainer.words.rules import rules_name


def chosen_rules(query: Mapping[str, Any], default: Rules) -> Rules:
    """Reads a menu value, or rules as any other address has them. Raises `InvalidError`."""
    base, *changes = query.get("rules", "").split(",")
    switches = dict(change.partition(":")[::2] for change in changes)
    for name, value in switches.items():
        if name not in HOUSE_RULES:
            raise InvalidError("unknown_switch", text=name, choices=", ".join(HOUSE_RULES))
        if not value:
            raise InvalidError("bad_value", field=name, text=value)
    return read_rules({**dict(query.items()), **switches, "rules": base}, default)


def rule_menu(*also: Rules) -> list[tuple[str, str]]:
    offered = {menu_value(rules): rules_name(rules) for rules in (*RULE_SETS.values(), *also)}
    return list(offered.items())
