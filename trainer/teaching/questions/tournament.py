"""Last-hand conditions in a tournament: places go by totals, with uma and earlier games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, Self

from scoring import Rules
from scoring.tiles import Wind
from trainer.teaching.exam.conditions import League, LeagueCondition
from trainer.teaching.exam.tournaments import deal_finale
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions.base import Question
from trainer.teaching.questions.last_hand import LastHandQuestion
from trainer.teaching.questions.settings import DrillSettings


@dataclass(frozen=True)
class TournamentQuestion(LastHandQuestion):
    """A last-hand question by totals. `carried` holds those of earlier games, in seat order."""

    kind = "tournament"

    carried: tuple[int, ...] = ()

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        rules = drill.rules
        standings, place, league = deal_finale(rules, rng)
        return cls(standings, place, rules, tuple(league.carried[seat] for seat in rules.seats))

    @property
    def carried_by_seat(self) -> dict[Wind, int]:
        return dict(zip(self.rules.seats, self.carried, strict=True))

    @cached_property
    def conditions(self) -> Sequence[LeagueCondition]:
        return League(self.carried_by_seat).solve(self.standings, self.place, self.rules)

    @property
    def hints(self) -> list[Hint]:
        return [Hint("look_totals"), Hint("look_uma")]

    def to_data(self) -> dict[str, Any]:
        return {**super().to_data(), "carried": list(self.carried)}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return replace(super().from_data(data, rules), carried=tuple(data["carried"]))
