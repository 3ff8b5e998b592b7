"""The page that describes a league's mock exam."""

from dataclasses import dataclass
from uuid import UUID, uuid4

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_safe

from trainer.accounts.visitors import Request
from trainer.rounds.models import Round
from trainer.rounds.origins import EXAM
from trainer.teaching.exam.papers import MOCKS, Format
from trainer.web.screens import Screen
from trainer.words.exams import MOCK_NOTES, MockNotes


@dataclass(frozen=True)
class MockPage(Screen):
    template = "exams/mock.html"

    league: str
    format: Format
    notes: MockNotes
    key: UUID
    under_way: list[Round]


@require_safe
def mock(request: Request, league: str) -> HttpResponse:
    if league not in MOCKS:
        raise Http404
    under_way = list(Round.objects.filter(learner=request.visitor.learner).of(EXAM).unfinished())
    return MockPage(league, MOCKS[league], MOCK_NOTES[league], uuid4(), under_way).render(request)
