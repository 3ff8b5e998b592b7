"""The Dockerfile, compose.yaml and the unit in deploy/, as far as they run without a container."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import metadata
from pathlib import Path

import pytest

from tests.commands.rows import LIVE, sql
from tests.commands.server import serving
from tests.programs import needed

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
DOCKERFILE = (DEPLOY / "Dockerfile").read_text("utf-8")
SITE, POSTGRES = re.findall(r"```ini\n(.*?)```", (ROOT / "docs/deploy.md").read_text("utf-8"), re.S)


def compose(folder, settings):
    """What Compose makes of compose.yaml, with these lines in .env."""
    shutil.copy(DEPLOY / "compose.yaml", folder)
    (folder / ".env").write_text(settings)
    command = [needed("docker-compose"), "config", "--format", "json"]
    return subprocess.run(command, cwd=folder, env={}, capture_output=True, text=True)


def services(folder, settings):
    done = compose(folder, settings)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["services"]


def test_the_image_has_the_newest_python_that_django_supports():
    supported = re.findall(
        r"Python :: 3\.(\d+)", " ".join(metadata("Django").get_all("Classifier"))
    )
    assert set(re.findall(r"FROM (\S+)", DOCKERFILE)) == {
        f"python:3.{max(map(int, supported))}-slim"
    }


def test_the_build_is_sent_all_that_a_wheel_needs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    folders = project["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]
    sent = re.findall(r"^!(.*)", (DEPLOY / "Dockerfile.dockerignore").read_text(), re.M)
    assert {*sent} == {*folders, "LICENSE", "README.md", "pyproject.toml", "requirements.txt"}


@pytest.mark.slow
def test_the_health_check_passes_only_while_the_site_answers(tmp_path):
    _python, *check = json.loads(
        re.search(r"HEALTHCHECK .*?CMD (\[.*?\])$", DOCKERFILE, re.S | re.M)[1]
    )
    with serving(tmp_path, TENBOU_URL="https://tenbou.example.org") as server:
        command = [sys.executable, *(part.replace(":8000", f":{server.port}") for part in check)]
        assert subprocess.run(command).returncode == 0
        sql(tmp_path / LIVE, "ALTER TABLE accounts_user RENAME TO gone")
        assert b"503" in subprocess.run(command, capture_output=True, check=False).stderr


def test_a_domain_is_all_that_compose_needs(tmp_path):
    found = services(tmp_path, SITE)
    assert set(found) == {"caddy", "tenbou"}
    assert found["caddy"]["environment"] == {"TENBOU_DOMAIN": "tenbou.example.org"}
    assert found["tenbou"]["environment"]["TENBOU_URL"] == "https://tenbou.example.org"
    assert [port["host_ip"] for port in found["tenbou"]["ports"]] == ["127.0.0.1"]


def test_compose_asks_for_a_missing_domain(tmp_path):
    done = compose(tmp_path, "")
    assert (done.returncode, "write TENBOU_DOMAIN=" in done.stderr) == (1, True)


def test_postgresql_and_the_site_are_given_the_same_login(tmp_path):
    found = services(tmp_path, SITE + POSTGRES)
    site, database = found["tenbou"]["environment"], found["postgres"]["environment"]
    user = database["POSTGRES_USER"]
    assert site["DATABASE_URL"] == f"postgres://{user}@postgres/{user}"
    assert site["PGPASSWORD"] == database["POSTGRES_PASSWORD"] != ""
    assert "ports" not in found["postgres"]


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = (DEPLOY / "tenbou.service").read_text().replace("/opt/tenbou", sys.prefix)
    (tmp_path / "tenbou.service").write_text(unit)
    command = [needed("systemd-analyze"), "verify", tmp_path / "tenbou.service"]
    done = subprocess.run(command, capture_output=True, text=True)
    # A misspelt setting is only a warning, and the machine's other units may have their own.
    assert (done.returncode, "tenbou" in done.stderr) == (0, False), done.stderr
