"""A wrong name in a template fails here, even in a branch that no test renders."""

from dataclasses import dataclass
from pathlib import Path

import pytest
from django.contrib.auth.forms import PasswordResetForm
from django.template import engines
from django.urls import get_resolver

from scoring import Rules
from tests import hints
from tests.template_checker import Checker
from trainer.web.screens import Screen

# What Django's own views give to a template of ours.
PASSED = {"accounts/reset_mail.txt": ("user", "uid", "token", "public_url")}


@pytest.fixture(scope="module")
def env():
    assert get_resolver().url_patterns  # imports every view, and so every screen
    return engines["jinja2"].env


@pytest.fixture(scope="module")
def sources(env):
    (root,) = env.loader.searchpath
    return {file: Path(root, file).read_text("utf-8") for file in env.list_templates()}


def test_no_template_has_a_fault(env, sources):
    assert "base.html" in sources
    faults = Checker(env, sources, hints.family(Screen), PASSED).faults()
    assert not faults, "\n".join(faults)


def test_every_screen_names_templates_that_exist(sources):
    named = [vars(s).get(name) for s in hints.family(Screen) for name in ("template", "fragment")]
    assert {file for file in named if file and isinstance(file, str)} <= set(sources)


@dataclass(frozen=True)
class Toy(Screen):
    template = "practice/toy.html"

    rules: Rules | None
    rule_sets: list[Rules]
    by_name: dict[str, Rules]
    form: PasswordResetForm

    @property
    def first(self) -> Rules:
        return self.rule_sets[0]


TOYS = {
    "frame.html": "{% block body %}{{ page.first }}{% endblock %}",
    "components/bits.html": "{% macro bit(rules, b=1) %}{{ rules.double_wind_fu }}{% endmacro %}",
    "kinds/any.html": "{% macro hint(question) %}{% endmacro %}",
    "today/starts.html": "{% macro tasks() %}{% endmacro %}",
}
PAGE = """{% extends "frame.html" %}{% import "components/bits.html" as bits %}
{% block body %}{% if false %}
HERE
{% endif %}{% endblock %}"""


def faults_with(env, files):
    return Checker(env, TOYS | {Toy.template: PAGE} | files, [Toy], {}).faults()


@pytest.mark.parametrize(
    ("text", "right", "wrong", "fault"),
    [
        ("{{ @ }}", "page", "request", "request is not defined"),
        ("{% for x in [] %}{{ x }}{% endfor %}{{ @ }}", "1", "x", "x is not defined"),
        ("{% set n = 1 %}{% trans %}{{ @ }} han{% endtrans %}", "n", "m", "m is not defined"),
        ("{{ 1|@ }}", "points", "pionts", "no filter pionts"),
        ("{{ []|map('@') }}", "points", "pionts", "no filter pionts"),
        ("{{ 1 is @ }}", "odd", "od", "no test od"),
        ("{{ []|selectattr('fu', '@') }}", "odd", "od", "no test od"),
        ("{{ []|map(attribute='@') }}", "fu", "fuu", "no attribute fuu"),
        ("{{ page.@ }}", "rules", "han", "no attribute han"),
        ("{{ frame.@ }}", "username", "user", "no attribute user"),
        ("{{ page.rules.@ }}", "double_wind_fu", "fu", "no attribute fu"),
        ("{% set r = page.first %}{{ r.@ }}", "double_wind_fu", "fu", "no attribute fu"),
        ("{% for r in page.rule_sets %}{{ r.@ }}{% endfor %}", "kiriage", "fu", "no attribute fu"),
        ("{{ page.by_name.@ }}", "kiriage", "kirigae", "no attribute kirigae"),
        ("{{ page.form.@ }}", "email", "honba", "no attribute honba"),
        ("{{ ([]|first).@ }}", "honba", "hobna", "no attribute hobna"),
        ("{{ bits.@(page.first) }}", "bit", "bitt", "no macro bitt"),
        ("{% from 'components/bits.html' import @ %}", "bit", "bitt", "no macro bitt"),
        ("{{ bits.bit(@) }}", "page.first", "page", "no attribute double_wind_fu"),
        ("{{ bits.bit(@) }}", "1", "", "takes (rules, b)"),
        ("{{ bits.bit(@) }}", "1, 2", "1, 2, 3", "takes (rules, b)"),
        ("{{ bits.bit(1, @=2) }}", "b", "c", "takes (rules, b)"),
        ("{{ kind(1).@(1) }}", "hint", "hnit", "no macro hnit"),
        ("{{ kind(1).hint(@) }}", "1", "1, 2", "takes (question)"),
        ("{{ self.@() }}", "body", "bdoy", "no block bdoy"),
        ("{{ url('@') }}", "progress", "progres", "no route progres with these arguments"),
        ("{{ url('lesson'@) }}", ", 'han'", "", "no route lesson with these arguments"),
        ("{{ static('@') }}", "app.js", "ap.js", "no static file ap.js"),
        ("{{ icon('next' if 1 else '@') }}", "right", "rihgt", "no icon rihgt"),
        ("{{ _('%(han)s han', @=1) }}", "han", "fu", "lacks han"),
        ("{{ ngettext('one', '%(n)s', 2, @=2) }}", "n", "count", "lacks n"),
        ("{{ pgettext('where', '%(n)s', @=2) }}", "n", "m", "lacks n"),
        ("{{ _('5@ right') }}", "%%", "%", "lacks a second %"),
        ("@", "x" * 120, "x" * 121, "the line is too long"),
        ("{% @ %}", "set x = 1", "include 'frame.html'", "use a macro, not include"),
        ("{% import 'kinds/any.html' as a @ %}", "", "with context", "not context"),
        ("{% import 'kinds/@.html' as a %}", "any", "ayn", "no template kinds/ayn.html"),
        ("{% import '@.html' as a %}", "kinds/any", "today/starts", "in a higher layer"),
    ],
)
def test_a_fault_in_a_branch_never_taken_is_found(env, text, right, wrong, fault):
    def faults(word):
        return faults_with(env, {Toy.template: PAGE.replace("HERE", text.replace("@", word))})

    assert faults(right) == []
    (found,) = faults(wrong)
    assert found.endswith(fault)


@pytest.mark.parametrize(
    ("file", "text", "fault"),
    [
        ("components/x.html", "{% macro x() %}{{ page }}{% endmacro %}", "page is not defined"),
        ("components/x.html", "{% macro x() %}{{ frame }}{% endmacro %}", "frame is not defined"),
        ("frame.html", "{% block body %}{{ page.han }}{% endblock %}", "no attribute han"),
        ("x.html", "{% extends 'frame.html' %}{% block bdoy %}{% endblock %}", "no block bdoy"),
    ],
)
def test_a_fault_in_a_shared_file_is_found(env, file, text, fault):
    assert faults_with(env, {file: text}) == [f"{file}:1: {fault}"]


def test_two_files_of_one_folder_may_not_import_each_other(env):
    files = {"a.html": "{% import 'b.html' as b %}", "b.html": "{% import 'a.html' as a %}"}
    assert faults_with(env, files) == ["a cycle: a.html, b.html"]
