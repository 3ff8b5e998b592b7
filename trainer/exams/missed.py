"""Asking again, without the clock, the very questions that lost marks on a paper."""

from django.db import transaction

from trainer.exams.report import Report
from trainer.rounds.models import Round
from trainer.rounds.origins import MISSED
from trainer.rounds.playing import store_round
from trainer.web.once import repeatable_id


@transaction.atomic
def round_of_missed(report: Report) -> Round:
    """The round of missed questions under way, or a new one, whose id follows from the last's."""
    paper = Round.objects.select_for_update().get(id=report.round.id)  # a double click waits here
    key = repeatable_id(MISSED.key, within=paper.id)
    while begun := Round.objects.filter(id=key).first():
        if not begun.is_over:
            return begun
        key = repeatable_id(MISSED.key, within=key)
    questions = [attempt.question.question for attempt in report.wrong]
    round_ = Round.beginning(MISSED, paper.source.endless, id=key, learner_id=paper.learner_id)
    return store_round(round_, questions)
