"""The questions that end each lesson. They need only that lesson and the ones before it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random

from scoring import Rules, Score
from trainer.teaching.cells import FU_ROWS, Cell
from trainer.teaching.dealer import ImpossibleOrderError, Order
from trainer.teaching.lessons import LESSONS, THREE_PLAYERS
from trainer.teaching.mixes import deal_from
from trainer.teaching.questions.asks import shortcut_fu
from trainer.teaching.questions.base import Question
from trainer.teaching.questions.cell import CellQuestion
from trainer.teaching.questions.double_ron import double_ron
from trainer.teaching.questions.draw import whole_ending
from trainer.teaching.questions.hand import WHOLE_HAND, HandQuestion
from trainer.teaching.skills import ALL_SKILLS, SKILLS, skills_of, skills_under

LENGTH = 6
# The lessons and examples show these yaku. For the others they only link to the list.
_YAKU_SHOWN = ("riichi", "menzen_tsumo", "pinfu", "tanyao", "haku", "hatsu", "chun", "sanshoku")
_PARTS_BEHIND = {"dora": (), "han": ("han",), "fu": ("fu",), "fu_items": ("fu",)}


@cache
def taught_by(lesson: str) -> frozenset[str]:
    """With the lessons before it. The formula gives every row of the table."""
    so_far = list(LESSONS)[: list(LESSONS).index(lesson) + 1]
    skills = {key for each in so_far for key in LESSONS[each]}
    listed = {key for key in skills if ALL_SKILLS[key].topic.endswith(("yaku", "yakuman"))}
    rows = {f"row_{fu}" for fu in FU_ROWS if "base-points" in so_far}
    return frozenset(skills - listed.difference(_YAKU_SHOWN) | rows)


def skills_asked(score: Score, asks: tuple[str, ...]) -> set[str]:
    """A payment needs all of a hand's skills, and a count only those of its own part."""
    if "pay" in asks:
        return set(skills_of(score))
    parts = {part for ask in asks for part in _PARTS_BEHIND[ask]}
    skills = {key for key in skills_of(score) if SKILLS[key].part in parts}
    return skills if "fu" in asks else skills - {"fu_rounding"}


@dataclass(frozen=True)
class _Hands:
    """Hands for each of `skills` in turn. `fits` narrows them further.

    The shortcut stands in for all the rules of fu, on the hands where it is right.
    """

    asks: tuple[str, ...]
    skills: tuple[str, ...]
    fits: Callable[[Score], bool] | None = None

    def question(self, lesson: str, position: int, rules: Rules, rng: Random) -> Question:
        order = _fair_hands(self, lesson)
        in_play = skills_under(rules)
        skills = [key for key in self.skills if key in in_play]
        for turn in range(position, position + 2 * len(skills)):
            try:
                score = deal_from("real", skills[turn % len(skills)], order, rules, rng)
            except ImpossibleOrderError:
                continue
            return HandQuestion.about(score, self.asks)
        return HandQuestion.about(deal_from("real", None, order, rules, rng), self.asks)


@cache
def _fair_hands(hands: _Hands, lesson: str) -> Order:
    """One order a lesson, since the dealer keeps its plans by the order."""
    taught = taught_by(lesson)

    def is_fair(score: Score) -> bool:
        if not score.han or (hands.fits and not hands.fits(score)):
            return False
        return hands.fits is _follows_the_shortcut or skills_asked(score, hands.asks) <= taught

    sticks = None if "honba" in taught else False
    return Order(has_yaku=True, honba=sticks, deposits=sticks, needs=is_fair)


@dataclass(frozen=True)
class _Cells:
    """Each of these han and fu once, won by ron."""

    counts: tuple[tuple[int, int], ...]
    dealer: bool | None = False

    def question(self, lesson: str, position: int, rules: Rules, rng: Random) -> Question:
        han, fu = self.counts[position % len(self.counts)]
        dealer = rng.random() < 0.5 if self.dealer is None else self.dealer
        return CellQuestion(Cell(han, fu, dealer=dealer, tsumo=False), rules)


class _Endings:
    """Draws and wins, and every third time two rons."""

    def question(self, lesson: str, position: int, rules: Rules, rng: Random) -> Question:
        return double_ron(rules, rng) if position % 3 == 2 else whole_ending(rules, rng)


def _follows_the_shortcut(score: Score) -> bool:
    return shortcut_fu(score.best) == score.fu and not score.best.points.limit


def _is_below_mangan(score: Score) -> bool:
    return not score.best.points.limit


_CHECKS: dict[str, _Hands | _Endings | _Cells] = {
    "yaku-and-dora": _Hands(("dora",), ("dora", "dora_wrap")),
    "han": _Hands(("han",), ("tanyao", "pinfu", "dora", "sanshoku", "open_reduction", "haku")),
    "limits": _Cells(((5, 30), (7, 30), (4, 40), (9, 30), (11, 30), (6, 30))),
    "shortcut": _Hands(
        ("fu",), ("closed_ron", "non_dealer_tsumo", "open_ron", "pinfu"), _follows_the_shortcut
    ),
    "sets-pairs-waits": _Hands(
        ("fu_items",),
        (
            *("concealed_triplet", "closed_wait", "value_pair"),
            *("terminal_triplet", "edge_wait", "ron_triplet"),
        ),
        lambda score: _is_below_mangan(score) and all(len(m.tiles) < 4 for m in score.win.melds),
    ),
    "fixed-fu": _Hands(("fu",), LESSONS["fixed-fu"], _is_below_mangan),
    "base-points": _Cells(((1, 30), (2, 40), (2, 25), (3, 30), (1, 40), (3, 40))),
    "who-pays": _Hands(WHOLE_HAND, LESSONS["who-pays"][:4]),
    "rule-sets": _Hands(WHOLE_HAND, ("kiriage", "double_wind")),
    "sticks": _Hands(WHOLE_HAND, ("honba", "deposits")),
    "best-reading": _Hands(WHOLE_HAND, ("best_reading",)),
    "high-fu": _Hands(WHOLE_HAND, ("open_kan", "closed_kan", "row_70")),
    "tricks": _Cells(((1, 50), (2, 60), (2, 80), (3, 50), (1, 100), (1, 60)), dealer=None),
    "whole-game": _Endings(),
    "three-players": _Hands(WHOLE_HAND, ("nuki_dora", "non_dealer_tsumo", "honba", "dealer_tsumo")),
}


def check_question(lesson: str, position: int, rules: Rules, rng: Random) -> Question:
    if lesson == "three-players" and not rules.is_three_player:
        rules = THREE_PLAYERS
    return _CHECKS[lesson].question(lesson, position, rules, rng)
