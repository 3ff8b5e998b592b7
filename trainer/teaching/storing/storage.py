"""The kinds of question, and the versioned JSON in which they are stored.

Version 1 spells everything out. Version 2 has the rules as a code, and a winning hand as a list.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from scoring import Rules
from trainer.teaching.questions import KINDS
from trainer.teaching.questions.base import Question
from trainer.teaching.storing import stored_rules
from trainer.teaching.storing.formats import Packing, refuse_newer

VERSION = 2

_MELD = Packing(kind="", tiles="")
_WIN = Packing(
    hand="",
    win="",
    melds=[],
    dora=[],
    ura=[],
    flags=[],
    tsumo=False,
    seat="E",
    round="E",
    honba=0,
    deposits=0,
    discarder=None,
    liable=None,
    nuki=0,
)


def dump(question: Question) -> dict[str, Any]:
    fields = dict(_packed(name, value) for name, value in question.to_data().items())
    return {"v": VERSION, "rules": stored_rules.code_of(question.rules), **fields}


def load(kind: str, data: Mapping[str, Any]) -> Question:
    record = spelled_out(data)
    return KINDS[kind].from_data(record, rules_of(data))


def rules_of(data: Mapping[str, Any]) -> Rules:
    """The rules of a stored question, read without the rest of it."""
    return _coded_rules(data["rules"]) if "v" in data else Rules.from_value(data["rules"])


@lru_cache(maxsize=256)
def _coded_rules(code: str) -> Rules:
    return Rules.from_value(stored_rules.spell_out(code))


def spelled_out(data: Mapping[str, Any]) -> dict[str, Any]:
    """A stored question of any version, written as version 1, which is also what exports hold."""
    fields = dict(data)
    version = fields.pop("v", None) or fields["version"]
    refuse_newer("this question", version, VERSION)
    if version == 1:
        return fields
    rules = stored_rules.spell_out(fields.pop("rules"))
    return {"version": 1, "rules": rules, **dict(_unpacked(*field) for field in fields.items())}


def _packed(name: str, value: Any) -> tuple[str, Any]:
    if name == "hand" and isinstance(value, dict) and {*value, "nuki"} == _WIN.defaults.keys():
        return "h", _WIN.pack({"nuki": 0, **value, "melds": list(map(_MELD.pack, value["melds"]))})
    return name, value


def _unpacked(name: str, value: Any) -> tuple[str, Any]:
    if name == "h":
        win = _WIN.unpack(value)
        if not win["nuki"]:
            del win["nuki"]
        return "hand", {**win, "melds": list(map(_MELD.unpack, win["melds"]))}
    return name, value
