"""What a learner must know to find some parts of a hand's score."""

from collections.abc import Set

from scoring import Score
from scoring.engine import Value
from trainer.teaching.marking.working import shortcut_fu
from trainer.teaching.skills import SKILLS, skills_of
from trainer.teaching.skills.fu import fu_skills, item_skills


def needed_for(score: Score, parts: Set[str], *, item_by_item: bool = False) -> set[str]:
    """The hand's skills in these parts. Where the guess of the fu is right, it is enough."""
    best, skills = score.best, set(skills_of(score))
    if not best.points.base:
        return skills
    found = {key for key in skills if SKILLS[key].part in parts - {"fu"}}
    if "fu" in parts and (item_by_item or best.points.formula):
        is_guessed = not item_by_item and shortcut_fu(best) == best.fu
        found |= _guessing(best) if is_guessed else _counting(best)
        found |= skills & {"best_reading"}
    return found


def _guessing(value: Value) -> set[str]:
    found = item_skills(item for item in value.fu_items if item.part == "win")
    return found | {"open_30" for item in value.fu_items if item.part == "top_up"}


def _counting(value: Value) -> set[str]:
    """The skills of counting the fu: every item's, even one too small to pass a ten by itself."""
    items = [(item.reason, item.fu) for item in value.fu_items]
    return item_skills(value.fu_items) | fu_skills(items, is_closed=value.reading.is_closed)
