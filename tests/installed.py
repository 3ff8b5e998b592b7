"""Proves an installation: `python -m tests.installed WHEEL_OR_URL [PYTHON]`.

It installs into a new environment outside the checkout, serves from there, and answers a hand.
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests import web
from tests.commands.browsing import Browser
from tests.commands.server import serving


def prove(source, python=sys.executable):
    with TemporaryDirectory() as folder:
        source = source if "://" in source else str(Path(source).resolve())
        os.chdir(folder)
        os.environ.pop("PYTHONPATH", None)
        subprocess.run([python, "-m", "venv", "env"], check=True)
        install = ["env/bin/pip", "install", "--quiet", "--disable-pip-version-check", source]
        subprocess.run(install, check=True)
        with serving(Path(folder, "data"), command=[f"{folder}/env/bin/tenbou"]) as server:
            learner = Browser(server.url, **{"Accept-Language": "ja"})
            explanation = web.answer(learner)
            assert web.verdict(explanation) == "right"
            assert "平和" in web.text(explanation)
            files = set(re.findall(r'"(/static/[^"#]+)', explanation.text))
            assert {Path(file).suffix for file in files} >= {".css", ".js", ".svg"}
            for address in (*files, "/learn/", "/table/", "/exam/", "/classes/", "/progress/"):
                assert learner.get(address).status_code == 200, address
    print(f"{source} installs and serves on {python}")


if __name__ == "__main__":
    prove(*sys.argv[1:])
