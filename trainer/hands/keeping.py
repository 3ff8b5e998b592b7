"""The view behind every Save button."""

from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext

from scoring import Score, ScoringError
from scoring.engine import appraise
from scoring.rules import DEFAULT_RULES
from trainer.accounts.visitors import Request
from trainer.hands.models import SavedHand
from trainer.hands.saving import save_hand
from trainer.teaching.links import read_hand, read_rules
from trainer.web.forms import say_once
from trainer.web.screens import Screen
from trainer.words.refusals import refusal_message


@dataclass(frozen=True)
class SaveOutcome(Screen):
    """The reply to Save: the saved `hand`, or else a `refusal`, with the `score` if it was read."""

    template = "hands/not_saved.html"
    fragment = "hands/saved.html"

    hand: SavedHand | None = None
    refusal: str = ""
    score: Score | None = None


def save(request: Request) -> HttpResponse:
    """Saves the posted hand. With htmx the learner stays where they are."""
    if request.method != "POST":
        return redirect("hands")
    refused = 200 if request.htmx else 400  # htmx would not show a reply with an error's status
    query = QueryDict(request.POST.get("query", ""))
    try:
        score = appraise(read_hand(query), read_rules(query, DEFAULT_RULES))
        hand = save_hand(request.visitor.enrolled(), score, is_missed="missed" in request.POST)
    except ScoringError as error:
        return SaveOutcome(refusal=refusal_message(error)).render(request, refused)
    except ValidationError as error:
        return SaveOutcome(refusal=error.messages[0], score=score).render(request, refused)
    if request.htmx:
        return SaveOutcome(hand).render(request)
    say_once(request, gettext("This hand is saved in My hands."))
    return redirect(hand)
