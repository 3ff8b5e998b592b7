"""A limit on the work of dealing.

Work is counted and never timed, and what comes from a cache counts as if it had been worked out.
So the same request has the same outcome on any machine, however busy or however long it has run.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache, wraps
from math import inf
from typing import ParamSpec, TypeVar

from scoring import Score
from trainer.teaching.dealer.orders import ImpossibleOrderError

_P = ParamSpec("_P")
_T = TypeVar("_T")

REQUEST_BUDGET = 750_000
# One question may use this much of a budget, which leaves room to try something else.
_QUESTION_SHARE = 0.3


class Cost(IntEnum):
    """What each piece of dealing costs, in proportion to its processor time."""

    OUTLINE = 1  # seeing whether one fits an order
    POOL = 1000  # picking those with the right fu and way to win
    ORDER = 20  # merging two
    TRY = 240  # laying out the tiles of a hand
    SCORE = 45
    READING = 25  # each way to read a hand that is scored
    NEEDS = 50  # asking whether it needs a skill
    HAND = 150  # choosing the orders to try
    QUESTION = 500  # whatever else a question takes
    READY_HAND = 400  # finding its waits
    USEFUL_TILES = 1600  # finding those of one hand
    DISCARDS = 500  # finding the waits after each
    PUZZLE = 300  # finding what fits its gaps
    FILLING = 45  # trying one choice in them
    STANDINGS = 300  # solving a last hand
    LEAGUE = 400  # a first look at a tournament's
    FINISH = 36  # trying one win in it


class OverBudgetError(ImpossibleOrderError):
    """Raised when the budget is spent. It says nothing about the order, so never cache it."""

    def __init__(self) -> None:
        super().__init__("over_budget")


@dataclass
class _Bill:
    """The work of one call. `parts` holds the bills of the cached calls in it, by their keys."""

    most: float = inf
    work: int = 0
    parts: dict[int, "_Bill"] = field(default_factory=dict)


@dataclass
class Budget:
    """An allowance of work. `paid` has the keys of the cached calls already counted in `spent`."""

    size: float
    spent: int = 0
    paid: set[int] = field(default_factory=set)

    def charge(self, work: int) -> None:
        self.spent += work
        if self.spent > self.size:
            raise OverBudgetError

    def pay(self, key: int, bill: _Bill) -> None:
        if key not in self.paid:
            for part in bill.parts.items():
                self.pay(*part)
            self.charge(bill.work)
            self.paid.add(key)


_budget: ContextVar[Budget | None] = ContextVar("budget", default=None)
_bill: ContextVar[_Bill | None] = ContextVar("bill", default=None)


@contextmanager
def _setting(variable: ContextVar[_T | None], value: _T) -> Iterator[_T]:
    token = variable.set(value)
    try:
        yield value
    finally:
        variable.reset(token)


@contextmanager
def budget(size: float = REQUEST_BUDGET) -> Iterator[Budget]:
    """Limits the dealing inside it, which raises `OverBudgetError` past `size`.

    It takes the place of any budget around it. Outside any, dealing has no limit.
    """
    with _setting(_budget, Budget(size)) as opened:
        yield opened


def spend(work: int) -> None:
    """Counts work, and raises `ImpossibleOrderError` if that passes a limit."""
    if present := _budget.get():
        present.charge(work)
    if bill := _bill.get():
        bill.work += work
        if bill.work > bill.most:
            raise ImpossibleOrderError("none_found")


def scoring_work(score: Score) -> int:
    return Cost.SCORE + Cost.READING * len(score.values)


def question_limit() -> float:
    present = _budget.get()
    return present.size * _QUESTION_SHARE if present else inf


@contextmanager
def giving_up_after(most: float) -> Iterator[None]:
    """Ends a search inside it as `none_found` after that much work, cached calls apart."""
    outer = _bill.get()
    with _setting(_bill, _Bill(most, parts=outer.parts if outer else {})) as bill:
        try:
            yield
        finally:
            if outer:
                outer.work += bill.work


def cached(size: int) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]:
    """An `lru_cache` for a function that deals. Each budget pays once for each result it uses."""

    def decorate(function: Callable[_P, _T]) -> Callable[_P, _T]:
        def billed(*args: _P.args, **kwargs: _P.kwargs) -> tuple[_T, int, _Bill]:
            key = hash((function, args, *kwargs.items()))
            outer = _bill.get()
            with _setting(_bill, _Bill()) as bill:
                try:
                    result = function(*args, **kwargs)
                except ImpossibleOrderError:  # nothing is cached, so the work is the caller's
                    if outer:
                        outer.work += bill.work
                        outer.parts |= bill.parts
                    raise
            if present := _budget.get():
                present.paid.add(key)
            return result, key, bill

        remembered: Callable[..., tuple[_T, int, _Bill]] = lru_cache(maxsize=size)(billed)

        @wraps(function)
        def paying(*args: _P.args, **kwargs: _P.kwargs) -> _T:
            result, key, bill = remembered(*args, **kwargs)
            if outer := _bill.get():
                outer.parts[key] = bill
            if present := _budget.get():
                present.pay(key, bill)
            return result

        return paying

    return decorate
