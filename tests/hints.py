"""What type hints say of an attribute. A hint of `Any` means that nothing is known."""

import inspect
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, ClassVar, Union, get_args, get_origin, get_type_hints

from django.forms import BaseForm
from jinja2.runtime import LoopContext

import trainer


def union(hints):
    hints = tuple(each for hint in hints for each in choices(hint))
    return Union[hints] if hints and Any not in hints else Any  # noqa: UP007


def choices(hint):
    if get_origin(hint) in (Union, UnionType, ClassVar):
        return [each for arg in get_args(hint) for each in choices(arg) if each is not NoneType]
    return [hint]


@cache
def attribute(hint, name):
    """Its hint, or None if there is no such attribute. A subclass may be the one that has it."""
    classes = [get_origin(each) or each for each in choices(hint)]
    if not all(isinstance(cls, type) and cls not in (Any, object, type) for cls in classes):
        return Any if name in _every_name() else None
    owners = [each for cls in classes for each in family(cls) if name in _names(each)]
    if owners:
        return union(_declared(owner, name) for owner in owners)
    # Jinja also reads `table.key` as `table["key"]`.
    if any(issubclass(cls, Mapping) for cls in classes) and name in _every_key():
        return get_args(hint)[1] if get_origin(hint) in (dict, Mapping) else Any
    return None


def element(hint):
    """What a loop over it gives."""
    origin, args = get_origin(hint), [arg for arg in get_args(hint) if arg is not ...]
    if isinstance(origin, type) and issubclass(origin, Iterable) and args:
        return args[0] if issubclass(origin, Mapping) else union(args)
    return Any


def family(cls):
    ours = [each for each in type.__subclasses__(cls) if _is_in(each, "trainer", "scoring")]
    return [cls, *(each for child in ours for each in family(child))]


def _is_in(cls, *packages):
    return str(cls.__module__).partition(".")[0] in packages


@cache
def _declared(cls, name):
    """A method counts as its result, so that a call changes nothing."""
    member = inspect.getattr_static(cls, name, None)
    function = getattr(member, "fget", None) or getattr(member, "func", member)
    # A name that is imported only for type checking cannot be resolved.
    with suppress(NameError, TypeError):
        if inspect.isfunction(function):
            return get_type_hints(function).get("return", Any)
        return get_type_hints(cls).get(name, Any)
    return Any


@cache
def _names(cls):
    names = {*dir(cls), *vars(cls).get("base_fields", ())}  # a form's fields
    for base in cls.__mro__:
        names.update(vars(base))  # an enum hides its properties from `dir`
        names.update(inspect.get_annotations(base))
        if inspect.isfunction(init := vars(base).get("__init__")):
            names.update(init.__code__.co_names)
            if issubclass(cls, BaseForm):  # the fields that it adds
                names.update(init.__code__.co_consts)
    return names


@cache
def _every_name():
    modules = [
        module
        for name, module in list(sys.modules.items())
        if name.startswith(("trainer", "scoring", "django.forms", "django.contrib.messages"))
    ]
    found = {each for m in modules for each in vars(m).values() if issubclass(type(each), type)}
    return set().union(*map(_names, {*found, str, list, dict, datetime, timedelta, LoopContext}))


@cache
def _every_key():
    files = Path(trainer.__file__).parent.rglob("*.py")
    return {key for file in files for key in re.findall(r'"(\w+)":', file.read_text("utf-8"))}
