"""Entering a hand: from the table, from a phone's outbox, or on the page that has every ending."""

import json
from dataclasses import dataclass
from uuid import UUID

from django import forms
from django.core.exceptions import BadRequest, ValidationError
from django.http import Http404, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from scoring.parsing.game_record import MOST_HANDS
from trainer.accounts.visitors import Request
from trainer.games import keeping, telling
from trainer.games.forms import HandForm, fields_of
from trainer.games.keeping import ClashError
from trainer.games.models import Game, PlayedHand
from trainer.games.table import kept_game
from trainer.web.addresses import url
from trainer.web.screens import Screen

_MOST_WAITING = 100


@dataclass(frozen=True)
class HandPage(Screen):
    """The form for any ending. `rival` is the hand that it corrects, or that it clashes with."""

    template = "games/hand.html"

    game: Game
    form: HandForm
    number: int
    rival: PlayedHand | None
    is_clash: bool = False

    @property
    def title(self) -> str:
        return telling.title_of(self.game.states[min(self.number, len(self.game.states)) - 1])

    @property
    def rival_told(self) -> telling.ToldHand | None:
        return (
            telling.told(self.game, self.game.hands.index(self.rival) + 1) if self.rival else None
        )


class RiichiForm(forms.Form):
    number = forms.IntegerField(min_value=1, max_value=MOST_HANDS + 1)
    declares = forms.IntegerField(min_value=0)
    is_riichi = forms.BooleanField(required=False)


@require_POST
def enter(request: Request, game_id: UUID) -> HttpResponse:
    game = kept_game(request, game_id)
    return redirect(take(request, game, request.POST) or game)


@require_POST
def outbox(request: Request, game_id: UUID) -> HttpResponse:
    """Takes what waited on a phone, in order, and replies with each refused hand's address."""
    game = kept_game(request, game_id)
    try:
        waiting = [
            QueryDict(each.encode())
            for each in json.loads(request.POST.get("entries", ""))[: _MOST_WAITING + 1]
        ]
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise BadRequest("These are not entries of a game.") from None
    if len(waiting) > _MOST_WAITING:
        raise BadRequest("These are too many entries.")
    refused = []
    for sent in waiting:
        if "declares" not in sent:
            refused.append(take(request, game, sent))
        elif (form := RiichiForm(sent)).is_valid() and form.cleaned_data["declares"] < len(
            game.names
        ):
            number, player, is_riichi = form.cleaned_data.values()
            keeping.declare(game, number, player, is_riichi=is_riichi)
    return JsonResponse({"refused": list(filter(None, refused))})


def take(request: Request, game: Game, sent: QueryDict) -> str:
    """Enters a hand. If it cannot, it returns the address that shows it again and says why."""
    form = HandForm(game, sent)
    if form.is_valid():
        try:
            keeping.enter(game, form.submission, request.visitor.enrolled())
        except (ClashError, ValidationError):
            pass  # that page finds the cause again, as it stands by then
        else:
            return ""
    return review_address(game, sent)


def review_address(game: Game, sent: QueryDict) -> str:
    kept = sent.copy()
    kept.pop("csrfmiddlewaretoken", None)
    kept["review"] = "1"
    return f"{url('game_hand', game.id)}?{kept.urlencode()}"


@require_safe
def hand(request: Request, game_id: UUID, number: int | None = None) -> HttpResponse:
    """The form for the next hand, for the one with that number, or for one that was refused."""
    game = kept_game(request, game_id)
    following = len(game.hands) + 1
    if number is not None:
        if not 0 < number < following:
            raise Http404
        played = game.hands[number - 1]
        form = HandForm(game, None, number=number, **fields_of(played.record))
        return HandPage(game, form, number, played).render(request)
    if "review" in request.GET:
        return _review(request, game, HandForm(game, request.GET))
    form = HandForm(game, None, number=following, riichi=game.riichi, riichi_seen=game.riichi)
    return HandPage(game, form, following, None).render(request)


def _review(request: Request, game: Game, form: HandForm) -> HttpResponse:
    is_valid, given = form.is_valid(), form.cleaned_data
    number = given.get("number") or len(game.hands) + 1
    rival = next((hand for hand in game.hands if hand.id == given.get("replaces")), None)
    try:
        if is_valid and keeping.placed(game, form.submission, request.visitor.enrolled()) is None:
            return redirect(game)
    except ClashError as clash:
        return HandPage(game, form, number, clash.rival, is_clash=True).render(request)
    except ValidationError as error:
        form.add_error(None, error)
    return HandPage(game, form, number, rival).render(request)
