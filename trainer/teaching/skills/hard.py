"""Hard hands: those under mangan whose fu must be counted with care."""

from scoring import Score
from trainer.teaching.cells import FU_ROWS
from trainer.teaching.dealer import Order
from trainer.teaching.dealer.outlines import Outline
from trainer.teaching.skills.fu import outline_skills
from trainer.teaching.skills.needed import needed

_SKILLS = {"open_kan", "closed_kan", "ron_triplet", *(f"row_{fu}" for fu in FU_ROWS if fu >= 50)}


def _may_be_hard(outline: Outline) -> bool:
    return f"row_{outline.fu}" in _SKILLS or not _SKILLS.isdisjoint(outline_skills(outline))


def _is_hard(score: Score) -> bool:
    return not _SKILLS.isdisjoint(needed(score))


HARD = Order(below_mangan=True, shape=_may_be_hard, needs=_is_hard)
