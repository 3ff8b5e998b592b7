import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from trainer.batch import result_of
from trainer.teaching.skills import SKILLS

COMMAND = [sys.executable, Path(__file__).parents[2] / "manage.py", "deal"]


def deal(arguments):
    call_command("deal", *arguments.split(), stdout=(out := io.StringIO()))
    return out.getvalue().splitlines()


def test_the_records_score_as_ordered():
    lines = deal("--count 9 --rules Tenhou --yaku honitsu --han 4 --fu 40 --dealer --no-tsumo")
    assert len({json.loads(line)["id"] for line in lines}) == 9
    for line in lines:
        result, record = result_of(line), json.loads(line)
        assert (record["rules"], record["seat"]) == ("tenhou", "E")
        assert "honitsu" in result["yaku"]
        assert (result["han"], result["fu"], len(result["pays"])) == (4, 40, 1)


def test_another_seed_deals_other_hands():
    assert json.loads(deal("--seed 1")[0])["hand"] != json.loads(deal("--seed 2")[0])["hand"]


def test_skills_are_listed_in_all_or_for_a_rule_set():
    assert deal("--list-skills") == list(SKILLS)
    assert set(SKILLS) - set(deal("--list-skills --rules tenhou")) == {"renhou"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--fu 20 --no-tsumo", "Only pinfu"),
        ("--skill aka_dora --rules wrc-2025", "no red fives"),
        ("--skill luck", "--list-skills"),
        ("--count -1", "negative"),
        ("--rules mine", "tenhou"),
    ],
)
def test_a_refusal_names_its_cause(arguments, message):
    with pytest.raises(CommandError, match=message):
        deal(arguments)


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
