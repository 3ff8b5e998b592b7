"""Hand records in and results out, a line at a time."""

import json
from collections.abc import Iterator
from typing import Any, TextIO

from scoring import InvalidError, Rules, ScoringError, Win, score
from trainer.words.refusals import refusal_message

MOST_BYTES = 4096


def results(lines: TextIO) -> Iterator[dict[str, Any]]:
    """One result for each line that is not blank. Never holds more than one short line."""
    while line := lines.readline(MOST_BYTES + 1):
        if len(line.rstrip("\n").encode()) > MOST_BYTES:
            while line and not line.endswith("\n"):
                line = lines.readline(MOST_BYTES)
            yield {"id": None, **_refusal(InvalidError("record_too_long", most=MOST_BYTES))}
        elif line.strip():
            yield result_of(line)


def result_of(line: str) -> dict[str, Any]:
    result: dict[str, Any] = {"id": None}
    try:
        record = _parse(line)
        result["id"] = record.get("id")
        win, rules = Win.from_dict(record), Rules.from_value(record.get("rules"))
        return result | score(win, rules).to_dict()
    except ScoringError as error:
        return result | _refusal(error)


def _parse(line: str) -> dict[str, Any]:
    try:
        record = json.loads(line)
        if isinstance(record, dict):
            json.dumps(record, allow_nan=False)  # NaN or 1e999 as an id could not be echoed
            return record
    except (ValueError, RecursionError) as error:
        raise InvalidError("not_json", text=error) from None
    raise InvalidError("not_a_record")


def _refusal(error: ScoringError) -> dict[str, str]:
    return {"error": error.code, "message": refusal_message(error)}
