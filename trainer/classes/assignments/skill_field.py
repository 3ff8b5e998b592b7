"""The field in which a teacher chooses skills of the path, by step or by name."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext_lazy as _

from scoring import Rules
from trainer.teaching.path import STAGES, STEP_OF, STEPS
from trainer.words.path import STAGE_TITLES, STEP_TITLES
from trainer.words.skills import SKILL_NAMES

_STEP = "step:"  # a step and a skill may have the same key


class SkillTick(NamedTuple):
    value: str
    name: str
    is_ticked: bool


class StageTicks(NamedTuple):
    """A stage's steps, each with its skills. A step of only one skill lists none."""

    title: str
    steps: list[tuple[SkillTick, list[SkillTick]]]

    @property
    def has_ticks(self) -> bool:
        return any(tick.is_ticked for step, skills in self.steps for tick in (step, *skills))


class SkillsField(forms.MultipleChoiceField):
    """A field of steps and skills, which cleans to skills in the path's order."""

    def __init__(self) -> None:
        values = [*STEP_OF, *(_STEP + key for key in STEPS)]
        super().__init__(
            label=_("Skills"),
            help_text=_(
                "Each student answers until every skill is right twice in a row. "
                "The number of questions is the limit. Each skill is worth one mark."
            ),
            choices=[(value, value) for value in values],
            required=False,
        )

    def clean(self, value: Any) -> tuple[str, ...]:
        chosen = super().clean(value)
        return tuple(key for key, step in STEP_OF.items() if {key, _STEP + step.key} & {*chosen})


def stage_ticks(chosen: list[str], rules: Rules) -> Iterator[StageTicks]:
    """What the field offers under these rules, with the `chosen` values ticked."""
    for stage in STAGES.values():
        steps = []
        for step in stage.steps:
            keys, value = step.skills_under(rules), _STEP + step.key
            skills = [SkillTick(key, str(SKILL_NAMES[key]), key in chosen) for key in keys]
            is_ticked = value in chosen or (len(skills) == 1 and skills[0].is_ticked)
            whole = SkillTick(value, str(STEP_TITLES[step.key]), is_ticked)
            if skills:
                steps.append((whole, skills if len(skills) > 1 else []))
        if steps:
            yield StageTicks(str(STAGE_TITLES[stage.key]), steps)
