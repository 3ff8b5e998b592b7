"""Doing a thing once, however often it is asked for."""

from uuid import UUID, uuid5

_NO_KEY = UUID(int=0)


def repeatable_id(*parts: object, within: UUID = _NO_KEY) -> UUID:
    """An id that follows from what is asked for, so that a repeat finds the first one's row.

    `within` is usually the key that a form was shown with.
    """
    return uuid5(within, " ".join(map(str, parts)))
