"""Templates lay out what Python gives them: none calls the engine or holds a rule's number."""

import inspect
import sys
from pathlib import Path

import pytest
from django.template import engines
from jinja2 import nodes

from trainer.teaching.cells import Cell
from trainer.teaching.game.endings import Claim

ENGINE = ("scoring", "trainer.teaching")
# Where mahjong is shown. Elsewhere a number is a size, a time or a count of rows.
OF_MAHJONG = ("kinds/", "components/", "reference/", "path/steps/", "path/lessons/")
OF_MAHJONG += ("path/figures.html", "path/counting.html")
DRAWINGS = ("components/sticks.html", "components/forecast.html")
# Up to this a number is an index, a count of players or a plural.
LARGEST_PLAIN_NUMBER = 3


@pytest.fixture(scope="module")
def env():
    return engines["jinja2"].env


@pytest.fixture(scope="module")
def trees(env):
    (root,) = env.loader.searchpath
    return {file: env.parse(Path(root, file).read_text("utf-8")) for file in env.list_templates()}


def from_the_engine(names):
    modules = {name: getattr(value, "__module__", None) or "" for name, value in names.items()}
    return [name for name, module in modules.items() if module.startswith(ENGINE)]


def engine_methods():
    modules = [module for name, module in sys.modules.items() if name.startswith("scoring.")]
    classes = {Cell, Claim}.union(
        each for module in modules for each in vars(module).values() if inspect.isclass(each)
    )
    return {
        name
        for cls in classes
        if cls.__module__.startswith(ENGINE)
        for name, member in vars(cls).items()
        if inspect.isfunction(member) or isinstance(member, classmethod | staticmethod)
    }


def engine_calls(tree):
    jinjas = {"loop", *(node.target for node in tree.find_all(nodes.Import))}
    called = [node.node for node in tree.find_all(nodes.Call)]
    methods = [each for each in called if isinstance(each, nodes.Getattr)]
    names = {each.attr for each in methods if getattr(each.node, "name", "") not in jinjas}
    return names & engine_methods()


def rule_numbers(tree):
    lengths = [f.args for f in tree.find_all(nodes.Filter) if f.name == "truncate"]
    return [
        node.value
        for node in tree.find_all(nodes.Const)
        if type(node.value) is int and node.value > LARGEST_PLAIN_NUMBER and [node] not in lengths
    ]


def test_no_global_or_filter_is_the_engines(env):
    assert from_the_engine(env.globals | env.filters) == []


def test_no_template_calls_a_method_of_the_engine(trees):
    assert {file: calls for file, tree in trees.items() if (calls := engine_calls(tree))} == {}


def test_no_template_holds_a_number_of_the_rules(trees):
    shown = [file for file in trees if file.startswith(OF_MAHJONG) and file not in DRAWINGS]
    assert {file: held for file in shown if (held := rule_numbers(trees[file]))} == {}


def test_each_fault_is_found(env):
    assert from_the_engine({"Cell": Cell, "Path": Path}) == ["Cell"]
    assert env.filters["draw"].__module__ == "trainer.web.tiles"  # not its wrapper's
    assert engine_calls(env.parse("{{ rules.changed({}) }}{{ name.upper() }}")) == {"changed"}
    assert rule_numbers(env.parse("{{ win.honba * 300 }}{{ text|truncate(20) }}")) == [300]
