"""Finds wrong names in Jinja's syntax trees, so a branch needs no rendering to be checked.

A scope maps each name to what is known of it: a type hint, a `Macros` or a `Module`.
"""

import re
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.urls import get_resolver
from jinja2 import nodes
from jinja2.runtime import LoopContext

from tests import hints
from trainer.web.frame import Frame

LONGEST_LINE = 120
# A template may use its own folder and those after it. "" is the top folder.
LAYERS = (
    "owner",
    "privacy",
    "offline",
    "evenings",
    "today",
    "path",
    "games",
    "hands",
    "practice",
    "live",
    "classes",
    "exams",
    "reference",
    "asking",
    "accounts",
    "",
    "kinds",
    "components",
)
# Which arguments of each function are messages.
MESSAGES = {"_": [0], "gettext": [0], "ngettext": [0, 1], "pgettext": [1], "npgettext": [1, 2]}
# Which argument of each filter names a test.
TESTS = {"select": 0, "reject": 0, "selectattr": 1, "rejectattr": 1}


@dataclass(frozen=True)
class Module:
    files: tuple[str, ...]


@dataclass(frozen=True)
class Macros:
    """One macro, in each file that defines it."""

    files: tuple[str, ...]
    name: str


def literals(*expressions):
    for node in expressions:
        if isinstance(node, nodes.CondExpr):
            yield from literals(node.expr1, node.expr2)
        elif isinstance(node, nodes.Const) and isinstance(node.value, str):
            yield node.value


def folder(file):
    return file.partition("/")[0] if "/" in file else ""


class Checker:
    """`passed` holds the names that another's view gives to a template."""

    def __init__(self, env, sources, screens, passed):
        self.env, self.sources, self.screens, self.passed = env, sources, screens, passed
        self.trees = {file: env.parse(source, file) for file, source in sources.items()}
        self.found, self.entered, self.file = set(), set(), ""
        self.uses = {file: set() for file in sources}

    def faults(self):
        for file, tree in self.trees.items():
            self.file = file
            for number, line in enumerate(self.sources[file].splitlines(), 1):
                if len(line) > LONGEST_LINE:
                    self.found.add(f"{file}:{number}: the line is too long")
            self.walk(tree.body, self.top_scope())
            self.check_blocks(tree)
        try:
            TopologicalSorter(self.uses).prepare()
        except CycleError as error:
            self.found.add(f"a cycle: {', '.join(sorted(set(error.args[1])))}")
        return sorted(self.found)

    def require(self, holds, node, fault):
        if not holds:
            self.found.add(f"{self.file}:{node.lineno}: {fault}")

    # Files

    def macros(self, file):
        return {n.name: n for n in self.trees[file].body if isinstance(n, nodes.Macro)}

    def lineage(self, file):
        """The file and all that it extends."""
        parents = literals(*(n.template for n in self.trees[file].body if type(n) is nodes.Extends))
        return [file, *(each for p in parents if p in self.trees for each in self.lineage(p))]

    def blocks(self, files):
        return {block.name for file in files for block in self.trees[file].find_all(nodes.Block)}

    def check_blocks(self, tree):
        parents = self.lineage(self.file)[1:]
        for node in tree.body:
            if parents and isinstance(node, nodes.Block):
                self.require(node.name in self.blocks(parents), node, f"no block {node.name}")

    def is_macro_file(self):
        """It draws nothing by itself."""
        return all(
            isinstance(part, nodes.TemplateData) and not part.data.strip()
            for node in self.trees[self.file].body
            if not isinstance(node, nodes.Macro | nodes.Import | nodes.FromImport | nodes.Assign)
            for part in getattr(node, "nodes", [node])
        )

    def page(self):
        """A screen that computes its template's name may render any of its app's."""
        named = [
            screen
            for screen in self.screens
            for file in (getattr(screen, "template", ""), screen.fragment)
            if file in self.trees and self.file in self.lineage(file)
        ]
        computing = [
            screen
            for screen in self.screens
            if not isinstance(getattr(screen, "template", None), str)
            and screen.__module__.startswith(f"trainer.{folder(self.file)}.")
        ]
        return hints.union(named or computing)

    def top_scope(self):
        scope = dict.fromkeys([*self.env.globals, *self.passed.get(self.file, ()), "self"], Any)
        scope |= {name: cls for name, cls in self.env.globals.items() if isinstance(cls, type)}
        scope |= {"page": self.page(), "frame": Frame}
        if self.is_macro_file():
            del scope["page"], scope["frame"]
        scope |= {name: Macros((self.file,), name) for name in self.macros(self.file)}
        for node in self.trees[self.file].body:
            if isinstance(node, nodes.Import | nodes.FromImport | nodes.Assign):
                self.visit(node, scope)
        return scope

    def used(self, node):
        files = list(literals(node.template))
        self.uses[self.file].update(files)
        for file in files:
            self.require(file in self.trees, node, f"no template {file}")
            is_lower = LAYERS.index(folder(file)) >= LAYERS.index(folder(self.file))
            self.require(is_lower, node, f"{file} is in a higher layer")
        self.require(not getattr(node, "with_context", False), node, "pass arguments, not context")
        return Module(tuple(file for file in files if file in self.trees))

    # Statements

    def walk(self, children, scope):
        return [self.visit(child, scope) for child in children if child]

    def visit(self, node, scope):
        """Checks a node and returns what is known of its value."""
        match node:
            case nodes.Include():
                self.require(False, node, "use a macro, not include")
            case nodes.Extends():
                self.used(node)
            case nodes.Import():
                scope[node.target] = self.used(node)
            case nodes.FromImport():
                module = self.used(node)
                for name in node.names:
                    name, alias = name if isinstance(name, tuple) else (name, name)
                    scope[alias] = self.attribute(module, name, node)
            case nodes.Assign(target=nodes.Tuple(items=targets), node=nodes.Tuple(items=values)):
                for target, value in zip(targets, self.walk(values, scope), strict=True):
                    self.bind(target, value, scope)
            case nodes.Assign():
                self.bind(node.target, self.visit(node.node, scope), scope)
            case nodes.AssignBlock():
                self.walk([*node.body, node.filter], dict(scope))
                self.bind(node.target, Any, scope)
            case nodes.With():
                inner = dict(scope)
                for target, value in zip(node.targets, self.walk(node.values, scope), strict=True):
                    self.bind(target, value, inner)
                self.walk(node.body, inner)
            case nodes.For():
                inner = scope | {"loop": LoopContext}
                self.bind(node.target, hints.element(self.visit(node.iter, scope)), inner)
                self.walk([node.test, *node.body], inner)
                self.walk(node.else_, dict(scope))
            case nodes.Block():
                self.walk(node.body, (scope if node.scoped else self.top_scope()) | {"super": Any})
            case nodes.Macro():
                scope.setdefault(node.name, Any)
                self.enter(node, scope, {})
            case nodes.CallBlock():
                self.visit(node.call, scope)
                self.enter(node, scope, {})
            case _:
                return self.evaluate(node, scope)
        return Any

    def bind(self, target, value, scope):
        if isinstance(target, nodes.Name):
            # The name may keep its old value, if this is in a branch.
            scope[target.name] = value if scope.get(target.name, value) == value else Any
        scope |= {each.name: Any for each in target.find_all(nodes.Name)}

    def enter(self, macro, scope, given):
        names = [*(arg.name for arg in macro.args), "caller", "varargs", "kwargs"]
        self.walk([*macro.defaults, *macro.body], scope | dict.fromkeys(names, Any) | given)

    # Expressions

    def evaluate(self, node, scope):
        match node:
            case nodes.Name():
                self.require(node.name in scope, node, f"{node.name} is not defined")
                return scope.get(node.name, Any)
            case nodes.Getattr(node=nodes.Name(name="self")):
                known = self.blocks(self.lineage(self.file))
                self.require(node.attr in known, node, f"no block {node.attr}")
                return Any
            case nodes.Getattr():
                return self.attribute(self.visit(node.node, scope), node.attr, node)
            case nodes.Call():
                return self.call(node, scope)
            case nodes.Filter():
                self.check_filter(node)
            case nodes.Test():
                self.require(node.name in self.env.tests, node, f"no test {node.name}")
        self.walk(node.iter_child_nodes(), scope)
        return Any

    def attribute(self, owner, name, node):
        if isinstance(owner, Module):
            files = tuple(file for file in owner.files if name in self.macros(file))
            self.require(files and not name.startswith("_"), node, f"no macro {name}")
            return Macros(files, name)
        hint = hints.attribute(owner, name)
        self.require(hint, node, f"no attribute {name}")
        return hint or Any

    def check_filter(self, node):
        for name in [node.name, *literals(*node.args[:1] if node.name == "map" else ())]:
            self.require(name in self.env.filters, node, f"no filter {name}")
        if node.name in TESTS:
            for name in literals(*node.args[TESTS[node.name] :][:1]):
                self.require(name in self.env.tests, node, f"no test {name}")
        paths = [keyword.value for keyword in node.kwargs if keyword.key == "attribute"]
        if node.name in ("selectattr", "rejectattr", "groupby"):
            paths += node.args[:1]
        for path in literals(*paths):
            for name in path.split("."):
                self.attribute(Any, name, node)

    def call(self, node, scope):
        called = self.visit(node.node, scope)
        args = self.walk(node.args, scope)
        kwargs = {keyword.key: self.visit(keyword.value, scope) for keyword in node.kwargs}
        is_spread = bool(self.walk([node.dyn_args, node.dyn_kwargs], scope))
        name = getattr(node.node, "name", "")
        if isinstance(called, Macros):
            for file in () if is_spread else called.files:
                self.call_macro(file, self.macros(file)[called.name], args, kwargs, node)
            return Any
        if name == "kind":
            return Module(tuple(file for file in self.trees if folder(file) == "kinds"))
        if name in MESSAGES and not is_spread:
            self.check_message(node, name, kwargs)
        for literal in literals(*node.args[:1]):
            self.check_address(node, name, literal)
        return called

    def call_macro(self, file, macro, args, kwargs, node):
        names = [arg.name for arg in macro.args]
        given = dict(zip(names, args, strict=False)) | kwargs
        reads = {each.name for each in macro.find_all(nodes.Name)}
        fits = (
            (len(args) <= len(names) or "varargs" in reads)
            and (set(kwargs) <= set(names[len(args) :]) or "kwargs" in reads)
            and set(names[: len(names) - len(macro.defaults)]) <= set(given)
        )
        self.require(fits, node, f"{macro.name} in {file} takes ({', '.join(names)})")
        # Its body is checked again, now that the types of its arguments are known.
        if fits and (key := (file, macro.name, *given.items())) not in self.entered:
            self.entered.add(key)
            caller, self.file = self.file, file
            self.enter(macro, self.top_scope(), given)
            self.file = caller

    def check_message(self, node, function, kwargs):
        given = {*kwargs, "num"} if function.startswith("n") else set(kwargs)
        for message in literals(*(a for at, a in enumerate(node.args) if at in MESSAGES[function])):
            for name in re.findall(r"%(?:\((\w+)\))?", message.replace("%%", "")):
                self.require(name in given, node, f"the message lacks {name or 'a second %'}")

    def check_address(self, node, function, name):
        if function == "url":
            *spaces, route = name.split(":")
            resolver = get_resolver()
            for space in spaces:
                resolver = resolver.namespace_dict[space][1]
            forms = [form for each in resolver.reverse_dict.getlist(route) for form in each[0]]
            fits = any(node.dyn_args or len(parts) == len(node.args) - 1 for _, parts in forms)
            self.require(fits, node, f"no route {name} with these arguments")
        elif function == "static":
            self.require(finders.find(name), node, f"no static file {name}")
        elif function == "icon":
            icons = Path(finders.find("icons.svg")).read_text()
            self.require(f'id="{name}"' in icons, node, f"no icon {name}")
