"""The steps by unit, and their order on the path. A new step is two entries here, and its words."""

from dataclasses import replace
from functools import partial
from itertools import accumulate
from operator import or_

from scoring import Score
from scoring.yaku import YAKUMAN_KEYS
from trainer.teaching.dealer import Order
from trainer.teaching.path.forms import (
    Choosing,
    Dealing,
    OnCell,
    OnHand,
    OnItem,
    Settling,
    TappingSets,
)
from trainer.teaching.path.step import Stage, Step, StepAim, Unit
from trainer.teaching.questions.change import change_due, choice_of_sticks
from trainer.teaching.questions.double_ron import double_ron
from trainer.teaching.questions.draw import draw_with_sticks, next_hand, plain_draw, whole_ending
from trainer.teaching.questions.final_result import deal_final_result
from trainer.teaching.questions.hand import WHOLE_HAND
from trainer.teaching.questions.run_of_hands import deal_run_of_hands
from trainer.teaching.skills import SKILLS

_HAN, _HAN_AND_FU = ("han",), ("han", "fu")
_WHOLE = OnHand(WHOLE_HAND)
_PAY_FROM_HAN = OnHand(("pay",), _HAN)
_PAY_FROM_BOTH = OnHand(("pay",), _HAN_AND_FU)
_FU_AND_PAY = OnHand(("fu", "pay"), _HAN)
_ITEM_BY_ITEM = OnHand(("fu_items", "rounded_fu"))

# The ways in which help fades.
_SPLITTING = (OnHand(("total",), _HAN), *[_PAY_FROM_HAN] * 3)
_NAMING_YAKU = (OnHand(("yaku", "han")), OnHand(_HAN))
_NAMING_ALL = (OnHand(("yaku", "dora", "han")), OnHand(_HAN))
_READING_A_ROW = (_PAY_FROM_BOTH, _PAY_FROM_BOTH, OnHand(("han", "pay"), ("fu",)))
_SCORING = (_PAY_FROM_BOTH, _FU_AND_PAY, _WHOLE)
_COUNTING = (_ITEM_BY_ITEM, _FU_AND_PAY, _WHOLE)
_SPOTTING = (OnHand(("yaku", "dora", "han")), _WHOLE)


def _has_common_yaku(score: Score) -> bool:
    return all(key == "dora" or SKILLS[key].topic == "common_yaku" for key in score.yaku)


_RON, _TSUMO = Order(tsumo=False), Order(tsumo=True)
_UNDECLARED = Order(riichi=False, needs=_has_common_yaku)
_MANGAN = Order(han=5, needs=_has_common_yaku)
_SMALL = Order(below_mangan=True)
_WITH_SETS = Order(below_mangan=True, shape=lambda outline: outline.sets)
_NO_STICKS = Order(below_mangan=True, honba=False, deposits=False)
_NEARLY_PINFU = Order(closed=True, shape=lambda outline: outline.runs == 4 and not outline.is_pinfu)
# Few other hands reach 11 han without the dora of kans.
_FLUSH = Order(yaku="chinitsu", closed=True)
_WAYS = ("non_dealer_ron", "dealer_ron", "non_dealer_tsumo", "dealer_tsumo")


def _aims(*skills: str) -> tuple[StepAim, ...]:
    return tuple(map(StepAim, skills))


def _row(fu: int) -> tuple[StepAim, ...]:
    ways = (_RON, _TSUMO)
    return tuple(StepAim(f"row_{fu}", Order(han=han) & way) for han in (1, 2, 3) for way in ways)


_A_WINNING_HAND = (
    Step("tiles", (), (Choosing("suit"), Choosing("sort_of_tile"))),
    Step("sets", (), (Choosing("group"), Choosing("is_complete"))),
    Step(
        "ron-and-tsumo",
        (),
        (Choosing("source"), Choosing("payers")),
        (StepAim(order=_RON), StepAim(order=_TSUMO), StepAim(form=Choosing("is_dealer"))),
        _UNDECLARED,
    ),
    Step(
        "open-and-closed",
        (),
        (Choosing("has_called"), Choosing("open_or_closed")),
        (StepAim(order=Order(closed=False)), StepAim(order=Order(closed=True))),
        _UNDECLARED,
    ),
)
_WHO_PAYS = (
    Step(
        "mangan-ron",
        ("non_dealer_ron", "mangan"),
        (Choosing("payers"), OnHand(("total",), _HAN), _PAY_FROM_HAN),
        _aims("non_dealer_ron"),
        _MANGAN,
    ),
    Step(
        "dealer-ron",
        ("dealer_ron",),
        _SPLITTING,
        _aims("dealer_ron", "non_dealer_ron", "dealer_ron"),
        _MANGAN,
    ),
    Step("mangan-tsumo", ("non_dealer_tsumo", "dealer_tsumo"), _SPLITTING, order=_MANGAN),
    Step(
        "higher-limits",
        ("haneman", "baiman", "sanbaiman"),
        _SPLITTING,
        (*_aims("haneman", "baiman", "haneman"), StepAim("sanbaiman", _FLUSH & Order(han=11))),
    ),
)
_COUNTING_HAN = (
    Step("first-yaku", ("riichi", "menzen_tsumo", "tanyao"), _NAMING_YAKU),
    Step("value-tiles", ("haku", "hatsu", "chun", "seat_wind", "round_wind"), _NAMING_YAKU),
    Step(
        "pinfu",
        ("pinfu",),
        _NAMING_YAKU,
        (StepAim("pinfu"), StepAim("riichi", _NEARLY_PINFU), StepAim("pinfu")),
    ),
    Step(
        "dora",
        ("dora", "dora_wrap", "aka_dora", "nuki_dora"),
        (OnHand(("dora", "han")), OnHand(_HAN)),
    ),
    Step(
        "no-yaku",
        ("no_yaku",),
        _NAMING_ALL,
        (
            StepAim("no_yaku"),
            StepAim(order=Order(closed=False)),
            StepAim("no_yaku", Order(dora=True)),
            StepAim(order=Order(riichi=False)),
        ),
    ),
    Step("run-yaku", ("iipeikou", "sanshoku", "ittsu"), _NAMING_ALL),
    Step("open-yaku", ("toitoi", "honitsu", "open_reduction"), _NAMING_ALL),
    Step("after-riichi", ("ippatsu", "ura_dora"), _NAMING_ALL),
)
_THIRTY_OR_FORTY = (
    Step("row-30", ("row_30",), _READING_A_ROW, _row(30)),
    Step("row-40", ("row_40", "mangan_cap"), _READING_A_ROW, (StepAim("mangan_cap"), *_row(40))),
    Step(
        "two-questions",
        ("closed_ron", "open_ron", "tsumo_fu", "open_30"),
        (OnHand(("two_questions", "fu")), _FU_AND_PAY, _WHOLE),
        (
            StepAim("closed_ron", Order(fu=40)),
            StepAim("open_ron"),
            StepAim(order=_TSUMO),
            StepAim("closed_ron", Order(yaku="pinfu")),
            # Without open tanyao, such a hand needs a yaku that is not taught yet.
            StepAim("open_30", form=_FU_AND_PAY),
        ),
        _SMALL,
        example=2,
    ),
)
_TWO_SPECIAL_HANDS = (
    Step(
        "pinfu-tsumo",
        ("pinfu_tsumo", "row_20"),
        _SCORING,
        (*_aims("pinfu_tsumo") * 3, StepAim("pinfu", _RON), StepAim("pinfu_tsumo")),
        _SMALL,
        example=1,
    ),
    Step(
        "seven-pairs",
        ("chiitoitsu", "seven_pairs_fu", "row_25"),
        _SCORING,
        (StepAim("seven_pairs_fu", _RON), StepAim("seven_pairs_fu", _TSUMO)),
    ),
)
_COUNTING_FU = (
    Step(
        "set-fu",
        ("open_triplet", "concealed_triplet", "terminal_triplet", "ron_triplet"),
        (TappingSets(), OnItem("set"), OnHand(("set_fu",))),
    ),
    Step(
        "pair-fu",
        ("value_pair", "guest_pair"),
        (OnItem("pair"), TappingSets(has_pair=True), OnHand(("pair_fu",))),
        (*_aims("value_pair", "guest_pair"), StepAim(), StepAim("value_pair")),
        _WITH_SETS,
    ),
    Step(
        "wait-fu",
        ("two_sided_wait", "closed_wait", "edge_wait", "pair_wait", "two_pair_wait"),
        (OnItem("wait"), OnItem("wait"), OnHand(("pair_fu", "wait_fu"))),
    ),
    Step(
        "adding-up",
        ("fu_rounding",),
        _COUNTING,
        (
            StepAim("fu_rounding", _RON),
            StepAim("fu_rounding", Order(fu=40, tsumo=True)),
            StepAim("fu_rounding", Order(fu=40, closed=False)),
        ),
        example=3,
    ),
    Step(
        "guess-fails",
        ("row_50", "row_60", "sanankou"),
        _COUNTING,
        # The rows come where the payment is asked, and sanankou again where the han are.
        _aims("row_50", "row_60", "sanankou", "row_50", "row_60", "row_50", "sanankou"),
        _WITH_SETS,
    ),
)
_AT_THE_TABLE = (
    Step("honba", ("honba",), _SCORING, (StepAim("honba", _RON), StepAim("honba", _TSUMO)), _SMALL),
    Step(
        "deposits",
        ("deposits",),
        (OnHand(("total",), _HAN_AND_FU), Settling(givens=_HAN_AND_FU), Settling()),
    ),
    Step(
        "announcing",
        (),
        (OnCell(), OnHand(("call",), _HAN_AND_FU), OnHand(("call",))),
        _aims(*_WAYS, "honba"),
    ),
    Step(
        "kiriage",
        ("kiriage",),
        (OnCell(), _FU_AND_PAY, _WHOLE),
        (*_aims("kiriage") * 2, StepAim("row_40", Order(han=3)), StepAim("kiriage")),
    ),
)
_WHY_THE_NUMBERS = (
    Step(
        "formula",
        (),
        (
            OnHand(("base",), _HAN_AND_FU),
            OnHand(("fu", "base"), _HAN),
            OnHand(("han", "fu", "base")),
        ),
        _aims("row_30", "row_40", "row_20", "row_50", "row_25"),
        _NO_STICKS,
    ),
    Step(
        "rounding",
        (),
        (OnHand(("base", "pay"), _HAN_AND_FU), _FU_AND_PAY, _WHOLE),
        _aims(*_WAYS),
        _NO_STICKS,
    ),
    Step(
        "rule-sets",
        ("double_wind", "counted_limit"),
        _COUNTING,
        (
            StepAim("double_wind"),
            StepAim("counted_limit", _FLUSH, _PAY_FROM_HAN),
            StepAim("double_wind"),
        ),
    ),
)
_HARD_HANDS = (
    Step("best-split", ("best_reading",), (OnHand(_HAN_AND_FU), _WHOLE)),
    Step("kans", ("open_kan", "closed_kan"), (OnItem("set"), _ITEM_BY_ITEM, _WHOLE)),
    Step(
        "high-fu",
        ("row_70", "row_80", "row_90", "row_100", "row_110"),
        (OnCell(), _FU_AND_PAY, _WHOLE),
    ),
    Step(
        "rare-yaku",
        (
            *("chanta", "junchan", "chinitsu", "ryanpeikou"),
            *("sanshoku_doukou", "shousangen", "honroutou", "sankantsu"),
        ),
        _SPOTTING,
        length=9,
    ),
    Step(
        "special-wins",
        ("haitei", "houtei", "rinshan", "chankan", "double_riichi", "renhou"),
        _SPOTTING,
    ),
    Step("yakuman", ("yakuman", *YAKUMAN_KEYS), (_PAY_FROM_HAN, _WHOLE, _WHOLE)),
    Step("liability", ("liability",), (_PAY_FROM_HAN, _WHOLE)),
)
_THE_WHOLE_GAME = (
    Step("draws", ("draw",), (Dealing(plain_draw), Dealing(draw_with_sticks))),
    Step(
        "next-hand",
        ("next_hand",),
        (Dealing(partial(next_hand, deposits=False)), Dealing(next_hand), Dealing(whole_ending)),
    ),
    Step(
        "double-ron",
        ("double_ron",),
        (
            Dealing(partial(double_ron, honba=False, deposits=False, shows_points=True)),
            Dealing(partial(double_ron, honba=True, shows_points=True)),
            Dealing(double_ron),
        ),
    ),
    Step(
        "keeping-score",
        ("run_of_hands",),
        (
            Dealing(partial(deal_run_of_hands, length=2, shows_state=True)),
            Dealing(partial(deal_run_of_hands, length=2)),
            Dealing(deal_run_of_hands),
        ),
        length=5,
    ),
    Step(
        "final-results",
        ("final_result",),
        (
            Dealing(partial(deal_final_result, is_plain=True, shows_places=True)),
            Dealing(partial(deal_final_result, is_plain=True)),
            Dealing(deal_final_result),
        ),
        length=6,
    ),
    Step("making-change", ("change",), (Dealing(change_due), Dealing(choice_of_sticks))),
)


_UNITS = (
    *(_A_WINNING_HAND, _WHO_PAYS, _COUNTING_HAN, _THIRTY_OR_FORTY, _TWO_SPECIAL_HANDS),
    *(_COUNTING_FU, _AT_THE_TABLE, _WHY_THE_NUMBERS, _HARD_HANDS, _THE_WHOLE_GAME),
)
# By worth at a table: what most real wins need comes first.
_STAGES = {
    "basics": "tiles sets ron-and-tsumo open-and-closed",
    "most_hands": """
        mangan-ron dealer-ron mangan-tsumo first-yaku value-tiles pinfu dora row-30 row-40
        two-questions deposits honba announcing pinfu-tsumo after-riichi higher-limits kiriage""",
    "more_yaku": "open-yaku run-yaku seven-pairs no-yaku",
    "counting_fu": "set-fu pair-fu wait-fu adding-up guess-fails",
    "harder_hands": "best-split kans rare-yaku special-wins",
    "whole_game": "draws next-hand keeping-score making-change final-results double-ron",
    "exam_hands": "formula rounding high-fu yakuman liability rule-sets",
}


def _taught_by_then(steps: list[Step]) -> dict[str, frozenset[str]]:
    so_far = accumulate((frozenset(step.teaches) for step in steps), or_)
    return dict(zip((step.key for step in steps), so_far, strict=True))


def _placed() -> dict[str, Step]:
    by_unit = {s.key: replace(s, unit=n) for n, steps in enumerate(_UNITS) for s in steps}
    path = [replace(by_unit[k], stage=at) for at, keys in _STAGES.items() for k in keys.split()]
    reached, in_units = _taught_by_then(path), _taught_by_then(list(by_unit.values()))
    return {
        step.key: replace(
            step, reached=reached[step.key], known=reached[step.key] & in_units[step.key]
        )
        for step in path
    }


STEPS = _placed()
STAGES = {
    key: Stage(key, tuple(STEPS[each] for each in keys.split()), is_optional=key == "basics")
    for key, keys in _STAGES.items()
}
UNITS = {
    number: Unit(number, tuple(step for step in STEPS.values() if step.unit == number))
    for number in range(len(_UNITS))
}
STEP_OF = {skill: step for step in STEPS.values() for skill in step.teaches}
