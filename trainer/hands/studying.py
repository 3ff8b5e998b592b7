"""Learning from a saved hand: answering it again, changing it, and hands like it."""

from dataclasses import dataclass
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from scoring import Score
from trainer.accounts.visitors import Request
from trainer.asking.drill_form import practice_address
from trainer.hands.models import SavedHand
from trainer.hands.pages import own_hand
from trainer.practice.tickets import serve
from trainer.rounds.origins import SAVED
from trainer.rounds.tickets import Ticket
from trainer.teaching.links import rules_query
from trainer.teaching.marking.working import Working
from trainer.teaching.sources.hands import PickedHands
from trainer.teaching.variations import drill_like, variations_of
from trainer.web.addresses import url
from trainer.web.screens import Screen
from trainer.words.comparison import compared_with


@dataclass(frozen=True)
class VariedHand(Screen):
    """A saved hand beside the one of its `variations` that `change` names."""

    template = "hands/vary.html"

    hand: SavedHand
    variations: dict[str, Score]
    change: str

    @property
    def before(self) -> Score:
        return self.hand.score

    @property
    def after(self) -> Score:
        return self.variations[self.change]

    @property
    def working(self) -> Working:
        return Working(self.after)

    @property
    def comparison(self) -> list[tuple[str, str, str]]:
        return compared_with(self.before, self.after)

    @property
    def next_change(self) -> str | None:
        names = list(self.variations)
        return next(iter(names[names.index(self.change) + 1 :]), None)

    @property
    def fits_lesson(self) -> bool:
        """Whether the examples' words hold here: they take four players and an ordinary hand."""
        before, after = self.before, self.after
        if self.change == "dealer" and (before.han, before.fu) != (after.han, after.fu):
            return False
        is_about_payers = self.change in ("win", "dealer", "honba")
        return not (is_about_payers and (before.rules.is_three_player or before.win.liable))


def answer(request: Request, hand_id: UUID) -> HttpResponse:
    def deal() -> Ticket:
        hand = own_hand(request, hand_id)
        question, onward = hand.question, hand.get_absolute_url()
        source = PickedHands(rules=question.rules, hands=(question.win,))
        return Ticket(question, SAVED, source, request.visitor.identity, onward=onward)

    return serve(request, deal)


@require_safe
def vary(request: Request, hand_id: UUID) -> HttpResponse:
    hand = own_hand(request, hand_id)
    variations = variations_of(hand.score)
    if (change := request.GET.get("change", "")) not in variations:
        return redirect(url("vary_saved", hand.id, change=next(iter(variations))))
    return VariedHand(hand, variations, change).render(request)


@require_safe
def similar(request: Request, hand_id: UUID) -> HttpResponse:
    score = own_hand(request, hand_id).score
    return redirect(practice_address(drill_like(score), rules_query(score.rules)))
