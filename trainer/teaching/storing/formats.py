"""What all stored JSON shares: a version, and records written without their field names."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any


class NewerFormatError(ValueError):
    """Something was stored by a later release, so reading it could only be a guess."""


def refuse_newer(what: str, version: int, latest: int) -> None:
    if version > latest:
        raise NewerFormatError(
            f"A newer release stored {what} in version {version}, and this release reads up to "
            f"version {latest}. Upgrade Tenbou."
        )


class Packing:
    """A record as the list of its values, without the defaults at its end.

    Stored rows depend on the order and on the defaults. Only ever add a field, and at the end.
    """

    def __init__(self, **defaults: Any) -> None:
        self.defaults = defaults

    def pack(self, record: Mapping[str, Any]) -> list[Any]:
        if unknown := record.keys() - self.defaults.keys():
            raise KeyError(f"The layout has no place for {sorted(unknown)}.")
        values, defaults = [record[name] for name in self.defaults], list(self.defaults.values())
        while values and values[-1] == defaults[len(values) - 1]:
            values.pop()
        return values

    def unpack(self, values: Sequence[Any]) -> dict[str, Any]:
        left_out = list(self.defaults.values())[len(values) :]
        return dict(zip(self.defaults, [*values, *map(copy, left_out)], strict=True))
