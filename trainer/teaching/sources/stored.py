"""The versioned JSON in which a source is stored. Equal sources have the same text."""

import json
from functools import lru_cache

from scoring import Rules
from trainer.teaching.sources import exam, final, hands, known, path  # noqa: F401  (for SOURCES)
from trainer.teaching.sources.base import SOURCES, Source
from trainer.teaching.storing.formats import refuse_newer

VERSION = 1
_QUOTED = 200


class UnreadableSourceError(ValueError):
    """Raised for a stored source of an unknown kind, or that names what this release lacks."""


def dump(source: Source) -> str:
    head = {"v": VERSION, "kind": source.kind, "rules": source.rules.to_value()}
    return json.dumps({**head, **source.to_data()}, separators=(",", ":"), sort_keys=True)


@lru_cache(maxsize=512)
def load(text: str) -> Source:
    try:
        data = json.loads(text)
        refuse_newer("this source", data.pop("v"), VERSION)
        kind, rules = SOURCES[data.pop("kind")], Rules.from_value(data.pop("rules"))
        return kind.from_data(data, rules).as_it_was_set()
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        message = f"The stored source {text[:_QUOTED]} cannot be read: {error}"
        raise UnreadableSourceError(message) from error
