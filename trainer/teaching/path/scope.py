"""Hands that show nothing, and need nothing, beyond what has been taught."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from random import Random

from scoring import InvalidError, Rules, Score
from scoring.engine import appraise
from scoring.yaku import YAKU
from trainer.teaching.cells import FU_ROWS
from trainer.teaching.dealer import ImpossibleOrderError, Order
from trainer.teaching.dealer.outlines import Outline
from trainer.teaching.mixes import hands_from
from trainer.teaching.path.forms import Form
from trainer.teaching.skills.needed import needed

# The dealer works with each of these switches off until its skill is taught.
_SWITCHES = {
    "aka_dora": "red_fives",
    "ippatsu": "ippatsu",
    "ura_dora": "ura_dora",
    "open_kan": "kan_dora",
}
# Where the han are given, these may make them up before they are taught.
_BEHIND_GIVEN_HAN = frozenset({"riichi", "dora", *(yaku.key for yaku in YAKU)} - {"chiitoitsu"})
_NEVER_EARLY = frozenset({"best_reading", "chiitoitsu"})
_USUAL_FU = 40


@dataclass(frozen=True)
class _Shapes:
    """A test of outlines. It compares by value, so that steps share the dealer's lists of them."""

    most_fu: float
    has_kans: bool
    has_seven_pairs: bool

    def __call__(self, outline: Outline) -> bool:
        return (
            outline.fu <= self.most_fu
            and (self.has_kans or not outline.kans)
            and (self.has_seven_pairs or bool(outline.sets))
        )


@dataclass(frozen=True)
class Scope:
    """The hands that one form of question may show to someone who knows these skills."""

    known: frozenset[str]
    form: Form

    def check(self, *wanted: str | None) -> None:
        """Refuses at once an order for a skill or a yaku that no such hand can have."""
        allowed = self.known | _BEHIND_GIVEN_HAN if self.form.gives_han else self.known
        if not allowed.issuperset(filter(None, wanted)):
            raise ImpossibleOrderError("not_in_step")

    def hands(
        self, mix: str, skill: str | None, order: Order, rules: Rules, rng: Random
    ) -> Iterator[Score]:
        off = {switch: False for key, switch in _SWITCHES.items() if key not in self.known}
        for dealt in hands_from(mix, skill, self._order() & order, rules.changed(off), rng):
            if self._shows_dora and dealt.rules is rules:
                yield dealt
                continue
            win = dealt.win if self._shows_dora else replace(dealt.win, dora=())
            with suppress(InvalidError):  # four plain fives, where the rules make one of them red
                yield appraise(win, rules)

    @property
    def _shows_dora(self) -> bool:
        return "dora" in self.known or self.form.gives_han

    @property
    def _most_fu(self) -> float:
        most = max([_USUAL_FU, *(fu for fu in FU_ROWS if f"row_{fu}" in self.known)])
        return inf if most == FU_ROWS[-1] else most

    def _order(self) -> Order:
        return Order(
            dora=None if self._shows_dora else False,
            nuki=None if "nuki_dora" in self.known else False,
            honba=None if "honba" in self.known else False,
            deposits=None if "deposits" in self.known else False,
            shape=_Shapes(self._most_fu, "open_kan" in self.known, "chiitoitsu" in self.known),
            needs=self,
        )

    def __call__(self, score: Score) -> bool:
        """Whether it admits this hand."""
        shown = (score.win.flags - {"riichi"}) | (needed(score) & _NEVER_EARLY)
        return (
            shown <= self.known
            and score.best.fu <= self._most_fu
            and self.form.needs(score) <= self.known
        )
