"""Mahjong Soul's names in place of ours, in every English message, for those who play there.

English has no catalogue, so each message reaches gettext's fallback, which renames it. What a user
wrote is never a message, and so is never renamed.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from gettext import NullTranslations

from django.utils.translation import trans_real

from scoring import Rules
from trainer.words.other_names import OTHER_NAMES

# Where a message does not spell a yaku as its key does.
_SPELLINGS = {
    "rinshan": ("rinshan kaihou", "rinshan"),
    "kokushi": ("kokushi musou", "kokushi"),
    "kokushi_13": ("kokushi juusanmen",),
    "chuuren": ("chuuren poutou",),
}
# These are plain words in a sentence, and not titles.
_WORDS = {
    "run": "sequence",
    "runs": "sequences",
    "round wind": "prevalent wind",
    "round-wind": "prevalent-wind",
}
# Tenhou is also a rule set. The others differ only in spelling.
_KEPT = ("Tenhou", "honours", "Honours", "seat wind")


def _renamings() -> dict[str, str]:
    titles = {
        spelling: names.soul
        for key, names in OTHER_NAMES.items()
        for spelling in _SPELLINGS.get(key, [key.replace("_", " ")])
        if names.soul
    }
    table = {ours.capitalize(): theirs.capitalize() for ours, theirs in _WORDS.items()}
    table |= titles | {ours.capitalize(): theirs for ours, theirs in titles.items()} | _WORDS
    table[f"yaku{trans_real.CONTEXT_SEPARATOR}Tenhou"] = titles["tenhou"]
    return {ours: theirs for ours, theirs in table.items() if ours not in _KEPT}


_THEIRS = _renamings()
_OURS = re.compile(rf"(?<!%\()\b(?:{'|'.join(sorted(_THEIRS, key=len, reverse=True))})\b")
_rules: ContextVar[Callable[[], Rules] | None] = ContextVar("rules", default=None)


@contextmanager
def names_of(rules: Callable[[], Rules] | None) -> Iterator[None]:
    """Uses the names that players of these rules know, or our own for `None`.

    `rules` is called only for a message that would differ, so most replies need not find them.
    """
    token = _rules.set(rules)
    try:
        yield
    finally:
        _rules.reset(token)


@lru_cache(maxsize=8192)
def in_mahjong_soul(message: str) -> str:
    """The message with Mahjong Soul's names, and without its gettext context."""
    renamed = _OURS.sub(lambda found: _THEIRS[found[0]], message)
    return renamed.rpartition(trans_real.CONTEXT_SEPARATOR)[2]


class _Renaming(NullTranslations):
    def gettext(self, message: str) -> str:
        rules, renamed = _rules.get(), in_mahjong_soul(message)
        if rules and not message.endswith(renamed) and rules().base.startswith("mahjong-soul"):
            return renamed
        return message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)


def install() -> None:
    trans_real.translation("en").add_fallback(_Renaming())
