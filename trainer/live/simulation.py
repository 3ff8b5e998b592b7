"""A finished live round of a simulated class."""

from collections.abc import Collection, Mapping
from random import Random

from trainer.classes.models import Classroom, Membership
from trainer.classes.simulation import LAPSE, typed_with
from trainer.live import flow
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.sources.drill import Drill
from trainer.teaching.sources.hands import PickedHands
from trainer.web.long_writes import giving_way

SKILLS = ("closed_ron", "pinfu_tsumo", "honba", "tsumo_fu")  # one hand for each


def simulate_round(classroom: Classroom, habits: Mapping[Membership, Collection[str]]) -> None:
    """Plays a live round to its end. `habits` holds the wrong rules of each student."""
    rng, drill = Random(3), Drill(rules=classroom.rules)
    wins = tuple(drill.aimed_at(skill).hand(rng).win for skill in SKILLS)
    live = flow.start(classroom, PickedHands(rules=drill.rules, hands=wins))
    players = {flow.join(live, member.student): own for member, own in habits.items()}
    for _win in wins:
        flow.advance(live, live.version)
        hand = live.hands.get(position=live.position)
        question = hand.question
        assert isinstance(question, HandQuestion)
        for player, own in giving_way(players.items()):
            typed = typed_with(question, [key for key in sorted(own) if rng.random() < LAPSE])
            flow.answer(player, hand, typed, question.read(typed))
        flow.advance(live, live.version)
    flow.end(live)
