"""How far a learner has got in each stage of each example."""

from typing import NamedTuple

from django.urls import reverse

from trainer.accounts.visitors import Visitor
from trainer.practice.models import Attempt
from trainer.teaching.examples import VARIATIONS
from trainer.teaching.questions.hand import STEPS, StepQuestion

STAGE_LENGTHS = {"study": len(STEPS), "work": len(STEPS), "test": 1, "vary": len(VARIATIONS)}


class Stage(NamedTuple):
    number: int
    name: str
    reached: int

    @property
    def is_done(self) -> bool:
        return self.reached >= STAGE_LENGTHS[self.name]

    @property
    def address(self) -> str:
        return reverse(f"example_{self.name}", args=[self.number])


def stages(visitor: Visitor, number: int) -> dict[str, Stage]:
    return {
        name: Stage(number, name, visitor.notes.get(f"example_{number}_{name}", 0))
        for name in STAGE_LENGTHS
    }


def reach(visitor: Visitor, number: int, stage: str, place: int) -> None:
    if place > stages(visitor, number)[stage].reached:
        visitor.note(**{f"example_{number}_{stage}": place})


def note_attempt(visitor: Visitor, attempt: Attempt) -> None:
    number, question = int(attempt.question.round.drill), attempt.question.question
    if isinstance(question, StepQuestion):
        reach(visitor, number, "work", question.step + attempt.is_right)
    elif attempt.is_right:
        reach(visitor, number, "test", 1)


def example_links(attempt: Attempt) -> dict[str, str]:
    """Where an answer to an example leads: on, and after a miss also back for another go."""
    number, question = int(attempt.question.round.drill), attempt.question.question
    again, onward = (reverse(f"example_{stage}", args=[number]) for stage in ("test", "vary"))
    if isinstance(question, StepQuestion):
        work, step = reverse("example_work", args=[number]), question.step + 1
        onward = f"{work}?step={step + 1}" if step < len(STEPS) else again
        again = f"{work}?step={step}"
    return {"next_page": onward} | ({} if attempt.is_right else {"again": again})
