"""One pattern that finds any of many words, longest first, in scripts with spaces or without."""

import re
from collections.abc import Collection
from itertools import groupby

# A word in one of these scripts ends only where the script does: Latin, Greek and Cyrillic; and
# katakana. Ideographs have no such edge, so there the longest word decides.
_SCRIPTS = ("[A-Za-zÀ-ÖØ-öø-ɏΆ-ӿḀ-ỿ]", "[ァ-ヺー]")
# A Korean word may run on into particles, or into a form of "be" or "do": 론으로는, 론합니다.
_HANGUL = "[가-힣]"
_PARTICLE = (
    "[은는이가을를의에와과도만로나라면며고인일뿐씩당들란]"
    "|으로|에[서게]|부터|까지|보다|마다|처럼|짜리|끼리|라서|므로|인가요|인지"
)
_KOREAN_START = f"(?<!{_HANGUL}(?={_HANGUL}))"
_VERB = f"[입였하한합해했]|할(?!{_HANGUL})|이[어었지]"
_KOREAN_END = f"(?:(?<!{_HANGUL})|(?=(?:{_PARTICLE}){{0,3}}(?!{_HANGUL})|{_VERB}))"


def variants(spelling: str) -> set[str]:
    """A spelling's forms: starting a sentence or within one, and hyphenated before a noun."""
    cases = (spelling, spelling.lower(), spelling[0].upper() + spelling[1:])
    return {*cases, *(each.replace(" ", "-") for each in cases)}


def any_of(words: Collection[str]) -> re.Pattern[str]:
    """A pattern for any of the words. It is a tree of letters, so more words cost hardly more."""
    tree = _branches(sorted(words), 0)
    return re.compile(_KOREAN_START + tree + _KOREAN_END if re.search(_HANGUL, tree) else tree)


def _branches(words: list[str], depth: int) -> str:
    """The pattern for the rest of the sorted `words`, which share their first `depth` letters."""
    branches = []
    longer = [word for word in words if len(word) > depth]
    for letter, group in groupby(longer, lambda word: word[depth]):
        script = _script_of(letter) if depth == 0 else ""
        starts_a_word = f"(?<!{script}.)" if script else ""
        branches.append(re.escape(letter) + starts_a_word + _branches(list(group), depth + 1))
    if len(longer) < len(words):
        script = _script_of(words[0][-1])
        branches.append(f"(?!{script})" if script else "")
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"


def _script_of(letter: str) -> str:
    return next((script for script in _SCRIPTS if re.match(script, letter)), "")
