"""How the scripts reach a browser: all at once, and under names that change with them."""

import re
import shutil
from pathlib import Path

from django.contrib.staticfiles.management.commands import collectstatic
from django.core.management import call_command

from trainer.web.static_files import StaticStorage

ROOT = Path(__file__).parent.parent
STATIC = ROOT / "static"


def imported_by(script):
    names = re.findall(r"""\b(?:from|import)\W+(\.[^"']+)""", script.read_text())
    return {(script.parent / name).resolve() for name in names}


def scripts_of(template):
    names = re.findall(r"""type="module" src="{{ static\('(.+?)'\)""", template.read_text())
    return {STATIC / name for name in names}


def test_a_page_names_every_module_that_it_needs():
    """Else the module would be fetched only after its importer, and be missing offline."""
    on_every_page, named = scripts_of(ROOT / "templates/base.html"), set()
    for template in ROOT.glob("templates/**/*.html"):
        scripts = scripts_of(template) | on_every_page
        assert {module for script in scripts for module in imported_by(script)} <= scripts, template
        named |= scripts
    assert named == set(STATIC.rglob("*.js"))


def test_a_change_to_a_module_renames_the_scripts_that_import_it(settings, tmp_path):
    source = shutil.copytree(STATIC, tmp_path / "source")
    settings.STATICFILES_DIRS = [source]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]

    def collect(folder):
        command = collectstatic.Command()
        command.storage = StaticStorage(location=folder)
        call_command(command, verbosity=0, interactive=False)
        names = command.storage.hashed_files
        scripts = {folder / name for name in names.values() if name.endswith(".js")}
        assert {module for script in scripts for module in imported_by(script)} <= scripts
        return names

    before = collect(tmp_path / "before")
    with open(source / "lib/store.js", "a") as module:
        module.write("export const more = 1;\n")
    after = collect(tmp_path / "after")
    renamed = {name for name in before if before[name] != after[name]}
    assert {"lib/store.js", "app.js", "exam.js"} <= renamed
    assert "pad.js" not in renamed
