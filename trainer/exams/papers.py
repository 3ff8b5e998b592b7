"""Setting a paper for someone, and starting a sitting of it."""

from dataclasses import replace
from datetime import timedelta
from random import Random
from typing import Any
from uuid import UUID

from django.db import transaction

from scoring import Rules
from trainer.accounts.models import User
from trainer.exams.models import Paper, Sitting
from trainer.rounds.models import Round
from trainer.rounds.origins import EXAM
from trainer.rounds.playing import store_round
from trainer.teaching.exam.papers import BUILT, FORMATS, Format, set_paper
from trainer.teaching.questions.base import Question
from trainer.words.exams import PAPER_NAMES


def new_paper(owner: User, key: UUID, format_key: str, rules: Rules) -> Paper:
    """Deals and stores a paper. `key` comes with the form, so a double click sets only one."""
    questions = set_paper(format_key, rules, Random())
    return _kept(owner, key, format_key, FORMATS[format_key].minutes, questions)


def build_paper(owner: User, key: UUID, built: Format, rules: Rules) -> Paper:
    return _kept(owner, key, BUILT, built.minutes, built.deal(rules, Random()))


def _kept(
    owner: User, key: UUID, format_key: str, minutes: int, questions: list[Question]
) -> Paper:
    fields = {"format": format_key, "minutes": minutes, "questions": questions}
    return Paper.objects.get_or_create(id=key, owner=owner, defaults=fields)[0]


def running(paper: Paper) -> Round | None:
    return Round.objects.filter(sitting__paper=paper).unfinished().first()


@transaction.atomic
def sit(paper: Paper) -> Round:
    """The sitting under way, or else a new one whose clock starts now."""
    Paper.objects.select_for_update().get(id=paper.id)
    if under_way := running(paper):
        return under_way
    terms = replace(EXAM.terms, clock=timedelta(minutes=paper.minutes))
    begun = Round.beginning(EXAM, paper.source, terms, learner_id=paper.owner_id)
    round_ = store_round(begun, paper.questions)
    Sitting.objects.create(round=round_, paper=paper)
    return round_


def paper_of(round_: Round) -> Paper | None:
    """The paper that a round is a sitting of, or None if a teacher assigned it."""
    return round_.sitting.paper if hasattr(round_, "sitting") else None


def name_of(round_: Round) -> str:
    paper = paper_of(round_)
    return str(PAPER_NAMES[paper.format]) if paper else round_.title


def adopt_papers(guest: User, account: User, **kwargs: Any) -> None:
    guest.papers.update(owner=account)
