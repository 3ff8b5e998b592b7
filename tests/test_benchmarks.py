"""Every benchmark runs to its end at the tiny size, so that none rots."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent / "benchmarks"
BENCHMARKS = [
    file.stem for file in sorted(FOLDER.glob("*.py")) if "\ndef main(" in file.read_text("utf-8")
]


@pytest.mark.slow
@pytest.mark.parametrize("name", BENCHMARKS)
def test_a_benchmark_runs_and_prints_figures(name):
    ours = ("TENBOU_", "DJANGO_", "DATABASE_URL")
    env = {key: value for key, value in os.environ.items() if not key.startswith(ours)}
    run = subprocess.run(
        [sys.executable, "-m", f"tests.benchmarks.{name}"],
        cwd=FOLDER.parents[1],
        env=env | {"BENCHMARK_SIZE": "tiny"},
        capture_output=True,
        text=True,
        timeout=200,
    )
    assert run.returncode == 0, run.stderr[-3000:]
    assert any(map(str.isdigit, run.stdout))
