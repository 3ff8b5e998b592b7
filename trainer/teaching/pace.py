"""How quick a learner is. It is a figure of its own: being slow is not being wrong."""

from statistics import median

from trainer.teaching.learner.evidence import Evidence
from trainer.teaching.skills import ALL_SKILLS

FEWEST_HANDS, HANDS_TIMED = 5, 10
# Longer than this, and a cell of the table was worked out, not remembered.
RECALL_MILLIS = 10_000
QUICK_MILLIS, SLOW_MILLIS = 30_000, 60_000  # for a whole hand


def median_of(hand_millis: list[int]) -> int:
    """The median time of these hands, or 0 until there are enough to judge."""
    return round(median(hand_millis)) if len(hand_millis) >= FEWEST_HANDS else 0


def is_whole_hand(evidence: Evidence) -> bool:
    """Whether a right answer took the learner from the tiles to a payment, unaided."""
    return evidence.weight == 1 and {"han", "pay"} <= _parts_shown(evidence)


def time_allowed(evidence: Evidence, usual_millis: int) -> int:
    """How long a right answer may take before its cell of the table is slow."""
    is_recall = _parts_shown(evidence) == {"pay"}
    return RECALL_MILLIS if is_recall else max(QUICK_MILLIS, 2 * usual_millis)


def _parts_shown(evidence: Evidence) -> set[str]:
    return {ALL_SKILLS[skill].part for skill in evidence.shown}
