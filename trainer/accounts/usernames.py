"""When two spellings are one username. Python decides, since no two databases fold case alike."""

from typing import Any
from unicodedata import normalize

from django.db import models

from scoring.parsing.folding import fold_forms


def folded(username: str) -> str:
    """The name with letter case and width folded. It is stored, so a change needs a migration."""
    # Turkish keyboards pair I with a dotless i, and i with a dotted capital: all four fold to i.
    lower = normalize("NFKD", username).upper().casefold().replace("i\u0307", "i")
    return fold_forms(lower)


def distance(username: str, typed: str) -> tuple[bool, bool]:
    """Ranks namesakes: the very spelling, then one that differs only in the case of A to Z."""
    return username != typed, username.encode().lower() != typed.encode().lower()


class FoldedNameField(models.TextField):
    """A field that holds the row's folded username. It is set on every save and `bulk_create`."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        name = folded(model_instance.username)
        setattr(model_instance, self.attname, name)
        return name
