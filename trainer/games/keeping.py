"""All that changes a game. Each change locks it, and a repeated one does nothing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from scoring import InvalidError, Rules
from scoring.parsing.game_record import replay
from trainer.accounts.models import User
from trainer.games.models import MOST_ENTRIES, MOST_GAMES, MOST_PHONES, Game, PlayedHand
from trainer.live.models import new_code
from trainer.teaching.storing import stored_rules
from trainer.web.once import repeatable_id
from trainer.words.refusals import refusal_message

# No hand is played this quickly, so the same one from another phone is probably a repeat.
_QUICKEST_HAND = timedelta(minutes=1)


class Submission(NamedTuple):
    """A hand as it was sent, to be the game's hand of that `number`, from 1.

    `riichi_seen` are the players whom its sender knew to be in riichi before. `replaces` is the id
    of the hand that it corrects. With `is_next`, it goes last whatever its number.
    """

    id: UUID
    number: int
    record: dict[str, Any]
    riichi_seen: Sequence[int] = ()
    tiles: str = ""
    replaces: UUID | None = None
    is_next: bool = False


class ClashError(Exception):
    """The game has moved since the hand was typed. `rival` is the hand in its place, if any."""

    def __init__(self, rival: PlayedHand | None) -> None:
        self.rival = rival


def start(owner: User, key: UUID, rules: Rules, names: Sequence[str]) -> Game:
    """Starts a game, or finds the one with this key. Raises `ValidationError` at the limit."""
    if begun := Game.objects.filter(id=key).first():
        return begun
    if owner.games_started.count() >= MOST_GAMES:
        words = gettext("You have %(most)s games, which is the limit. Delete one first.")
        raise ValidationError(words % {"most": MOST_GAMES})
    code = unused_code()
    new = {"owner": owner, "code": code, "rules_data": stored_rules.dump(rules), "names": names}
    with transaction.atomic():
        game, _is_new = Game.objects.get_or_create(id=key, defaults=new)
        game.keepers.add(owner)
    return game


def unused_code() -> str:
    while Game.objects.filter(code=(code := new_code())).exists():
        continue
    return code


def play_again(game: Game, owner: User) -> Game:
    """The next game of the same players and rules, on the same phones."""
    with _locked(game):
        if game.next_game is None:
            key = repeatable_id(game.version, within=game.id)
            game.next_game = start(owner, key, game.rules, game.names)
            game.next_game.keepers.add(*game.keepers.all())
            _save(game)
        return game.next_game


def join(game: Game, keeper: User) -> None:
    """Lets another phone keep the score. Raises `ValidationError` at the limit."""
    with _locked(game):
        if game.keepers.exclude(pk=keeper.pk).count() >= MOST_PHONES:
            words = gettext("This game already has %(most)s phones, which is the limit.")
            raise ValidationError(words % {"most": MOST_PHONES})
        game.keepers.add(keeper)


def declare(game: Game, number: int, player: int, *, is_riichi: bool) -> None:
    """Notes a riichi in the hand of that number, or takes it back, if that hand is under way."""
    with _locked(game):
        if number == len(game.hands) + 1 and not game.ended_at:
            others = set(game.riichi) - {player}
            game.riichi = sorted(others | {player} if is_riichi else others)
            _save(game)


def enter(game: Game, sent: Submission, keeper: User) -> None:
    """Stores a hand, unless the game has it. Raises as `placed` does."""
    with _locked(game):
        if hand := placed(game, sent, keeper):
            if hand.place > _last_place(game):
                game.riichi = []
            game.entries.filter(place=hand.place, withdrawn_at=None).update(
                withdrawn_at=timezone.now()
            )
            hand.save(force_insert=True)
            _save(game)


def placed(game: Game, sent: Submission, keeper: User) -> PlayedHand | None:
    """The row that would store a hand, or None if the game has that hand already.

    Raises `ClashError`, or `ValidationError` for a hand that cannot be.
    """
    hands, record = game.hands, sent.record
    if game.entries.filter(id=sent.id).exists():
        return None
    rival = _rival(hands, sent)
    if rival and rival.id != sent.replaces:
        if _is_same(rival.record, record):
            return None
        raise ClashError(rival)
    if not (rival or sent.is_next):
        if sent.replaces or sent.number > len(hands) + 1:
            raise ClashError(None)
        if hands and _was_just_entered(hands[-1], record, keeper):
            raise ClashError(hands[-1])
        record = _with_others_riichi(game, sent)
    _check(
        game, [record if hand is rival else hand.record for hand in hands] + [record] * (not rival)
    )
    tiles = sent.tiles or (
        rival.tiles if rival and rival.record.get("wins") == record.get("wins") else ""
    )
    place = rival.place if rival else _last_place(game) + 1
    return PlayedHand(
        id=sent.id, game=game, place=place, record=record, tiles=tiles, entered_by=keeper
    )


def undo(game: Game, hand_id: UUID) -> None:
    """Takes a hand out, and the later ones follow. Undoing the last puts its riichi back."""
    with _locked(game):
        for hand in (hand for hand in game.hands if hand.id == hand_id and not game.ended_at):
            if hand is game.hands[-1]:
                game.riichi, game.is_playing_on = hand.record.get("riichi", []), False
            game.entries.filter(id=hand_id).update(withdrawn_at=timezone.now())
            _save(game)


def end(game: Game) -> None:
    with _locked(game):
        game.ended_at, game.riichi = game.ended_at or timezone.now(), []
        _save(game)


def play_on(game: Game) -> None:
    """Carries on with a game that the rules or the players have ended."""
    with _locked(game):
        game.ended_at, game.is_playing_on = None, game.states[-1].is_over
        _save(game)


def adopt_games(guest: User, account: User, **kwargs: Any) -> None:
    guest.games_started.update(owner=account)
    account.games.add(*guest.games.all())
    PlayedHand.objects.filter(entered_by=guest).update(entered_by=account)


def _rival(hands: list[PlayedHand], sent: Submission) -> PlayedHand | None:
    """The hand that stands where this one would."""
    if sent.is_next:
        return None
    corrected = next((hand for hand in hands if hand.id == sent.replaces), None)
    return corrected or next(iter(hands[sent.number - 1 :]), None)


def _is_same(stored: dict[str, Any], sent: dict[str, Any]) -> bool:
    """Whether a stored hand says all that a sent one does. Its sender may have missed a riichi."""
    has_riichi = {*sent.get("riichi", ())} <= {*stored.get("riichi", ())}
    return has_riichi and stored | {"riichi": []} == sent | {"riichi": []}


def _was_just_entered(last: PlayedHand, record: dict[str, Any], keeper: User) -> bool:
    is_recent = timezone.now() - last.entered_at < _QUICKEST_HAND
    return is_recent and last.entered_by_id != keeper.pk and _is_same(last.record, record)


def _with_others_riichi(game: Game, sent: Submission) -> dict[str, Any]:
    """The hand with what other phones declared or took back while it was being typed."""
    seen, now = set(sent.riichi_seen), set(game.riichi)
    riichi = sorted({*sent.record.get("riichi", ())} - (seen - now) | (now - seen))
    rest = {name: value for name, value in sent.record.items() if name != "riichi"}
    return {"riichi": riichi, **rest} if riichi else rest


def _check(game: Game, records: list[dict[str, Any]]) -> None:
    if game.ended_at:
        raise ValidationError(gettext("This game has ended. Go back to it to change a hand."))
    if game.entries.count() >= MOST_ENTRIES:
        raise ValidationError(gettext("This game has been changed too often. Start a new one."))
    try:
        replay({"hands": records}, game.rules)
    except InvalidError as error:
        error.details.pop("hand", None)
        raise ValidationError(refusal_message(error)) from None


def _last_place(game: Game) -> int:
    return game.hands[-1].place if game.hands else 0


@contextmanager
def _locked(game: Game) -> Iterator[None]:
    with transaction.atomic():
        game.refresh_from_db(from_queryset=Game.objects.select_for_update(no_key=True))
        yield


def _save(game: Game) -> None:
    game.version, game.changed_at = game.version + 1, timezone.now()
    game.save()
    game.refresh_from_db()
