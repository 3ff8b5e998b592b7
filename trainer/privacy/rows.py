"""The fields of each model that a file holds, and the unsaved rows that its records describe.

A file holds no id, so it can name no row. Every row that is made from it gets a new one.
"""

import json
import re
from datetime import date, datetime
from typing import Any, NamedTuple, TypeVar
from uuid import uuid4

from django.db import models

from trainer.exams.models import Paper
from trainer.games.models import Game, PlayedHand
from trainer.hands.models import SavedHand, key_of
from trainer.privacy.file import Record
from trainer.rounds.fields import Questions
from trainer.rounds.models import Attempt, Round, StoredQuestion
from trainer.teaching.sources import stored as stored_sources
from trainer.teaching.storing import storage

_Row = TypeVar("_Row", bound=models.Model)

FIELDS: dict[type[models.Model], tuple[str, ...]] = {
    Round: (
        *("origin_key", "given_title", "onward", "length", "most_misses", "tries"),
        *("counts_first_try", "help", "marks_at_once", "is_paper", "is_endless", "adapts"),
        *("started_at", "closes_at", "finished_at", "reveal_at"),
    ),
    StoredQuestion: ("kind", "data"),
    Attempt: ("number", "typed", "marks_data", "millis", "answered_at", "day"),
    Paper: ("format", "minutes", "created_at"),
    SavedHand: ("data", "note", "saved_at", "missed_at"),
    Game: (
        *("rules_data", "names", "riichi", "is_playing_on"),
        *("started_at", "changed_at", "ended_at"),
    ),
    PlayedHand: ("record", "tiles", "entered_at"),
}
# The notes that this release reads. Earlier ones left others.
NOTE_NAMES = re.compile(r"preferences|aim|start|exam_rules|example_\d\d?_[a-z]{4,5}_done")
LONGEST_TEXT = 8192
YEARS = range(1970, 2200)
_LARGEST_SMALL = 32767


class RoundRows(NamedTuple):
    """A round, its questions with the tries at each, and when the paper that it sat was made."""

    round: Round
    asked: list[tuple[StoredQuestion, list[Attempt]]]
    paper: datetime | None

    @property
    def attempts(self) -> list[Attempt]:
        return [attempt for _stored, tries in self.asked for attempt in tries]


def require(is_true: object) -> None:
    if not is_true:
        raise ValueError("a value that Tenbou would not have stored")


def record_of(row: models.Model) -> Record:
    return {name: getattr(row, name) for name in FIELDS[type(row)]}


def row_of(model: type[_Row], record: Record, **more: Any) -> _Row:
    """An unsaved row. Raises for a value that its column could not hold."""
    fields = {name: _value(model._meta.get_field(name), record[name]) for name in FIELDS[model]}
    return model(**fields, **more)


def round_rows(record: Record) -> RoundRows:
    round_ = row_of(Round, record, source=stored_sources.load(json.dumps(record["source"])))
    asked = []
    for position, given in enumerate(record["questions"]):
        place = None if round_.is_endless else position
        stored = row_of(StoredQuestion, given, round=round_, position=place)
        asked.append((stored, [_attempt(each, stored) for each in given["answers"]]))
    return RoundRows(round_, asked, None if record["paper"] is None else _moment(record["paper"]))


def paper_row(record: Record) -> Paper:
    return row_of(Paper, record, questions=Questions(record["questions"]))


def hand_row(record: Record) -> SavedHand:
    hand = row_of(SavedHand, record)
    hand.key, hand.data = key_of(hand.question), storage.dump(hand.question)
    return hand


def game_row(record: Record) -> Game:
    game = row_of(Game, record)
    game.hands = [
        row_of(PlayedHand, each, id=uuid4(), game=game, place=place)
        for place, each in enumerate(record["hands"], 1)
    ]
    return game


def _attempt(record: Record, stored: StoredQuestion) -> Attempt:
    attempt = row_of(Attempt, record, question=stored)
    attempt.is_right, attempt.was_shown = attempt.marks.right, attempt.marks.was_shown
    return attempt


def _value(field: Any, given: Any) -> Any:
    if given is None:
        require(field.null)
    elif isinstance(field, models.DateTimeField):
        return _moment(given)
    elif isinstance(field, models.DateField):
        require((day := date.fromisoformat(given)).year in YEARS)
        return day
    elif isinstance(field, models.BooleanField):
        require(type(given) is bool)
    elif isinstance(field, models.IntegerField):
        require(type(given) is int and given >= 0)
        require(given <= _LARGEST_SMALL or not isinstance(field, models.SmallIntegerField))
    elif not isinstance(field, models.JSONField):
        require(isinstance(given, str) and len(given) <= (field.max_length or LONGEST_TEXT))
    return given


def _moment(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    require(moment.tzinfo and moment.year in YEARS)
    return moment
