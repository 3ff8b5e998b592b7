"""Starting, showing and driving a live round. Only the teachers of its class may."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from trainer.accounts.visitors import Request
from trainer.classes import access
from trainer.classes.people import codes
from trainer.classes.showing.slides import Slides
from trainer.live import flow
from trainer.live.models import LiveHand, LiveRound, Phase
from trainer.live.start_form import StartForm, TimerForm
from trainer.live.summary import HandResult, Summary
from trainer.live.teacher_screens import (
    LiveRounds,
    Lobby,
    Reveal,
    RoomQuestion,
    RoundSummary,
    WayBack,
)
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.web.addresses import on_this_site
from trainer.web.forms import posted
from trainer.web.network import public_address
from trainer.web.tiles import Looks
from trainer.words.orders import IMPOSSIBLE_ORDERS

# In the session: the `WayBack` of the round that this browser last started, by the round's id.
_WAY_BACK = "live_way_back"


def keep_way_back(request: Request, live: LiveRound, way: WayBack) -> None:
    """Has the round's summary link to the page that started it."""
    request.session[_WAY_BACK] = {str(live.id): way}


def rounds(request: Request, class_id: UUID) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    form = StartForm(posted(request), classroom)
    form.teacher = access.teacher(request)
    if form.is_valid():
        source, timer = form.cleaned_data["chosen"], form.cleaned_data["timer"]
        live = flow.start(classroom, source, timer_seconds=timer, key=form.new_id())
        if slides := on_this_site(request.POST.get("slides", "")):
            keep_way_back(request, live, WayBack("slides", slides))
        return redirect("live_screen", live.id)
    earlier = classroom.live_rounds.order_by("-started_at")
    return LiveRounds(classroom, form, list(earlier)).render(request)


@require_safe
@never_cache
def screen(request: Request, live_id: UUID) -> HttpResponse:
    live = _taught(request, live_id)
    if news := _news(request, live):
        return news
    if live.phase == Phase.ENDED:
        students = live.players.present().count()
        kept = request.session.get(_WAY_BACK, {}).get(str(live.id))
        way_back = WayBack(*kept) if kept else None
        return RoundSummary(live.classroom, Summary(live), students, way_back).render(request)
    if (hand := live.hand) is None:
        return _lobby(request, live)
    if live.phase == Phase.REVEALED:
        return HttpResponse(status=204) if request.htmx else _reveal(request, live, hand)
    answered, students = hand.answers.counted().count(), live.players.present().count()
    invitation = _invitation(request, live)
    return RoomQuestion(live, invitation, hand, _looks(request), answered, students).render(request)


@require_safe
@never_cache
def revealed_hand(request: Request, live_id: UUID, number: int) -> HttpResponse:
    """The present hand once it is revealed, or any hand after the end."""
    live = _taught(request, live_id)
    hand = get_object_or_404(live.hands.exclude(revealed_at=None), position=number)
    if live.phase != Phase.ENDED and number != live.position:
        return redirect("live_screen", live.id)
    return _reveal(request, live, hand)


@never_cache
def door(request: Request, live_id: UUID) -> HttpResponse:
    live = _taught(request, live_id)
    if request.htmx and request.method == "POST":  # the timer, as it is chosen
        _take_timer(request, live)
        return HttpResponse(status=204)
    if news := _news(request, live):
        return news
    if live.phase == Phase.ENDED:
        return redirect("live_screen", live.id)
    if request.method != "POST":
        return _lobby(request, live)
    if "open" in request.POST or "close" in request.POST:
        flow.set_door(live, is_open="open" in request.POST)
    _take_timer(request, live)
    return redirect("live_door", live.id)


@require_POST
def remove(request: Request, live_id: UUID, player_id: UUID) -> HttpResponse:
    live = _taught(request, live_id)
    flow.remove(get_object_or_404(live.players, id=player_id), is_undone="undo" in request.POST)
    return redirect("live_door", live.id)


@require_POST
def advance(request: Request, live_id: UUID) -> HttpResponse:
    live = _taught(request, live_id)
    if live.phase == Phase.LOBBY:
        _take_timer(request, live)
    flow.advance(live, _seen(request.POST.get("seen", "")))
    return redirect("live_screen", live.id)


@require_POST
def another(request: Request, live_id: UUID) -> HttpResponse:
    live = _taught(request, live_id)
    flow.another_like_this(live, _seen(request.POST.get("seen", "")))
    return redirect("live_screen", live.id)


@require_POST
def end(request: Request, live_id: UUID) -> HttpResponse:
    flow.end(_taught(request, live_id))
    return redirect("live_screen", live_id)


@require_POST
def homework(request: Request, live_id: UUID) -> HttpResponse:
    live = _taught(request, live_id)
    try:
        if live.phase == Phase.ENDED:
            Summary(live).set_homework()
    except ImpossibleOrderError as error:
        messages.error(request, str(IMPOSSIBLE_ORDERS[error.reason]))
    return redirect("live_screen", live.id)


@require_safe
def qr_code(request: Request, live_id: UUID) -> HttpResponse:
    return codes.qr_response(_invitation(request, _taught(request, live_id)).link)


def _taught(request: Request, live_id: UUID) -> LiveRound:
    taught = LiveRound.objects.filter(classroom__teachers=access.teacher(request))
    live = get_object_or_404(taught.select_related("classroom"), id=live_id)
    access.guard_archive(request, live.classroom)
    timezone.activate(live.classroom.zone)
    flow.keep_time(live)
    return live


def _take_timer(request: Request, live: LiveRound) -> None:
    if "timer" in request.POST and (form := TimerForm(request.POST)).is_valid():
        flow.set_timer(live, form.cleaned_data["timer"])


def _seen(version: str) -> int:
    """The version that a page says it has seen. One that cannot be read is older than any."""
    try:
        return int(version)
    except ValueError:
        return -1


def _news(request: Request, live: LiveRound) -> HttpResponse | None:
    """The reply to a poll, unless only a part of its page has changed."""
    if not request.htmx:
        return None
    seen = _seen(request.GET.get("seen", ""))
    if seen < live.phase_version:
        return HttpResponseClientRedirect(reverse("live_screen", args=[live.id]))
    return HttpResponse(status=204) if seen == live.version else None


def _invitation(request: Request, live: LiveRound) -> codes.Invitation:
    link = public_address(request, live.get_absolute_url())
    return codes.Invitation(live.code, link, public_address(request, reverse("join_by_code")))


def _looks(request: Request) -> Looks:
    return request.visitor.preferences.looks


def _lobby(request: Request, live: LiveRound) -> HttpResponse:
    players, invitation = list(live.players.all()), _invitation(request, live)
    return Lobby(live, invitation, players, "removed" in request.GET).render(request)


def _reveal(request: Request, live: LiveRound, hand: LiveHand) -> HttpResponse:
    return Reveal(
        live,
        _invitation(request, live),
        HandResult(hand, flow.attempts_at(hand)),
        _looks(request),
        Slides(hand.question.slides, request.GET.get("step", "")),
        wanted_mistake=request.GET.get("mistake", ""),
    ).render(request)
