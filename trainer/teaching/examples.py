"""The three examples, their variations, and orders for fresh hands like them."""

from dataclasses import dataclass, replace
from typing import Any

from scoring import RULE_SETS, Score, Win
from scoring.engine import appraise
from trainer.teaching.dealer import Order

RULES = RULE_SETS["wrc-2025"]
VARIATIONS = ("win", "dealer", "honba", "deposit", "dora", "call", "wait")
_BARE = Order(closed=True, riichi=False, dora=False, honba=False, deposits=False, below_mangan=True)


@dataclass(frozen=True)
class Example:
    """One of the three example hands.

    `changes` holds the variations that depend on the tiles, as changes to the record.
    `in_two_suits` is a hand with the same yaku and fu that three players can hold.
    """

    number: int
    record: dict[str, Any]
    changes: dict[str, dict[str, Any]]
    alike: Order
    in_two_suits: str

    @property
    def score(self) -> Score:
        return self._scored({})

    def varied(self, variation: str) -> Score:
        tsumo = self.record["tsumo"]
        changes: dict[str, dict[str, Any]] = {
            "win": {"tsumo": not tsumo, "discarder": "W" if tsumo else None},
            "dealer": {"seat": "S" if self.record["seat"] == "E" else "E"},
            "honba": {"honba": 2},
            "deposit": {"deposits": 1},
            **self.changes,
        }
        return self._scored(changes[variation])

    def _scored(self, change: dict[str, Any]) -> Score:
        return appraise(Win.from_dict({"round": "E", **self.record, **change}), RULES)


def _holds_triplet(score: Score) -> bool:
    reasons = [item.reason for item in score.best.fu_items]
    return "concealed_triplet" in reasons


_EXAMPLES = (
    Example(
        1,
        {"hand": "123456m22345p67s", "win": "8s", "seat": "S", "tsumo": True},
        {
            "dora": {"dora": ["2m"]},
            "call": {"hand": "456m22345p67s", "melds": [{"kind": "chi", "tiles": "123m"}]},
            "wait": {"hand": "123456m22345p68s", "win": "7s"},
        },
        replace(_BARE, yaku="pinfu", dealer=False, tsumo=True),
        "22345789p12367s",
    ),
    Example(
        2,
        {"hand": "222345m45688p46s", "win": "5s", "seat": "S", "tsumo": False, "discarder": "W"},
        {
            "dora": {"dora": ["4p"]},
            "call": {"hand": "345m45688p46s", "melds": [{"kind": "pon", "tiles": "222m"}]},
            "wait": {"hand": "222345m45688p45s", "win": "6s"},
        },
        replace(_BARE, dealer=False, tsumo=False, shape=lambda o: o.runs < 4, needs=_holds_triplet),
        "22245688p23446s",
    ),
    Example(
        3,
        {"hand": "123m22456p35s555z", "win": "4s", "seat": "E", "tsumo": True},
        {
            "dora": {"dora": ["1m"]},
            "call": {"hand": "123m22456p35s", "melds": [{"kind": "pon", "tiles": "555z"}]},
            "wait": {"hand": "123m22456p34s555z", "win": "5s"},
        },
        replace(
            _BARE, dealer=True, tsumo=True, shape=lambda o: o.orphan_triplets, needs=_holds_triplet
        ),
        "22456789p35s555z",
    ),
)
EXAMPLES = {example.number: example for example in _EXAMPLES}
