"""Origins: where a round comes from. Each has a name, and the terms that it usually sets."""

from dataclasses import dataclass, field
from datetime import timedelta

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from trainer.rounds.terms import Help, Terms

ORIGINS: dict[str, "Origin"] = {}


@dataclass(frozen=True, eq=False)
class Origin:
    """Where a round comes from. Making one enters it in `ORIGINS`; rounds and exports use `key`."""

    key: str
    name: str | Promise
    terms: Terms = field(default_factory=Terms)
    is_contest: bool = False  # `?play=KEY` starts it on any drill, and it has a personal best
    is_taught_first: bool = False  # the teaching of its steps comes before its first question
    is_second_go: bool = False  # its questions were asked before, so the answers may be known

    def __post_init__(self) -> None:
        ORIGINS[self.key] = self


def contests() -> dict[str, Origin]:
    return {key: origin for key, origin in ORIGINS.items() if origin.is_contest}


PRACTICE = Origin("practice", _("Practice"), Terms(is_endless=True))
EXAMPLE = Origin("example", _("Example"), Terms(is_endless=True), is_second_go=True)
CALCULATOR = Origin("calculator", _("Calculator"), Terms(is_endless=True))
SPRINT = Origin(
    "sprint", _("Sprint"), Terms(clock=timedelta(minutes=3), help=Help.NONE), is_contest=True
)
STREAK = Origin("streak", _("Streak"), Terms(most_misses=1, help=Help.NONE), is_contest=True)

STEP = Origin("step", _("Step of the path"), Terms(adapts=True), is_taught_first=True)
CHECK = Origin("check", _("Unit check"), Terms(help=Help.NONE))
LESSON = Origin("lesson", _("Lesson check"))
LEVEL_TEST = Origin("placement", _("Level test"), Terms(adapts=True, help=Help.GIVING_UP))
REVIEW = Origin("today", _("Today’s review"))
SAVED = Origin("saved", _("My hands"), Terms(is_endless=True), is_second_go=True)
PACK = Origin("pack", pgettext_lazy("of questions, for offline", "Pack"), Terms(is_endless=True))
MIXED = Origin("mixed", _("Mixed hands"), Terms(adapts=True))

EXAM = Origin("exam", _("Exam"), Terms(is_paper=True, marks_at_once=False, help=Help.NONE))
DIAGNOSTIC = Origin("diagnostic", _("Short test for your plan"), Terms(help=Help.GIVING_UP))
SECTION = Origin("section", _("Exam practice"))
MISSED = Origin("missed", _("Practise my mistakes"), is_second_go=True)

AT_THE_TABLE = Origin("game", _("At the table"), Terms(is_endless=True))
LOADED = Origin("loaded", _("Loaded from a file"), Terms(is_endless=True))
HOMEWORK = Origin("assignment", _("Assignment"), is_taught_first=True)
LIVE = Origin("live", _("Live round"), Terms(length=1, marks_at_once=False, help=Help.NONE))
