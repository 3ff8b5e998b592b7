"""How quick a learner is. It is a figure of its own: being slow is not being wrong."""

from statistics import median

from scoring import Rules
from trainer.teaching.learner.evidence import Evidence
from trainer.teaching.learner.real_wins import real_wins
from trainer.teaching.skills import ALL_SKILLS, SKILLS

FEWEST_HANDS, HANDS_TIMED = 5, 10
# Longer than this, and a cell of the table was worked out, not remembered.
RECALL_MILLIS = 10_000
INSTANT_MILLIS = 5_000
QUICK_MILLIS, SLOW_MILLIS = 30_000, 60_000  # for a whole hand
# The skills that take time to apply. Each names a kind of hand: those that need it.
_KINDS = {"best_reading", "open_reduction"} | {
    key
    for key, skill in SKILLS.items()
    if skill.part == "fu" or skill.topic in ("payments", "rare_yaku")
}


def median_of(hand_millis: list[int]) -> int:
    """The median time of these hands, or 0 until there are enough to judge."""
    return round(median(hand_millis)) if len(hand_millis) >= FEWEST_HANDS else 0


def is_whole_hand(evidence: Evidence) -> bool:
    """Whether a right answer took the learner from the tiles to a payment, unaided."""
    return evidence.weight == 1 and {"han", "pay"} <= _parts_shown(evidence)


def time_allowed(evidence: Evidence, usual_millis: int) -> int:
    """How long a right answer may take before it is slow."""
    return RECALL_MILLIS if is_recall(evidence) else max(QUICK_MILLIS, 2 * usual_millis)


def is_recall(evidence: Evidence) -> bool:
    """Whether a right answer was only a payment, with the han and fu given."""
    return _parts_shown(evidence) == {"pay"}


def kinds_of_hand(evidence: Evidence, rules: Rules) -> list[str]:
    """The kinds of a hand that was scored from its tiles, the rarest in real wins first."""
    if not {"han", "pay"} <= _parts_shown(evidence):
        return []
    shares = real_wins(rules).shares
    return sorted(_KINDS.intersection(evidence.shown), key=lambda key: (shares.get(key, 0), key))


def _parts_shown(evidence: Evidence) -> set[str]:
    return {ALL_SKILLS[skill].part for skill in evidence.shown}
