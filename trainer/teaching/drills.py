"""A drill says what to deal and what to ask of it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product
from random import Random

from scoring import Rules, Score
from trainer.teaching.cells import CELLS, LIMIT_HAN, Cell
from trainer.teaching.dealer import ImpossibleOrderError, Order
from trainer.teaching.exam.four_way import deal_four_way
from trainer.teaching.exam.last_hand import deal_last_hand
from trainer.teaching.exam.waits import deal_waits
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.mixes import NO_YAKU_SHARE, deal_from
from trainer.teaching.questions.asks import shortcut_fu
from trainer.teaching.questions.base import Question
from trainer.teaching.questions.cell import CellQuestion, ReverseQuestion
from trainer.teaching.questions.hand import WHOLE_HAND, HandQuestion
from trainer.teaching.questions.item import deal_item
from trainer.teaching.questions.settlement import with_scores

RANGES = ("70", "110", "limits")
_LIABILITY_SHARE = 0.12
_EXCEPTION_SHARE = 0.3
_REDEALS = 50
_BOTH = (False, True)


@dataclass(frozen=True, kw_only=True)
class Drill:
    """The fields are the parameters of the drill's address. None leaves a thing to chance.

    `like` is the number of an example whose kind of hand to deal, and `book` opens the table.
    """

    rules: Rules
    drill: str = "hand"
    ask: tuple[str, ...] = WHOLE_HAND
    mix: str = ""
    skill: tuple[str, ...] = ()
    like: int | None = None
    han: int | None = None
    fu: int | None = None
    dealer: bool | None = None
    tsumo: bool | None = None
    closed: bool | None = None
    honba: bool | None = None
    deposits: bool | None = None
    range: str = "70"
    book: bool = False

    def question(self, rng: Random) -> Question:
        """Raises `ImpossibleOrderError` if the settings allow no question."""
        return DEALERS[self.drill](self, rng)

    @property
    def order(self) -> Order:
        names = ("han", "fu", "dealer", "tsumo", "closed", "honba", "deposits")
        order = Order(**{name: getattr(self, name) for name in names})
        return order & EXAMPLES[self.like].alike if self.like else order

    @property
    def is_mixed(self) -> bool:
        """Whether the learner cannot tell from the settings what a hand will need."""
        fixed = (self.like, self.han, self.fu, self.dealer, self.tsumo, self.closed)
        return not self.skill and all(setting is None for setting in fixed)

    @property
    def is_coached(self) -> bool:
        """Whether the settings leave the choice of hands to the coach."""
        asks_all = self.drill == "call" or (self.drill == "hand" and self.ask == WHOLE_HAND)
        leaves_sticks = self.honba is None and self.deposits is None
        return asks_all and leaves_sticks and self.is_mixed and not self.mix

    def aimed_at(self, skill: str) -> "Drill":
        return replace(self, skill=(skill,)) if skill else self

    def hand(self, rng: Random, suits: Callable[[Score], object] = lambda score: True) -> Score:
        """A hand that `suits` the question, for any of the skills that the settings allow."""
        refusal = ImpossibleOrderError("no_such_hand")
        for skill in rng.sample(self.skill, len(self.skill)) or [""]:
            try:
                for _ in range(_REDEALS):
                    score = deal_from(
                        self.mix or "real", skill or None, self.order, self.rules, rng
                    )
                    if suits(score):
                        return score
            except ImpossibleOrderError as error:
                refusal = error
        raise refusal


def _asking(asks: tuple[str, ...], drill: Drill, rng: Random) -> Question:
    """A question that offers "no yaku", which is now and then the answer."""
    if drill.is_mixed and drill.mix != "table" and rng.random() < NO_YAKU_SHARE:
        drill = drill.aimed_at("no_yaku")
    score = drill.hand(rng)
    if score.win.liable and "call" in asks:
        asks = ("pay",)  # a call cannot say who is liable
    return HandQuestion.about(score, asks)


def _whole_hand(drill: Drill, rng: Random) -> Question:
    if drill.ask == ("fu",):
        below_mangan = drill.hand(rng, lambda score: score.han and not score.best.points.limit)
        return HandQuestion.about(below_mangan, drill.ask)
    return _asking(drill.ask, drill, rng)


def _fu_items(drill: Drill, rng: Random) -> Question:
    score = drill.hand(rng, lambda score: score.han)
    return HandQuestion.about(score, ("fu_items", "rounded_fu"))


def _shortcut(drill: Drill, rng: Random) -> Question:
    # Real play breaks the shortcut too seldom to teach when it does.
    looks = _REDEALS if rng.random() < _EXCEPTION_SHARE else 1
    for _ in range(looks):
        score = drill.hand(rng, lambda score: score.han)
        if shortcut_fu(score.best) != score.fu:
            break
    return HandQuestion.about(score, ("shortcut",))


def _settlement(drill: Drill, rng: Random) -> Question:
    if drill.is_mixed and drill.rules.liability and rng.random() < _LIABILITY_SHARE:
        drill = replace(drill, skill=("liability",), mix="real")
    return with_scores(drill.hand(rng, lambda score: score.pays), rng)


def _cell(drill: Drill, rng: Random, *, below_mangan: bool = False) -> Cell:
    rules = drill.rules
    cells = [cell for cell in CELLS if cell.fu <= (70 if drill.range == "70" else 110) or drill.fu]
    if (drill.range == "limits" and not below_mangan and not drill.han) or (drill.han or 0) > 4:
        top = LIMIT_HAN[-1] - ("counted_limit" in rules.unconfirmed)
        cells = [Cell(*cell) for cell in product(range(5, top + 1), [30], _BOTH, _BOTH)]
    wanted = (drill.han, drill.fu, drill.dealer, drill.tsumo)
    cells = [c for c in cells if all(w in (None, has) for w, has in zip(wanted, c, strict=True))]
    possible = [cell for cell in cells if not cell.obstacle(rules)]
    if below_mangan:
        possible = [cell for cell in possible if not cell.points(rules).limit]
    if not possible:
        raise ImpossibleOrderError((cells and cells[0].obstacle(rules)) or "no_such_hand")
    # A dozen cells of the upper rows all say mangan: they need less practice than the rest.
    weights = [0.3 if cell.points(rules).limit else 1 for cell in possible]
    return rng.choices(possible, weights)[0]


DEALERS: dict[str, Callable[[Drill, Random], Question]] = {
    "hand": _whole_hand,
    "call": lambda drill, rng: _asking(("call",), drill, rng),
    "settlement": _settlement,
    "yaku": lambda drill, rng: _asking(("yaku", "dora", "han"), drill, rng),
    "set": lambda drill, rng: deal_item("set", drill.rules, rng),
    "pair": lambda drill, rng: deal_item("pair", drill.rules, rng),
    "wait": lambda drill, rng: deal_item("wait", drill.rules, rng),
    "items": _fu_items,
    "shortcut": _shortcut,
    "four_way": lambda drill, rng: deal_four_way(drill.rules, rng),
    "waits": lambda drill, rng: deal_waits(drill.rules, rng),
    "last_hand": lambda drill, rng: deal_last_hand(drill.rules, rng),
    "table": lambda drill, rng: CellQuestion(_cell(drill, rng), drill.rules),
    "reverse": lambda drill, rng: ReverseQuestion(
        _cell(drill, rng, below_mangan=True), drill.rules
    ),
}
