"""Starting a game, joining one, and the visitor's list of games."""

import json
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from trainer.accounts.visitors import Request
from trainer.classes.people import codes
from trainer.games import keeping
from trainer.games.forms import NewGameForm
from trainer.games.models import Game
from trainer.web.forms import posted
from trainer.web.once import repeatable_id
from trainer.web.screens import Screen

_A_PAGE = 20


@dataclass(frozen=True)
class GameList(Screen):
    """The form that starts a game, above the visitor's games. `refusal` is of the `code` typed."""

    template = "games/index.html"

    form: NewGameForm
    games: list[Game]
    older: int | None
    code: str = ""
    refusal: str = ""


@dataclass(frozen=True)
class GameDoor(Screen):
    template = "games/door.html"

    game: Game


def index(request: Request) -> HttpResponse:
    if "code" in request.GET:
        return join(request, request.GET["code"])
    form = NewGameForm(posted(request), request.visitor.preferences.rules)
    if form.is_valid():
        owner, given = request.visitor.enrolled(), form.cleaned_data
        # A form that Back has brought up again must not lead to a game that has since ended.
        ended = owner.games_started.exclude(ended_at=None).count()
        key = repeatable_id(owner.pk, ended, given["rules"], given["names"], within=given["batch"])
        try:
            return redirect(keeping.start(owner, key, given["rules"], given["names"]))
        except ValidationError as error:
            form.add_error(None, error)
    return _list(request, form).render(request)


def join(request: Request, code: str) -> HttpResponse:
    unknown = gettext("No game that is being played has that code. Check it on the other phone.")
    try:
        game, learner = (
            codes.find(request, code, Game.objects.joinable(), unknown),
            request.visitor.learner,
        )
        if request.method == "POST":
            keeping.join(game, request.visitor.enrolled())
        elif not (learner and game.keepers.contains(learner)):
            return GameDoor(game).render(request)
    except ValidationError as error:
        blank = NewGameForm(None, request.visitor.preferences.rules)
        page = _list(request, blank, code=code[:300], refusal=str(error.message))
        return page.render(request, codes.status_of(error))
    return redirect(game)


@require_safe
def export(request: Request) -> HttpResponse:
    lines = (f"{json.dumps(game.record)}\n" for game in _games_of(request).reverse())
    download = {"Content-Disposition": 'attachment; filename="tenbou-games.jsonl"'}
    return HttpResponse(lines, content_type="application/jsonl", headers=download)


def _games_of(request: Request) -> QuerySet[Game]:
    learner = request.visitor.learner
    return (learner.games.all() if learner else Game.objects.none()).order_by("-started_at")


def _list(request: Request, form: NewGameForm, **refused: str) -> GameList:
    page = Paginator(_games_of(request), _A_PAGE).get_page(request.GET.get("page"))
    return GameList(
        form, list(page), page.next_page_number() if page.has_next() else None, **refused
    )
