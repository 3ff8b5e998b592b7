"""A large class made quickly, by copying the rows that a few students left."""

from collections import defaultdict
from copy import copy
from uuid import uuid4

from trainer.classes.models import SlipCount, Work
from trainer.live.models import LiveAnswer, Player
from trainer.rounds.models import Attempt, Round, StoredQuestion


class Copies:
    """Rows that are copied many times over, and stored together."""

    def __init__(self):
        self.rows = defaultdict(list)

    def add(self, row, **changes):
        made = copy(row)
        made._state.fields_cache = {}
        vars(made).update(changes)
        self.rows[type(row)].append(made)
        return made

    def add_rounds(self, pattern, learner_ids):
        """Yields each learner's copy of the round, and of its last attempt."""
        questions = list(pattern.questions.prefetch_related("attempts"))
        for learner_id in learner_ids:
            round_, last = self.add(pattern, id=uuid4(), learner_id=learner_id), None
            for question in questions:
                key = self.add(question, id=uuid4(), round_id=round_.id).id
                for attempt in question.attempts.all():
                    last = self.add(attempt, id=uuid4(), question_id=key, learner_id=learner_id)
            yield round_, last

    def add_works(self, pattern, members):
        """A copy of one student's work for each member."""
        slips = list(SlipCount.objects.filter(work=pattern))
        rounds = self.add_rounds(pattern.round, [member.student_id for member in members])
        for member, (round_, _last) in zip(members, rounds, strict=True):
            work = self.add(pattern, id=None, member_id=member.id, round_id=round_.id)
            for slip in slips:
                self.add(slip, id=None, work_id=None).work = work

    def store(self):
        for model in (Round, StoredQuestion, Attempt, Work, SlipCount, Player, LiveAnswer):
            model.objects.bulk_create(self.rows[model])
