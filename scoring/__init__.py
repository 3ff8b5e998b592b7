"""Riichi mahjong scoring. The names exported here are the public interface."""

from scoring.engine import Score, score
from scoring.errors import InvalidError, NotAWinError, NoYakuError, ScoringError
from scoring.rules import RULE_SETS, Rules
from scoring.win import Win

__all__ = [
    "RULE_SETS",
    "InvalidError",
    "NoYakuError",
    "NotAWinError",
    "Rules",
    "Score",
    "ScoringError",
    "Win",
    "score",
]
