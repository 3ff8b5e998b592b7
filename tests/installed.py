"""Proves an installation: `python -m tests.installed WHEEL_OR_URL [PYTHON]`.

It installs into a new environment outside the checkout, and serves from there. A learner answers
hands, a class does homework, and a backup of it all opens as another site.
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests import web
from tests.commands.browsing import Browser
from tests.commands.release import ASSIGNMENT, CLASS
from tests.commands.server import environment, serving


def prove(source, python=sys.executable):
    with TemporaryDirectory() as folder:
        source = source if "://" in source else str(Path(source).resolve())
        subprocess.run([python, "-m", "venv", f"{folder}/env"], check=True)
        os.chdir(folder)
        os.environ.pop("PYTHONPATH", None)
        install = ["env/bin/pip", "install", "--quiet", "--disable-pip-version-check", source]
        subprocess.run(install, check=True)
        tenbou, first, second = f"{folder}/env/bin/tenbou", Path(folder, "a"), Path(folder, "b")
        with serving(first, workers=2, command=[tenbou]) as server:
            learn(Browser(server.url, **{"Accept-Language": "ja"}))
            classroom = hold_class(Browser(server.url), Browser(server.url))
            subprocess.run([tenbou, "backup", "copy"], env=environment(first), check=True)
        subprocess.run([tenbou, "restore", "copy"], env=environment(second), check=True)
        with serving(second, command=[tenbou]) as server:
            teacher = Browser(server.url)
            web.log_in(teacher)
            assert "模擬 Student" in web.text(teacher.get(classroom))
        version = subprocess.check_output(["env/bin/python", "--version"], text=True).strip()
    print(f"{source} installs and serves on {version}")


def learn(learner):
    explanation = web.answer(learner)
    assert web.verdict(explanation) == "right"
    assert "平和" in web.text(explanation)
    files = set(re.findall(r'"(/static/[^"#]+)', explanation.text))
    assert {Path(file).suffix for file in files} >= {".css", ".js", ".svg"}
    for address in (*files, "/learn/", "/table/", "/exam/", "/classes/", "/progress/"):
        assert learner.get(address).status_code == 200, address
    assert web.verdict(web.answer(learner, "/practice/?drill=hand")) == "right"


def hold_class(teacher, student):
    """The address of a new class, whose one student has answered a question of homework."""
    web.sign_up(teacher)
    page = teacher.post("/classes/new/", {**web.hidden(teacher.get("/classes/new/")), **CLASS})
    code = re.search(r'class="code literal">([\w-]+)<', page.text)[1]
    web.submit(teacher, re.match(r"/classes/[\w-]+/", page.path)[0] + "assign/", ASSIGNMENT)
    joined = web.submit(student, f"/join/{code}/", {"name": "模擬 Student"})
    start = re.search(r"/classes/assignments/[\w-]+/start/", joined.text)[0]
    assert web.verdict(web.answer(student, web.submit(student, start).path)) == "right"
    return page.path


if __name__ == "__main__":
    prove(*sys.argv[1:])
