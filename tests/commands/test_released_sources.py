"""What earlier releases stored as query strings becomes the source that it meant."""

import json

import pytest

from scoring import RULE_SETS, Win
from tests.classes.working import PINFU_TSUMO
from tests.commands.rows import LIVE, sql, unpack
from tests.commands.server import manage
from trainer.rounds.fields import Questions
from trainer.rounds.migrations import _queries
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.sources import stored
from trainer.teaching.sources.drill import Drill
from trainer.teaching.sources.exam import ExamPaper, ExamSection
from trainer.teaching.sources.hands import PickedHands
from trainer.teaching.sources.path import LessonCheck, LevelTest, StepRound, UnitCheck
from trainer.teaching.storing import storage

TENHOU, WRC = RULE_SETS["tenhou"], RULE_SETS["wrc-2025"]


def test_every_setting_and_switch_is_read():
    query = "ask=han,fu&skill=pinfu,honba&mix=real&like=2&han=3&fu=30&dealer=0&tsumo=1&book=1"
    house = "rules=tenhou&kiriage=true&double_wind_fu=2&liability=none&counted_limit=sanbaiman"
    changes = {"kiriage": True, "double_wind_fu": 2, "liability": [], "counted_limit": "sanbaiman"}
    assert stored.load(_queries.drill(f"{query}&{house}")) == Drill(
        rules=TENHOU.changed(changes),
        **{"ask": ("han", "fu"), "skill": ("pinfu", "honba"), "mix": "real", "like": 2, "han": 3},
        **{"fu": 30, "dealer": False, "tsumo": True, "book": True},
    )


@pytest.mark.parametrize("version", [1, 2])
def test_picked_hands_are_read_from_either_version_of_a_question(version):
    called = {**PINFU_TSUMO, "hand": "123456m2p567s", "win": "2p", "dora": ["1z"], "honba": 2}
    wins = (
        Win.from_dict(PINFU_TSUMO),
        Win.from_dict(called | {"melds": [{"kind": "pon", "tiles": "777z"}]}),
    )
    records = Questions.of([HandQuestion(win, TENHOU) for win in wins]).records
    records = [
        [kind, storage.spelled_out(data) if version == 1 else data] for kind, data in records
    ]
    assert stored.load(_queries.picked("rules=tenhou", records)) == PickedHands(
        rules=TENHOU, hands=wins
    )


def test_the_second_releases_rounds_get_their_sources_and_terms(tmp_path):
    live = unpack("0.2.0", tmp_path / LIVE)
    section = "mode = 'section', drill = 'drill=table&range=110&rules=tenhou'"
    sql(live, f"UPDATE practice_round SET {section} WHERE mode = 'today'")
    sql(live, "UPDATE practice_round SET mode = 'streak' WHERE mode = 'sprint'")
    sql(live, "UPDATE classes_assignment SET paper = 'cell' WHERE drill LIKE 'step=honba%'")
    assert manage(tmp_path, "migrate").returncode == 0
    rounds = {
        (
            row["origin_key"],
            stored.load(row["source"]),
            row["help"],
            row["adapts"],
            row["most_misses"],
        )
        for row in sql(live, "SELECT * FROM practice_round")
    }
    assert rounds >= {
        ("placement", LevelTest(rules=WRC), "giving_up", 1, None),
        ("step", StepRound(rules=WRC, step="dora"), "hints", 1, None),
        ("check", UnitCheck(rules=WRC, unit=4), "none", 0, None),
        ("lesson", LessonCheck(rules=WRC, lesson="sticks"), "hints", 0, None),
        ("section", ExamSection(rules=TENHOU, section="cell"), "hints", 0, None),
        ("streak", Drill(rules=WRC, drill="table"), "none", 0, 1),
        ("practice", Drill(rules=WRC, step="tiles"), "hints", 0, None),
    }
    assigned = [stored.load(row["source"]) for row in sql(live, "SELECT * FROM classes_assignment")]
    assert sorted(each.kind for each in assigned) == ["hands", "paper", "step"]
    assert ExamPaper(rules=TENHOU, format="cell") in assigned


def test_the_first_releases_furthest_place_in_an_example_becomes_the_places_done(tmp_path):
    live = unpack("0.1.0", tmp_path / LIVE)
    sql(live, """UPDATE accounts_user SET notes = '{"example_1_vary": 2, "exam_rules": "jpml"}'""")
    assert manage(tmp_path, "migrate").returncode == 0
    notes = [json.loads(row["notes"]) for row in sql(live, "SELECT notes FROM accounts_user")]
    assert notes == [{"example_1_vary_done": [1, 2], "exam_rules": "jpml"}] * 3
