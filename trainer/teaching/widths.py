"""How wide a choice of hands the coach deals from: gentle at first, then more of the path."""

from dataclasses import dataclass
from functools import cache, cached_property

from scoring import Score
from trainer.teaching.dealer import Order
from trainer.teaching.dealer.outlines import Outline
from trainer.teaching.path import STEP_OF
from trainer.teaching.skills import SKILLS
from trainer.teaching.skills.needed import needed

GENTLE, LUCK, COUNTING, STICKS, WIDEST = range(5)
_OF_UNIT = {5: COUNTING, 6: STICKS, 7: STICKS}
_OF_STEP = {"after-riichi": LUCK, "seven-pairs": LUCK}
# The path teaches these early with the han given. A whole hand that reaches them is hard.
_OF_SKILL = dict.fromkeys(("baiman", "sanbaiman", "counted_limit"), WIDEST)
_LAST_GENTLE_UNIT = 4
# Any hand may have these, since a pair and a wait cannot be left out. They are aimed at later.
_IN_ANY_HAND = frozenset(
    key
    for key, skill in SKILLS.items()
    if skill.part == "fu" and key not in ("seven_pairs_fu", "open_kan", "closed_kan")
) | {"kiriage"}


def width_of(skill: str) -> int:
    """The first width at which the coach aims at it."""
    if skill in _OF_SKILL or skill not in STEP_OF:
        return _OF_SKILL.get(skill, WIDEST)
    step = STEP_OF[skill]
    by_unit = GENTLE if step.unit <= _LAST_GENTLE_UNIT else _OF_UNIT.get(step.unit, WIDEST)
    return _OF_STEP.get(step.key, by_unit)


@dataclass(frozen=True)
class _Bounds:
    barred: frozenset[str]

    @cached_property
    def rows(self) -> set[str]:
        return {key for key in SKILLS if key.startswith("row_")} - self.barred

    def fit(self, outline: Outline) -> bool:
        is_plain = not outline.kans and self.barred.isdisjoint(outline.sure_yaku)
        return is_plain and f"row_{outline.fu}" in self.rows

    def hold(self, score: Score) -> bool:
        # A limit hand does not need its fu, but it is still asked for them.
        has_row = not score.fu or f"row_{score.fu}" in self.rows
        return has_row and self.barred.isdisjoint(needed(score))


@cache
def barred_at(width: int) -> frozenset[str]:
    return frozenset(key for key in SKILLS if width_of(key) > width) - _IN_ANY_HAND


@cache
def order_at(width: int) -> Order:
    """The order for hands of this width. It rules out all that it can before a tile is drawn."""
    if width == WIDEST:
        return Order()
    bounds = _Bounds(barred_at(width))
    sticks = None if width >= STICKS else False
    order = Order(honba=sticks, deposits=sticks, shape=bounds.fit, needs=bounds.hold)
    return order if width >= LUCK else order & Order(luck=False)
