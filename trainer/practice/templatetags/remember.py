"""Every hand is new, but the lines that explain it recur. Each is rendered once and kept."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from django import template
from django.template.base import Parser, Token
from django.utils.translation import get_language

register = template.Library()

LINES_KEPT = 4096
_Rows = Callable[[template.Context], Iterable[Iterable[object]]]


@register.tag
def remember(parser: Parser, token: Token) -> template.Node:
    """`{% remember item fu=value.fu %}…{% endremember %}` is `with`, but sees nothing else.

    So its text follows from those values and the language. Give it no model and no user's text.
    """
    bits = [bit.partition("=") for bit in token.split_contents()[1:]]
    values = [parser.compile_filter(value or name) for name, _, value in bits]
    names = [name for name, _, _ in bits]
    return _Lines(parser, names, lambda context: [[value.resolve(context) for value in values]])


@register.tag
def remember_for(parser: Parser, token: Token) -> template.Node:
    """`{% remember_for seat, change in rows %}…{% endremember %}` is the same for each row."""
    *names, _in, rows = token.split_contents()[1:]
    names = [name.removesuffix(",") for name in names]
    return _Lines(parser, names, parser.compile_filter(rows).resolve)


class _Lines(template.Node):
    def __init__(self, parser: Parser, names: list[str], rows: _Rows) -> None:
        self.names, self.rows = names, rows
        self.body = template.Template("")
        self.body.nodelist = parser.parse(["endremember"])
        parser.delete_first_token()

    def render(self, context: template.Context) -> str:
        language = get_language()
        return "".join([_line(self, language, *map(_frozen, row)) for row in self.rows(context)])


@lru_cache(LINES_KEPT, typed=True)
def _line(node: _Lines, language: str | None, *values: object) -> str:
    context = template.Context(dict(zip(node.names, values, strict=True)), use_l10n=False)
    return node.body.render(context)


def _frozen(value: Any) -> Any:
    """The same value with tuples for its lists, so that it can be a key."""
    try:
        hash(value)
    except TypeError:
        kind = tuple if isinstance(value, list) else type(value)
        return tuple.__new__(kind, map(_frozen, value))
    return value
