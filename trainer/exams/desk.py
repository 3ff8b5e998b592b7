"""Sitting a paper. Changes are saved as drafts; nothing is marked until it is handed in."""

import json
from dataclasses import dataclass
from urllib.parse import urlencode
from uuid import UUID

from django.core.exceptions import BadRequest
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from trainer.accounts.visitors import Request
from trainer.asking.asking import Asking
from trainer.exams.desk_items import DeskItem, DeskPage, page_with, pages_of
from trainer.exams.papers import name_of
from trainer.rounds import drafts
from trainer.rounds.drafts import Change
from trainer.rounds.models import GRACE, LONGEST_CLOCK, Round
from trainer.teaching.questions.base import Box
from trainer.web.screens import Screen
from trainer.web.tiles import Looks

_OVERVIEW, _NEXT = "all", "next"
_STATES = {
    "blank": _("blank"),
    "partial": _("partly answered"),
    "unreadable": _("cannot be read"),
    "answered": _("Answered"),
    "unsent": _("not sent yet"),
}


@dataclass(frozen=True)
class Desk(Screen):
    """The page on which a paper is sat. With no open `item`, it lists all and offers to hand in."""

    template = "exams/sitting.html"
    grace = GRACE.seconds
    longest_clock = LONGEST_CLOCK.total_seconds()
    states = _STATES

    round: Round
    items: list[DeskItem]
    item: DeskItem | None
    looks: Looks

    @property
    def name(self) -> str:
        return name_of(self.round)

    @property
    def asking(self) -> Asking:
        assert self.item
        return self.item.asking

    @property
    def pages(self) -> list[DeskPage]:
        return pages_of(self.items)

    @property
    def open_page(self) -> DeskPage:
        assert self.item
        return page_with(self.item, self.items)

    @property
    def onward(self) -> int | str:
        """Where Next leads. On a shared page, that depends on what is answered there."""
        assert self.item
        return _NEXT if self.open_page.is_shared else _after(self.item.number, len(self.items))

    @property
    def boxes(self) -> list[Box]:
        """The boxes of every question, since one answer pad serves them all."""
        return [box for item in self.items for box in item.stored.question.boxes]

    @property
    def for_script(self) -> dict[str, object]:
        return {
            "items": {item.number: item.for_script for item in self.items},
            "pages": [page.numbers for page in self.pages],
            "states": {key: str(words) for key, words in self.states.items()},
            "now": drafts.version_now(),
        }

    def numbers(self, state: str) -> list[int]:
        return [item.number for item in self.items if item.state == state]


def desk(request: Request, round_: Round) -> HttpResponse:
    if request.method == "POST":
        return _post(request, round_)
    items, looks = _items(round_), request.visitor.preferences.looks
    if round_.seconds_left == 0:  # the last answers may still be on their way
        response = Desk(round_, [], None, looks).render(request)
        response["Refresh"] = GRACE.seconds
        return response
    item, wanted = None, request.GET.get("q", "")
    if wanted != _OVERVIEW:
        item = items.get(wanted) or DeskItem(drafts.last_seen([e.stored for e in items.values()]))
    return Desk(round_, list(items.values()), item, looks).render(request)


@require_POST
def changes(request: Request, round_id: UUID) -> HttpResponse:
    """Saves what the desk's script sends, and tells it how those questions now stand."""
    round_ = own_sitting(request, round_id)
    sent = _read_changes(request.POST.get("changes", ""), _items(round_))
    if not drafts.save(round_, sent):
        return JsonResponse({"isOver": True})
    changed = _items(round_, position__in={change.number - 1 for change in sent})
    return JsonResponse({"items": {number: item.for_script for number, item in changed.items()}})


def _read_changes(text: str, items: dict[str, DeskItem]) -> list[Change]:
    try:
        sent = [Change(*each) for each in json.loads(text)]
        if all(list(map(type, each)) == [int, int, str, str] and each.version > 0 for each in sent):
            return [items[str(change.number)].checked(change) for change in sent]
    except (ValueError, TypeError, KeyError, RecursionError):
        pass
    raise BadRequest("These are not changes to this paper.")


def _post(request: Request, round_: Round) -> HttpResponse:
    """Hands the paper in, or saves one page's form from a browser without JavaScript."""
    address = round_.get_absolute_url()
    if "hand_in" in request.POST:
        drafts.hand_in(round_)
        return redirect(address)
    items, number = _items(round_), request.POST.get("number", "")
    if not (item := items.get(number)):
        raise Http404
    made = page_with(item, items.values()).changes_in(request.POST, item)
    if (go := request.POST.get("go", number)) == _NEXT:
        go = str(_after(max(item.number, *(change.number for change in made)), len(items)))
    if turned_to := items.get(go):
        made.append(Change(drafts.version_now(), turned_to.number))
    if drafts.save(round_, made):
        address += "?" + urlencode({"q": go})
    return redirect(address)


def _after(number: int, count: int) -> int | str:
    return number + 1 if number < count else _OVERVIEW


def own_sitting(request: Request, round_id: UUID) -> Round:
    return get_object_or_404(Round, id=round_id, learner=request.visitor.learner, is_paper=True)


def _items(round_: Round, **among: object) -> dict[str, DeskItem]:
    listed = round_.questions.filter(**among).select_related("draft").order_by("position")
    return {str(item.number): item for item in map(DeskItem, listed)}
