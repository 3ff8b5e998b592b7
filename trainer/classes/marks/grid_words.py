"""The words in the cells of a grid, translated once for the page and not once for each cell."""

from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext

from trainer.classes.marks.results import Result
from trainer.words.results import OUTCOMES, STATUS_NAMES

_STRONG, _FAIR = 85, 60


class OutcomeWords(NamedTuple):
    key: str
    sign: str
    name: str


class Rating(NamedTuple):
    band: str
    text: str


class GridWords:
    @cached_property
    def outcomes(self) -> dict[str, OutcomeWords]:
        return {key: OutcomeWords(key, sign, str(name)) for key, (sign, name) in OUTCOMES.items()}

    @cached_property
    def ratings(self) -> dict[int, Rating]:
        """The rating for each percentage from 0 to 100."""
        words = gettext("%(percent)s%%")
        return {each: Rating(_band(each), words % {"percent": each}) for each in range(101)}

    @cached_property
    def _statuses(self) -> dict[tuple[str, bool], str]:
        return {key: str(name) for key, name in STATUS_NAMES.items()}

    def status(self, result: Result) -> str:
        return self._statuses[result.status, result.is_late]


def _band(percent: int) -> str:
    return "strong" if percent >= _STRONG else "fair" if percent >= _FAIR else "weak"
