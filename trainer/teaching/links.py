"""Hands and rules as the parameters of an address."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from scoring import InvalidError, Rules, Score, Win
from scoring.game_rules import CLUB_RULES
from scoring.rules import SWITCHES
from trainer.teaching.reading.typed import is_blank
from trainer.teaching.reading.typed_club import read_club_rule, spelled_uma

# Every rule that an address may set beside `rules`.
HOUSE_RULES = (*SWITCHES, *CLUB_RULES)
_LISTS = ("dora", "ura", "flags")
_AS_TEXT = ("hand", "win", "seat", "round", "discarder", "liable")
_COUNTS = ("honba", "deposits", "nuki")
HAND_PARAMETERS = (*_AS_TEXT, *_LISTS, *_COUNTS, "melds", "tsumo")
_YES_OR_NO = {"1": True, "true": True, "on": True, "0": False, "false": False, "": False}


def written(value: object) -> str:
    if isinstance(value, tuple):
        return ".".join(value) or "none"
    return str(value).lower()


def written_rule(rules: Rules, name: str) -> str:
    """The value of one of `HOUSE_RULES`, as an address spells it."""
    if name == "uma":
        return spelled_uma(rules.game.uma)
    return written(
        getattr(rules.game, CLUB_RULES[name]) if name in CLUB_RULES else getattr(rules, name)
    )


def rules_query(rules: Rules) -> dict[str, str]:
    own = (*rules.changes, *dict(rules.club))
    return {"rules": rules.base, **{name: written_rule(rules, name) for name in own}}


def menu_value(rules: Rules) -> str:
    """The rules as a menu value: `tenhou`, or `tenhou,kiriage:true`."""
    switches = rules_query(rules)
    return ",".join([switches.pop("rules"), *map(":".join, switches.items())])


def named_rules(query: Mapping[str, Any]) -> dict[str, str]:
    """Just what an address says of the rules. The rest is left to whoever opens it."""
    given = {name: query.get(name, "").strip().lower() for name in ("rules", *HOUSE_RULES)}
    return {name: text for name, text in given.items() if text}


def read_rules(query: Mapping[str, Any], default: Rules) -> Rules:
    """Reads `rules=KEY`, and any switch or club rule by its name. Raises `InvalidError`.

    A form sends every switch, so those that mean nothing under the rule set are passed over.
    """
    rules = Rules.from_value(query["rules"]) if query.get("rules") else default
    changes: dict[str, object] = {}
    for name, options in rules.options.items():
        if text := query.get(name):
            if name == "liability":
                changes[name] = [key for key in text.split(".") if key != "none"]
            else:
                changes[name] = {written(option): option for option in options}.get(text, text)
    for name in CLUB_RULES:
        if not is_blank(text := query.get(name) or ""):
            changes[name] = read_club_rule(name, text, len(rules.seats))
    return rules.changed(changes)


def win_query(win: Win) -> dict[str, str]:
    record = win.to_dict()
    record["melds"] = ".".join(f"{meld['kind']}-{meld['tiles']}" for meld in record["melds"])
    record.update({name: ".".join(record[name]) for name in _LISTS}, tsumo=int(win.tsumo))
    return {name: str(value) for name, value in record.items() if value}


def hand_query(win: Win, rules: Rules) -> dict[str, str]:
    return {**win_query(win), **rules_query(rules)}


def permanent_query(score: Score) -> str:
    return urlencode(hand_query(score.win, score.rules))


def read_hand(query: Mapping[str, Any]) -> Win:
    """The reverse of `hand_query`. Raises `InvalidError`."""
    record = {name: query.get(name) for name in _AS_TEXT}
    record |= {name: _parts(query.get(name)) for name in _LISTS}
    melds = [part.partition("-") for part in _parts(query.get("melds"))]
    record["melds"] = [{"kind": kind, "tiles": tiles} for kind, _, tiles in melds]
    record["tsumo"] = read_yes_or_no("tsumo", query.get("tsumo"))
    for name in _COUNTS:
        text = query.get(name) or "0"
        record[name] = int(text) if text.isdecimal() and len(text) < 5 else text
    return Win.from_dict(record)


def read_yes_or_no(name: str, text: str | None) -> bool:
    """A parameter that is 1 or 0, and 0 if it is left out. Raises `InvalidError`."""
    answer = _YES_OR_NO.get((text or "").lower())
    if answer is None:
        raise InvalidError("bad_choice", field=name, text=text, choices="0, 1")
    return answer


def _parts(text: str | None) -> list[str]:
    return text.split(".") if text else []
