"""Rules as they are stored: with every switch, so that correcting a preset changes nothing."""

import json
from collections.abc import Mapping
from typing import Any

from scoring import RULE_SETS, Rules
from trainer.teaching.storing.formats import refuse_newer

VERSION = 1

# A code has one digit a switch: the place of its value here. Only ever add at an end. A new switch
# lists first the value that held before it existed, which is how shorter codes are read. A switch
# that means nothing under a rule set has no digit in its codes.
_NO_YES = (False, True)
_VALUES: Mapping[str, tuple[Any, ...]] = {
    "kiriage": _NO_YES,
    "double_wind_fu": (2, 4),
    "counted_limit": ("sanbaiman", "yonbaiman", "counted_yakuman"),
    "yakuman_stack": _NO_YES,
    "double_yakuman": _NO_YES,
    "red_fives": _NO_YES,
    "ippatsu": _NO_YES,
    "ura_dora": _NO_YES,
    "kan_dora": _NO_YES,
    "renhou": _NO_YES,
    "open_tanyao": _NO_YES,
    "liability": (
        (),
        ("daisangen", "daisuushii"),
        ("daisangen", "daisuushii", "suukantsu"),
        ("daisangen",),
        ("daisuushii",),
        ("suukantsu",),
        ("daisangen", "suukantsu"),
        ("daisuushii", "suukantsu"),
    ),
    "liability_covers": ("yakuman", "hand"),
    "liability_honba": ("discarder", "liable"),
    "tsumo_loss": (True, False),
    "honba_value": (200, 1000),
}


def code_of(rules: Rules) -> str:
    """The rules in short form, as each question stores them: `wrc-2025 10110011111200`.

    A club's own rules follow as JSON, if there are any.
    """
    digits = "".join(str(_VALUES[name].index(getattr(rules, name))) for name in _names(rules))
    club = [json.dumps(dict(rules.club), separators=(",", ":"))] if rules.club else []
    return " ".join([rules.base, digits, *club])


def spell_out(code: str) -> dict[str, Any]:
    base, digits, *club = code.split()
    names = _names(RULE_SETS[base])
    places = zip(names, digits.ljust(len(names), "0"), strict=True)
    switches = {name: _VALUES[name][int(digit)] for name, digit in places}
    return {"base": base, **switches, **(json.loads(club[0]) if club else {})}


def _names(rules: Rules) -> list[str]:
    options = rules.options
    return [name for name in _VALUES if name in options]


def dump(rules: Rules) -> dict[str, Any]:
    """The rules in long form, for those that are stored by themselves, as a class's are."""
    return {"version": VERSION, **rules.spelled_out()}


def load(data: Mapping[str, Any]) -> Rules:
    switches = dict(data)
    refuse_newer("these rules", switches.pop("version", 1), VERSION)
    return Rules.from_value(switches)
