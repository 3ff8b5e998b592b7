"""What a class gets wrong, by mistake and by skill."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from statistics import fmean
from typing import NamedTuple
from uuid import UUID

from django.db.models import Sum

from scoring import Rules
from trainer.classes.marks.results import StudentRow
from trainer.classes.models import SlipCount, WorkQuerySet
from trainer.teaching.history import History
from trainer.teaching.learner.constants import KNOWN
from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.learner.mistakes import Counted, most_common
from trainer.teaching.path import STEP_OF
from trainer.teaching.skills import ALL_SKILLS, skills_under
from trainer.teaching.slips import SLIPS

_WEAKEST = 5


class ClassSlip(NamedTuple):
    """A slip that a class makes, with the skill most often at fault for it."""

    counted: Counted
    skill: str


class SkillRecord(NamedTuple):
    """The chance of applying a skill, which is None if it has not come up."""

    percent: int | None


class SkillGrid(NamedTuple):
    """The skills that came up, the class's weakest first, with a record of each for each row."""

    skills: list[str]
    overall: list[SkillRecord]
    rows: list[tuple[StudentRow, list[SkillRecord]]]


def common_slips(works: WorkQuerySet) -> list[ClassSlip]:
    """The slips of first tries, the most common first. A mere guess is left out."""
    counts = SlipCount.objects.filter(work__in=works)
    by_student: dict[UUID, dict[str, float]] = defaultdict(dict)
    for member, slip, times in counts.values_list("work__member", "slip").annotate(Sum("times")):
        by_student[member][slip] = round(times, 2)
    faults = counts.exclude(skill="").values_list("slip", "skill").annotate(all=Sum("leads"))
    most_at_fault = {slip: skill for slip, skill, _all in faults.order_by("all", "-skill")}
    return [
        ClassSlip(each, most_at_fault.get(each.slip, SLIPS[each.slip].skill))
        for each in most_common(list(by_student.values()))
        if each.times
    ]


def skills_to_drill(slips: Sequence[ClassSlip], rules: Rules) -> list[str]:
    allowed = skills_under(rules)
    return list(dict.fromkeys(slip.skill for slip in slips if slip.skill in allowed))


def skill_grid(
    rows: Sequence[StudentRow], histories: Mapping[UUID, History], day: date
) -> SkillGrid:
    chances = [_chances(histories.get(row.member.id, History()).knowledge, day) for row in rows]
    overall = _means(chances)
    skills = list(overall)
    cells = [[_record(own.get(key)) for key in skills] for own in chances]
    records = [_record(overall[key]) for key in skills]
    return SkillGrid(skills, records, list(zip(rows, cells, strict=True)))


def weakest_skills(grid: SkillGrid, rules: Rules) -> list[str]:
    """The few skills of the path that the class knows least, of those that it does not know."""
    return [
        key
        for key, (percent,) in zip(grid.skills, grid.overall, strict=True)
        if (percent or 0) < 100 * KNOWN
        and key in STEP_OF
        and key in STEP_OF[key].skills_under(rules)
    ][:_WEAKEST]


def class_chances(histories: Iterable[History], day: date) -> dict[str, float]:
    """The mean chance in each skill, among those who have met it. The weakest comes first."""
    return _means([_chances(each.knowledge, day) for each in histories])


def _means(chances: Sequence[Mapping[str, float]]) -> dict[str, float]:
    columns = ((key, [own[key] for own in chances if key in own]) for key in ALL_SKILLS)
    means = {key: fmean(column) for key, column in columns if column}
    return dict(sorted(means.items(), key=lambda each: each[1]))


def _chances(knowledge: Knowledge, day: date) -> dict[str, float]:
    asked = (key for key, belief in knowledge.beliefs.items() if belief.answers)
    return {key: knowledge.chance(key, day) for key in asked}


def _record(chance: float | None) -> SkillRecord:
    return SkillRecord(None if chance is None else round(100 * chance))
