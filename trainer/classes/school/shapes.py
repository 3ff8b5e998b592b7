"""The gradebook in the shapes that Moodle and Canvas import.

Each mark is a percentage of finished work: Moodle makes a new item out of 100, and two students'
work can have different lengths. The fixed headings are English, as Canvas looks for these words.
"""

import re
from collections.abc import Iterable, Sequence

from trainer.classes.marks.results import Result, StudentRow
from trainer.classes.models import Assignment, Membership
from trainer.classes.people.identifiers import shared

Table = list[list[object]]

_MOODLE_KEYS = {"school_id": "ID number", "email": "Email address"}
_CANVAS_COLUMNS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
_CANVAS_TOTAL = re.compile("(Current|Final|Override) (Score|Points|Grade)")
_CANVAS_ASSIGNMENT_ID = re.compile(r"\((\d+)\)$")


def keys_of(members: Sequence[Membership], field: str) -> list[str]:
    """Each student's ID or address, or nothing if it could send their marks to someone else."""
    values = [getattr(member, field) for member in members]
    doubtful = set(shared(values))
    return ["" if value in doubtful else value for value in values]


def for_moodle(assignments: Sequence[Assignment], rows: Sequence[StudentRow], field: str) -> Table:
    """Moodle finds students by one column, so those who have nothing in it are left out."""
    keys = keys_of([row.member for row in rows], field)
    header = _distinct([_MOODLE_KEYS[field], "Full name", *(each.title for each in assignments)])
    lines: Table = [
        [key, row.member.name, *(_percent(result) or "-" for result in row.results)]
        for key, row in zip(keys, rows, strict=True)
        if key
    ]
    return [header, *lines]


def for_canvas(assignments: Sequence[Assignment], rows: Sequence[StudentRow]) -> Table:
    """Canvas finds a student by ID, then login, then name. The `ID` column is for its own ids."""
    members = [row.member for row in rows]
    ids, emails = keys_of(members, "school_id"), keys_of(members, "email")
    header = _distinct([*_CANVAS_COLUMNS, *(_canvas_title(each.title) for each in assignments)])
    possible: list[object] = ["Points Possible", "", "", "", "", *(100 for _ in assignments)]
    lines: Table = [
        [row.member.name, "", school_id, email, "", *map(_canvas_mark, row.results)]
        for row, school_id, email in zip(rows, ids, emails, strict=True)
    ]
    return [header, possible, *lines]


def _percent(result: Result) -> str:
    percent = result.grade.percent
    return "" if result.status != "done" or percent is None else str(percent)


def _canvas_mark(result: Result) -> str:
    return "EX" if result.status == "excused" else _percent(result)


def _canvas_title(title: str) -> str:
    """A title that Canvas takes neither for one of its totals nor for one with its own id."""
    title = _CANVAS_TOTAL.sub(lambda found: found[0].capitalize(), title)
    return _CANVAS_ASSIGNMENT_ID.sub(r"[\1]", title)


def _distinct(headings: Iterable[str]) -> list[object]:
    found: list[object] = []
    for heading in headings:
        candidate, number = heading, 1
        while candidate in found:
            number += 1
            candidate = f"{heading} #{number}"
        found.append(candidate)
    return found
