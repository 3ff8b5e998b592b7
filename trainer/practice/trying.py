"""A hand from the calculator, asked before its score is shown."""

from django.http import HttpResponse
from django.urls import reverse

from scoring import ScoringError
from scoring.engine import appraise
from scoring.rules import DEFAULT_RULES
from trainer.accounts.visitors import Request
from trainer.asking.refusing import refuse
from trainer.practice.tickets import serve
from trainer.rounds.origins import CALCULATOR
from trainer.rounds.tickets import Ticket
from trainer.teaching.links import read_hand, read_rules
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.sources.hands import PickedHands
from trainer.web.addresses import hand_address
from trainer.words.refusals import refusal_message


def try_hand(request: Request) -> HttpResponse:
    """Asks the hand that the query names, as a permanent link does, and then leads back."""

    def deal() -> Ticket | HttpResponse:
        try:
            score = appraise(read_hand(request.GET), read_rules(request.GET, DEFAULT_RULES))
        except ScoringError as error:
            return refuse(request, [refusal_message(error)])
        source = PickedHands(rules=score.rules, hands=(score.win,))
        back = hand_address(score, reverse("calculator"))
        question = HandQuestion.about(score)
        return Ticket(question, CALCULATOR, source, request.visitor.identity, onward=back)

    return serve(request, deal)
