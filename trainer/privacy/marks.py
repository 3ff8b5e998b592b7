"""Deciding whether the marks in a file can stand."""

import json
from typing import Any

from trainer.privacy.rows import LONGEST_TEXT, require
from trainer.rounds.models import Attempt
from trainer.rounds.recording import marked
from trainer.teaching.history import History
from trainer.teaching.learner.evidence import Evidence
from trainer.teaching.marking.assessment import plain_marks
from trainer.teaching.questions.base import PARTS, Marks
from trainer.teaching.skills import ALL_SKILLS
from trainer.teaching.slips import SLIPS

_MOST_HINTS, _MOST_NAMED = 20, 200


def sound_marks(attempt: Attempt, history: History) -> Marks:
    """The attempt's marks if its answer would get them here, or else new ones."""
    stored, marks, typed = attempt.question, attempt.marks, attempt.typed
    require(all(isinstance(text, str) and len(text) <= LONGEST_TEXT for text in typed.values()))
    require(type(marks.hints) is int and 0 <= marks.hints <= _MOST_HINTS)
    require(type(marks.was_shown) is bool)
    read = stored.question.read(typed, as_on_paper=True)
    answer = None if marks.was_shown else read
    if (
        _verdict(marks) == _verdict(plain_marks(stored.question, answer))
        and marks.cell in ("", stored.question.table_cell)
        and _is_sound_diagnosis(marks)
        and (marks.evidence is None or _is_sound_evidence(marks.evidence))
    ):
        return marks
    return marked(history, stored, answer, attempt.number, marks.hints, attempt.day)


def _verdict(marks: Marks) -> str:
    """What depends on the answer alone, as JSON, in which 1 is not true and a tuple is a list."""
    return json.dumps(
        [marks.right, marks.earned, marks.worth, *map(vars, marks.items)], sort_keys=True
    )


def _is_sound_diagnosis(marks: Marks) -> bool:
    return (
        type(marks.follows) is bool
        and _are_among(marks.slips, SLIPS)
        and _are_shares(marks.slip_shares, marks.slips)
        and _are_shares(marks.blame, ALL_SKILLS)
    )


def _is_sound_evidence(evidence: Evidence) -> bool:
    observations = evidence.observations
    return (
        0 < evidence.weight <= 1
        and type(evidence.is_explained) is bool
        and len(observations) <= _MOST_NAMED
        and _are_among(evidence.taught, ALL_SKILLS)
        and all(each.part in ("", *PARTS) and type(each.is_right) is bool for each in observations)
        and all(_are_among(skills, ALL_SKILLS) for each in observations for skills in each.demand)
        and _are_among([suspect.slip for suspect in evidence.suspects], SLIPS)
        and _are_among([suspect.skill for suspect in evidence.suspects], ALL_SKILLS)
    )


def _are_among(keys: Any, known: Any) -> bool:
    return isinstance(keys, list) and len(keys) <= _MOST_NAMED and all(key in known for key in keys)


def _are_shares(shares: Any, known: Any) -> bool:
    return _are_among(list(shares.keys()), known) and all(0 <= n <= 1 for n in shares.values())
