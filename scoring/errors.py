"""Refusals. Each carries a reason key and its details; the caller chooses the words."""

from typing import ClassVar


class ScoringError(ValueError):
    """A hand that gets no score. `code` is the class of refusal and `reason` the exact cause."""

    code: ClassVar[str]

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    def __str__(self) -> str:
        return " ".join([self.reason, *(f"{name}={value}" for name, value in self.details.items())])


class InvalidError(ScoringError):
    """Malformed input, or something that cannot happen at a table."""

    code = "invalid"


class NotAWinError(ScoringError):
    """Legal tiles that form no winning hand."""

    code = "not_a_win"


class NoYakuError(ScoringError):
    """A winning shape without a yaku."""

    code = "no_yaku"
