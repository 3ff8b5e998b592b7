"""Hands as short strings: `ron("34m88p", "5m", "pon 555z", flags="houtei", rules="tenhou")`."""

import csv
import json
from pathlib import Path

from scoring import Rules, Win, score

DATA = Path(__file__).parent.parent / "data"
PRINTED_CELLS = list(csv.DictReader((DATA / "payment-table.csv").read_text("utf-8").splitlines()))
# Hand records, each with its `why` and the result to `expect` in its `meta`.
TRAPS = [
    {"meta": {name: trap.pop(name) for name in ("why", "expect")}, **trap}
    for trap in map(json.loads, (DATA / "traps.jsonl").read_text("utf-8").splitlines())
]
PINFU = ("123456m22345p67s", "8s")
DRAGON_PONS = ("pon 555z", "pon 666z", "pon 777z")
DAISANGEN = ("34m88p", "5m", *DRAGON_PONS)
DAISANGEN_TSUUIISOU = ("3344z", "4z", *DRAGON_PONS)
PAYING_TRAPS = [trap for trap in TRAPS if "pays" in trap["meta"]["expect"]]
TRAPS_BY_ID = {trap["id"]: trap for trap in TRAPS}


def ron(hand, win, *melds, flags="", **fields):
    """A record in which South wins from West in the East round, unless `fields` says otherwise."""
    return {
        "hand": hand,
        "win": win,
        "melds": [dict(zip(("kind", "tiles"), meld.split(), strict=True)) for meld in melds],
        "flags": flags.split(),
        "seat": "S",
        "round": "E",
        "discarder": "W",
        **fields,
    }


def tsumo(*tiles, **fields):
    return ron(*tiles, **{"tsumo": True, "discarder": None, **fields})


def read(record):
    return Win.from_dict(record), Rules.from_value(record.get("rules"))


def scored(record):
    return score(*read(record))


def yaku(record):
    return scored(record).yaku


def pays(record):
    return scored(record).pays
