"""The question on last-hand conditions."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Self

from scoring import Rules
from scoring.parsing.folding import fold_forms
from scoring.tiles import Wind
from trainer.teaching.exam.close_finishes import deal_standings
from trainer.teaching.exam.conditions import (
    Condition,
    LeagueCondition,
    Standings,
    solve,
)
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions import entries
from trainer.teaching.questions.base import Box, Question
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.reading import typed

IMPOSSIBLE = "impossible"
_SAYS_IMPOSSIBLE = re.compile(
    r"impossible|no win( does)?|none|no|[x×✕]|不可能?|届かない|なし|無し|無理|无法?|불가능?|없음"
)


@dataclass(frozen=True)
class LastHandQuestion(Question):
    kind = "last_hand"
    worth = 4  # with three players too, so that a paper has its stated marks

    standings: Standings
    place: int
    rules: Rules

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        return deal_last_hand(drill.rules, rng)

    @cached_property
    def conditions(self) -> Sequence[Condition | LeagueCondition]:
        return solve(self.standings, self.place, self.rules)

    @cached_property
    def boxes(self) -> list[Box]:
        return [_box(condition) for condition in self.conditions]

    @property
    def hints(self) -> list[Hint]:
        gap = self.standings.gap(self.standings.ranking[self.place - 1])
        return [Hint("look_gap"), *([Hint("gap", {"points": gap})] if gap > 0 else [])]

    @property
    def slides(self) -> list[str]:
        return [f"way{number}" for number in range(len(self.conditions))]

    def to_data(self) -> dict[str, Any]:
        standings = self.standings
        return {
            "scores": {str(seat): score for seat, score in standings.scores.items()},
            "seat": str(standings.seat),
            "honba": standings.honba,
            "deposits": standings.deposits,
            "first_dealer": standings.first_dealer and str(standings.first_dealer),
            "round": str(standings.round),
            "place": self.place,
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        standings = Standings(
            # A database may reorder the keys of stored JSON.
            {seat: data["scores"][seat] for seat in rules.seats},
            Wind(data["seat"]),
            data["honba"],
            data["deposits"],
            data["first_dealer"] and Wind(data["first_dealer"]),
            Wind(data["round"]),
        )
        return cls(standings, data["place"], rules)


def _box(condition: Condition | LeagueCondition) -> Box:
    seat = condition.discarder
    call = list(condition.least.rung.call) if condition.least else []
    return Box(
        f"ron_{seat}" if seat else "tsumo",
        "pay",
        entries.CALL.read_by(_read_condition, IMPOSSIBLE),
        call or IMPOSSIBLE,
        "ron_from" if seat else "tsumo",
        about=seat,
        # A phone's keypad has no letters for "all".
        also_right=[call[:1]] if len(call) == 2 and call[0] == call[1] else (),
    )


def _read_condition(text: str) -> list[int] | str:
    words = fold_forms(text[: typed.LONGEST + 1]).casefold().strip()
    return IMPOSSIBLE if _SAYS_IMPOSSIBLE.fullmatch(words) else typed.read_call(text)


def deal_last_hand(rules: Rules, rng: Random) -> LastHandQuestion:
    return LastHandQuestion(*deal_standings(rules, rng), rules)
