"""Strict readers for the fields of a record. Each names the field that it refuses."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from typing import cast

from scoring.errors import InvalidError
from scoring.parsing.folding import fold_forms
from scoring.parsing.notation import parse_tiles
from scoring.parsing.written_hand import WrittenHand, parse_hand, parse_meld_tiles
from scoring.shapes.groups import MELD_KINDS, Group, meld_of
from scoring.tiles import Tile, Wind

MOST_STICKS = 999
# These hold the caller's own data, and change no result.
CALLERS_FIELDS = ("id", "meta")
_WIND_NAMES = {
    name: wind
    for wind, signs in zip(Wind, ("東东동", "南남", "西서", "北북"), strict=True)
    for name in (wind.lower(), wind.name.lower(), *signs)
}
# What other programs, and our own results, call these fields.
_OTHER_NAMES = {
    **dict.fromkeys(("rule_set", "rule_name"), "rules"),
    **dict.fromkeys(("dora_indicator", "dora_indicators"), "dora"),
    **dict.fromkeys(("ura_dora", "ura_indicator", "ura_indicators", "ura_dora_indicators"), "ura"),
    **dict.fromkeys(("nuki_dora", "nukidora", "kita", "kita_count", "pei", "norths"), "nuki"),
    **dict.fromkeys(("riichi_sticks", "kyoutaku", "kyotaku"), "deposits"),
}
_SLASHED_RUNS = re.compile("(?:[0-9]+[mpsz] */ *)+[0-9]+[mpsz]")


def refuse_unknown(
    record: Mapping[str, object], known: Collection[str], homes: Mapping[str, str] | None = None
) -> None:
    """Raises `InvalidError` for a field that is neither `known` nor the caller's own.

    `homes` gives the field in which a misplaced name belongs.
    """
    for name in record:
        if name in known or name in CALLERS_FIELDS:
            continue
        if meant := (homes or {}).get(name) or meant_by(name, known):
            raise InvalidError("misspelt_field", text=name, field=meant)
        raise InvalidError("unknown_field", text=name, choices=", ".join(known))


def meant_by(name: str, known: Collection[str]) -> str | None:
    """The known name that this one misspells, or that other programs call so."""
    name = str(name).lower()
    close = get_close_matches(_OTHER_NAMES.get(name, name), known, 1, 0.8)
    return close[0] if close else None


def refuse_quotes(field: str, value: object, allowed: Iterable[object]) -> None:
    """Raises `InvalidError` for text such as `"30"`, which would be right without its quotes."""
    if isinstance(value, str) and value in map(json.dumps, allowed):
        raise InvalidError("quoted_value", field=field, text=value)


def read_tiles(field: str, value: object) -> tuple[Tile, ...]:
    return tuple(tile for text in _texts(field, value) for tile in parse_tiles(text))


def read_hand(value: object) -> WrittenHand:
    """Reads a record's hand. Slashes between all its runs of digits only part them: `123m/456p`."""
    texts = _texts("hand", value)
    parts = [parse_hand(t.replace("/", " ") if _SLASHED_RUNS.fullmatch(t) else t) for t in texts]
    return WrittenHand(
        tuple(tile for part in parts for tile in part.tiles),
        tuple(meld for part in parts for meld in part.melds),
        sum(part.nuki for part in parts),
    )


def read_wind(field: str, value: object) -> Wind:
    if value is None:
        raise InvalidError("missing_field", field=field)
    wind = _WIND_NAMES.get(_tidy(value))
    if wind is None:
        raise InvalidError("bad_choice", field=field, text=value, choices=", ".join(Wind))
    return wind


def read_optional_wind(field: str, value: object) -> Wind | None:
    return None if value in (None, "") else read_wind(field, value)


def read_count(field: str, value: object, most: int = MOST_STICKS) -> int:
    if value is None:
        return 0
    refuse_quotes(field, value, range(most + 1))
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    if not is_number or value not in range(most + 1):
        raise InvalidError("bad_count", field=field, most=most)
    return int(cast(float, value))


def read_switch(field: str, value: object) -> bool:
    refuse_quotes(field, value, (True, False))
    if value is not None and not isinstance(value, bool):
        raise InvalidError("bad_choice", field=field, text=value, choices="true, false")
    return bool(value)


def read_word(field: str, value: object, choices: Collection[str]) -> str:
    word = _tidy(value).replace("-", "_").replace(" ", "_")
    if word not in choices:
        raise InvalidError("bad_choice", field=field, text=value, choices=", ".join(choices))
    return word


def read_list(field: str, value: object) -> list[object]:
    if value is not None and not isinstance(value, list | tuple):
        raise InvalidError("not_a_list", field=field)
    return list(value or ())


def read_meld(value: object) -> Group:
    if isinstance(value, Mapping):
        refuse_unknown(value, ("kind", "tiles"))
    if not isinstance(value, Mapping) or not value.get("tiles"):
        raise InvalidError("bad_meld")
    kind = read_word("kind", value.get("kind"), MELD_KINDS)
    return meld_of(kind, parse_meld_tiles(kind, " ".join(_texts("tiles", value["tiles"]))))


def _texts(field: str, value: object) -> list[str]:
    if value is None:
        return []
    texts = list(value) if isinstance(value, list | tuple) else [value]
    if not all(isinstance(text, str) for text in texts):
        raise InvalidError("not_tiles", field=field)
    return cast(list[str], texts)


def _tidy(value: object) -> str:
    return fold_forms(value).strip().lower() if isinstance(value, str) else ""
