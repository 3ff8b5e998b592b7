"""The mistakes behind a room's answers. Nothing here says who made them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from scoring.tiles import Tile
from trainer.asking.explaining import Explanation
from trainer.rounds.models import Attempt
from trainer.teaching.learner.mistakes import Counted, most_common
from trainer.teaching.marking.working import by_part
from trainer.teaching.slips import Finding
from trainer.words.yaku import YAKU_NAMES


class Mistake(NamedTuple):
    """One mistake on one hand, with the tiles that it is about."""

    finding: Finding
    tiles: tuple[Tile, ...]
    learners: set[int]

    @property
    def students(self) -> int:
        return len(self.learners)

    @property
    def yaku(self) -> list[str]:
        return [key for key in self.finding.keys if key in YAKU_NAMES]


def mistakes_behind(attempts: Sequence[Attempt]) -> list[Mistake]:
    """The likeliest mistake in each wrong part of the answers to one hand, the commonest first."""
    alike = defaultdict(list)  # each distinct answer is diagnosed once
    for attempt in attempts:
        if attempt.marks.slips:
            alike[repr((attempt.typed, attempt.marks.slips))].append(attempt)
    found: dict[tuple[object, ...], Mistake] = {}
    for same in alike.values():
        lead = Explanation(same[0]).lead
        for finding, _rivals in by_part(lead.findings):
            tiles = tuple(lead.question.tiles_of(finding))
            key = (finding.slip, tiles, *finding.keys)
            mistake = found.setdefault(key, Mistake(finding, tiles, set()))
            mistake.learners.update(attempt.learner_id for attempt in same)
    return sorted(found.values(), key=lambda each: (-each.students, each.finding.slip))


def over_the_round(mistakes: Sequence[Mistake]) -> list[Counted]:
    by_learner: dict[int, Counter[str]] = defaultdict(Counter)
    for mistake in mistakes:
        for learner in mistake.learners:
            by_learner[learner][mistake.finding.slip] += 1
    return most_common(by_learner.values())
