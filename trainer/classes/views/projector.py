"""One question on a big screen, with its working shown a step at a time."""

from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse

from scoring.engine import appraise
from scoring.rules import DEFAULT_RULES
from trainer.accounts.visitors import Request
from trainer.classes import access
from trainer.classes.missed import most_missed_first
from trainer.classes.screens.projector import Place, Projector
from trainer.classes.views.undealable import refusing_undealable
from trainer.reference.addresses import reads
from trainer.teaching import storage
from trainer.teaching.links import HAND_PARAMETERS, permanent_query, read_hand, read_rules
from trainer.teaching.questions.hand import HandQuestion


@refusing_undealable
def assignment(request: Request, assignment_id: UUID) -> HttpResponse:
    found = access.taught_assignment(request, assignment_id)
    ranking = most_missed_first(found)
    # Found by key, not by rank, so that answers coming in cannot swap the hand on the screen.
    at = next((at for at, each in enumerate(ranking) if each.key == request.GET.get("q")), 0)
    return Projector(
        storage.load(ranking[at].kind, ranking[at].data),
        looks=request.visitor.preferences.looks,
        query=f"q={ranking[at].key}",
        back=found.get_absolute_url(),
        wanted_step=request.GET.get("step", ""),
        place=Place(found, ranking, at),
    ).render(request)


@reads(*HAND_PARAMETERS, "step")
def hand(request: Request) -> HttpResponse:
    score = appraise(read_hand(request.GET), read_rules(request.GET, DEFAULT_RULES))
    query = permanent_query(score)
    return Projector(
        HandQuestion.about(score),
        looks=request.visitor.preferences.looks,
        query=query,
        back=f"{reverse('hand')}?{query}",
        wanted_step=request.GET.get("step", ""),
    ).render(request)
