"""Saved hands as a worksheet: those that are ticked, a page of the list, or one."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from trainer.accounts.visitors import Request
from trainer.asking.sheets import Sheet
from trainer.classes.assignments.hand_ticks import HandTick
from trainer.classes.showing.sheets import LONGEST_SHEET
from trainer.hands.models import SavedHand
from trainer.hands.pages import own_hand, page_of_hands
from trainer.web.addresses import url
from trainer.web.screens import Screen


@dataclass(frozen=True)
class HandsToPrint(Screen):
    template = "hands/choose.html"

    ticks: Sequence[HandTick]
    refusal: str


@require_safe
def choose(request: Request, refusal: str = "") -> HttpResponse:
    ticked = request.GET.getlist("hands")
    ticks = [
        HandTick(str(hand.id), hand.question.win, hand.note, str(hand.id) in ticked)
        for hand in SavedHand.objects.of(request.visitor.learner)
    ]
    return HandsToPrint(ticks, refusal).render(request) if ticks else redirect("hands")


@require_safe
def sheet(request: Request) -> HttpResponse:
    if "ticked" not in request.GET:
        page = page_of_hands(request)
        back = url("hands", page=page.number)
        return _sheet(request, list(page), back) if page.object_list else redirect("hands")
    ticked, own = request.GET.getlist("hands"), SavedHand.objects.of(request.visitor.learner)
    hands = [hand for hand in own.reverse() if str(hand.id) in ticked]
    if not 0 < len(hands) <= LONGEST_SHEET:
        return choose(request, gettext("Tick from 1 to %(most)s hands.") % {"most": LONGEST_SHEET})
    again = "&".join(f"hands={hand.id}" for hand in hands)
    return _sheet(request, hands, f"{url('hands_to_print')}?{again}")


@require_safe
def one(request: Request, hand_id: UUID) -> HttpResponse:
    hand = own_hand(request, hand_id)
    return _sheet(request, [hand], hand.get_absolute_url())


def _sheet(request: Request, hands: Sequence[SavedHand], back: str) -> HttpResponse:
    other_side = request.GET.copy()
    is_key = other_side.pop("key", None) is not None
    if not is_key:
        other_side["key"] = "1"
    return Sheet(
        title=gettext("My hands"),
        questions=[hand.question for hand in hands],
        looks=request.visitor.preferences.looks,
        is_key=is_key,
        other_side=f"{request.path}?{other_side.urlencode()}".removesuffix("?"),
        back=back,
    ).render(request)
