"""What real wins need, from samples of the dealer's real mix that are kept beside this file.

Dealing a sample takes longer than any page should, so four stand for all rules.
"""

import json
from collections import Counter
from functools import lru_cache
from importlib.resources import files
from sys import intern
from typing import NamedTuple

from scoring import Rules
from trainer.teaching.learner.evidence import Demand
from trainer.teaching.skills import skills_under

# The rule sets that were sampled. Seats, red fives and ura dora change what wins are like.
SAMPLED = ("tenhou-3p", "tenhou", "wrc-2025", "jpml")


class RealWins(NamedTuple):
    """What each win demands, and the share of the wins that call for each skill."""

    wins: list[Demand]
    shares: dict[str, float]


@lru_cache(maxsize=32)
def real_wins(rules: Rules) -> RealWins:
    in_play = set(skills_under(rules))

    def under_rules(skills: str) -> tuple[str, ...]:
        return tuple(filter(in_play.__contains__, map(intern, skills.split())))

    wins = [Demand(*map(under_rules, win)) for win in _sample(rules)]
    counts = Counter(skill for win in wins for skills in win for skill in skills)
    return RealWins(wins, {skill: count / len(wins) for skill, count in counts.items()})


def _sample(rules: Rules) -> list[list[str]]:
    fits = (rules.is_three_player, rules.red_fives, rules.ura_dora, True)
    return _samples()[next(key for key, is_fit in zip(SAMPLED, fits, strict=True) if is_fit)]


@lru_cache(maxsize=1)
def _samples() -> dict[str, list[list[str]]]:
    return dict(json.loads(files(__package__).joinpath("real_wins.json").read_bytes()))
