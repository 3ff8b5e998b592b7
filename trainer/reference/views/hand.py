from django.http import HttpResponse
from django.shortcuts import render

from scoring import ScoringError
from scoring.engine import appraise
from scoring.rules import DEFAULT_RULES
from trainer.accounts.visitors import Request
from trainer.practice.views.answering import refuse
from trainer.teaching.links import read_hand, read_rules
from trainer.words.refusals import refusal_message


def hand(request: Request) -> HttpResponse:
    """A hand's permanent link: all of it is in the address, so nothing is stored."""
    try:
        score = appraise(read_hand(request.GET), read_rules(request.GET, DEFAULT_RULES))
    except ScoringError as error:
        return refuse(request, [refusal_message(error)])
    return render(request, "reference/hand.html", {"score": score})
