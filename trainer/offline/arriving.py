"""Answers that arrive from a pack. Each is marked again here, and that mark is the record."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any, Self
from uuid import UUID

from django.core.exceptions import BadRequest
from django.http import JsonResponse
from django.utils import timezone
from django.views.decorators.http import require_POST

from trainer.accounts.models import User
from trainer.accounts.visitors import TIME_ZONES, Request
from trainer.asking.asking import kept_text
from trainer.offline.models import Pack
from trainer.offline.owners import as_id
from trainer.rounds.models import Attempt, Round, StoredQuestion
from trainer.rounds.origins import PACK
from trainer.rounds.playing import finish, round_of
from trainer.rounds.recording import append_marked, marked, outdate_histories, writing_history
from trainer.rounds.tickets import Ticket
from trainer.teaching.history import History
from trainer.teaching.questions.base import NO_YAKU, Typed
from trainer.web.addresses import url
from trainer.web.once import repeatable_id

# One request is one transaction, which others wait for.
MOST_ANSWERS = 20
_LONGEST = timedelta(days=1)
# How far the device's idea of the server's clock may be off, on a slow network.
_SLACK = timedelta(minutes=1)
_TICK = timedelta(milliseconds=1)


@dataclass(frozen=True)
class PackAnswer:
    """An answer as a device gave it. `part` names a step's round, which ends if it `is_last`."""

    ticket: Ticket
    typed: Typed
    gave_up: bool
    hints: int
    spent: timedelta
    at: datetime
    zone: str | None
    part: str
    is_last: bool

    @classmethod
    def read(cls, sent: dict[str, Any], pack: Pack, lead: float) -> Self:
        """Reads an entry of the outbox. The device's clock is now `lead` milliseconds behind."""
        ticket = Ticket.read(sent["ticket"])
        if ticket is None or ticket.holder != pack.id.hex:
            raise ValueError("This is no ticket of this pack")
        question = ticket.question
        names = [box.name for box in question.boxes]
        names += [NO_YAKU] if question.offers_no_yaku and NO_YAKU in sent["typed"] else []
        return cls(
            ticket,
            {name: kept_text(sent["typed"].get(name, "")) for name in names},
            gave_up=bool(sent["gaveUp"]),
            hints=min(max(int(sent["hints"]), 0), len(question.hints)),
            spent=min(max(int(sent["millis"]), 0), _LONGEST // _TICK) * _TICK,
            at=_true_time(sent["at"], (sent["lead"], lead), ticket.shown_at),
            zone=sent["zone"] if sent["zone"] in TIME_ZONES else None,
            part=str(sent["part"]),
            is_last=bool(sent["isLast"]),
        )


@require_POST
def answers(request: Request) -> JsonResponse:
    """Records a device's answers for their pack's learner, whoever is at that browser by now.

    The signed tickets are the proof. The reply says only which answers are `left` with the device.
    """
    try:
        entries = {entry["id"]: entry for entry in json.loads(request.POST["answers"])}
        lead = timezone.now().timestamp() * 1000 - int(request.POST["now"])
    except (KeyError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise BadRequest from error
    if len(entries) > MOST_ANSWERS:
        raise BadRequest
    packs = Pack.objects.filter(learner__is_active=True).select_related("learner")
    read, named = {}, as_id(request.POST.get("pack"))
    if pack := named and packs.filter(id=named).first():
        for key, entry in entries.items():
            with suppress(KeyError, TypeError, ValueError, AttributeError, OverflowError):
                read[key] = PackAnswer.read(entry, pack, lead)
        record(pack.learner, read.values())
    return JsonResponse({"left": [key for key in entries if key not in read]})


def record(learner: User, answers: Iterable[PackAnswer]) -> None:
    """Records those that are new, in the order given. One question has one attempt, the first."""
    is_late, before = False, datetime.min.replace(tzinfo=UTC)
    with writing_history(learner.pk) as history:
        for answer in answers:
            if StoredQuestion.objects.filter(id=answer.ticket.id).exists():
                continue
            before = max(answer.at, before + _TICK)
            is_late = is_late or learner.attempts.filter(answered_at__gt=before).exists()
            with timezone.override(answer.zone):
                _append(history, learner, replace(answer, at=before))
        if is_late:  # the model has taken later answers already, so it takes all again in order
            outdate_histories([learner.pk])


def _append(history: History, learner: User, answer: PackAnswer) -> None:
    ticket, day = answer.ticket, timezone.localdate(answer.at)
    question, shown_at = ticket.question, answer.at - answer.spent
    round_, position = _place_of(learner, answer)
    stored = StoredQuestion.holding(
        question, id=ticket.id, round=round_, position=position, shown_at=shown_at
    )
    stored.save(force_insert=True)
    given = None if answer.gave_up else question.read(answer.typed, as_on_paper=True)
    marks = marked(history, stored, given, hints=answer.hints, day=day)
    when = {"answered_at": answer.at, "day": day, "millis": answer.spent // _TICK}
    attempt = append_marked(history, stored, answer.typed, marks, **when)
    if position is not None and (answer.is_last or position + 1 == round_.length):
        finish(round_, attempt, history)


def _place_of(learner: User, answer: PackAnswer) -> tuple[Round, int | None]:
    """The round and position of an answer.

    If its step's round has gone on without the pack, the answer counts as practice of that step.
    """
    ticket = answer.ticket
    if ticket.origin is PACK:
        return round_of(learner, ticket), None
    key = repeatable_id(answer.part, within=UUID(ticket.holder))
    if (round_ := learner.rounds.filter(id=key).first()) is None:
        round_ = replace(ticket, shown_at=answer.at - answer.spent).round
        round_.id, round_.learner = key, learner
        round_.save(force_insert=True)
    position = round_.questions.count()
    if not round_.is_over and position == Attempt.objects.seen_in(round_).count():
        return round_, position
    practice = replace(ticket, origin=PACK, source=ticket.source.endless, onward=url("practice"))
    return round_of(learner, practice), None


def _true_time(by_device: float, leads: Iterable[float], dealt_at: datetime) -> datetime:
    """When an answer was given, by the server's clock.

    The device's may be wrong, and may have been changed. `leads` are its errors as known before
    the answer and now. If neither gives a possible time, the answer counts as given now.
    """
    now = timezone.now()
    earliest, latest = (dealt_at - _SLACK).timestamp(), (now + _SLACK).timestamp()
    times = ((by_device + lead) / 1000 for lead in leads)
    found = next((time for time in times if earliest <= time <= latest), latest)
    return min(max(datetime.fromtimestamp(found, UTC), dealt_at), now)
