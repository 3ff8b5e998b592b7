"""Gathering the records of a learner's file. It shows nothing that the pages still hide."""

import json
from collections.abc import Iterator
from itertools import islice

from django.db.models import Q

from trainer.accounts.models import User
from trainer.exams.models import Paper
from trainer.exams.papers import paper_of
from trainer.live.models import Player
from trainer.privacy.file import Record
from trainer.privacy.rows import NOTE_NAMES, record_of
from trainer.rounds.fields import Questions
from trainer.rounds.models import Attempt, Round, StoredQuestion
from trainer.rounds.origins import HOMEWORK
from trainer.teaching.questions.base import Marks
from trainer.teaching.sources import stored as stored_sources
from trainer.teaching.sources.hands import PickedHands
from trainer.teaching.storing import stored_marks

# Endless practice takes several lines, each of which is loaded in one short transaction.
_QUESTIONS_A_LINE = 100


def records_of(learner: User) -> Iterator[Record]:
    yield {"type": "about", **_about(learner)}
    notes = {name: note for name, note in learner.notes.items() if NOTE_NAMES.fullmatch(name)}
    steps = sorted(set().union(*learner.finished_steps.values_list("keys", flat=True)))
    yield {"type": "settings", "notes": notes, "finished_steps": steps}
    for paper in _papers(learner):
        questions = Questions.of(paper.questions).records
        yield {"type": "paper", **record_of(paper), "questions": questions}
    rounds = learner.rounds.select_related("sitting__paper").defer("sitting__paper__questions")
    for round_ in rounds.order_by("started_at"):
        yield from _round(round_) if round_.is_revealed else [_held(round_)]
    for hand in learner.saved_hands.order_by("saved_at"):
        yield {"type": "hand", **record_of(hand)}
    for game in learner.games.order_by("started_at"):
        yield {"type": "game", **record_of(game), "hands": list(map(record_of, game.hands))}


def _about(learner: User) -> Record:
    """Who they are on this site. It is for them to read, and is never loaded."""
    seats = learner.memberships.filter(classroom__is_deleted=False)
    own = ("name", "family_name", "school_id", "email", "joined_at")
    allowed = ("due_at", "extra_minutes", "is_excused", "fresh_tries")
    given = learner.allowances.filter(assignment__classroom__is_deleted=False)
    return {
        "username": "" if learner.is_guest else learner.username,
        **{
            name: getattr(learner, name)
            for name in ("first_name", "last_name", "email", "date_joined", "last_login")
        },
        "classes": list(seats.values("classroom__name", *own)),
        "classes_taught": list(learner.classes_taught.values_list("name", flat=True)),
        "allowances": list(given.values("assignment__title", *allowed)),
        "live_rounds": list(Player.objects.filter(learner=learner).values("name", "joined_at")),
    }


def _papers(learner: User) -> Iterator[Paper]:
    """Their papers, but none that is being sat for the first time: its copy would have a key."""
    marked = Round.objects.filter(learner=learner, is_revealed=True)
    is_open = Q(sittings=None) | Q(sittings__round__in=marked)
    shown = learner.papers.filter(is_open).values("id")
    return Paper.objects.filter(id__in=shown).order_by("created_at").iterator(20)


def _held(round_: Round) -> Record:
    """What was typed in a round whose marks are held. With its questions, it could be marked."""
    typed = [
        [each.typed for each in stored.attempts.all()] or [stored.drafted]
        for stored in _questions(round_)
    ]
    return {"type": "held", "title": round_.title, "started_at": round_.started_at, "typed": typed}


def _round(round_: Round) -> Iterator[Record]:
    paper, source = paper_of(round_), round_.source
    # Homework shows its questions one at a time, and so does the file.
    hides_the_rest = round_.origin is HOMEWORK and not round_.finished_at
    if hides_the_rest and isinstance(source, PickedHands):
        source = source.endless
    head = {"type": "round", **record_of(round_), "paper": paper and paper.created_at}
    head["source"] = json.loads(stored_sources.dump(source))
    questions = (
        {**record_of(stored), "answers": list(map(_answer, tries))}
        for stored in _questions(round_)
        if (tries := sorted(stored.attempts.all(), key=lambda each: each.number))
        or not hides_the_rest
    )
    while some := list(islice(questions, _QUESTIONS_A_LINE if round_.is_endless else None)):
        yield head | {"questions": some}


def _questions(round_: Round) -> Iterator[StoredQuestion]:
    order = "attempts__answered_at" if round_.is_endless else "position"
    listed = round_.questions.prefetch_related("attempts").order_by(order)
    return listed.iterator(5 * _QUESTIONS_A_LINE)


def _answer(attempt: Attempt) -> Record:
    """An attempt. While another try is open it has only its hints, as marks hold the answer."""
    if attempt.may_retry:
        bare = Marks(right=False, hints=attempt.marks.hints)
        return record_of(attempt) | {"marks_data": stored_marks.dump(bare)}
    return record_of(attempt)
