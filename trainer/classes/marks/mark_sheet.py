"""What is kept with each piece of work, so that no page of results has to read its attempts.

It all follows from the attempts. To change its layout, fill it again in a migration.
"""

from collections.abc import Sequence
from typing import Any

from trainer.classes.models import SlipCount
from trainer.teaching.learner.mistakes import summed
from trainer.teaching.marking.grading import grade_questions, total
from trainer.teaching.questions.base import Marks
from trainer.teaching.skills import SKILLS
from trainer.teaching.slips import SLIPS
from trainer.teaching.sources.base import Source


def mark_sheet(
    source: Source, tries: Sequence[Sequence[Marks]], worths: Sequence[int], counts_first_try: bool
) -> dict[str, Any]:
    """A mark sheet, keyed by `Work`'s fields. Only first tries are blamed: a retry is prompted."""
    grades = grade_questions(tries, worths, counts_first_try)
    first_tries = [each[0] for each in tries if each]
    return {
        **(source.own_grade(first_tries) or total(grades))._asdict(),
        "answers": sum(map(len, tries)),
        "grades": grades,
        "blame": summed(marks.blame for marks in first_tries),
    }


def slip_counts(work_id: int, tries: Sequence[Sequence[Marks]]) -> list[SlipCount]:
    counts: dict[tuple[str, str], SlipCount] = {}
    for marks in (each[0] for each in tries if each):
        for slip, share in marks.slip_shares.items():
            skill = _most_blamed(marks.blame, slip) if slip == marks.slips[0] else ""
            row = counts.setdefault(
                (slip, skill), SlipCount(work_id=work_id, slip=slip, skill=skill)
            )
            row.times += share
            row.leads += bool(skill)
    return list(counts.values())


def _most_blamed(blame: dict[str, float], slip: str) -> str:
    """The skill most at fault for a slip, which alone does not say which yaku or wait it was."""
    part = SLIPS[slip].part if slip in SLIPS else None
    suspects = [key for key in blame if key in SKILLS and SKILLS[key].part == part]
    return max(suspects, key=blame.__getitem__, default="")
