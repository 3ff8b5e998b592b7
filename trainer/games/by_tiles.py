"""Entering a win by its tiles, and letting the winner score it first."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect

from scoring import InvalidError, Score, ScoringError, score
from scoring.engine import covered_base
from scoring.points import yakuman_points
from trainer.accounts.visitors import Request
from trainer.games.entering import review_address, take
from trainer.games.forms import YAKUMAN
from trainer.games.models import Game
from trainer.games.table import kept_game
from trainer.hands.saving import save_hand
from trainer.practice.tickets import serve
from trainer.rounds.models import Attempt
from trainer.rounds.origins import AT_THE_TABLE
from trainer.rounds.tickets import Ticket
from trainer.teaching.links import hand_query, permanent_query, read_hand, rules_query
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.sources.hands import PickedHands
from trainer.web.addresses import url
from trainer.web.once import repeatable_id
from trainer.web.screens import Screen
from trainer.web.tiles import Looks
from trainer.words.refusals import refusal_message

_CARRIED = ("key", "number", "winner", "from", "riichi", "riichi_seen")


@dataclass(frozen=True)
class TilesPage(Screen):
    """A win's tiles without their score. `sent` enters it, and `asked` leaves out its value."""

    template = "games/tiles.html"

    game: Game
    question: HandQuestion
    sent: QueryDict
    asked: str
    # The calculator with these tiles in it.
    calculator: str
    looks: Looks


def tiles(request: Request, game_id: UUID) -> HttpResponse:
    """Leads to the calculator with what the table knows, and takes the tiles back from it."""
    game, given = kept_game(request, game_id), request.POST or request.GET
    carried = _carried(given)
    if (facts := _facts(game, carried)) is None:
        return redirect(review_address(game, carried))
    then = f"{request.path}?{carried.urlencode()}"
    if "tiles" in given:
        try:
            won, sent = _scored(game, given)
        except ScoringError as error:
            messages.error(request, refusal_message(error))
        else:
            question, looks = HandQuestion.about(won), request.visitor.preferences.looks
            back = url("calculator", **hand_query(won.win, game.rules), then=then)
            return TilesPage(game, question, sent, given.urlencode(), back, looks).render(request)
    known = {
        name: int(v) if isinstance(v, bool) else v for name, v in facts.items() if v is not None
    }
    flags = "riichi" if carried["winner"] in carried.getlist("riichi") else ""
    return redirect(url("calculator", **rules_query(game.rules), **known, flags=flags, then=then))


def score_first(request: Request, game_id: UUID) -> HttpResponse:
    """Asks the winner for the score. Whatever they answer, the right one then goes to the table."""
    game, visitor = kept_game(request, game_id), request.visitor
    try:
        won, sent = _scored(game, request.GET)
    except ScoringError:
        return redirect(f"{url('game_tiles', game.id)}?{request.GET.urlencode()}")
    key = repeatable_id(visitor.identity, game.id, sent.urlencode())
    source, onward = PickedHands(rules=game.rules, hands=(won.win,)), review_address(game, sent)
    ticket = Ticket(
        HandQuestion.about(won), AT_THE_TABLE, source, visitor.identity, key, onward=onward
    )
    response = serve(request, lambda: ticket)
    if request.method == "POST" and (attempt := Attempt.objects.filter(question=key).first()):
        take(request, game, sent)
        if not attempt.marks.is_own_success:
            with suppress(ValidationError):  # My hands is full
                save_hand(visitor.enrolled(), won, is_missed=True)
    return response


def _carried(given: QueryDict) -> QueryDict:
    """What the table's form said, apart from the hand's value."""
    return QueryDict(
        urlencode({name: given.getlist(name) for name in _CARRIED}, doseq=True), mutable=True
    )


def _scored(game: Game, given: QueryDict) -> tuple[Score, QueryDict]:
    """The score of the tiles in the table's own situation, and the form that enters it."""
    sent = _carried(given)
    if (facts := _facts(game, sent)) is None:
        raise InvalidError("missing_field", field="winner")
    won = score(replace(read_hand(QueryDict(given.get("tiles", ""))), **facts), game.rules)
    sent.update({**_win_fields(game, won, sent), "tiles": permanent_query(won)})
    return won, sent


def _facts(game: Game, sent: QueryDict) -> dict[str, Any] | None:
    """The situation of the win, as fields of a `Win`. None if the form does not say who won."""
    players = {str(number): number for number in range(len(game.names))}
    numbers = {str(number): state for number, state in enumerate(game.states, 1)}
    winner, loser = players.get(sent.get("winner", "")), players.get(sent.get("from", ""))
    state = numbers.get(sent.get("number", ""))
    if winner is None or winner == loser or state is None:
        return None
    table = state.table
    return {
        "seat": table.seat_of(winner),
        "round": state.round,
        "tsumo": loser is None,
        "discarder": None if loser is None else table.seat_of(loser),
        "honba": table.honba,
        "deposits": table.deposits + len(players.keys() & sent.getlist("riichi")),
    }


def _win_fields(game: Game, won: Score, sent: QueryDict) -> dict[str, str]:
    """The fields of a `HandForm` that give this score."""
    if not won.yakuman:
        return {"han": str(won.han), "fu": str(won.fu)}
    fields = {"han": f"{won.yakuman} {YAKUMAN}".removeprefix("1 ")}
    if won.win.liable:
        table = game.states[int(sent.get("number", "")) - 1].table
        fields["liable"] = str(table.player_at(won.win.liable))
        fields["liable_for"] = str(covered_base(won.best, game.rules) // yakuman_points(1).base)
    return fields
