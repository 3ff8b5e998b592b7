"""Reading students' names out of whatever a teacher pastes."""

import csv
import re
import unicodedata
from collections.abc import Iterable

LONGEST_NAME = 80

_NAME_HEADING = re.compile(
    r"((student|pupil|player|member)('?s)?)?(full|first|last|given|family|sur|fore|middle)?names?"
    r"|first|last|氏名|お?名前|生徒(氏)?名|(学生)?姓名|名字|苗字|姓|名|이름|성명"
    r"|nom|prénom|nombre|apellidos?|vorname|nachname|имя|фамилия|фио"
)
_LIST_HEADING = re.compile(r"(student|pupil|player|member)s?|生徒|学生|學生")
_NUMBERING = re.compile(
    r"^(?:[(（#]?\d+(?:[.．)）、:：]\s*|\s+(?:[-–]\s+)?)|[①-⑳•・●]\s*|[-*–]\s+)"
)
# Joiners stay: Persian and Indic names need them.
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_COMMA = re.compile("[,;，]")
_ADDRESS = re.compile(r"\S@\S+\.")


def tidy(name: str) -> str:
    return " ".join(_UNSEEN.sub("", " ".join(name.split())).split())


def read_names(text: str) -> list[str]:
    rows = [row for line in text.splitlines() if any(row := _unnumbered(_cells(line)))]
    if rows and (columns := _name_columns(rows)):
        named = [[row[at] for at in columns if at < len(row)] or row for row in rows[1:]]
    else:
        named = [_without_data(row) for row in rows]
    names = (tidy(" ".join(cells)) for cells in named)
    return [name for name in names if name.strip("-–.)")]


def told_apart(names: Iterable[str], taken: Iterable[str]) -> list[str]:
    """The names, where a second Aki becomes "Aki (2)"."""
    used = {_folded(name) for name in taken}
    distinct = []
    for name in names:
        candidate, number = name, 1
        while _folded(candidate) in used:
            number += 1
            suffix = f" ({number})"
            candidate = name[: LONGEST_NAME - len(suffix)] + suffix
        used.add(_folded(candidate))
        distinct.append(candidate)
    return distinct


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _cells(line: str) -> list[str]:
    if "\t" in line:
        return [tidy(cell) for cell in next(csv.reader([line], csv.excel_tab))]
    if comma := _COMMA.search(line):
        cells = next(csv.reader([line], delimiter=comma[0], skipinitialspace=True))
        return [tidy(cell) for cell in cells]
    return [tidy(line)]


def _unnumbered(row: list[str]) -> list[str]:
    return [_NUMBERING.sub("", row[0]), *row[1:]]


def _name_columns(rows: list[list[str]]) -> list[int]:
    """Where the names are, if the first row is a header."""
    headings = [re.sub(r"[\s_:()]", "", _folded(cell)) for cell in rows[0]]
    # "Student" on several rows is a role, not a heading.
    has_roles = any(_is_role(cell) for row in rows[1:] for cell in row)
    for pattern in [_NAME_HEADING] if has_roles else [_NAME_HEADING, _LIST_HEADING]:
        if columns := [at for at, heading in enumerate(headings) if pattern.fullmatch(heading)]:
            return columns
    return []


def _is_role(cell: str) -> bool:
    return bool(_LIST_HEADING.fullmatch(_folded(cell)))


def _without_data(row: list[str]) -> list[str]:
    """Leaves out numbers, ids, dates, roles and e-mail addresses, unless they are all there is."""
    if len(row) == 1:
        return row
    worded = [cell for cell in row if any(map(str.isalpha, cell))]
    plain = [cell for cell in worded if not _ADDRESS.search(cell) and not _is_role(cell)]
    return [cell for cell in plain if not re.search(r"\d", cell)] or plain or worded
