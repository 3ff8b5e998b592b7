"""One student on one assignment, and students' own sheets."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from trainer.asking.sheets import Sheet
from trainer.classes.allowance_form import AllowanceForm
from trainer.classes.models import Membership, Work
from trainer.classes.results import Result
from trainer.classes.screens.grid_words import GridWords
from trainer.classes.screens.tabs import ClassTab
from trainer.classes.terms import Terms
from trainer.web.screens import Screen


@dataclass(frozen=True)
class StudentTerms(ClassTab):
    """`replaced` is the go that undoing a fresh try would bring back."""

    template = "classes/results/terms.html"
    tab = "assignments"

    member: Membership
    terms: Terms
    result: Result
    form: AllowanceForm
    work: Work | None
    replaced: Work | None
    words: GridWords = field(default_factory=GridWords, init=False)

    @property
    def is_handed_in(self) -> bool:
        return bool(self.work and self.work.round.finished_at)


class Batch(NamedTuple):
    """Students whose sheets print together, by the first and the last of their names."""

    first: str
    last: str


@dataclass(frozen=True)
class OwnSheets(Screen):
    """`number` is that of the batch that is shown, from 1."""

    template = "classes/sheets.html"

    sheets: Sequence[Sheet]
    batches: Sequence[Batch] = ()
    number: int = 1
