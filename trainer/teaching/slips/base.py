"""What every slip shares."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from scoring.tiles import Tile

Rule = TypeVar("Rule", bound=Callable[..., Any])


class Finding(NamedTuple):
    """A slip as it would have happened on one hand, with the skill at fault.

    `right` and `wrong` are the numbers that it confuses, and `variant` picks its words.
    `summed` is fu before rounding. `places` are the groups concerned, and `keys` the lines of
    the working: yaku, dora or fu items.
    """

    slip: str
    part: str
    skill: str
    right: int = 0
    wrong: int = 0
    summed: int = 0
    variant: str = ""
    blocks: Sequence[Sequence[Tile]] = ()
    places: Sequence[int] = ()
    keys: Sequence[str] = ()
    explains_fu: bool = False  # a slip in han that gives the learner's wrong fu too
    is_inferred: bool = False  # a slip in han or fu that shows only in the payment


class Slip(NamedTuple):
    """A known wrong rule. `skill` is the one usually at fault."""

    key: str
    part: str
    skill: str

    def found(self, skill: str = "", **details: Any) -> Finding:
        return Finding(self.key, self.part, skill or self.skill, **details)


class WrongRules(Generic[Rule]):
    """The wrong rules of one part, the likeliest first. A rule's name is its slip's key."""

    def __init__(self, part: str) -> None:
        self._part = part
        self._rules: list[tuple[Slip, Rule]] = []

    def slip(self, skill: str) -> Callable[[Rule], Rule]:
        def add(rule: Rule) -> Rule:
            self._rules.append((Slip(rule.__name__, self._part, skill), rule))
            return rule

        return add

    def __iter__(self) -> Iterator[tuple[Slip, Rule]]:
        return iter(self._rules)
