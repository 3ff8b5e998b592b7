"""A step's teaching as markup, for its own page and for any other that shows it.

A step's template, `path/steps/KEY.html`, has the macros `teaching` and `worked`, which lay out the
step's figures. In each, `<hr>` ends one part and begins the next. A part says one thing, and fits a
phone's screen.
"""

from dataclasses import dataclass
from functools import cached_property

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
        return [idea for idea in self._parts("teaching", **figures) if idea]

    @cached_property
    def worked(self) -> Worked:
        hand, *moves = self._parts("worked", worked_figure(self.step.key, self.rules))
        return Worked(hand, [move for move in moves if move])

    @property
    def lesson(self) -> str | None:
        """The key of the lesson that says more."""
        return LESSON_OF_STEP.get(self.step.key)

    def _parts(self, macro: str, *figures: object, **named: object) -> list[Markup]:
        """A part that these rules leave out is empty."""
        env = engines["jinja2"].env  # type: ignore[attr-defined]
        macros = env.get_template(f"path/steps/{self.step.key}.html").module
        markup = Markup(getattr(macros, macro)(self.rules, *figures, **named))
        return [part.strip() for part in markup.split("<hr>")]
