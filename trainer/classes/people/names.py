"""Names as a class keeps them: tidy, distinct, and in alphabetical order."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from scoring.parsing.folding import fold_forms

LONGEST_NAME = 80
LONGEST_ADDRESS = 254

# Joiners stay: Persian and Indic names need them.
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_KATAKANA_AS_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
# The second are letters that Unicode does not split into a plain one and an accent.
_SORTED_AS = _KATAKANA_AS_HIRAGANA | str.maketrans("øłđðıæœ’", "olddiao'")


class Name(NamedTuple):
    """A student's name. The other fields are blank unless a list gave them columns."""

    whole: str
    family: str = ""
    school_id: str = ""
    email: str = ""


def tidy(name: str) -> str:
    return " ".join(_UNSEEN.sub("", " ".join(name.split())).split())


def tidy_identifier(text: str) -> str:
    """An ID or an address in plain characters, without the ' that keeps a spreadsheet's zeros."""
    return unicodedata.normalize("NFKC", tidy(text)).removeprefix("'")


def folded(text: str) -> str:
    return fold_forms(text).casefold()


def told_apart(names: Iterable[str], taken: Iterable[str]) -> list[str]:
    """The names made distinct: a second Aki becomes "Aki (2)"."""
    used = {folded(name) for name in taken}
    distinct = []
    for name in names:
        candidate, number = name, 1
        while folded(candidate) in used:
            number += 1
            suffix = f" ({number})"
            candidate = name[: LONGEST_NAME - len(suffix)] + suffix
        used.add(folded(candidate))
        distinct.append(candidate)
    return distinct


def numbered(names: list[Name]) -> list[Name]:
    wholes = told_apart((name.whole for name in names), ())
    return [name._replace(whole=whole) for name, whole in zip(names, wholes, strict=True)]


def new_and_present(names: list[Name], taken: Iterable[str]) -> tuple[list[Name], list[Name]]:
    """Splits the names into new and present. A second Aki is present only if "Aki (2)" is."""
    known = {unspaced(name) for name in taken}
    new: list[Name] = []
    present: list[Name] = []
    for name in numbered(names):
        (present if unspaced(name.whole) in known else new).append(name)
    return new, present


def alphabetical(name: str) -> tuple[str, str]:
    """A sort key that passes over case, accents and width, and puts 2 before 10.

    Sorting is not left to the database, because each has its own idea of the alphabet.
    """
    signs = unicodedata.normalize("NFKD", name).casefold().translate(_SORTED_AS)
    plain = "".join(sign for sign in signs if sign != "," and not unicodedata.combining(sign))
    return re.sub("[0-9]+", lambda number: number[0].zfill(10), plain), name


def unspaced(name: str) -> str:
    return re.sub("[ ,'’]", "", folded(name))
