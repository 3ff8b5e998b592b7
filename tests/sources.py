"""Sources from the spelling of a drill's address, and rounds on them."""

from random import Random

from trainer.rounds.migrations import _queries
from trainer.rounds.models import Round
from trainer.rounds.origins import ORIGINS
from trainer.rounds.playing import store_round
from trainer.teaching.sources import stored


def drill_at(query):
    return stored.load(_queries.drill(query))


def source_at(query):
    """A step or a unit's check as a whole round, and else the drill."""
    return stored.load(_queries.part_of_path(query))


def begin_round(learner, origin, source, **fields):
    """A stored round that has no questions yet."""
    round_ = Round.beginning(ORIGINS[origin], source, learner=learner, **fields)
    round_.save()
    return round_


def round_of(questions, learner, origin="assignment", **fields):
    source = drill_at("").under(questions[0].rules)
    return store_round(
        Round.beginning(ORIGINS[origin], source, learner=learner, **fields), questions
    )


def dealt(query, count):
    rng = Random(1)
    return [drill_at(query).question(rng) for _ in range(count)]
