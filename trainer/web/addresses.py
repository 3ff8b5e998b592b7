"""Addresses of pages and of static files."""

from functools import cache, lru_cache
from typing import NamedTuple
from urllib.parse import urlencode

from django.templatetags.static import static as _static
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from scoring import Rules, Score
from trainer.teaching.links import menu_value, permanent_query

# A file's address is fixed for the life of the process.
static = cache(_static)


class Stop(NamedTuple):
    """A place to go. `stage` is the key of the stage that it is in, if it is on the path."""

    title: str
    address: str
    stage: str = ""


def url(name: str, /, *args: object, **query: object) -> str:
    """A route's address with a query, from which any empty parameter is left out."""
    given = {key: text for key, text in query.items() if text != ""}
    return f"{_path(name, *args)}?{urlencode(given, doseq=True)}" if given else _path(name, *args)


@lru_cache(maxsize=1024)
def _path(name: str, *args: object) -> str:
    return reverse(name, args=args)


def hand_address(score: Score, page: str = "") -> str:
    """The hand's permanent link, or another page's address with the same hand and rules."""
    return f"{page or url('hand')}?{permanent_query(score)}"


def on_this_site(address: str) -> str:
    """An address that came from a request, or nothing if it could lead elsewhere."""
    is_ours = address.startswith("/") and url_has_allowed_host_and_scheme(address, None)
    return address if is_ours else ""


def rule_address(rule: str, rules: Rules) -> str:
    """The address of one rule's line on the rules sheet."""
    return f"{url('rules_sheet', rules=menu_value(rules))}#rule-{rule}"
