"""Adding a checked file to what a learner has, a line to a transaction.

A thing is known again by when it happened, among the learner's own rows only. So loading a file
again adds nothing, and finishes whatever a crash left undone.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from trainer.accounts.models import User
from trainer.accounts.visitors import merged_notes
from trainer.evenings.models import Evening
from trainer.exams.models import Sitting
from trainer.games.keeping import unused_code
from trainer.games.models import Game, PlayedHand
from trainer.hands.saving import absorb
from trainer.privacy import rows
from trainer.privacy.file import Record
from trainer.rounds.models import Attempt, Round, StoredQuestion
from trainer.rounds.origins import LIVE, LOADED
from trainer.rounds.recording import history_of, lock_learners, outdate_histories
from trainer.web.long_writes import giving_way

_Identity = tuple[datetime, int, str]


def merge(learner: User, lines: Iterable[str]) -> Counter[str]:
    """Stores what is new, and counts it by the type of its record. Rounds count their answers."""
    added: Counter[str] = Counter()
    for record in giving_way(map(json.loads, lines)):
        if store := _STORES.get(record["type"]):
            with transaction.atomic():
                lock_learners([learner.pk])
                added[record["type"]] += store(learner, record)
    history_of(learner)  # rebuilt now, while they expect to wait
    return added


def _settings(learner: User, record: Record) -> int:
    """Their own settings stand, unless they have answered nothing here."""
    own = User.objects.values_list("notes", flat=True).get(pk=learner.pk)
    both = (own, record["notes"]) if learner.attempts.exists() else (record["notes"], own)
    notes = merged_notes(*both)
    finished = learner.finished_steps.values_list("keys", flat=True)
    steps = set(record["finished_steps"]).difference(*finished)
    if notes == own and not steps:
        return 0
    User.objects.filter(pk=learner.pk).update(notes=notes)
    learner.notes = notes
    if steps:
        learner.finished_steps.create(keys=sorted(steps))
    outdate_histories([learner.pk])
    return 1


def _paper(learner: User, record: Record) -> int:
    paper = rows.paper_row(record)
    if learner.papers.filter(created_at=paper.created_at, format=paper.format).exists():
        return 0
    paper.owner = learner
    paper.save(force_insert=True)
    return 1


def _round(learner: User, record: Record) -> int:
    given = rows.round_rows(record)
    round_, attempts = given.round, given.attempts
    # Held answers are among these, so that a file from before the hold does not bring them back.
    same_time = learner.attempts.filter(answered_at__in=[each.answered_at for each in attempts])
    known = {_identity(each): each.question for each in same_time.select_related("question")}
    new = [each for each in attempts if _identity(each) not in known]
    twin = _twin(learner, given, {stored.round_id for stored in known.values()})
    if twin is None and len(new) == len(attempts):
        _begin(learner, given)
    elif twin and round_.is_endless:
        _add(twin, new)
    elif twin and _carries_on(given, twin, known):
        if not (new or round_.finished_at):
            return 0
        _catch_up(twin, given, new)
    elif new:
        _set_apart(learner, given, new)
    else:
        return 0
    if new or not round_.is_endless:
        outdate_histories([learner.pk])
    return len(new)


def _identity(attempt: Attempt) -> _Identity:
    asked = json.dumps([attempt.question.data, attempt.typed], sort_keys=True)
    return attempt.answered_at, attempt.number, asked


def _twin(learner: User, given: rows.RoundRows, holding: set[UUID]) -> Round | None:
    """The learner's own copy of the round. `holding` are the rounds that have its answers."""
    round_ = given.round
    alike = learner.rounds.of(round_.origin).filter(started_at=round_.started_at)
    if round_.is_endless:
        return alike.filter(source=round_.source, onward=round_.onward).first()
    if not given.attempts:
        return alike.first()
    unanswered = alike.exclude(questions__attempts__isnull=False)
    return alike.filter(id__in=holding).first() or unanswered.first()


def _carries_on(given: rows.RoundRows, twin: Round, known: dict[_Identity, StoredQuestion]) -> bool:
    """Whether the file's round is the twin taken further. A class's round never takes answers."""
    if twin.finished_at or not twin.is_revealed or hasattr(twin, "work") or twin.origin is LIVE:
        return False
    own = Attempt.objects.filter(question__round=twin).count()
    places = [
        (stored.round_id, stored.position) == (twin.id, each.question.position)
        for each in given.attempts
        if (stored := known.get(_identity(each)))
    ]
    return all(places) and len(places) == own


def _begin(learner: User, given: rows.RoundRows) -> None:
    round_ = given.round
    round_.learner = learner
    round_.save(force_insert=True)
    StoredQuestion.objects.bulk_create(stored for stored, _tries in given.asked)
    _store(round_, given.attempts)
    paper = (
        round_.is_paper and given.paper and learner.papers.filter(created_at=given.paper).first()
    )
    if paper:
        Sitting.objects.create(round=round_, paper=paper)


def _catch_up(twin: Round, given: rows.RoundRows, new: Sequence[Attempt]) -> None:
    twin.questions.filter(attempts=None).delete()
    kept = {stored.position: stored for stored in twin.questions.defer("data")}
    later = [stored for stored, _tries in given.asked if stored.position not in kept]
    for stored in later:
        stored.round = twin
    StoredQuestion.objects.bulk_create(later)
    for attempt in new:
        attempt.question = kept.get(attempt.question.position, attempt.question)
    _store(twin, new)
    Round.objects.filter(pk=twin.pk).update(
        source=given.round.source, **rows.record_of(given.round)
    )


def _set_apart(learner: User, given: rows.RoundRows, new: Sequence[Attempt]) -> None:
    """Keeps answers as private practice, if their round went another way here or is a class's."""
    when = {"started_at": given.round.started_at, "learner": learner}
    apart = Round.beginning(LOADED, given.round.source, None, **when)
    apart.length = None
    apart.save(force_insert=True)
    _add(apart, new)


def _add(endless: Round, new: Sequence[Attempt]) -> None:
    for attempt in new:
        asked = attempt.question
        attempt.question = StoredQuestion(round=endless, kind=asked.kind, data=asked.data)
    StoredQuestion.objects.bulk_create(attempt.question for attempt in new)
    _store(endless, new)


def _store(round_: Round, attempts: Sequence[Attempt]) -> None:
    for attempt in attempts:
        attempt.learner_id = round_.learner_id
    Attempt.objects.bulk_create(attempts)


def _hand(learner: User, record: Record) -> int:
    hand = rows.hand_row(record)
    if (kept := learner.saved_hands.filter(key=hand.key).first()) is None:
        hand.learner = learner
        hand.save(force_insert=True)
        return 1
    before = kept.note, kept.missed_at
    absorb(kept, hand)
    if (kept.note, kept.missed_at) == before or len(kept.note) > rows.LONGEST_TEXT:
        return 0
    kept.save(update_fields=["note", "missed_at"])
    return 1


def _game(learner: User, record: Record) -> int:
    """A later version of a game replaces their own. One that others share is left, and copied."""
    game = rows.game_row(record)
    twins = list(learner.games.filter(started_at=game.started_at).select_for_update(no_key=True))
    if any(twin.changed_at >= game.changed_at for twin in twins):
        return 0
    game.owner = learner
    if twin := next((each for each in twins if _is_theirs_alone(each, learner)), None):
        game.id, game.code, game.version = twin.id, twin.code, twin.version + 1
        game.save(force_update=True)
        twin.entries.filter(withdrawn_at=None).update(withdrawn_at=timezone.now())
    else:
        game.code = unused_code()
        game.save(force_insert=True)
        game.keepers.add(learner)
    for hand in game.hands:
        hand.game = game
    PlayedHand.objects.bulk_create(game.hands)
    return 1


def _is_theirs_alone(game: Game, learner: User) -> bool:
    is_shared = game.keepers.count() > 1 or Evening.objects.filter(games=game).exists()
    return game.owner_id == learner.pk and not is_shared


_STORES: dict[str, Callable[[User, Record], int]] = {
    "settings": _settings,
    "paper": _paper,
    "round": _round,
    "hand": _hand,
    "game": _game,
}
