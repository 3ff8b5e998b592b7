"""The hands of a four-way paper: eight features that every paper has, and two that vary."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple

from scoring import Rules, Score, Win
from scoring.engine import appraise
from scoring.shapes.readings import Wait
from scoring.tiles import DEALER, WIND_TILES, Wind
from trainer.teaching.dealer import Order, deal_any, is_confirmed
from trainer.teaching.dealer.budget import scoring_work, spend
from trainer.teaching.dealer.obstacles import plain_obstacle
from trainer.teaching.dealer.outlines import Outline

PAPER_LENGTH = 10
# The winner's seat, and whether the win is by tsumo.
WAYS = {
    "dealer_ron": (DEALER, False),
    "dealer_tsumo": (DEALER, True),
    "non_dealer_ron": (Wind.SOUTH, False),
    "non_dealer_tsumo": (Wind.SOUTH, True),
}
_TABLE = Order(
    dealer=False,
    seat=Wind.SOUTH,
    round=Wind.EAST,
    tsumo=False,
    dora=False,
    honba=False,
    deposits=False,
)

# A hand's score by each way. Most tries fail on one way, so the others are never scored.
ScoreOf = Callable[[str], Score]


class Feature(NamedTuple):
    """A trait of a hand. `orders` describe the non-dealer's ron; `shows` judges all four ways."""

    orders: tuple[Order, ...]
    shows: Callable[[ScoreOf], bool] = lambda score_of: True


def won_as(way: str, hand: Win) -> Win:
    seat, tsumo = WAYS[way]
    discarder = None if tsumo else Wind.WEST
    return replace(hand, seat=seat, tsumo=tsumo, discarder=discarder, dora=(), ura=())


def _is_just_past_ten(outline: Outline) -> bool:
    return outline.fu_sum % 10 == 2 and outline.fu <= 60


def _pair_tips_it(outline: Outline) -> bool:
    return outline.pair == "value" and _is_just_past_ten(outline)


def _wait_tips_it(outline: Outline) -> bool:
    return outline.wait in (Wait.CLOSED, Wait.EDGE, Wait.PAIR) and _is_just_past_ten(outline)


def _ron_opens_third_triplet(outline: Outline) -> bool:
    return outline.wait is Wait.TWO_PAIR and outline.concealed_triplets == 2


def _ron_opens_fourth_triplet(outline: Outline) -> bool:
    return outline.wait is Wait.TWO_PAIR and outline.concealed_triplets == 3


def _is_open_and_flat(outline: Outline) -> bool:
    is_flat = outline.runs == 4 and outline.pair == "plain" and outline.wait is Wait.TWO_SIDED
    return is_flat and not outline.is_closed


def _fu_always_counts(score_of: ScoreOf) -> bool:
    return not any(score.best.points.limit for score in map(score_of, WAYS))


def _is_always_pinfu(score_of: ScoreOf) -> bool:
    return _fu_always_counts(score_of) and all(
        "pinfu" in score.yaku for score in map(score_of, WAYS)
    )


def _sum_ends_in_two(score_of: ScoreOf) -> bool:
    return score_of("non_dealer_ron").best.fu_sum % 10 == 2


def _seat_changes_fu(score_of: ScoreOf) -> bool:
    """Whether a South pair, worth 2 fu to the non-dealer only under any rules, changes the fu."""
    dealer, other = score_of("dealer_ron").best, score_of("non_dealer_ron").best
    pairs = {value.reading.pair and value.reading.pair.first for value in (dealer, other)}
    is_south = pairs == {WIND_TILES[Wind.SOUTH]}
    return is_south and dealer.fu != other.fu and _fu_always_counts(score_of)


def _obvious_reading_loses(score_of: ScoreOf) -> bool:
    """Whether a reading that the eye finds first, seven pairs or a two-sided wait, pays less."""
    best, *rivals = score_of("non_dealer_ron").values
    return any(
        rival.reading.is_seven_pairs
        or (rival.reading.wait is Wait.TWO_SIDED and best.reading.wait is not Wait.TWO_SIDED)
        for rival in rivals
        if 0 < rival.points.base < best.points.base
    )


def _below_mangan(*orders: Order) -> tuple[Order, ...]:
    return tuple(order & Order(below_mangan=True) for order in orders)


def _row(fu: int) -> Feature:
    return Feature(_below_mangan(Order(fu=fu, closed=True), Order(fu=fu, closed=False)))


def _with_yaku(*keys: str) -> Feature:
    return Feature(tuple(Order(yaku=key) for key in keys))


_TANGLED = Order(tangled=True, shape=_wait_tips_it, below_mangan=True)
_IN_EVERY_PAPER = (
    _row(70),
    _row(90),
    _row(110),
    Feature(_below_mangan(Order(yaku="pinfu")), _is_always_pinfu),
    Feature(_below_mangan(Order(yaku="chiitoitsu")), _fu_always_counts),
    Feature(_below_mangan(Order(shape=_is_just_past_ten)), _sum_ends_in_two),
    Feature(_below_mangan(Order(shape=_pair_tips_it)), _seat_changes_fu),
    Feature((_TANGLED, _TANGLED, _TANGLED, Order(yaku="ryanpeikou")), _obvious_reading_loses),
)
_IN_SOME_PAPERS = (
    Feature(_below_mangan(Order(shape=_ron_opens_third_triplet))),
    Feature((Order(shape=_ron_opens_fourth_triplet),)),
    Feature(_below_mangan(Order(shape=_is_open_and_flat, needs_chi=True))),
    Feature((Order(han=4, fu=30), Order(han=3, fu=60))),
    Feature(_below_mangan(Order(fu=50), Order(fu=60))),
    Feature(_below_mangan(Order(fu=80), Order(fu=100))),
    _with_yaku("honitsu", "chinitsu"),
    _with_yaku("sanshoku", "ittsu"),
    _with_yaku("chanta", "junchan"),
    _with_yaku("toitoi", "shousangen", "round_wind"),
)


def deal_paper(rules: Rules, rng: Random, length: int = PAPER_LENGTH) -> list[Win]:
    """Ten hands in no telling order, or the first few, each as the non-dealer's ron."""
    features = rng.sample(_features(rules, rng), PAPER_LENGTH)
    return [_hand_with(feature, rules, rng) for feature in features[:length]]


def deal_hand(rules: Rules, rng: Random) -> Win:
    """Any one of the hands that a paper could hold."""
    return _hand_with(rng.choice(_features(rules, rng)), rules, rng)


def _features(rules: Rules, rng: Random) -> list[Feature]:
    some = [feature for feature in _IN_SOME_PAPERS if _orders_under(feature, rules)]
    return [*_IN_EVERY_PAPER, *rng.sample(some, PAPER_LENGTH - len(_IN_EVERY_PAPER))]


def _orders_under(feature: Feature, rules: Rules) -> list[Order]:
    return [order for order in feature.orders if not plain_obstacle(order, rules)]


def _hand_with(feature: Feature, rules: Rules, rng: Random) -> Win:
    def suits(dealt: Score) -> bool:
        if not dealt.win.flags <= {"riichi"}:
            return False

        @cache
        def score_of(way: str) -> Score:
            spend(scoring_work(dealt))
            return appraise(won_as(way, dealt.win), rules)

        return feature.shows(score_of) and all(
            score.best.points.base and is_confirmed(score) for score in map(score_of, WAYS)
        )

    wanted = replace(_TABLE, needs=suits)
    possible = _orders_under(feature, rules)
    orders = (rng.choice(possible) & wanted for _ in count())
    return won_as("non_dealer_ron", deal_any(orders, rules, rng).win)
