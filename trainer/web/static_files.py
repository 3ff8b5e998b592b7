"""How static files are collected for serving."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.files.base import ContentFile
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Every page has these. They are served as one file, which is a third smaller on the wire.
_SHEETS = [
    f"css/{name}.css" for name in ("base", "controls", "question", "answer", "pad", "working")
]
_JOINED = "css/site.css"
# Django's own pattern for imports also matches those in the comments of htmx's extensions.
_IMPORT = (r'(?P<matched>from "(?P<url>\.\.?/[\w/-]+\.js)")', 'from "%(url)s"')
# Comments are 3 KB of the first question. A script keeps its lines, so errors name the right one.
_SHEET_COMMENT = re.compile(rb"/\*.*?\*/", re.S)
_SCRIPT_COMMENT = re.compile(rb"^ *//.*", re.M)


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Static storage whose names are plain until `serve` collects the files, and then hashed."""

    # An import names the hashed file too, so a change to a module renames all that import it.
    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("*.js", [_IMPORT]))

    def stored_name(self, name: str) -> str:
        return str(self.hashed_files.get(name, name))

    def post_process(
        self, paths: dict[str, Any], dry_run: bool = False, **options: Any
    ) -> Iterator[Any]:
        """Joins the style sheets and drops comments, before all is hashed and compressed."""
        if not dry_run:
            (ours,) = map(Path, settings.STATICFILES_DIRS)
            sheets = b"".join((ours / name).read_bytes() for name in _SHEETS)
            lean = {_JOINED: _SHEET_COMMENT.sub(b"", sheets)}
            for script in ours.rglob("*.js"):
                lean[str(script.relative_to(ours))] = _SCRIPT_COMMENT.sub(b"", script.read_bytes())
            for name, content in lean.items():
                self.delete(name)
                self.save(name, ContentFile(content))
            paths = paths | {name: (self, name) for name in lean}
        yield from super().post_process(paths, dry_run=dry_run, **options)


def site_styles() -> list[str]:
    """The style sheets of every page: the joined one, once it has been collected."""
    return [_JOINED] if _JOINED in getattr(staticfiles_storage, "hashed_files", ()) else _SHEETS
