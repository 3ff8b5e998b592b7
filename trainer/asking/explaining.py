"""An attempt with its marks, its likely slips and its working."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil
from typing import NamedTuple

from django.urls import reverse

from scoring import Rules
from trainer.rounds.models import Attempt
from trainer.rounds.origins import SAVED
from trainer.teaching.coach import Pick
from trainer.teaching.lessons import LESSON_OF
from trainer.teaching.links import permanent_query, rules_query
from trainer.teaching.marking.critique import Critique
from trainer.teaching.marking.working import by_part
from trainer.teaching.path import STEP_OF
from trainer.teaching.questions.base import Answer, Box, Marks, Question
from trainer.teaching.questions.one_win import WinQuestion
from trainer.teaching.slips import Finding
from trainer.web.addresses import url
from trainer.web.tiles import Looks


class Onward(NamedTuple):
    """Where an explanation leads: on, and after a miss perhaps back for another go.

    `remark` says what the answer means for that. What `is_swapped_in` takes the explanation's
    place on the same page, and so can be carried with it.
    """

    address: str = ""
    is_swapped_in: bool = False
    again: str = ""
    remark: str = ""


class LessonLinks(NamedTuple):
    """Links to where a slip is taught: its step on the path, or else a lesson that leads `back`."""

    back: str = ""
    is_on_path: bool = False

    def address(self, skill: str, rules: Rules) -> str:
        """The address that teaches the skill, if any. A lesson opens at its step."""
        if skill not in STEP_OF:
            return ""
        step = STEP_OF[skill].key
        if self.is_on_path:
            return url("step", step)
        return f"{url('lesson', LESSON_OF[skill], back=self.back, **rules_query(rules))}#{step}"


class Reviewed(NamedTuple):
    """A question with its answer's faults. One way of a compound question has its `box` there.

    The way that `is_lead` is the one whose mistake the verdict names.
    """

    question: Question
    marks: Marks
    findings: Sequence[Finding]
    box: Box | None = None
    lessons: LessonLinks = LessonLinks()
    is_lead: bool = False

    @property
    def critique(self) -> Critique:
        return Critique(self.findings, self.marks)


@dataclass(frozen=True)
class Explanation:
    """An attempt as it is explained. `address` opens it again.

    `is_own` is false for a teacher's view. `stuck_on` is a skill missed once too often.
    """

    attempt: Attempt
    onward: Onward = field(default_factory=Onward)
    address: str = ""
    is_own: bool = False
    is_review: bool = False
    is_repeat: bool = False
    mentions_furiten: bool = False
    stuck_on: str = ""
    pick: Pick | None = None

    @property
    def question(self) -> Question:
        return self.attempt.question.question

    @property
    def against_the_clock(self) -> tuple[int, int] | None:
        """The seconds taken and the seconds allowed, for an answer under a shot clock."""
        allowed = self.attempt.question.round.source.seconds_each
        if not allowed or self.attempt.was_shown:
            return None
        return max(1, ceil(self.attempt.seconds)), allowed

    @property
    def step_offered(self) -> str:
        """The key of the step that would help."""
        return STEP_OF[self.stuck_on].key if self.stuck_on else ""

    @cached_property
    def marks(self) -> Marks:
        marks = self.attempt.marks
        if all(mark.given is not None for mark in marks.items):
            return marks
        unread = self.question.unread(self.attempt.typed)
        items = [replace(mark, unread=unread.get(mark.name, "")) for mark in marks.items]
        return replace(marks, items=items)

    @cached_property
    def findings(self) -> list[Finding]:
        """The findings that were named when the answer was marked, in that order."""
        if not self.marks.slips:
            return []
        return self._as_named(self.marks.findings or self.question.diagnose(self._answer).findings)

    @cached_property
    def ways(self) -> list[Reviewed]:
        ways = [self._way(*way) for way in self.question.ways(self._answer)]
        wrong = [way for way in ways if not (way.marks.right or way.marks.was_shown)]
        lead = min(wrong, key=self._rank, default=None)
        return [way._replace(is_lead=way is lead) for way in ways]

    @cached_property
    def lead(self) -> Reviewed:
        whole = Reviewed(self.question, self.marks, self.findings)
        return next((way for way in self.ways if way.is_lead), whole)

    def lighting(self, looks: Looks) -> Looks:
        """The same looks, with the dora marked and the tiles of the likeliest mistake lit."""
        parts = by_part(self.lead.findings)
        lit = self.lead.question.tiles_of(parts[0].likeliest) if parts else ()
        return replace(looks, lit=tuple(lit), marks_dora=True)

    @property
    def lessons(self) -> LessonLinks:
        return LessonLinks(self.address, bool(self.attempt.question.round.source.steps))

    @property
    def count_address(self) -> str:
        if not (self.is_own and self.findings and self.question.counted(self.marks)):
            return ""
        if self.lessons.is_on_path:
            return ""  # it may not have taught the items yet
        return reverse("count", args=[self.attempt.id])

    @cached_property
    def query_to_save(self) -> str:
        """The permanent query of its hand, if it has one that the reader may save in My hands."""
        round_, question = self.attempt.question.round, self.question
        may_save = self.is_own and round_.is_revealed and round_.origin is not SAVED
        if not (may_save and isinstance(question, WinQuestion)):
            return ""
        return permanent_query(question.score)

    def _way(self, box: Box, simple: Question, given: Answer | None) -> Reviewed:
        if given is None or self.marks.was_shown:
            return Reviewed(simple, Marks(right=False, was_shown=self.marks.was_shown), (), box)
        findings, follows = simple.diagnose(given)
        marks = replace(simple.mark(given), follows=follows, slip_shares=self.marks.slip_shares)
        return Reviewed(simple, marks, self._as_named(findings), box, self.lessons)

    def _rank(self, way: Reviewed) -> int:
        """Where its likeliest slip stands among those of the whole answer."""
        slips = self.marks.slips
        return slips.index(way.findings[0].slip) if way.findings else len(slips)

    def _as_named(self, found: Sequence[Finding]) -> list[Finding]:
        slips, blame, suspects = self.marks.slips, self.marks.blame, self.attempt.evidence.suspects
        named = (f for f in found if f.slip in slips and (f.slip, f.skill) in suspects)
        return sorted(named, key=lambda f: (slips.index(f.slip), -blame.get(f.skill, 0)))

    @cached_property
    def _answer(self) -> Answer:
        return self.question.read(self.attempt.typed, as_on_paper=True)
