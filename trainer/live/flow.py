"""All that changes a live round. Each change locks the round, and a repeated one does nothing.

Every function leaves the `live` that it was given up to date.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from uuid import UUID, uuid4

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from trainer.accounts.models import User
from trainer.classes.models import MOST_STUDENTS, Classroom
from trainer.classes.people.names import folded, told_apart
from trainer.live import dealing
from trainer.live.models import LiveAnswer, LiveHand, LiveRound, Phase, Player, new_code, next_lapse
from trainer.rounds.models import Attempt, Round
from trainer.rounds.origins import LIVE
from trainer.rounds.playing import Answered, answer_first
from trainer.rounds.recording import writing_history
from trainer.teaching.questions.base import Answer, Typed
from trainer.teaching.sources.base import Source
from trainer.teaching.sources.drill import Drill
from trainer.teaching.storing import storage


def start(
    classroom: Classroom,
    source: Source | None = None,
    *,
    timer_seconds: int | None = None,
    key: UUID | None = None,
) -> LiveRound:
    """Starts a round. Without a source, it asks whole hands. One `key` starts one round.

    Raises `ImpossibleOrderError` for a source that cannot be dealt.
    """
    source = source or Drill(rules=classroom.rules)
    source.check()
    while LiveRound.objects.filter(code=(code := new_code())).exists():
        continue
    settings = {"code": code, "source": source, "timer_seconds": timer_seconds}
    return classroom.live_rounds.get_or_create(id=key or uuid4(), defaults=settings)[0]


def advance(live: LiveRound, seen_version: int) -> None:
    """Moves on: to the first hand, its reveal, the next hand, or the end if no hand is left.

    It does nothing if the round has moved on since that version. Joins and answers are no moves.
    """
    if live.phase == Phase.ENDED or not live.phase_version <= seen_version <= live.version:
        return
    if live.phase == Phase.ASKING:
        _close(live, Phase.REVEALED)
    elif live.has_next_hand:
        _ask(live, dealing.next_hand(live))
    else:
        _close(live, Phase.ENDED)


def another_like_this(live: LiveRound, seen_version: int | None = None) -> None:
    """Asks, after a reveal, another hand that needs the same skill."""
    is_stale = seen_version is not None and seen_version < live.phase_version
    if live.phase == Phase.REVEALED and not is_stale and (hand := live.hand):
        _ask(live, dealing.hand_like(hand))


def end(live: LiveRound) -> None:
    """Ends the round, revealing any hand that is being asked."""
    with _locked(live):
        if live.phase != Phase.ENDED:
            _close(live, Phase.ENDED)


def keep_time(live: LiveRound) -> None:
    """Makes the move that the clock has made due. Call it before showing a round."""
    if live.phase != Phase.ENDED and live.lapses_at <= timezone.now():
        _close(live, Phase.ENDED)
    elif live.seconds_left == 0:
        _close(live, Phase.REVEALED)


def set_timer(live: LiveRound, seconds: int | None) -> None:
    """Sets the timer for every hand to come, and from this moment for one that is being asked."""
    with _locked(live):
        keep_time(live)
        if seconds != live.timer_seconds:
            live.timer_seconds = seconds
            live.closes_at = _closing(live) if live.phase == Phase.ASKING else None
            _save(live, "timer_seconds", "closes_at")


def set_door(live: LiveRound, *, is_open: bool) -> None:
    with _locked(live):
        live.is_open = is_open
        _save(live, "is_open")


def remove(player: Player, *, is_undone: bool = False) -> None:
    """Removes a player, or undoes it. Their answers leave the room's figures but stay theirs."""
    with _locked(player.live):
        player.is_removed = not is_undone
        player.save(update_fields=["is_removed"])
        _save(player.live)


def attempts_at(hand: LiveHand) -> list[Attempt]:
    """The attempts of the players still in the round. There are none until the hand is revealed."""
    return list(hand.answers.counted().attempts())


def check_door(live: LiveRound, name: str = "") -> None:
    """Raises `ValidationError` if a newcomer cannot come in, or not under this name."""
    if live.phase == Phase.ENDED:
        raise ValidationError(gettext("This live round has ended."))
    if not live.is_open or live.classroom.is_archived:
        raise ValidationError(
            gettext("This live round is not taking new students. Ask your teacher to open it.")
        )
    if live.players.present().count() >= MOST_STUDENTS:
        message = gettext("This live round is full: it holds at most %(most)s students.")
        raise ValidationError(message % {"most": MOST_STUDENTS})
    removed = live.players.filter(is_removed=True).values_list("name", flat=True)
    if name and folded(name) in map(folded, removed):
        raise ValidationError(gettext("Your teacher has removed this name from the live round."))


def free_name(live: LiveRound, name: str) -> str:
    """What someone from outside the class would go by. Members' names are kept for them."""
    players = live.players.values_list("name", flat=True)
    members = live.classroom.members.values_list("name", flat=True)
    return told_apart([name], [*players, *members])[0]


def join(live: LiveRound, learner: User, name: str = "") -> Player:
    """Adds a player, under their name in the class if they have one. Raises as `check_door`."""
    with _locked(live):
        if player := live.players.filter(learner=learner).first():
            return player
        seat = live.classroom.members.filter(student=learner).first()
        check_door(live, "" if seat else name)
        if seat:
            [name] = told_apart([seat.name], live.players.values_list("name", flat=True))
        else:
            name = free_name(live, name)
        _save(live)
        return live.players.create(learner=learner, name=name)


def pass_on(player: Player, taker: User, *, shares_removal: bool) -> None:
    """Gives a player's place and answers to `taker`, whose own answers stand if both played."""
    live = player.live
    with _locked(live):
        if kept := live.players.filter(learner=taker).first():
            player.answers.exclude(hand__in=kept.answers.values("hand")).update(player=kept)
            kept.is_removed |= player.is_removed and shares_removal
            player.delete()
        else:
            kept, player.learner = player, taker
        if seat := live.classroom.members.filter(student=taker).first():
            others = live.players.exclude(pk=kept.pk).values_list("name", flat=True)
            [kept.name] = told_apart([seat.name], others)
        kept.save()
        _save(live)


def answer(player: Player, hand: LiveHand, typed: Typed, given: Answer | None) -> Answered | None:
    """Records the player's one answer, unless it is there already. None if it comes too late.

    Each answer is a round of its own, whose marks are held until the hand is revealed.
    """
    live = player.live
    with writing_history(player.learner_id) as history, _locked(live):
        if earlier := hand.answers.filter(player=player).first():
            return Answered.already(earlier.attempt, typed)
        keep_time(live)
        if (live.phase, live.position) != (Phase.ASKING, hand.position) or player.is_removed:
            return None
        shown_at = max(hand.asked_at, player.joined_at)
        round_ = Round.beginning(LIVE, hand.source, started_at=shown_at, reveal_at=live.lapses_at)
        round_.learner_id = player.learner_id
        round_.save(force_insert=True)
        attempt = answer_first(history, round_, hand.question, typed, given)
        LiveAnswer.objects.create(attempt=attempt, hand=hand, player=player)
        _save(live)
        return Answered(attempt)


def _release_marks(live: LiveRound) -> None:
    """Releases the held marks. Each learner's summary takes them in later, so a reveal is quick."""
    now, held = timezone.now(), live.hands.filter(revealed_at=None)
    attempts = LiveAnswer.objects.filter(hand__in=held).values("attempt__question__round")
    Round.objects.filter(pk__in=attempts, reveal_at__gt=now).update(reveal_at=now)
    held.update(revealed_at=now)


def _ask(live: LiveRound, deal: dealing.Deal) -> None:
    """Asks a hand that was dealt without the lock. Of two taps at once, the first stands."""
    before = live.phase_version
    with _locked(live):
        if live.phase_version != before:
            return
        live.position += 1
        live.dealt += not deal.is_extra
        live.hands.create(
            position=live.position,
            source=deal.source,
            kind=deal.question.kind,
            data=storage.dump(deal.question),
        )
        _enter(live, Phase.ASKING, _closing(live))


def _close(live: LiveRound, phase: Phase) -> None:
    before = live.phase_version
    with _locked(live):
        if live.phase_version == before:
            _release_marks(live)
            _enter(live, phase, None)


def _enter(live: LiveRound, phase: Phase, closes_at: datetime | None) -> None:
    live.phase, live.closes_at, live.lapses_at = phase, closes_at, next_lapse()
    live.phase_version = live.version + 1
    _save(live, "phase", "closes_at", "lapses_at", "phase_version", "position", "dealt")


def _closing(live: LiveRound) -> datetime | None:
    return timezone.now() + timedelta(seconds=live.timer_seconds) if live.timer_seconds else None


@contextmanager
def _locked(live: LiveRound) -> Iterator[None]:
    with transaction.atomic():
        live.refresh_from_db(from_queryset=LiveRound.objects.select_for_update(no_key=True))
        yield


def _save(live: LiveRound, *fields: str) -> None:
    live.version += 1
    live.save(update_fields=["version", *fields])
