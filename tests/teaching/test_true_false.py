import re
from html import unescape
from random import Random

import pytest
from django.utils.html import strip_tags

from scoring import RULE_SETS, ScoringError
from scoring.game import GameHand, GameWin, Table, play
from scoring.results import final_results
from scoring.whole_game import GameState
from tests.scoring.helpers import DAISANGEN_TSUUIISOU, DRAGON_PONS, ron, scored, tsumo
from trainer.teaching.exam.sections import SECTIONS, deal_section
from trainer.teaching.exam.statements import TOPICS, Statement, statements_on, topics_under
from trainer.teaching.questions.true_false import TrueFalseQuestion, deal_statements
from trainer.teaching.sources.drill import Drill
from trainer.words.statements import statement_words

HOUSE_RULES = [
    rules.changed({switch: value})
    for rules in (RULE_SETS["jpml"], RULE_SETS["tenhou"], RULE_SETS["tenhou-3p"])
    for switch, values in rules.options.items()
    for value in values
]
PINFU = ("123456p22345s67s", "8s")
DAISANGEN = ("34p88s", "5p", *DRAGON_PONS)
KANS = ("5s", "5s", *(f"open_kan {tiles}" for tiles in ("2222p", "3333s", "7777p", "9999s")))
WINDS = ("5s", "5s", *(f"pon {wind * 3}z" for wind in "1234"))
CLUBS = [
    RULE_SETS["jpml"].changed(club)
    for club in ({"rounding": "nearest", "length": "east"}, {"rounding": "goshu_rokunyu"})
]


def as_played(rules):
    """What the engine does with a hand or a game that shows each topic."""

    def of(*tiles, how=ron, **fields):
        try:
            return scored(how(*tiles, rules=rules.to_value(), **fields))
        except ScoringError:
            return None

    def has(key, score):
        return bool(score) and key in score.yaku

    def ends(**hand):
        try:
            return play(table, GameHand(**hand), rules)
        except ScoringError:
            return None

    def after(scores, deals, **hand):
        state = GameState(rules, Table(scores[: len(rules.seats)]), deals)
        return state.after(GameHand(**hand))

    def ends_with(score):
        return after((score, 0, 0, 0), 2 * len(rules.seats) - 1).is_over

    def rons(*winners):
        return tuple(GameWin(winner, 0, 1, 30) for winner in winners)

    def finals(*scores, **more):
        return final_results(scores[: len(rules.seats)], rules, **more)

    table = Table.start(rules)
    scores = (50_000, 29_000, 20_000, 10_000)[: len(rules.seats)]
    first = final_results(scores, rules, deposits=1)[0]
    tied = final_results((scores[0], *scores[:-1]), rules)
    windy = of("123456p789s11z46s", "5s", seat="E", flags="riichi")
    liable = of(*DAISANGEN, liable="E", honba=1)
    two_liable = of(*DAISANGEN_TSUUIISOU, how=tsumo, liable="E")
    return {
        "kiriage": of(*PINFU, flags="riichi", dora=["1s"]).pays["W"] == 8000,
        "double_wind_fu": windy.best.fu_sum - 32,
        "counted_limit": of("2233445566778p", "8p", flags="riichi", dora=["1p"]).pays["W"],
        "yakuman_stack": of(*DAISANGEN_TSUUIISOU).pays["W"] == 64_000,
        "double_yakuman": of("222444p333666s8s", "8s").pays["W"] == 64_000,
        "red_fives": has("aka_dora", of("123406p22345s67s", "8s")),
        "ippatsu": has("ippatsu", of(*PINFU, flags="riichi ippatsu")),
        "ura_dora": has("ura_dora", of(*PINFU, flags="riichi", dora=["1z"], ura=["1s"])),
        "kan_dora": has("dora", of(*PINFU, dora=["1z", "1s"])),
        "renhou": has("renhou", of(*PINFU, flags="renhou", discarder="E")),
        "open_tanyao": has("tanyao", of("234567p2267s", "8s", "pon 444s")),
        "liable_daisangen": bool(liable),
        "liable_daisuushii": bool(of(*WINDS, liable="E")),
        "liable_suukantsu": bool(of(*KANS, liable="E")),
        "liability_covers": two_liable and list(two_liable.pays) == ["E"],
        "liability_honba": liable and liable.pays["E"] > liable.pays["W"],
        "tsumo_loss": of(*DAISANGEN, how=tsumo).settlement.paid < 32_000,
        "honba_value": of(*PINFU, honba=1).pays["W"] - 1000,
        "start": table.scores[0],
        "oka": first.oka > 0,
        "first_uma": first.uma,
        "ties": tied[0].uma == tied[1].uma,
        "leftover_deposits": first.deposits == 1000,
        "double_ron": ends(wins=(GameWin(1, 0, 1, 30), GameWin(2, 0, 1, 30))).change(2) > 0,
        "nagashi": bool(ends(nagashi=(1,))),
        "draw_total": ends(ready=(1,)).change(1),
        "length": not after((50_000, 0, 0, 0), len(rules.seats) - 1).is_over,
        "triple_ron": not rules.is_three_player and bool(ends(wins=rons(1, 2, 3))),
        "ron_sticks": play(table._replace(honba=1), GameHand(wins=rons(1, 2)), rules).change(2)
        > 1000,
        "abortive_draws": bool(ends(abort=True)),
        "chombo_penalty": finals(*scores, offenders=(0,))[0].penalty,
        "ends_at_a_bust": after((0, 0, 0, 0), 0, ready=(0,)).is_over,
        "score_to_end": next(filter(ends_with, range(0, 50_000, 5000))),
        "return_score": first.score + first.uma + first.oka + first.rounding - first.total,
        "floating_uma": finals(45_000, 44_000, 0, 0)[0].uma != first.uma,
        "thirds": finals(40_000, 40_000, 40_000, 0, deposits=1)[0].deposits == 400,
        "rounding": {0: 0, 500: 1, -500: 2}[finals(50_000, 20_500, 0, 0)[1].rounding],
    }


def test_a_statement_is_true_just_when_the_engine_plays_so():
    seen = set()
    for rules in {*RULE_SETS.values(), *HOUSE_RULES, *CLUBS}:
        played = as_played(rules)
        for topic in topics_under(rules):
            true = [s for s in statements_on(topic) if TrueFalseQuestion(s, rules).is_true]
            assert true == [(topic, played[topic])], rules.to_value()
            seen.add(topic)
    assert seen == set(TOPICS)


@pytest.mark.parametrize(
    ("rules", "topics"),
    [
        ("jpml", "renhou liability_covers liability_honba leftover_deposits"),
        ("kyokai", "kiriage counted_limit liable_daisangen ties ends_at_a_bust score_to_end"),
        ("saikouisen", "double_wind_fu renhou ties leftover_deposits"),
        ("mahjong-soul-3p", "liable_daisangen liability_honba"),
    ],
)
def test_nothing_unconfirmed_is_asked(rules, topics):
    assert set(topics.split()).isdisjoint(topics_under(RULE_SETS[rules]))


def test_about_half_are_true_and_a_section_repeats_no_topic():
    drill, rng = Drill(rules=RULE_SETS["jpml"], drill="true_false"), Random(1)
    assert 170 < sum(drill.question(rng).is_true for _ in range(400)) < 230
    assert len({asked.statement.topic for asked in deal_statements(15, drill.rules, rng)}) == 15


# Written out by meaning, apart from the table of topics.
GIVE_AWAYS = [
    {"liable_daisangen", "liable_daisuushii", "liable_suukantsu", "liability_covers"},
    {"liable_daisangen", "liable_daisuushii", "liable_suukantsu", "liability_honba"},
    {"yakuman_stack", "liability_covers"},
    {"double_ron", "triple_ron", "ron_sticks"},
    {"triple_ron", "abortive_draws"},
    {"start", "return_score", "oka"},
    {"first_uma", "floating_uma"},
    {"thirds", "ties"},
    {"thirds", "leftover_deposits"},
]


def assert_apart(questions):
    topics = [question.statement.topic for question in questions]
    assert len(set(topics)) == len(topics)
    for related in GIVE_AWAYS:
        assert len(related.intersection(topics)) <= 1, related


def test_no_statement_of_a_paper_gives_another_away():
    rng = Random(1)
    for rules in [*RULE_SETS.values(), *HOUSE_RULES]:
        assert_apart(deal_section("true_false", SECTIONS["true_false"].most, rules, rng))


def test_homework_that_is_made_longer_stays_apart_from_what_it_keeps():
    rng = Random(1)
    for rules in RULE_SETS.values():
        drill = Drill(rules=rules, drill="true_false")
        kept = drill.deal(8, rng)
        longer = drill.deal(drill.most_together, rng, kept)
        assert longer[:8] == kept
        assert_apart(longer)


def test_a_worksheet_repeats_nothing_and_offers_the_longest_that_it_can(client):
    address = "/worksheet/?drill=true_false&rules=kyokai&seed=1&count="
    refused = client.get(address + "40")
    assert "at most 17 questions" in refused.text
    assert "count=17" in refused.text
    said = re.findall(r'<p class="in-words">(.*?)</p>', client.get(address + "15").text)
    by_words = {statement_words(s): s for topic in TOPICS for s in statements_on(topic)}
    asked = [by_words[unescape(strip_tags(words))] for words in said]
    assert len(asked) == 15
    assert_apart([TrueFalseQuestion(each, RULE_SETS["kyokai"]) for each in asked])


def test_every_statement_has_words_of_its_own():
    every = [statement for topic in TOPICS for statement in statements_on(topic)]
    assert len(set(map(statement_words, every))) == len(every)
    assert statement_words(Statement("kiriage", 1)) == "4 han 30 fu is rounded up to mangan."


def test_the_explanation_names_the_rule_sets_known_to_differ():
    asked = TrueFalseQuestion(Statement("counted_limit", 24_000), RULE_SETS["tenhou"])
    (others,) = asked.elsewhere.values()
    assert [rules.base for rules in others] == ["ema-2025", "m-league", "saikouisen"]
