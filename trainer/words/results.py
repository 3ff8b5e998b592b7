"""How a student's work stands, and how each question went."""

from collections.abc import Sequence
from datetime import datetime

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from trainer.words.numbers import moment
from trainer.words.skills import SKILL_NAMES

WORKING_OUT_RESULTS = _("Working out the results")
# By status, and whether the work is late.
STATUS_NAMES = {
    ("not_started", False): _("Not started"),
    ("under_way", False): _("In progress"),
    ("under_way", True): _("In progress, late"),
    ("done", False): _("Done"),
    ("done", True): _("Done late"),
    ("excused", False): _("Excused"),
}
# The gradebook is a public format: teachers' formulas match its values.
GRADEBOOK_STATUSES = STATUS_NAMES | {
    ("under_way", False): _("Under way"),
    ("under_way", True): _("Under way, late"),
}
OUTCOMES = {
    "right": ("✓", _("Right")),
    "retried": ("↻", _("Right on a later try")),
    "corrected": ("(✓)", _("Right on a later try, which does not count")),
    "hinted": ("?", _("Right after a hint")),
    "shown": ("○", _("Asked to see the answer, which earns nothing")),
    "wrong": ("✕", _("Wrong")),
    "unanswered": ("·", _("Not answered")),
}


def exception_notes(due_at: datetime | None, extra_minutes: int, is_fresh_try: bool) -> list[str]:
    notes = []
    if due_at:
        notes.append(gettext("Due %(when)s") % {"when": moment(due_at)})
    if extra_minutes:
        notes.append(gettext("%(minutes)s min extra") % {"minutes": extra_minutes})
    if is_fresh_try:
        notes.append(gettext("Fresh try"))
    return notes


def skills_remark(still_to_learn: Sequence[str]) -> str:
    """Says what the mark of "Until you know it" means."""
    if not still_to_learn:
        return gettext("Each skill is worth one mark. You earned them all.")
    words = gettext("Each skill is worth one mark. These need more practice: %(skills)s")
    return words % {"skills": " · ".join(str(SKILL_NAMES[key]) for key in still_to_learn)}


def cut_off_note(is_stopped: bool) -> str:
    """Tells a teacher why work ended early. Work that counts is stopped only by archiving."""
    return gettext("Stopped when the class was archived") if is_stopped else gettext("Time ran out")
