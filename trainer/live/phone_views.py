"""A student's way into a live round, their answers, and the poll that keeps their phone in step."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh, reswap, retarget

from trainer.accounts.visitors import Request
from trainer.asking.turns import Turn, take_answer
from trainer.classes.models import CODE_LENGTH
from trainer.classes.people import codes
from trainer.classes.people.forms import JoinForm
from trainer.classes.people.joining import refuse_code
from trainer.live import flow
from trainer.live.models import LiveHand, LiveRound, Phase, Player
from trainer.live.phone_screens import Door, Phone, PhoneBar, Sight, TakenName
from trainer.rounds.models import Attempt, Round
from trainer.rounds.origins import LIVE
from trainer.rounds.playing import Answered
from trainer.teaching.questions.base import Answer, Typed
from trainer.web.forms import posted
from trainer.web.once import repeatable_id


def play(request: Request, code: str) -> HttpResponse:
    tidy = codes.read_code(code)
    if len(tidy) == CODE_LENGTH:
        return redirect("join", tidy)
    # Whoever is in already is not held up by the wrong codes of others on their network.
    player = _own_player(request, live__code=tidy)
    if player is None and request.method == "POST" and request.visitor.follow_login():
        player = _own_player(request, live__code=tidy)
    if player is None:
        return HttpResponseClientRefresh() if request.htmx else _enter(request, code)
    if request.method == "POST":
        return _answer(request, player)
    return Phone(request.visitor, player).render(request)


@require_safe
def poll(request: Request, player_id: UUID) -> HttpResponse:
    seen = Sight.claimed(request.GET)
    # An empty reply tells nothing, so it need not find out who is asking.
    if seen == Sight.stored(player_id):
        return HttpResponse(status=204)
    if (player := _own_player(request, pk=player_id)) is None:
        if request.htmx:
            return HttpResponseClientRefresh()
        raise Http404
    phone = Phone(request.visitor, player)
    if phone.sight.scene != seen.scene:
        return phone.render(request)
    bar = PhoneBar(request.visitor, player).render(request)
    return reswap(retarget(bar, "#live-bar"), "outerHTML")


def _own_player(request: Request, **which: object) -> Player | None:
    if (learner := request.visitor.learner) is None:
        return None
    if player := learner.players.filter(**which).select_related("live").first():
        flow.keep_time(player.live)
    return player


def _enter(request: Request, code: str) -> HttpResponse:
    unknown = gettext("No live round has that code. Check the code on your teacher's screen.")
    try:
        live = codes.find(request, code, LiveRound.objects.all(), unknown)
        flow.keep_time(live)
        flow.check_door(live)
        learner = request.visitor.learner
        if learner and live.classroom.members.filter(student=learner).exists():
            return Phone(request.visitor, flow.join(live, learner)).render(request)
    except ValidationError as error:
        return refuse_code(request, code, error)
    form = JoinForm(posted(request), initial={"name": request.GET.get("name", "")})
    if form.is_valid():
        name = form.cleaned_data["name"]
        try:
            flow.check_door(live, name)  # before a guest is made for nothing
            if (free := flow.free_name(live, name)) != name and "namesake" not in request.POST:
                return TakenName(live, name, free).render(request)
            flow.join(live, request.visitor.enrolled(), name)
        except ValidationError as error:
            form.add_error("name", error)
        else:
            return redirect(live)
    return Door(live, form).render(request)


def _answer(request: Request, player: Player) -> HttpResponse:
    live, position = player.live, request.POST.get("position", "")
    is_number = position.isdecimal() and len(position) < 9
    if not is_number or not (hand := live.hands.filter(position=position).first()):
        return redirect(live)  # such as the form that joins, sent twice
    return take_answer(LiveTurn(request, player, hand))


@dataclass
class LiveTurn(Turn):
    """A player's one try at a hand."""

    request: Request
    player: Player
    hand: LiveHand

    def __post_init__(self) -> None:
        self.round, self.question = Round.beginning(LIVE, self.hand.source), self.hand.question

    @property
    def key(self) -> UUID:
        return repeatable_id(self.hand.position, within=self.player.id)

    def attempt(self) -> Attempt | None:
        return Attempt.objects.filter(
            live_answer__hand=self.hand, live_answer__player=self.player
        ).first()

    def is_open(self) -> bool:
        live = self.player.live
        return (live.phase, live.position) == (Phase.ASKING, self.hand.position)

    def record(self, typed: Typed, answer: Answer | None) -> Answered | None:
        return flow.answer(self.player, self.hand, typed, answer)

    def ask(self, status: int = 200, **state: Any) -> HttpResponse:
        return Phone(self.request.visitor, self.player, state).render(self.request, status)

    def explain(self, answered: Answered) -> HttpResponse:
        if not (self.request.htmx or answered.is_repeat):
            return redirect(self.player.live)
        phone = Phone(self.request.visitor, self.player, is_repeat=answered.is_repeat)
        return phone.render(self.request)

    def too_late(self) -> HttpResponse:
        return Phone(self.request.visitor, self.player, is_late=True).render(self.request)
