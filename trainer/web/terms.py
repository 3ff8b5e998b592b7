"""Links from the words on a page to their definitions in the glossary."""

import re
from functools import cache
from typing import NamedTuple

from django.utils.translation import get_language, override
from markupsafe import Markup, escape

from trainer.web.addresses import url
from trainer.web.spellings import any_of, variants
from trainer.words.glossary import LOOKALIKES, glossary
from trainer.words.renaming import in_mahjong_soul, names_of
from trainer.words.yaku import YAKU_NAMES

# Controls, drawings and code hold no links. Nor does `bdi`, which is for what a user wrote.
_SEALED = ("svg", "a", "button", "label", "summary", "select", "textarea", "code", "title", "bdi")
_REST_OF_TAG = r"""[^>"']*(?:(?:"[^"]*"|'[^']*')[^>"']*)*>"""
_UNLINKED = "|".join(
    (
        *(rf"{name}(?=[\s>])[^<]*(?:<(?!/{name}>)[^<]*)*</{name}>" for name in _SEALED),
        r'span class="unseen">.*?</span>',
        r"!--.*?-->",
        _REST_OF_TAG,
    )
)
_BETWEEN_TEXTS = re.compile(rf"(<(?:{_UNLINKED})(?:\s*<(?:{_UNLINKED}))*)", re.DOTALL)
_LINKED = re.compile(r'<a data-term href="[^"#]*#(\w+)"')
_LINK = re.compile(r"<a data-term [^>]*>([^<]*)</a>")


class _Vocabulary(NamedTuple):
    """The terms' pattern and keys. A lookalike has no key: it matches only to hide terms in it."""

    pattern: re.Pattern[str]
    keys: dict[str, str]


def terms(text: object, *known: str) -> Markup:
    """Links the first use of each term but the `known` keys. Plain text is escaped."""
    markup = str(escape(text))
    pattern, keys = _vocabulary(get_language())
    linked = {*known, *_LINKED.findall(markup)}

    def link_once(found: re.Match[str]) -> str:
        key = keys.get(found[0])
        if key is None or key in linked:
            return found[0]
        linked.add(key)
        return _link(key, found[0])

    pieces = _BETWEEN_TEXTS.split(markup)
    for at in range(0, len(pieces), 2):
        with_links = pattern.sub(link_once, pieces[at])
        if with_links != pieces[at]:
            # One element, or a flex or grid parent would lay out each link apart from its sentence.
            pieces[at] = f"<term-text>{with_links}</term-text>"
    return Markup("".join(pieces))


def unlinked(markup: object) -> Markup:
    """The same markup with its terms as plain words."""
    return Markup(_LINK.sub(r"\1", str(escape(markup))))


def yaku_term(key: str) -> Markup:
    """A yaku's name as a link, even where the name alone is unclear, as Tenhou and 中 are."""
    return Markup(_link(key, escape(YAKU_NAMES[key])))


def _link(key: str, markup: str) -> str:
    return f'<a data-term href="{url("glossary")}#{key}">{markup}</a>'


@cache
def _vocabulary(language: str | None) -> _Vocabulary:
    with override(language), names_of(None):
        # Other people's names count only as titles: "after a kan" need not mean the yaku.
        keys = {name: key for key, term in glossary().items() for name in term.other_names.every}
        keys |= {
            variant: key
            for key, term in glossary().items()
            for spelling in term.spellings
            for ours in variants(str(escape(spelling)))
            for variant in (ours, in_mahjong_soul(ours))
        }
        lookalikes = {each for words in LOOKALIKES.split("|") for each in variants(words)}
    real = {variant: key for variant, key in keys.items() if variant not in lookalikes}
    return _Vocabulary(any_of({*keys, *lookalikes}), real)
