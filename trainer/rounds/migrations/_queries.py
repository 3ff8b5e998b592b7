"""Turns the query strings of releases 0.1.0 and 0.2.0 into version 1 sources. Never change it."""

import json
from typing import Any
from urllib.parse import parse_qsl, urlencode

_LISTS = ("ask", "skill")
_NUMBERS = ("like", "han", "fu", "unit")
_EITHER = ("dealer", "tsumo", "closed", "honba", "deposits", "book")
_WORDS = ("drill", "mix", "range", "step")
_WIN: dict[str, Any] = {
    **{"hand": "", "win": "", "melds": [], "dora": [], "ura": [], "flags": [], "tsumo": False},
    **{"seat": "E", "round": "E", "honba": 0, "deposits": 0, "discarder": None, "liable": None},
    "nuki": 0,
}


def source(kind: str, query: str, **fields: Any) -> str:
    """A source with these fields, under the query's rules."""
    given = dict(parse_qsl(query))
    base = given.pop("rules", "wrc-2025")
    settings = (*_LISTS, *_NUMBERS, *_EITHER, *_WORDS, "lesson")
    changes = {name: _switch(name, text) for name, text in given.items() if name not in settings}
    head = {"v": 1, "kind": kind, "rules": {"base": base, **changes} if changes else base}
    return json.dumps({**head, **fields}, separators=(",", ":"), sort_keys=True)


def drill(query: str, *, has_switches: bool = True) -> str:
    base = urlencode([each for each in parse_qsl(query) if each[0] == "rules"])
    return source("drill", query if has_switches else base, **_settings(query))


def part_of_path(query: str) -> str:
    """A step or a unit's check if the query names one, and else the drill."""
    named = [(name, value) for name, value in _settings(query).items() if name in ("step", "unit")]
    return source(named[0][0], query, **dict(named[:1])) if named else drill(query)


def picked(query: str, questions: list[Any]) -> str:
    return source("hands", query, hands=[_win(data) for _kind, data in questions])


def _settings(query: str) -> dict[str, Any]:
    readers = {
        **dict.fromkeys(_LISTS, lambda text: text.split(",")),
        **dict.fromkeys(_NUMBERS, int),
        **dict.fromkeys(_EITHER, "1".__eq__),
        **dict.fromkeys(_WORDS, str),
    }
    return {name: readers[name](text) for name, text in parse_qsl(query) if name in readers}


def _switch(name: str, text: str) -> Any:
    if name == "liability":
        return [key for key in text.split(".") if key != "none"]
    return int(text) if text.isdecimal() else {"true": True, "false": False}.get(text, text)


def _win(data: dict[str, Any]) -> Any:
    if "hand" in data:
        return data["hand"]
    win = _WIN | dict(zip(_WIN, data["h"], strict=False))
    melds = [{"kind": kind, "tiles": tiles} for kind, tiles in win["melds"]]
    return {name: value for name, value in win.items() if value or name != "nuki"} | {
        "melds": melds
    }
