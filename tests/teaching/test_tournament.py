from random import Random

import pytest

from scoring import RULE_SETS
from scoring.tiles import Wind
from trainer.teaching.exam.conditions import League, Standings
from trainer.teaching.questions.tournament import TournamentQuestion
from trainer.teaching.sources.drill import Drill


def test_passing_the_rival_at_the_table_swings_the_uma():
    # East leads by 5,000 here and by 19,000 before. With the uma that is 34,000.
    # Changing places closes 20,000 of it, so the win must close more than 14,000.
    scores = dict(zip(Wind, (40_000, 35_000, 25_000, 20_000), strict=True))
    standings = Standings(scores, Wind.SOUTH, first_dealer=None)
    asked = TournamentQuestion(standings, 1, RULE_SETS["wrc-2025"], (19_000, 0, -9000, -10_000))
    assert [box.expected for box in asked.boxes] == [[7100], [16_000], [16_000], [3000, 6000]]


@pytest.mark.parametrize("key", RULE_SETS)
def test_a_dealt_finale_adds_up_and_rests_on_nothing_unconfirmed(key):
    rules, rng = RULE_SETS[key], Random(1)
    for asked in (Drill(rules=rules, drill="tournament").question(rng) for _ in range(2)):
        before = asked.standings
        assert sum(asked.carried) == 0
        assert sum(before.scores.values()) + 1000 * before.deposits == rules.game.start * len(
            rules.seats
        )
        assert League(asked.carried_by_seat).place(before, rules) > asked.place
        for way in asked.conditions:
            assert way.least.rung.points.base <= 4000
        for switch in rules.unconfirmed:
            for value in rules.options[switch]:
                other = rules.changed({switch: value})
                assert TournamentQuestion(before, asked.place, other, asked.carried).boxes == (
                    asked.boxes
                )
