"""Pages that follow from a given history or a given answer."""

from scoring import Rules, Win
from tests import web
from tests.sources import round_of
from trainer.rounds.models import Attempt, SummaryPart
from trainer.teaching.questions.hand import HandQuestion


def page_for(client, history):
    if not SummaryPart.objects.exists():
        web.answer(client)
    SummaryPart.objects.all().delete()
    SummaryPart.objects.write(Attempt.objects.get().learner_id, history.to_parts())
    return client.get("/progress/")


def explained(client, learner, trap, typed):
    question = HandQuestion(Win.from_dict(trap), Rules.from_value(trap["rules"]))
    homework = round_of([question], learner, help="none")
    boxes = dict(box.split("=") for box in typed.split())
    return web.answer(client, homework.get_absolute_url(), boxes)
