import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from trainer.management.batch import HANDS
from trainer.teaching.skills import SKILLS

COMMAND = [sys.executable, Path(__file__).parents[2] / "manage.py", "deal"]


def deal(arguments):
    call_command("deal", *arguments.split(), stdout=(out := io.StringIO()))
    return out.getvalue().splitlines()


def test_the_records_score_as_ordered():
    lines = deal("--count 9 --rules Tenhou --yaku honitsu --han 4 --fu 40 --dealer --no-tsumo")
    assert len({json.loads(line)["id"] for line in lines}) == 9
    for line in lines:
        result, record = HANDS.result_of(line), json.loads(line)
        assert (record["rules"], record["seat"]) == ("tenhou", "E")
        assert "honitsu" in result["yaku"]
        assert (result["han"], result["fu"], len(result["pays"])) == (4, 40, 1)


def test_the_exam_mix_prints_paper_after_paper_as_non_dealer_rons():
    lines = deal("--mix exam --count 20 --seed 3 --rules jpml")
    assert lines[:10] == deal("--mix exam --count 10 --seed 3 --rules jpml")
    for paper in (lines[:10], lines[10:]):
        assert {25, 70, 90, 110} <= {HANDS.result_of(line)["fu"] for line in paper}
    records = [json.loads(line) for line in lines]
    assert {(each["seat"], each["round"], each["tsumo"]) for each in records} == {("S", "E", False)}
    assert len({each["hand"] for each in records}) == 20


def test_another_seed_deals_other_hands():
    assert json.loads(deal("--seed 1")[0])["hand"] != json.loads(deal("--seed 2")[0])["hand"]


def test_skills_are_listed_in_all_or_for_a_rule_set():
    assert deal("--list-skills") == list(SKILLS)
    assert set(SKILLS) - set(deal("--list-skills --rules tenhou")) == {"renhou", "nuki_dora"}


def test_the_first_step_deals_gentle_hands():
    steps = deal("--list-steps")
    assert steps[0] == "mangan-ron"
    assert set(steps) - set(deal("--list-steps --rules jpml")) == {"after-riichi"}
    for line in deal(f"--step {steps[0]} --count 40 --rules tenhou"):
        result, record = HANDS.result_of(line), json.loads(line)
        assert result["fu"] in (20, 30, 40)
        assert {SKILLS[key].topic for key in result["yaku"].keys() - {"dora"}} == {"common_yaku"}
        assert not any(record[name] for name in ("honba", "deposits", "ura"))
        assert set(record["flags"]) <= {"riichi"}
        assert {meld["kind"] for meld in record["melds"]} <= {"chi", "pon"}


def test_a_step_reaches_110_fu_and_takes_the_other_flags():
    assert {HANDS.result_of(line)["fu"] for line in deal("--step high-fu --count 5")} >= {
        70,
        90,
        110,
    }
    arguments = "--step row-40 --count 6 --dealer --no-tsumo --skill tanyao --han 2 --mix table"
    for line in (lines := deal(arguments)):
        result = HANDS.result_of(line)
        assert "tanyao" in result["yaku"]
        assert list(result["pays"].values()) == [3900]
    assert len(lines) == 6
    assert lines == deal(arguments)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--fu 20 --no-tsumo", "Only pinfu"),
        ("--skill aka_dora --rules wrc-2025", "no red fives"),
        ("--skill luck", "--list-skills"),
        ("--mix exam --no-tsumo", "takes no --tsumo"),
        ("--step luck", "no step 'luck'. Try --list-steps"),
        ("--step tiles", "no whole hands"),
        ("--step pinfu --mix exam", "takes no --step"),
        ("--step mangan-ron --tsumo", "This step deals no hand"),
        ("--step row-30 --yaku chanta", "This step deals no hand"),
        ("--step liability --rules kyokai", "do not use what this step teaches"),
        ("--count -1", "negative"),
        ("--rules mine", "tenhou"),
    ],
)
def test_a_refusal_names_its_cause(arguments, message):
    with pytest.raises(CommandError, match=message):
        deal(arguments)


@pytest.mark.slow
def test_processes_agree_and_stop_quietly_when_the_reader_leaves(tmp_path):
    arguments = "--mix table --skill dora --seed 7 --count"
    env = os.environ | {"TENBOU_DATA_DIR": str(tmp_path), "PYTHONHASHSEED": "1"}
    env |= {"DJANGO_SETTINGS_MODULE": "trainer.settings"}
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, *arguments.split(), "9999"], env=env, **pipes) as running:
        lines = [running.stdout.readline().decode().strip() for _ in range(50)]
        running.stdout.close()
        assert running.stderr.read() == b""
    assert lines == deal(f"{arguments} 50")
    assert not list(tmp_path.rglob("*.sqlite*"))
