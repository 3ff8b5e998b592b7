"""The path, a step's page and the page before a unit's check."""

from dataclasses import dataclass

from trainer.asking.teaching import Teaching
from trainer.path.outline import Row, StageOutline, example_stop
from trainer.practice.onward import check_stop, step_stop
from trainer.practice.starting import Start
from trainer.teaching.path import STAGES, Step, Unit, steps_under
from trainer.teaching.path.passing import CHECK_PERCENT, pass_mark
from trainer.web.addresses import Stop
from trainer.web.screens import Screen
from trainer.words.path import STAGE_TITLES, UNIT_AIMS


@dataclass(frozen=True)
class PathScreen(Screen):
    template = "path/path.html"

    stages: list[StageOutline]
    checks: list[Row]
    stop: Stop
    has_begun: bool

    @property
    def length(self) -> int:
        """The number of steps on the path. Optional ones count once they are done."""
        return sum(stage.done if stage.is_optional else stage.length for stage in self.stages)

    @property
    def done(self) -> int:
        return sum(stage.done for stage in self.stages)


@dataclass(frozen=True)
class StepScreen(Screen):
    template = "path/step.html"

    teaching: Teaching
    start: Start
    is_done: bool
    # The address of its slides, for a teacher.
    slides: str

    @property
    def step(self) -> Step:
        return self.teaching.step

    @property
    def title(self) -> str:
        return step_stop(self.step).title

    @property
    def stage_title(self) -> str:
        return str(STAGE_TITLES[self.step.stage])

    @property
    def stage_steps(self) -> list[Step]:
        return STAGES[self.step.stage].steps_under(self.teaching.rules)

    @property
    def number(self) -> int:
        return self.stage_steps.index(self.step) + 1

    @property
    def example(self) -> tuple[str, str] | None:
        return example_stop(self.step.example) if self.step.example else None

    @property
    def following(self) -> Stop | None:
        steps = steps_under(self.teaching.rules)
        return next(map(step_stop, steps[steps.index(self.step) + 1 :]), None)


@dataclass(frozen=True)
class CheckScreen(Screen):
    template = "path/check.html"

    unit: Unit
    steps: list[Stop]
    start: Start
    is_passed: bool

    @property
    def title(self) -> str:
        return check_stop(self.unit).title

    @property
    def aim(self) -> str:
        return str(UNIT_AIMS[self.unit.number])

    @property
    def pass_mark(self) -> int:
        return pass_mark(self.unit.check_length, CHECK_PERCENT)
