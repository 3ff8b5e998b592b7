"""From han and fu to base points, and the limits."""

from typing import NamedTuple

from scoring.rules import Rules

MANGAN = 2000
YAKUMAN_BASE = 8000
MANGAN_HAN = 5
BAZORO = 2  # the doublings that every hand has besides its han
YAKUMAN_HAN = 13
# More than 140 fu takes four kans or four concealed triplets, which are yakuman.
FU_VALUES = (20, 25, *range(30, 150, 10))
KIRIAGE_BASE = 1920
LIMIT_BASES = {
    "mangan": MANGAN,
    "haneman": 3000,
    "baiman": 4000,
    "sanbaiman": 6000,
    "yonbaiman": YAKUMAN_BASE,
    "counted_yakuman": YAKUMAN_BASE,
}
_HAN_BY_LIMIT = {"mangan": (5,), "haneman": (6, 7), "baiman": (8, 9, 10), "sanbaiman": (11, 12)}
_LIMIT_BY_HAN = {han: limit for limit, hans in _HAN_BY_LIMIT.items() for han in hans}


class Points(NamedTuple):
    """Base points. `formula` is fu × 2^(han + 2) before any limit, or None from 5 han up."""

    base: int
    limit: str | None = None
    formula: int | None = None

    @property
    def is_kiriage(self) -> bool:
        return self.formula == KIRIAGE_BASE and self.limit is not None

    @property
    def lacks_kiriage(self) -> bool:
        """Whether kiriage would make it a mangan."""
        return self.formula == KIRIAGE_BASE and self.limit is None


def base_points(han: int, fu: int, rules: Rules) -> Points:
    if han < MANGAN_HAN:
        formula = fu * 2 ** (han + BAZORO)
        if formula >= (KIRIAGE_BASE if rules.kiriage else MANGAN):
            return Points(MANGAN, "mangan", formula)
        return Points(formula, None, formula)
    if han >= YAKUMAN_HAN:
        return Points(LIMIT_BASES[rules.counted_limit], rules.counted_limit)
    limit = _LIMIT_BY_HAN[han]
    return Points(LIMIT_BASES[limit], limit)


def yakuman_points(multiple: int) -> Points:
    return Points(YAKUMAN_BASE * multiple, "yakuman")


def why_impossible(han: int, fu: int, tsumo: bool, rules: Rules) -> str | None:
    """Why no hand has this han and fu, as a key; None if one can."""
    if fu == 20 and not tsumo:
        return "fu_20_ron"
    if fu == 20 and han < 2:
        return "fu_20_han"
    if fu == 25 and han < 2 + tsumo:
        return "fu_25_tsumo_han" if tsumo else "fu_25_han"
    if fu == 110 and han == 1:
        if tsumo:
            return "fu_110_tsumo"
        if rules.double_wind_fu < 4:
            return "fu_110_double_wind"
    if fu > 110 and han == 1:
        return "fu_120_han"
    return None
