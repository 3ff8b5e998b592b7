"""Preparing a question for a pack: its page, its hints, its key, and a verdict for each outcome."""

from dataclasses import dataclass, field, replace
from typing import Any

from django.template import engines
from django.utils import timezone

from trainer.accounts.visitors import Visitor
from trainer.asking.asking import Asking
from trainer.asking.explaining import Explanation, Onward
from trainer.asking.screen import TurnScreen
from trainer.offline.dealing import right_answer
from trainer.offline.keys import answer_key
from trainer.rounds.models import Attempt, StoredQuestion
from trainer.rounds.tickets import Ticket
from trainer.teaching.history import History
from trainer.teaching.marking.assessment import assess
from trainer.teaching.questions.base import Answer, Marks, Question, mark_boxes
from trainer.teaching.questions.likely import likely_misses
from trainer.web.frame import Frame
from trainer.words.slips import SLIP_NAMES


@dataclass
class Preparer:
    """Prepares the questions of one part.

    Their pages have most lines in common, so a page is a list of places in `lines`.
    """

    visitor: Visitor
    history: History
    lines: dict[str, int] = field(default_factory=dict)

    def prepared(self, ticket: Ticket) -> dict[str, Any]:
        macros = engines["jinja2"].env.get_template("offline/prepared.html").module  # type: ignore[attr-defined]
        question, asking = ticket.question, Asking(ticket.question, "", {})
        turn = TurnScreen(self.visitor, "", ticket.round, asking=asking)
        looks = turn.looks
        stored = StoredQuestion.holding(question, round=turn.round)

        def explained(answer: Answer | None, hints: int = 0) -> Explanation:
            how = stored.circumstances(1, hints, self.history)
            marks = assess(question, answer, how, self.history.knowledge, timezone.localdate())
            return _explanation(stored, marks, ticket)

        def outcome(explanation: Explanation) -> list[int]:
            return self._page(macros.verdict(explanation, looks))

        right, rungs = explained(right_answer(question)), range(1, len(question.hints) + 1)
        hinted = _explanation(stored, replace(right.marks, hints=1), ticket)
        unnamed = _explanation(stored, _all_wrong(question), ticket)
        misses = likely_misses(question, self.history.knowledge, timezone.localdate())
        named = [(answer, explained(answer)) for answer in misses]
        return {
            "id": ticket.id.hex,
            "ticket": ticket.token,
            "key": answer_key(question),
            "title": self._page(macros.title(question)),
            "asked": self._page(macros.asked(turn, Frame(is_copy=True))),
            "hints": [self._page(macros.hinted(replace(asking, rungs=n))) for n in rungs],
            "explained": self._page(macros.explained(right, looks)),
            "hinted": outcome(hinted),
            "shown": outcome(explained(None)),
            "wrong": self._page(macros.unnamed(unnamed, looks)),
            "misses": [
                {"answer": answer, "slip": _slip_name(each), "page": outcome(each)}
                for answer, each in named
            ],
        }

    def _page(self, markup: str) -> list[int]:
        lines = filter(None, map(str.strip, str(markup).splitlines()))
        return [self.lines.setdefault(line, len(self.lines)) for line in lines]


def _explanation(stored: StoredQuestion, marks: Marks, ticket: Ticket) -> Explanation:
    attempt = Attempt(question=stored, typed={})
    attempt.marks = marks
    return Explanation(attempt, Onward("#next"), pick=ticket.pick)


def _all_wrong(question: Question) -> Marks:
    """The marks of an answer of which nothing is known but that it is wrong."""
    return mark_boxes(question.boxes, {}) if question.has_yaku else question.mark({})


def _slip_name(explanation: Explanation) -> str:
    named = explanation.lead.critique.named
    return str(SLIP_NAMES[named.slip]) if named else ""
