"""A step's teaching as markup, for its own page and for any other that shows it.

A step's template, `path/steps/KEY.html`, has the macros `teaching` and `worked`, which lay out the
step's figures. In each, `<hr>` ends one piece and begins the next. A piece says one thing, and fits
a phone's screen. The worked hand stays in view on the felt, unless the template has an `in_view`.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.template import engines
from markupsafe import Markup

from scoring import Rules
from trainer.teaching.lessons import LESSON_OF_STEP
from trainer.teaching.path import Step
from trainer.teaching.step_figures import idea_figures, worked_figure


@dataclass(frozen=True)
class Worked:
    """A worked example: the hand, which stays in view, and the moves that score it.

    `hand` is empty where each move shows a hand of its own.
    """

    hand: Markup
    moves: list[Markup]


@dataclass(frozen=True)
class Teaching:
    """What a step teaches under these rules: its ideas in order, then its worked example."""

    step: Step
    rules: Rules

    @cached_property
    def ideas(self) -> list[Markup]:
        figures = idea_figures(self.step.key, self.rules)
        return _parts(self._macros.teaching(self.rules, **figures))

    @cached_property
    def worked(self) -> Worked:
        example = worked_figure(self.step.key, self.rules)
        in_view = getattr(self._macros, "in_view", _macros_in("path/figures.html").felt)
        return Worked(in_view(example).strip(), _parts(self._macros.worked(self.rules, example)))

    @property
    def lesson(self) -> str | None:
        """The key of the lesson that says more."""
        return LESSON_OF_STEP.get(self.step.key)

    @property
    def _macros(self) -> Any:
        return _macros_in(f"path/steps/{self.step.key}.html")


def _macros_in(template: str) -> Any:
    return engines["jinja2"].env.get_template(template).module  # type: ignore[attr-defined]


def _parts(markup: Markup) -> list[Markup]:
    """Splits the markup at each `<hr>`, dropping any piece that the rules leave empty."""
    return [part.strip() for part in markup.split("<hr>") if part.strip()]
