"""How static files are collected for serving."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.contrib.staticfiles.storage import staticfiles_storage
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Every page has these. They are served as one file, which is a third smaller on the wire.
_SHEETS = [
    f"css/{name}.css" for name in ("base", "controls", "question", "answer", "pad", "working")
]
_JOINED = "css/site.css"


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed names once `serve` has collected the files, and plain names until then."""

    def stored_name(self, name: str) -> str:
        return str(self.hashed_files.get(name, name))

    def post_process(
        self, paths: dict[str, Any], dry_run: bool = False, **options: Any
    ) -> Iterator[Any]:
        """Adds the joined style sheet to the files that are hashed and compressed."""
        if not dry_run:
            sheets = (Path(self.path(name)).read_bytes() for name in _SHEETS)
            Path(self.path(_JOINED)).write_bytes(b"".join(sheets))
            paths = {**paths, _JOINED: (self, _JOINED)}
        yield from super().post_process(paths, dry_run=dry_run, **options)


def site_styles() -> list[str]:
    """The style sheets of every page: the joined one, once it has been collected."""
    return [_JOINED] if _JOINED in getattr(staticfiles_storage, "hashed_files", ()) else _SHEETS
