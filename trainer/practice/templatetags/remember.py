"""Every hand is new, but the lines that explain it recur. Each is rendered once and kept."""

from functools import lru_cache
from typing import Any

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.utils.translation import get_language

register = template.Library()

LINES_KEPT = 4096


@register.tag
def remember(parser: Parser, token: Token) -> template.Node:
    """`{% remember item fu=value.fu %}…{% endremember %}` is `with`, but sees nothing else.

    So its text follows from those values and the language. Give it no model and no user's text.
    """
    bits = [bit.partition("=") for bit in token.split_contents()[1:]]
    given = {name: parser.compile_filter(value or name) for name, _, value in bits}
    body = parser.parse(["endremember"])
    parser.delete_first_token()
    return _Remembered(given, body)


class _Remembered(template.Node):
    def __init__(self, given: dict[str, FilterExpression], body: NodeList) -> None:
        self.given = given
        self.body = template.Template("")
        self.body.nodelist = body

    def render(self, context: template.Context) -> str:
        values = [_frozen(value.resolve(context)) for value in self.given.values()]
        return _rendered(self, get_language(), *values)


@lru_cache(LINES_KEPT, typed=True)
def _rendered(node: _Remembered, language: str | None, *values: object) -> str:
    context = template.Context(dict(zip(node.given, values, strict=True)), use_l10n=False)
    return node.body.render(context)


def _frozen(value: Any) -> Any:
    """The same value with tuples for its lists, so that it can be a key."""
    if not isinstance(value, (list, tuple)):
        return value
    kind = tuple if isinstance(value, list) else type(value)
    return tuple.__new__(kind, map(_frozen, value))
