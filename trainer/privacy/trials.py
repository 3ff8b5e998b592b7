"""Trying out what a file holds on the pages that will show it. Each trial raises if one would.

The readers of stored questions trust their data, so only drawing a question proves it sound.
"""

from contextlib import suppress
from dataclasses import dataclass, fields
from random import Random
from types import UnionType
from typing import Any, cast, get_args, get_origin, get_type_hints

from django.template.loader import render_to_string

from scoring import Rules
from trainer.accounts.preferences import Preferences
from trainer.accounts.visitors import Visitor
from trainer.asking.asking import Asking
from trainer.asking.drill_form import practice_address
from trainer.asking.explaining import Explanation
from trainer.asking.screen import TurnScreen
from trainer.asking.sheets import PaperHead, Sheet
from trainer.exams.models import Paper
from trainer.games.models import Game
from trainer.games.table import GamePage
from trainer.privacy.file import as_line
from trainer.privacy.rows import LONGEST_TEXT, require
from trainer.rounds.models import Attempt, Round, StoredQuestion
from trainer.rounds.origins import EXAM
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.dealer.budget import budget
from trainer.teaching.questions.base import Question
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.sources import stored as stored_sources
from trainer.teaching.sources.drill import Drill
from trainer.teaching.storing import storage
from trainer.web.screens import Screen
from trainer.web.tiles import Looks
from trainer.words.drills import short_title


class _Onlooker:
    """All that the screen of a turn asks of its visitor."""

    preferences = Preferences()


@dataclass(frozen=True)
class AttemptRow(Screen):
    template = "privacy/trial.html"

    attempt: Attempt


def is_plain(question: Question) -> bool:
    """Whether it asks a whole hand and no more. The engine has checked all there is to that."""
    is_hand = isinstance(question, HandQuestion)
    return is_hand and question == HandQuestion.about(cast(HandQuestion, question).score)


def ask(stored: StoredQuestion) -> None:
    require(len(as_line(stored.data)) <= LONGEST_TEXT)
    question, rules = stored.question, storage.spelled_out(stored.data)["rules"]
    require(rules["base"] and Rules.from_value(rules) == question.rules)  # as the CSV reads them
    if not is_plain(question):
        asking = Asking(question, "", {}, rungs=len(question.hints))
        _draw(TurnScreen(cast(Visitor, _Onlooker), "", stored.round, asking=asking))


def explain(attempt: Attempt) -> None:
    if not is_plain(attempt.question.question):
        shown = Explanation(attempt, is_own=True, is_review=True)
        _draw(TurnScreen(cast(Visitor, _Onlooker), "", attempt.question.round, explanation=shown))
        _draw(AttemptRow(attempt))


def carry_on(round_: Round, questions: int) -> None:
    """Tries a round's source: its titles, and the dealing of any question that is still to come."""
    source = round_.source
    if isinstance(source, Drill):
        require(short_title(source) and practice_address(source))
    if not (round_.is_endless or round_.is_over or round_.length == questions):
        require(round_.length or source.length is None)
        with budget(), suppress(ImpossibleOrderError):  # for which every page has words
            source.question_at((round_.length or 1) - 1, Random(0))


def set_paper(paper: Paper) -> None:
    sitting = Round.beginning(EXAM, stored_sources.load(stored_sources.dump(paper.source)))
    for question in paper.questions:
        ask(StoredQuestion.holding(question, round=sitting))
    same: Any = {"title": "", "other_side": "", "back": "", "head": PaperHead(paper.id, None)}
    for is_key in (False, True):
        _draw(Sheet(questions=paper.questions, looks=Looks(), is_key=is_key, **same))


def show_game(game: Game) -> None:
    page = GamePage(game, link="", invitation=None, is_owner=False)
    require(page.results and page.needs is not None)
    _draw(page)


def has_its_types(value: Any) -> bool:
    """Whether each field of a dataclass holds what its annotation says."""
    hints = get_type_hints(type(value))
    return all(_is_a(getattr(value, each.name), hints[each.name]) for each in fields(value))


def _is_a(value: Any, hint: Any) -> bool:
    if get_origin(hint) is tuple:
        return isinstance(value, tuple) and all(_is_a(each, get_args(hint)[0]) for each in value)
    return type(value) in (get_args(hint) if isinstance(hint, UnionType) else (hint,))


def _draw(screen: Screen) -> None:
    render_to_string(screen.fragment or screen.template, {"page": screen})
