"""Reading students' names out of whatever a teacher pastes."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from trainer.classes.people import columns
from trainer.classes.people.columns import ColumnUses, Row, Use
from trainer.classes.people.names import Name, tidy, tidy_identifier

_MOST_TITLE_ROWS = 6
_MOST_NUMBER_COLUMNS = 4  # an ID comes early, and a gradebook's many marks after it
_NUMBERING = re.compile(
    r"^(?:[(（#]?\d+(?:[.．](?!\d)\s*|[)）、:：]\s*|\s+(?:[-–]\s+)?)|[①-⑳•・●]\s*|[-*–]\s+)"
)
_FIRST_NUMBER = re.compile(r"\s*\d+([.．)）]|(?= ))")
_NEXT_NUMBER = r"(?<=[^\s;；、､,，])\s+\d+{} *(?=[^\W\d])"
# The strongest first: in "Sato, Aki; Ode, Ben" the commas are inside names.
_SEPARATORS = "\t;；、､,，"
_RULING = "-–.)`=_* "
_REMARKS = ("# ", "```")
_COMMAS = ",，"
_SPACED_NUMBER = re.compile(r"\d+( \d+)+")
_QUOTED = re.compile('"[^"]*"')
_MAILBOX = re.compile("<[^<>@]*@[^<>]*>")
_AND = re.compile("(?:^| )(?:and|&) ")
_ONE_COLUMN = ColumnUses([Use.NAME])


class NamesRead(NamedTuple):
    names: list[Name]
    left_out: list[str]


@dataclass(frozen=True)
class PastedTable:
    """Pasted text as a table. `several` says whether lines were split, if they could be."""

    rows: list[Row]
    layout: ColumnUses
    header: Row = field(default_factory=list)
    titles: list[Row] = field(default_factory=list)
    several: bool | None = None

    @cached_property
    def uses(self) -> list[Use]:
        """The use of every column, even where a row is wider than the header."""
        uses = self.layout.uses
        return uses + [Use.NONE] * (max(map(len, self.rows), default=0) - len(uses))

    @cached_property
    def columns(self) -> dict[int, Row]:
        """The columns that could hold names or IDs, each with its cells that are not empty."""
        filled = _columns_of(self.rows)
        worded = {at for at, cells in filled.items() if any(map(columns.has_letters, cells))}
        numbers = [at for at in sorted(filled.keys() - worded) if columns.may_be_ids(filled[at])]
        offered = worded.union(numbers[:_MOST_NUMBER_COLUMNS])
        return {
            at: filled[at]
            for at, use in enumerate(self.uses)
            if at in filled and (use is not Use.NONE or at in offered)
        }

    def read(self, uses: Sequence[Use] | None = None) -> NamesRead:
        reading = NamesRead([], [" ".join(_filled(row)) for row in self.titles])
        for cells, their_uses in self._entries(uses or self.uses):
            if name := _name_in(cells, their_uses):
                reading.names.append(name)
            elif any(map(columns.has_letters, cells)):
                reading.left_out.append(" ".join(_filled(cells)))
        return reading

    def _entries(self, uses: Sequence[Use]) -> Iterator[tuple[Row, list[Use]]]:
        """The cells that may make one student, with their uses: down each block in turn."""
        rows = self.rows
        for start, end in pairwise([*self.layout.starts, len(uses)]):
            rows = [row for row in rows if len(row) > start]
            for row in rows:
                if len(row) == 1:  # a name typed under the table
                    yield row, [Use.NAME]
                    continue
                cells = _tidied(row[start:end]) if start else row[:end]
                own = [at for at in range(len(cells)) if uses[start + at] is not Use.OTHER]
                yield [cells[at] for at in own], [uses[start + at] for at in own]
                for at, cell in enumerate(cells, start):
                    if uses[at] is Use.OTHER:
                        yield _tidied([cell]), [Use.NAME]

    def passed_over(self, uses: Sequence[Use]) -> list[int]:
        """The columns that are left out although a cell of theirs could be a student."""
        unused = (at for at in self.columns if uses[at] is Use.NONE)
        return [at for at in unused if not all(map(columns.is_data, self.columns[at]))]


class _Line(NamedTuple):
    text: str
    separator: str
    cells: Row


def table_of(text: str, *, several: bool | None = None) -> PastedTable:
    """Reads pasted text as a table. `several`, whether a line has many students, can be guessed."""
    lines = [line for raw in text.splitlines() if any((line := _line(raw)).cells)]
    at, layout = _header(lines)
    titles, body = [line.cells for line in lines[: max(at, 0)]], lines[at + 1 :]
    if len(layout.uses) > 1:
        header = lines[at]
        rows = [row for row in _records(body, header.separator) if row != header.cells]
        return PastedTable(rows, layout, header.cells, titles)
    if layout.uses:
        body = [line for line in body if line.cells != lines[at].cells]
    parted = [line for line in body if len(_filled(line.cells)) > 1]
    if parted and (_are_lists(parted) if several is None else several):
        is_forced = not any(map(_is_list, parted))
        rows = [[name] for line in body for name in _names_on(line, is_forced=is_forced)]
        return PastedTable(rows, _ONE_COLUMN, titles=titles, several=True)
    if not parted:
        return PastedTable([_filled(line.cells) for line in body], _ONE_COLUMN, titles=titles)
    filled = _columns_of([line.cells for line in parted])
    in_order = [filled.get(place, []) for place in range(max(filled) + 1)]
    layout = columns.by_content(in_order, is_tabbed=parted[0].separator == "\t")
    return PastedTable([line.cells for line in body], layout, titles=titles, several=False)


def _line(raw: str) -> _Line:
    text = _parted_at_numbers(raw)
    text = text if "\t" in text else _NUMBERING.sub("", tidy(text))
    unquoted = _QUOTED.sub("", text)
    separator = next((sign for sign in _SEPARATORS if sign in unquoted), ",")
    return _Line(raw, separator, _tidied(_split(text, separator)))


def _parted_at_numbers(raw: str) -> str:
    """Makes a list of a line such as "1. Aki   21. Ben", unless it has further columns."""
    if not (first := _FIRST_NUMBER.match(raw)):
        return raw
    parted = re.sub(_NEXT_NUMBER.format(re.escape(first[1] or " ")), "、", raw)
    return raw if "\t" in parted else parted


def _split(text: str, separator: str) -> Row:
    return next(csv.reader([text], delimiter=separator, skipinitialspace=True)) or [""]


def _tidied(row: Row) -> Row:
    first, *rest = (tidy(_MAILBOX.sub("", cell)) for cell in row)
    return [first if _SPACED_NUMBER.fullmatch(first) else _NUMBERING.sub("", first), *rest]


def _records(lines: list[_Line], separator: str) -> list[Row]:
    """Parses the lines as CSV. A quoted cell may span lines, but a stray quote swallows nothing."""
    texts = [f"{line.text}\n" for line in lines]
    try:
        rows = list(csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        rows = [_split(line.text, separator) for line in lines]
    return [_tidied(row) for row in rows]


def _header(lines: list[_Line]) -> tuple[int, ColumnUses]:
    """The header's place and what it says of each column, or -1. Titles may stand above it."""
    place, best = -1, ColumnUses([])
    for at, line in enumerate(lines[: _MOST_TITLE_ROWS + 1]):
        layout, is_wide = columns.by_headings(line.cells), len(_filled(line.cells)) > 1
        # "Students" alone heads a plain list, but is a title where a wider header follows.
        is_better = not best.uses or (len(best.uses) == 1 and is_wide)
        if layout and is_better and _can_head(line.cells, layout.uses, lines[:at], lines[at + 1 :]):
            place, best = at, layout if is_wide else _ONE_COLUMN
    return place, best


def _can_head(row: Row, uses: list[Use], above: list[_Line], below: list[_Line]) -> bool:
    """Whether the row can be a header. "Student" may instead be a role, and "Last" a name."""
    headings = [cell for cell, use in zip(row, uses, strict=True) if use.is_name]
    if len(set(headings)) > 1 or not columns.may_be_no_heading(headings[0]):
        return True
    width = len(_filled(row))
    if columns.is_role(headings[0]):
        if width == 1:
            return True
        if any(columns.is_role(cell) for line in below for cell in line.cells):
            return False
    return all(len(_filled(line.cells)) < width for line in above)


def _are_lists(lines: list[_Line]) -> bool:
    """Whether lines list students. Equal ones are a table, unless all are distinct full names."""
    rows = [_filled(line.cells) for line in lines]
    is_even = len(rows) > 1 and len({len(row) for row in rows}) == 1
    if is_even and lines[0].separator not in "、､":
        has_groups = any(map(columns.is_group, _columns_of(rows).values()))
        if has_groups or not all(columns.is_full_name(cell) for row in rows for cell in row):
            return False
    return 2 * sum(map(_is_list, lines)) >= len(lines)


def _is_list(line: _Line) -> bool:
    cells = _filled(line.cells)
    if len(cells) < 2 or any(map(columns.is_data, cells)):
        return False
    are_full = all(map(columns.is_full_name, cells))
    if line.separator == "\t":
        return len(cells) > 2 and are_full
    is_one_name = line.separator == "," and len(cells) == 2 and not are_full  # Sato, Aki
    return not is_one_name


def _names_on(line: _Line, *, is_forced: bool) -> list[str]:
    cells = [_NUMBERING.sub("", cell) for cell in _filled(line.cells)]
    if len(cells) < 2 or (len(cells) == 2 and not is_forced and not _is_list(line)):
        return [" ".join(cells)]
    cells += _AND.split(cells.pop())
    if line.separator in _COMMAS:
        return cells
    inner = [_filled(_line(cell).cells) for cell in cells]  # Aki, Ben, Cara; Dan
    return [
        name
        for cell, parts in zip(cells, inner, strict=True)
        for name in (parts if len(parts) > 2 else [cell])
    ]


def _name_in(row: Row, uses: Sequence[Use]) -> Name | None:
    filled = _filled(row)
    if not filled or columns.is_summary(filled[0]) or filled[0].startswith(_REMARKS):
        return None
    if not uses[0].is_name and columns.heads_numbers(row[0]):
        return None
    used = [(cell, use) for cell, use in zip(row, uses, strict=False) if cell.strip(_RULING)]
    parts = [(cell, use) for cell, use in used if use.is_name]
    parts = [(cell, use) for cell, use in parts if not columns.is_address(cell)] or parts
    if all(columns.is_heading(cell) or columns.is_summary(cell) for cell, _ in parts):
        return None
    whole = " ".join(cell for cell, _ in parts)
    family = " ".join(cell for cell, use in parts if use is Use.FAMILY)
    ids = (tidy_identifier(cell) for cell, use in used if use is Use.ID)
    emails = (tidy_identifier(cell) for cell, use in used if use is Use.EMAIL)
    return Name(whole, family, next(ids, ""), next(filter(columns.is_address, emails), ""))


def _filled(row: Row) -> Row:
    return [cell for cell in row if cell]


def _columns_of(rows: list[Row]) -> dict[int, Row]:
    found = defaultdict(list)
    for row in rows:
        for at, cell in enumerate(row):
            if cell:
                found[at].append(cell)
    return dict(found)
