"""A game's own page: the table while it is played, and then its results."""

from dataclasses import dataclass, field
from functools import cached_property
from http import HTTPStatus
from typing import NamedTuple
from uuid import UUID, uuid4

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from scoring.payments import DEPOSIT
from scoring.points import MANGAN_HAN
from scoring.results import Final
from scoring.whole_game import GameState
from trainer.accounts.visitors import Request
from trainer.classes.people import codes
from trainer.games import keeping, telling
from trainer.games.forms import USUAL_HAN
from trainer.games.models import Game
from trainer.teaching.cells import FU_ROWS
from trainer.teaching.exam.conditions import tie_breaker
from trainer.teaching.links import menu_value
from trainer.web.addresses import url
from trainer.web.network import public_address
from trainer.web.screens import Screen


class SeatedPlayer(NamedTuple):
    """A player as the table shows them. Their `score` lacks the deposit of a riichi."""

    number: int
    name: str
    seat: str
    score: int
    is_riichi: bool


@dataclass(frozen=True)
class GamePage(Screen):
    """A game. `invitation` is None for someone who may only look, and `link` opens it for them."""

    template = "games/game.html"
    fragment = "games/game_alone.html"
    han = tuple((count, count >= MANGAN_HAN) for count in USUAL_HAN)
    fu = FU_ROWS
    chart_size = telling.CHART_WIDTH, telling.CHART_HEIGHT

    game: Game
    link: str
    invitation: codes.Invitation | None
    is_owner: bool
    key: UUID = field(default_factory=uuid4)

    @property
    def state(self) -> GameState:
        return self.game.states[-1]

    @property
    def title(self) -> str:
        return telling.title_of(self.state)

    @cached_property
    def players(self) -> list[SeatedPlayer]:
        table, riichi = self.state.table, self.game.riichi
        return [
            SeatedPlayer(
                n, name, table.seat_of(n), table.scores[n] - DEPOSIT * (n in riichi), n in riichi
            )
            for n, name in enumerate(self.game.names)
        ]

    @property
    def deposits(self) -> int:
        return self.state.table.deposits + len(self.game.riichi)

    @cached_property
    def hands(self) -> list[telling.ToldHand]:
        return [telling.told(self.game, number) for number in range(1, len(self.game.hands) + 1)]

    @property
    def asks_to_end(self) -> bool:
        return self.state.is_over and not self.game.is_playing_on

    @property
    def results(self) -> list[tuple[SeatedPlayer, Final]]:
        return sorted(
            zip(self.players, self.state.results, strict=True), key=lambda each: each[1].place
        )

    @property
    def chart(self) -> tuple[list[str], int]:
        return telling.chart_lines(self.game)

    @property
    def needs(self) -> list[tuple[str, str]]:
        """From the last hand on, each name with the address that says what that player needs."""
        state = self.state
        if state.deals_left > 0 or state.is_over:
            return []
        table = {f"score_{each.seat}": each.score for each in self.players}
        table |= {"honba": state.table.honba, "deposits": self.deposits}
        query = {"rules": menu_value(state.rules), **table, "round": state.round}
        if tie_breaker(state.rules):
            query["ties"] = state.table.seat_of(0)
        return [(each.name, url("last_hand", seat=each.seat, **query)) for each in self.players]


def kept_game(request: Request, game_id: UUID) -> Game:
    """A game that the visitor may change."""
    return get_object_or_404(Game, id=game_id, keepers=request.visitor.learner or 0)


@require_safe
@never_cache
def show(request: Request, game_id: UUID) -> HttpResponse:
    game = get_object_or_404(Game, id=game_id)
    # An empty reply tells nothing, so it need not find out who is asking.
    if request.htmx and request.GET.get("seen") == str(game.version):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    learner = request.visitor.learner
    is_keeper = learner is not None and game.keepers.contains(learner)
    link = public_address(request, game.get_absolute_url())
    invitation = _invitation(request, game) if is_keeper else None
    return GamePage(game, link, invitation, is_keeper and game.owner == learner).render(request)


@require_POST
def change(request: Request, game_id: UUID) -> HttpResponse:
    """Takes the one button that was pressed."""
    game, sent = kept_game(request, game_id), request.POST
    if "undo" in sent:
        for hand in (hand for hand in game.hands if str(hand.id) == sent["undo"]):
            keeping.undo(game, hand.id)
    elif "end" in sent:
        keeping.end(game)
    elif "play_on" in sent:
        keeping.play_on(game)
    elif "again" in sent:
        try:
            return redirect(keeping.play_again(game, request.visitor.enrolled()))
        except ValidationError as error:
            messages.error(request, error.message)
    elif "delete" in sent:
        if game.owner != request.visitor.learner:
            raise Http404
        game.delete()
        messages.success(request, gettext("The game is deleted."))
        return redirect("games")
    return redirect(game)


@require_safe
def record(request: Request, game_id: UUID) -> HttpResponse:
    game = get_object_or_404(Game, id=game_id)
    download = {
        "Content-Disposition": f'attachment; filename="game-{game.started_at:%Y-%m-%d}.json"'
    }
    return JsonResponse(game.record, headers=download)


@require_safe
def qr_code(request: Request, game_id: UUID) -> HttpResponse:
    return codes.qr_response(_invitation(request, kept_game(request, game_id)).link)


def _invitation(request: Request, game: Game) -> codes.Invitation:
    link, where = (
        public_address(request, each) for each in (url("game_join", game.code), url("games"))
    )
    return codes.Invitation(game.code, link, where)
