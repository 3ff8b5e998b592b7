"""CSV downloads that spreadsheets open correctly, with nothing in them that runs."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

from scoring.parsing.folding import fold_forms


def csv_response(filename: str, rows: Iterable[Sequence[object]]) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        _lines(rows),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": str(content_disposition_header(True, filename))},
    )


def _lines(rows: Iterable[Sequence[object]]) -> Iterator[str]:
    line = io.StringIO()
    line.write("\ufeff")  # without it Excel takes the file for the local code page
    for row in rows:
        csv.writer(line).writerow(map(_inert, row))
        yield line.getvalue()
        line = io.StringIO()


def _inert(cell: object) -> object:
    if isinstance(cell, str) and cell != "-":  # a lone dash is no formula
        start = fold_forms(cell).lstrip()
        if start.startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r")):
            return f"'{cell}"
    return cell
