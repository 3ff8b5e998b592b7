"""The shape of the code, as docs/architecture.md describes it."""

import ast
import re
from collections import Counter, defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parent.parent
SOURCE = [path for folder in ("trainer", "scoring") for path in (ROOT / folder).rglob("*.py")]
MIGRATIONS = [path for path in SOURCE if path.parent.name == "migrations"]


def test_no_imports_run_in_a_circle():
    """Those that are only for types count too."""
    graph = grimp.build_graph("trainer", "scoring", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_a_folder_has_at_most_18_modules():
    counts = Counter(path.parent for path in SOURCE if path.name != "__init__.py")
    assert {folder.name for folder, count in counts.items() if count > 18} <= {"questions", "words"}


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for path in SOURCE:
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef) and node.name not in ("Command", "Migration"):
                homes[node.name].append(str(path.relative_to(ROOT)))
    assert {name: paths for name, paths in homes.items() if paths[1:]} == {}


def test_the_signals_are_four_events():
    text = "".join(path.read_text(encoding="utf-8") for path in SOURCE)
    signals = re.findall(r"(\w+) = Signal\(", text)
    assert len(signals) <= 4
    # Nobody reads a reply.
    assert all(
        before.isspace() for before in re.findall(rf"(.*)(?:{'|'.join(signals)})\.send\(", text)
    )


def test_migrations_import_only_what_their_fields_name():
    named = {
        *("trainer.accounts.models", "trainer.classes.models", "trainer.live.models"),
        *("trainer.accounts.usernames", "trainer.rounds.fields"),
    }
    text = "".join(path.read_text(encoding="utf-8") for path in MIGRATIONS)
    imported = re.findall(r"^(?:from|import) ((?:trainer|scoring)\S*)", text, re.M)
    assert {name for name in imported if ".migrations" not in name} <= named


def test_tests_share_helpers_only_through_helper_modules():
    borrowing = re.compile(r"^from tests\S*(\.test_\w+|\.conftest| import test_)", re.M)
    tests = (ROOT / "tests").rglob("*.py")
    assert [path.name for path in tests if borrowing.search(path.read_text(encoding="utf-8"))] == []
