"""The formats of exam papers, and setting a fresh paper in one."""

from collections.abc import Mapping
from math import ceil
from random import Random
from typing import NamedTuple, Self

from scoring import RULE_SETS, Rules
from trainer.teaching.exam.sections import SECTIONS, deal_section
from trainer.teaching.questions.base import Question

GENERAL = "mock"  # the full paper that is no league's
BUILT = "built"  # what a paper that was built from sections has in place of a format's key
MOST_MINUTES = 120


class Format(NamedTuple):
    """A paper's format: its time, and the number of questions of each kind."""

    minutes: int
    sections: Mapping[str, int]

    @classmethod
    def built(cls, counts: Mapping[str, int | None]) -> Self:
        sections = {kind: count for kind in SECTIONS if (count := counts.get(kind))}
        return cls(ceil(_seconds(sections) / 60), sections)

    @property
    def length(self) -> int:
        return sum(self.sections.values())

    @property
    def marks(self) -> int:
        return sum(map(self.marks_of, self.sections))

    def marks_of(self, kind: str) -> int:
        return self.sections[kind] * SECTIONS[kind].worth

    def seconds_for(self, kind: str) -> int:
        """One question's share of the time. At this pace the paper is finished."""
        return SECTIONS[kind].seconds * self.minutes * 60 // _seconds(self.sections)

    def deal(self, rules: Rules, rng: Random) -> list[Question]:
        return [q for kind, n in self.sections.items() for q in deal_section(kind, n, rules, rng)]


def _seconds(sections: Mapping[str, int]) -> int:
    return sum(SECTIONS[kind].seconds * count for kind, count in sections.items())


# Each has the key of its league's rule set. docs/exams.md has the sources.
MOCKS = {
    "jpml": Format(
        50,
        {
            "cell": 36,
            "told": 8,
            "wait_tiles": 5,
            "four_way": 5,
            "waits": 2,
            "last_hand": 3,
            "tournament": 1,
        },
    ),
    "saikouisen": Format(
        50,
        {
            "true_false": 15,
            "told": 13,
            "wait_tiles": 15,
            "useful_tiles": 3,
            "tile_count": 3,
            "best_discard": 4,
            "four_way": 3,
        },
    ),
    "kyokai": Format(
        50, {"true_false": 15, "cell": 27, "told": 6, "wait_tiles": 13, "four_way": 5, "puzzle": 3}
    ),
}
# The sections that the mocks once had. Stored papers still have them.
_EARLIER_MOCKS = {
    "jpml": {
        "told": 8,
        "wait_tiles": 8,
        "four_way": 10,
        "waits": 4,
        "last_hand": 3,
        "tournament": 1,
    },
    "saikouisen": {"true_false": 15, "told": 6, "wait_tiles": 12, "four_way": 10, "waits": 3},
    "kyokai": {
        "true_false": 10,
        "cell": 18,
        "wait_tiles": 12,
        "four_way": 8,
        "puzzle": 4,
        "tournament": 2,
    },
}
FORMATS = {
    GENERAL: Format(50, {"cell": 20, "four_way": 10, "waits": 4, "last_hand": 5}),
    "four_way": Format(30, {"four_way": 10}),
    "waits": Format(20, {"waits": 6}),
    "last_hand": Format(15, {"last_hand": 5}),
    "cell": Format(5, {"cell": 40}),
    **MOCKS,
}


def rules_of(format_key: str, chosen: Rules) -> Rules:
    """The rules of a paper: the league's own for a league's mock, or else those chosen."""
    return RULE_SETS[format_key] if format_key in MOCKS else chosen


def set_paper(format_key: str, rules: Rules, rng: Random) -> list[Question]:
    return FORMATS[format_key].deal(rules_of(format_key, rules), rng)


def format_with(sections: Mapping[str, int]) -> str:
    """The key of the format that has, or once had, these sections."""
    known = [*((key, each.sections) for key, each in FORMATS.items()), *_EARLIER_MOCKS.items()]
    return next((key for key, own in known if own == sections), BUILT)
