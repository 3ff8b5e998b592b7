"""Work on one known hand, done through the real flow."""

from scoring import RULE_SETS, Win
from tests.classes.cast import assign
from trainer.accounts.models import User
from trainer.classes.assignments.assigning import start
from trainer.rounds.playing import answer_stored, current_question
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.sources.final import FinalCheck

PINFU_TSUMO = {"hand": "123456m22345p67s", "win": "8s", "tsumo": True, "seat": "S", "round": "E"}
RIGHT = {"han": "2", "fu": "20", "pay_E": "700", "pay_W": "400", "pay_N": "400"}
THIRTY_FU = {"han": "2", "fu": "30", "pay_E": "1000", "pay_W": "500", "pay_N": "500"}
HAND = "hand=123456m22345p67s&win=8s&seat=S&round=E&tsumo=1"
FINAL = FinalCheck(rules=RULE_SETS["tenhou"])


def assign_pinfu(classroom, length=3, **terms):
    question = HandQuestion(Win.from_dict(PINFU_TSUMO), RULE_SETS["tenhou"])
    hands = [question] * length
    return assign(classroom, questions=hands, length=length, **terms)


def enrol(classroom, name, **fields):
    account = User.objects.create(username=f"student-{User.objects.count()}")
    return classroom.members.create(student=account, name=name, **fields)


def do(assignment, member, *answers):
    round_ = start(assignment, member).round
    for typed in answers:
        stored, number = current_question(round_)
        answer_stored(stored, number, typed, stored.question.read(typed))
