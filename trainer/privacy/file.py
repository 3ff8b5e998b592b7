"""A learner's file as bytes: gzipped JSON lines, between a head and an end."""

import gzip
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from datetime import date
from io import BytesIO
from typing import Any

from django.utils.translation import gettext

from trainer.teaching.storing.formats import refuse_newer

FORMAT, VERSION = "tenbou-learner", 1
MOST_UNPACKED, LONGEST_LINE = 64 * 2**20, 4 * 2**20
_GZIP = b"\x1f\x8b"
_END = {"type": "end"}
_LONGEST_HEAD = 1000
# PostgreSQL stores neither NUL nor half a character.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_DEEPEST, _LARGEST = 16, 2**31 - 1

Record = dict[str, Any]


class RefusedFileError(Exception):
    """A file that cannot be loaded. Its text gives the cause in the learner's language."""


def damaged(line: int) -> RefusedFileError:
    words = gettext("This file is damaged at line %(line)s. Download it again.")
    return RefusedFileError(words % {"line": line})


def as_line(record: Any) -> str:
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"), default=date_text)


def date_text(moment: date) -> str:
    """A day or a time in full. Django's encoder drops the microseconds, which order answers."""
    return moment.isoformat()


def packed(records: Iterable[Record]) -> bytes:
    out = BytesIO()
    with gzip.GzipFile(fileobj=out, mode="wb", compresslevel=6, mtime=0) as file:
        for part in ([{"format": FORMAT, "version": VERSION}], records, [_END]):
            for record in part:
                file.write(f"{as_line(record)}\n".encode())
    return out.getvalue()


def lines_of(content: bytes) -> Iterator[tuple[int, bytes]]:
    """The numbered lines between the head and the end. Some browsers unzip what they download.

    Raises `RefusedFileError`, or `NewerFormatError`. It never holds more than a line unpacked.
    """
    stream = gzip.GzipFile(fileobj=BytesIO(content)) if content[:2] == _GZIP else BytesIO(content)
    number, size, has_ended = 1, 0, False
    try:
        _check_head(stream.readline(_LONGEST_HEAD))
        while line := stream.readline(LONGEST_LINE + 1):
            number, size = number + 1, size + len(line)
            if size > MOST_UNPACKED or len(line) > LONGEST_LINE:
                raise RefusedFileError(gettext("This file is too large when it is unpacked."))
            if has_ended:
                raise damaged(number)
            has_ended = line.strip() == as_line(_END).encode()
            if not has_ended:
                yield number, line
    except EOFError:
        has_ended = False
    except (OSError, zlib.error):
        raise damaged(number) from None
    if not has_ended:
        raise RefusedFileError(gettext("The end of this file is missing. Download it again."))


def parsed(line: bytes) -> Record:
    """A line's record. Raises `ValueError` if it holds what a database could not."""
    record: Record = json.loads(line)
    _check_storable(record, _DEEPEST)
    return record


def _check_head(line: bytes) -> None:
    try:
        head = json.loads(line)
        is_ours = head["format"] == FORMAT and isinstance(head["version"], int)
    except (ValueError, LookupError, TypeError, RecursionError):
        is_ours = False
    if not is_ours:
        words = gettext("This is not a file of Tenbou data. Its name should end in .jsonl.gz.")
        raise RefusedFileError(words)
    refuse_newer("this file", head["version"], VERSION)


def _check_storable(value: Any, depth: int) -> None:
    if isinstance(value, str):
        is_storable = not _UNSTORABLE.search(value)
    elif isinstance(value, list | dict):
        is_storable = depth > 0
        for each in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_storable(each, depth - 1)
    else:
        is_storable = value is None or abs(value) <= _LARGEST  # false for NaN too
    if not is_storable:
        raise ValueError("a value that cannot be stored")
