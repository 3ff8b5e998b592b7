import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from tests.scoring.helpers import PINFU, ron
from trainer.management.batch import HANDS, MOST_BYTES

COMMAND = [sys.executable, Path(__file__).parents[2] / "manage.py", "score"]


def line(name, **fields):
    return json.dumps(ron(*PINFU, id=name, **fields), ensure_ascii=False).encode()


def outcomes(found):
    return [(result["id"], result.get("error")) for result in found]


@pytest.fixture
def score(tmp_path):
    def run(*lines, end=b"\n"):
        (tmp_path / "hands.jsonl").write_bytes(end.join(lines))
        call_command("score", tmp_path / "hands.jsonl", stdout=(out := io.StringIO()))
        return [json.loads(text) for text in out.getvalue().splitlines()]

    return run


@pytest.fixture
def process(tmp_path):
    env = os.environ | {"TENBOU_DATA_DIR": str(tmp_path)}
    env |= {"DJANGO_SETTINGS_MODULE": "trainer.settings", "PYTHONUNBUFFERED": ""}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(COMMAND, env=env, bufsize=0, **pipes) as running:
        yield running


def test_a_record_gets_its_result(score):
    assert score(line("a")) == [
        {"id": "a", "han": 1, "fu": 30, "yakuman": 0, "yaku": {"pinfu": 1}, "pays": {"W": 1000}}
    ]


@pytest.mark.parametrize("bad", [b"{", b"[1]", b"null", b'{"id": NaN}', b"\xff\xfe", b"[" * 4000])
def test_a_bad_line_gets_an_error_and_the_rest_go_on_in_order(score, bad):
    assert outcomes(score(line(2), bad, line(1))) == [(2, None), (None, "invalid"), (1, None)]


def test_a_refusal_keeps_its_id(score):
    assert outcomes(score(line("a", honba=-1))) == [("a", "invalid")]


@pytest.mark.parametrize("field", ["id", "seat", "rules"])
def test_no_depth_of_nesting_stops_the_run(score, field):
    start = line("a")[:-1] + f', "{field}": '.encode()
    lines = [start + b"[" * depth + b"]" * depth + b"}" for depth in range(850, 1010)]
    assert len(score(*lines)) == len(lines)


@pytest.mark.parametrize("end", [b"\n", b"\r\n"])
def test_a_line_over_4_kb_is_refused(score, end):
    lines = line(1).ljust(4096), line(2).ljust(4097), line(3).ljust(50_000), line(4)
    found = score(*lines, end=end)
    assert outcomes(found) == [(1, None), (None, "invalid"), (None, "invalid"), (4, None)]
    assert "4096 bytes" in found[1]["message"]


def test_the_limit_counts_bytes_and_not_characters(score):
    assert outcomes(score(line("東" * (MOST_BYTES // 3)))) == [(None, "invalid")]


def test_a_bom_crlf_and_blank_lines_change_nothing(score):
    saved = score(b"\xef\xbb\xbf" + line(1), b"", b" \t", line(2), b"", end=b"\r\n")
    assert saved == score(line(1), line(2))


@pytest.mark.parametrize(
    "bad", [line("a").replace(b"456m", b"456\xffm"), line("東").decode().encode("shift_jis")]
)
def test_bytes_that_are_not_utf8_are_refused_with_their_line(score, bad):
    found = score(line(1), b"", bad, line(2))
    assert outcomes(found) == [(1, None), (None, "invalid"), (2, None)]
    assert "Line 3 is not UTF-8" in found[1]["message"]


def test_an_indented_array_is_told_to_have_one_record_a_line(score):
    found = score(json.dumps([json.loads(line(1))], indent=2).encode())
    assert "one record a line" in found[0]["message"]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"absent\.jsonl"):
        call_command("score", tmp_path / "absent.jsonl")


def test_a_line_is_read_only_when_its_result_is_wanted():
    source = io.StringIO((line("a").decode() + "\n") * 3)
    next(HANDS.results(source))
    assert source.tell() == len(line("a")) + 1


def test_each_result_comes_before_the_next_line_and_no_database_is_made(process, tmp_path):
    for name in "ab":
        process.stdin.write(line(name) + b"\n")
        assert json.loads(process.stdout.readline())["id"] == name
    process.stdin.close()
    assert process.wait() == 0
    assert not list(tmp_path.rglob("*.sqlite3*"))


def test_a_reader_that_stops_early_ends_the_run_quietly(process):
    process.stdout.close()
    process.stdin.write(line("a") + b"\n")
    process.stdin.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("extra", "meant"),
    [
        ({"kita": 2}, "nuki"),
        ({"kita": 0}, "nuki"),
        ({"kita_count": 2}, "nuki"),
        ({"pei": 2}, "nuki"),
        ({"kiriage": True}, "rules"),
        ({"game_id": "x"}, "meta"),
        ({"rule_set": "tenhou"}, "rules"),
        ({"dora_indicators": ["1m"]}, "dora"),
        ({"ura_dora": ["1m"]}, "ura"),
        ({"kiriage": False}, "rules"),
    ],
)
def test_an_unknown_field_is_refused_with_the_one_to_use(extra, meant):
    assert f"“{meant}”" in HANDS.result_of(json.dumps(ron(*PINFU) | extra))["message"]


def test_a_field_that_stands_twice_is_refused():
    twice = json.dumps(ron(*PINFU, honba=1)).replace("{", '{"honba": 2, ', 1)
    assert "“honba” is given twice" in HANDS.result_of(twice)["message"]


@pytest.mark.parametrize(
    ("record", "pays"),
    [
        (ron("567p4688s777z 2-34m", "5s", rules="tenhou"), 1000),
        (ron("123456789m1s # 777z", "1s", rules="tenhou"), 2000),
        (ron("234m567p4688s[<中中中中]", "5s", rules="tenhou"), 1300),
        (ron("234567p4688s777z[北]", "5s", rules="tenhou-3p"), 2600),
        (ron("234m/567p/46s/88s/777z", "5s", rules="tenhou"), 1300),
    ],
)
def test_calls_written_in_the_hand_are_scored_as_calls(record, pays):
    assert HANDS.result_of(json.dumps(record))["pays"] == {"W": pays}
