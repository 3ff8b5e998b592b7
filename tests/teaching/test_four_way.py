import json
from random import Random

import pytest

from scoring import RULE_SETS, Win, score
from scoring.differences import unconfirmed_switches
from trainer.teaching.questions.four_way import FourWayQuestion, deal_four_way, deal_four_way_paper

RULES = RULE_SETS["wrc-2025"]
# Riichi with a pair of South: 40 fu for the non-dealer, pinfu for the dealer.
SOUTH_PAIR = {"hand": "567m234567p34s22z", "win": "2s", "flags": ["riichi"], "round": "E"}
QUESTION = FourWayQuestion(Win.from_dict({**SOUTH_PAIR, "seat": "S", "discarder": "W"}), RULES)
RIGHT = {
    "dealer_ron": "2900",
    "dealer_tsumo": "1300オール",
    "non_dealer_ron": "1300",
    "non_dealer_tsumo": "500/1000",
}


def rescored(question, seat, tsumo):
    way = {"seat": seat, "tsumo": tsumo, "discarder": None if tsumo else "W"}
    return score(Win.from_dict(question.hand.to_dict() | way), question.rules)


def features_of(question):
    ron, dealer_ron = rescored(question, "S", False), rescored(question, "E", False)
    best = ron.best
    found = set()
    if any(0 < rival.points.base < best.points.base for rival in ron.values):
        found.add("best_reading")
    if not best.points.limit:
        found |= {best.fu, *best.yaku}
        if best.fu_sum % 10 == 2:
            found.add("past_ten")
        if "seat_wind_pair" in [item.reason for item in best.fu_items] and dealer_ron.fu != ron.fu:
            found.add("wind_pair")
    return found


@pytest.fixture(scope="module", params=RULE_SETS)
def papers(request):
    rules = RULE_SETS[request.param]
    return [deal_four_way_paper(rules, Random(f"{request.param}{seed}")) for seed in range(4)]


def test_every_paper_has_every_feature(papers):
    wanted = {70, 90, 110, "pinfu", "chiitoitsu", "past_ten", "wind_pair", "best_reading"}
    for paper in papers:
        assert sum(question.worth for question in paper) == 40
        assert wanted <= set().union(*map(features_of, paper))


def test_every_hand_wins_in_all_four_ways_on_confirmed_rules(papers):
    for question in (question for paper in papers for question in paper):
        ways = [rescored(question, seat, tsumo) for seat in "ES" for tsumo in (False, True)]
        for box, way in zip(question.boxes, ways, strict=True):
            assert set(box.expected) == set(way.pays.values())
            assert not unconfirmed_switches(way.win, question.rules)


def test_hands_have_nothing_but_their_tiles_and_riichi(papers):
    for hand in (question.hand for paper in papers for question in paper):
        assert (hand.seat, hand.round, hand.tsumo) == ("S", "E", False)
        assert not any((hand.dora, hand.ura, hand.honba, hand.deposits, hand.flags - {"riichi"}))
        assert not any(tile.is_red for tile in hand.tiles)


def test_papers_share_no_hand(papers):
    assert len({question.hand for paper in papers for question in paper}) == 10 * len(papers)


def test_answers_written_as_on_paper_earn_all_four_marks():
    assert [box.label for box in QUESTION.boxes] == list(RIGHT)
    marks = QUESTION.mark(QUESTION.read(RIGHT))
    assert marks.right
    assert QUESTION.earned(marks) == 4


def test_each_way_is_marked_by_itself_and_a_blank_is_not_diagnosed():
    typed = RIGHT | {"dealer_ron": "2000", "non_dealer_ron": ""}
    answer = QUESTION.read(typed, as_on_paper=True)
    assert QUESTION.earned(QUESTION.mark(answer)) == 2
    verdicts = [way.answer and way.question.mark(way.answer).right for way in QUESTION.ways(answer)]
    assert verdicts == [False, True, None, True]


def test_a_dealt_question_survives_storage():
    question = deal_four_way(RULES, Random(1))
    stored = json.loads(json.dumps(question.to_data()))
    assert FourWayQuestion.from_data(stored, RULES).boxes == question.boxes


def test_a_shorter_section_is_the_start_of_the_whole_paper():
    rules = RULE_SETS["jpml"]
    assert deal_four_way_paper(rules, Random(1), 3) == deal_four_way_paper(rules, Random(1))[:3]
