"""Point sticks, and the ways to make a payment with them. The winner can always give change."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

VALUES = (10_000, 5000, 1000, 100)


class Sticks(NamedTuple):
    """A handful of sticks: how many there are of each of the `VALUES`."""

    ten_thousands: int = 0
    five_thousands: int = 0
    thousands: int = 0
    hundreds: int = 0

    @property
    def piles(self) -> list[tuple[int, int]]:
        """Each value that is there, with its number of sticks."""
        return [(value, count) for value, count in zip(VALUES, self, strict=True) if count]

    @property
    def points(self) -> int:
        return sum(value * count for value, count in self.piles)

    @property
    def number(self) -> int:
        return sum(self)

    def are_among(self, held: "Sticks") -> bool:
        return all(count <= most for count, most in zip(self, held, strict=True))

    def distance(self, other: Iterable[int]) -> int:
        return sum(abs(mine - theirs) for mine, theirs in zip(self, other, strict=True))


def fewest(points: int) -> Sticks:
    """The fewest sticks for these points. Each value divides the next, so largest first is best."""
    counts = []
    for value in VALUES:
        count, points = divmod(points, value)
        counts.append(count)
    return Sticks(*counts)


def handfuls_of(points: int) -> list[Sticks]:
    """Every handful that makes these points, the fewest sticks first."""
    larger = product(*(range(points // value + 1) for value in VALUES[:-1]))
    begun = (sticks for counts in larger if (sticks := Sticks(*counts)).points <= points)
    whole = (each._replace(hundreds=(points - each.points) // VALUES[-1]) for each in begun)
    return sorted(whole, key=lambda sticks: sticks.number)


class Exchange(NamedTuple):
    owed: int
    handed: Sticks

    @property
    def change(self) -> Sticks:
        return fewest(self.handed.points - self.owed)

    @property
    def moved(self) -> int:
        return self.handed.number + self.change.number

    @property
    def is_sensible(self) -> bool:
        """Whether it pays enough, and no stick comes straight back."""
        return self.handed.points >= self.owed and not any(map(min, self.handed, self.change))


def ways_to_pay(owed: int, held: Sticks) -> list[Exchange]:
    """The sensible ways to pay from the sticks held, those that move the fewest first."""
    handfuls = product(*(range(count + 1) for count in held))
    ways = (Exchange(owed, Sticks(*counts)) for counts in handfuls)
    sensible = [way for way in ways if way.is_sensible]
    return sorted(sensible, key=lambda way: (way.moved, way.handed.points))
