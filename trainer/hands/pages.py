"""The list of saved hands, a hand's own page with its note, and the export."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.core.exceptions import ValidationError
from django.core.paginator import Page, Paginator
from django.http import HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from trainer.accounts.visitors import Request
from trainer.hands.missed import LatestAnswer, latest_answers
from trainer.hands.models import SavedHand
from trainer.hands.saving import LONGEST_NOTE, MOST_HANDS, as_stored, checked_note
from trainer.teaching.marking.working import Working
from trainer.web.addresses import hand_address
from trainer.web.forms import say_once
from trainer.web.network import public_address
from trainer.web.screens import Screen
from trainer.web.spreadsheet import csv_response
from trainer.web.tiles import Looks

HANDS_A_PAGE = 20


@dataclass(frozen=True)
class MyHands(Screen):
    """A page of the list. It shows no score, so that each hand can still be answered."""

    template = "hands/list.html"
    most = MOST_HANDS

    shown: "Page[SavedHand]"

    @property
    def rows(self) -> list[tuple[SavedHand, LatestAnswer | None]]:
        latest = latest_answers(list(self.shown))
        return [(hand, latest.get(hand.id)) for hand in self.shown]


@dataclass(frozen=True)
class SavedHandScreen(Screen):
    """A saved hand. `note` is what its box holds, which is not stored if there is a `refusal`."""

    template = "hands/hand.html"
    longest_note = LONGEST_NOTE

    hand: SavedHand
    looks: Looks
    note: str
    refusal: str = ""

    @property
    def latest(self) -> LatestAnswer | None:
        return latest_answers([self.hand]).get(self.hand.id)

    @property
    def working(self) -> Working:
        return Working(self.hand.score)


class NoSuchHand(Screen):
    template = "hands/gone.html"


def own_hand(request: Request, hand_id: UUID) -> SavedHand:
    return get_object_or_404(SavedHand.objects.of(request.visitor.learner), id=hand_id)


def page_of_hands(request: Request) -> "Page[SavedHand]":
    """The page of the visitor's hands that the address names, or else the nearest."""
    hands = SavedHand.objects.of(request.visitor.learner)
    return Paginator(hands, HANDS_A_PAGE).get_page(request.GET.get("page"))


@require_safe
def index(request: Request) -> HttpResponse:
    return MyHands(page_of_hands(request)).render(request)


def hand(request: Request, hand_id: UUID) -> HttpResponse:
    own, looks = SavedHand.objects.of(request.visitor.learner), request.visitor.preferences.looks
    if (found := own.filter(id=hand_id).first()) is None:
        return NoSuchHand().render(request, 404)
    if request.method != "POST":
        return SavedHandScreen(found, looks, found.note).render(request)
    typed = request.POST.get("note", "")
    try:
        _change_note(found, typed, request.POST.get("was", ""))
    except ValidationError as error:
        return SavedHandScreen(found, looks, as_stored(typed), error.messages[0]).render(
            request, 400
        )
    say_once(request, gettext("Saved."))
    return redirect(found)


def _change_note(hand: SavedHand, typed: str, was: str) -> None:
    """Stores the note, unless another tab has changed it since it `was` shown."""
    note, row = checked_note(typed), SavedHand.objects.filter(id=hand.id)
    if not row.filter(note__in=[note, as_stored(was)]).update(note=note):
        words = gettext("This note was changed in another tab. Save again to replace it: %(note)s")
        raise ValidationError(words, "changed_note", {"note": hand.note or "–"})


@require_POST
def delete(request: Request, hand_id: UUID) -> HttpResponse:
    """Deletes the hand if it is the visitor's own and still there. Its answers stay."""
    deleted, _ = SavedHand.objects.of(request.visitor.learner).filter(id=hand_id).delete()
    if deleted:
        say_once(request, gettext("The hand is deleted."))
    return redirect("hands")


@require_safe
def export(request: Request) -> StreamingHttpResponse:
    hands = list(SavedHand.objects.of(request.visitor.learner).reverse())
    return csv_response("tenbou-hands.csv", _rows(request, hands))


def _rows(request: Request, hands: Sequence[SavedHand]) -> Iterator[Sequence[object]]:
    # The column names are a format for programs, so they are not translated.
    yield "saved_at", "note", "right", "link", "hand"
    latest, site = latest_answers(hands), public_address(request)
    for each in hands:
        yield (
            each.saved_at.isoformat(timespec="seconds"),
            each.note,
            int(latest[each.id].is_right) if each.id in latest else "",
            site + hand_address(each.score),
            json.dumps(each.question.record),
        )
