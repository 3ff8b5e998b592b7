"""A class on the path. It reads the class's work only, so private practice cannot reach it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from json import loads
from typing import NamedTuple
from uuid import UUID

from django.db.models import TextField
from django.db.models.functions import Cast

from scoring import Rules
from trainer.classes.models import Membership, WorkQuerySet
from trainer.teaching.history import History
from trainer.teaching.marking.grading import QuestionGrade
from trainer.teaching.path import STEPS, Step
from trainer.teaching.path.homework import PathPlace, place_after


class PlacedStudent(NamedTuple):
    """A student with their place on the path, which is None until they begin some work."""

    member: Membership
    place: PathPlace | None


def places_of(
    members: Sequence[Membership],
    works: WorkQuerySet,
    histories: Mapping[UUID, History],
    rules: Rules,
) -> list[PlacedStudent]:
    # A big class has thousands of mark sheets but few different ones, so each is read only once.
    read = cache(lambda grades: [QuestionGrade(*each) for each in loads(grades)])
    finished = defaultdict(list)
    ended = works.exclude(round__finished_at=None).order_by("round__finished_at")
    for member, source, grades in ended.values_list(
        "member", "round__source", Cast("grades", TextField())
    ):
        finished[member].append((source, read(grades)))
    places = {
        member: place_after(history, finished[member], rules)
        for member, history in histories.items()
    }
    return [PlacedStudent(member, places.get(member.id)) for member in members]


def who_is_stuck(placed: Sequence[PlacedStudent]) -> list[tuple[Step, list[Membership]]]:
    """The students stuck at each step: the biggest group first, then the earliest step."""
    stuck: dict[Step, list[Membership]] = {step: [] for step in STEPS.values()}
    for member, place in placed:
        if place and place.stuck:
            stuck[place.stuck].append(member)
    return sorted((each for each in stuck.items() if each[1]), key=lambda each: -len(each[1]))
