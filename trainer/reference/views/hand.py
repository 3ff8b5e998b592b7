from dataclasses import dataclass

from django.http import HttpResponse
from django.urls import reverse

from scoring import Score
from scoring.differences import unconfirmed_switches
from scoring.engine import appraise
from scoring.rules import DEFAULT_RULES
from trainer.accounts.visitors import Request
from trainer.reference.addresses import reads
from trainer.teaching.links import HAND_PARAMETERS, read_hand, read_rules
from trainer.teaching.marking.working import Working
from trainer.web.network import public_address
from trainer.web.screens import Screen


@dataclass(frozen=True)
class HandScreen(Screen):
    template = "reference/hand.html"

    score: Score
    hand_page: str

    @property
    def working(self) -> Working:
        return Working(self.score)

    @property
    def unconfirmed(self) -> list[str]:
        return unconfirmed_switches(self.score.win, self.score.rules)


def hand_page(request: Request) -> str:
    """What every permanent link begins with. It has a host if others can open the site."""
    return public_address(request) + reverse("hand")


@reads(*HAND_PARAMETERS)
def hand(request: Request) -> HttpResponse:
    """A hand's permanent link: all of it is in the address, so nothing is stored."""
    score = appraise(read_hand(request.GET), read_rules(request.GET, DEFAULT_RULES))
    return HandScreen(score, hand_page(request)).render(request)
