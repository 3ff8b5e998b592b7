"""Commands that read one JSON record a line and print one result a line."""

import json
import os
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TextIO

from django.core.management import BaseCommand, CommandError

from scoring import InvalidError, ScoringError
from trainer.words.refusals import refusal_message

Record = dict[str, Any]


class Reader(NamedTuple):
    """One kind of record. `answer` gives the fields of its result, or raises a `ScoringError`."""

    answer: Callable[[Record], Record]
    most_bytes: int

    def results(self, lines: TextIO) -> Iterator[Record]:
        """One result for each line that is not blank. Never holds more than one short line.

        Bad bytes arrive as surrogate escapes, so that they cost only their own line.
        """
        most = self.most_bytes
        for number, line in enumerate(iter(lambda: lines.readline(most + 1), ""), 1):
            raw = line.rstrip("\n").encode(errors="surrogateescape")
            if len(raw) > most:
                rest = line
                while rest and not rest.endswith("\n"):
                    rest = lines.readline(most)
                yield {"id": None, **refusal(InvalidError("record_too_long", most=most))}
            elif line.strip():
                try:
                    yield self.result_of(raw.decode())
                except UnicodeDecodeError:
                    yield {"id": None, **refusal(InvalidError("not_utf8", line=number))}

    def result_of(self, line: str) -> Record:
        result: Record = {"id": None}
        try:
            record = _parse(line)
            result["id"] = record.get("id")
            return result | self.answer(record)
        except ScoringError as error:
            return result | refusal(error)


class LineCommand(BaseCommand):
    reader: Reader
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", default="-", help="default: standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            source = sys.stdin.fileno() if file == "-" else file
            with open(source, encoding="utf-8-sig", errors="surrogateescape") as lines:
                for result in self.reader.results(lines):
                    self.stdout.write(json.dumps(result))
                    self.stdout.flush()  # a caller may wait for each result before sending more
        except BrokenPipeError:
            # The reader has had enough, as with `| head`. Python flushes once more on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}") from None


def refusal(error: ScoringError) -> Record:
    return {"error": error.code, "message": refusal_message(error)}


def _parse(line: str) -> Record:
    if line.lstrip().startswith("["):
        raise InvalidError("list_of_records")
    try:
        record = json.loads(line, object_pairs_hook=_object)
        if isinstance(record, dict):
            json.dumps(record, allow_nan=False)  # NaN or 1e999 as an id could not be echoed
            return record
    except InvalidError:
        raise
    except (ValueError, RecursionError) as error:
        raise InvalidError("not_json", text=error) from None
    raise InvalidError("not_a_record")


def _object(fields: list[tuple[str, Any]]) -> Record:
    """Builds a JSON object, refusing a repeated name. Python would keep only its last value."""
    record = dict(fields)
    if len(record) < len(fields):
        [(name, _count)] = Counter(name for name, _value in fields).most_common(1)
        raise InvalidError("field_twice", text=name)
    return record
