"""The page of the pack, and what a device asks for to fill one."""

import hashlib
from dataclasses import dataclass
from random import Random
from uuid import uuid4

from django.http import Http404, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from trainer.accounts.visitors import Request
from trainer.offline import dealing, owners
from trainer.offline.editions import Edition
from trainer.offline.keys import pad_words
from trainer.offline.preparing import Preparer
from trainer.rounds.models import Attempt
from trainer.rounds.origins import PACK
from trainer.rounds.recording import history_of
from trainer.teaching.history import History
from trainer.teaching.path import steps_under
from trainer.teaching.sources.drill import Drill
from trainer.teaching.sources.path import StepRound
from trainer.web.addresses import url
from trainer.web.release import release
from trainer.web.screens import Screen
from trainer.words.packs import pack_words
from trainer.words.path import STEP_TITLES

_LATEST_SHOWN = 20
_COMPACT = {"separators": (",", ":"), "ensure_ascii": False}


@dataclass(frozen=True)
class PackScreen(Screen):
    template = "offline/pack.html"

    arrived: list[Attempt]
    ends_with_browser: bool
    hands: int = dealing.HANDS


@require_safe
def page(request: Request) -> HttpResponse:
    get_token(request)  # the script's requests need its cookie
    own = Attempt.objects.seen_by(request.visitor.learner)
    arrived = list(own.filter(question__round__origin_key=PACK.key)[:_LATEST_SHOWN])
    return PackScreen(arrived, owners.ends_with_browser(request)).render(request)


@require_POST
def contents(request: Request) -> JsonResponse:
    """Which of a device's packs is the visitor's, and what it should hold. `make` begins one."""
    visitor, pack = request.visitor, owners.own_pack(request)
    if pack is None and "make" in request.POST:
        pack = visitor.enrolled().packs.create()
    if pack is None:
        owners.lock_pack(request)
        return JsonResponse({"id": None})
    history, edition = history_of(visitor.learner), Edition.of(visitor)
    steps = [step.key for step in dealing.steps_ahead(visitor, history)]
    teaching = [url("step", key) for key in steps]
    copies = [(edition.address("offline_copy", page=page), [page]) for page in teaching]
    described = {
        "id": pack.id.hex,
        "now": timezone.now().timestamp() * 1000,
        "stamp": _stamp(edition, history),
        "hands": dealing.HANDS,
        "steps": steps,
        "words": pack_words(),
        "copies": [*copies, (edition.address("offline_notice"), [url("pack_play")])],
    }
    response = JsonResponse(described)
    owners.unlock(request, response, pack)
    return response


@require_POST
def part(request: Request) -> JsonResponse:
    """A few hands, or the round of a `step`, ready to be answered with no network."""
    visitor, pack, key = request.visitor, owners.own_pack(request), request.POST.get("step", "")
    rules, history = visitor.preferences.rules, history_of(visitor.learner)
    if pack is None or (key and all(step.key != key for step in steps_under(rules))):
        raise Http404
    if key:
        dealt = dealing.deal_step(pack, StepRound(rules=rules, step=key), history, Random())
    else:
        dealt = dealing.deal_hands(pack, Drill(rules=rules), history, Random())
    preparer = Preparer(visitor, history)
    step = key and {
        "key": key,
        "title": str(STEP_TITLES[key]),
        "teaching": url("step", key),
        "round": url("step_round", key),
        "enough": dealt.enough,
    }
    described = {
        "id": uuid4().hex,
        "step": step or None,
        "words": pad_words(),
        "questions": list(map(preparer.prepared, dealt.tickets)),
        "lines": list(preparer.lines),
    }
    return JsonResponse(described, json_dumps_params=_COMPACT)


def _stamp(edition: Edition, history: History) -> str:
    """What a pack was dealt for. When that changes, it is dealt anew."""
    learner = history.knowledge.start, history.answered // dealing.HANDS
    made_of = release(), edition.language, edition.preferences.to_data(), learner
    return hashlib.sha256(repr(made_of).encode()).hexdigest()[:12]
