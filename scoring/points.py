"""From han and fu to base points, and the limits."""

from typing import NamedTuple

from scoring.rules import Rules

MANGAN = 2000
YAKUMAN_BASE = 8000
YAKUMAN_HAN = 13
KIRIAGE_BASE = 1920
LIMIT_BASES = {
    "mangan": MANGAN,
    "haneman": 3000,
    "baiman": 4000,
    "sanbaiman": 6000,
    "yonbaiman": YAKUMAN_BASE,
    "counted_yakuman": YAKUMAN_BASE,
}
_LIMIT_FROM_HAN = ((11, "sanbaiman"), (8, "baiman"), (6, "haneman"), (5, "mangan"))


class Points(NamedTuple):
    """`formula` is fu × 2^(han + 2) before any limit. From 5 han it plays no part and is None."""

    base: int
    limit: str | None = None
    formula: int | None = None

    @property
    def is_kiriage(self) -> bool:
        return self.formula == KIRIAGE_BASE and self.limit is not None


def base_points(han: int, fu: int, rules: Rules) -> Points:
    if han < 5:
        formula = fu * 2 ** (han + 2)
        if formula >= (KIRIAGE_BASE if rules.kiriage else MANGAN):
            return Points(MANGAN, "mangan", formula)
        return Points(formula, None, formula)
    if han >= YAKUMAN_HAN:
        return Points(LIMIT_BASES[rules.counted_limit], rules.counted_limit)
    limit = next(name for least, name in _LIMIT_FROM_HAN if han >= least)
    return Points(LIMIT_BASES[limit], limit)


def yakuman_points(multiple: int) -> Points:
    return Points(YAKUMAN_BASE * multiple, "yakuman")
