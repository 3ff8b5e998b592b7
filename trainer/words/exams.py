"""Names and descriptions of the papers. A section has the name of its drill."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from trainer.teaching.exam.sections import SECTIONS
from trainer.words.drills import DRILLS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_PAPERS = {
    "mock": (_("Full practice exam"), _("Take all four sections in one exam.")),
    **{kind: (DRILLS[kind].name, DRILLS[kind].blurb) for kind in SECTIONS if kind in DRILLS},
    "cell": (
        _("Score table speed test"),
        _("You see the han and fu, up to 110 fu. Give the payment."),
    ),
}
PAPER_NAMES = {
    **{key: name for key, (name, _blurb) in _PAPERS.items()},
    "jpml": _("JPML mock exam"),
    "saikouisen": _("Saikouisen mock exam"),
    "kyokai": _("Kyokai mock exam"),
    "built": _("Custom exam"),
}
PAPER_BLURBS = {key: blurb for key, (_name, blurb) in _PAPERS.items()}


class MockNotes(NamedTuple):
    left_out: "StrOrPromise"
    basis: "StrOrPromise"


MOCK_NOTES = {
    "jpml": MockNotes(
        _(
            "This mock leaves out the interview, the games at the table, "
            "and any written questions that are not about scores or waits."
        ),
        _(
            "Reports say that the real exam asks for scores and last-hand conditions. "
            "The other sections, the numbers of questions and the time are our own choice."
        ),
    ),
    "saikouisen": MockNotes(
        _(
            "This mock leaves out penalties, manners, writing kanji, title holders, "
            "and all that is not on the written paper."
        ),
        _(
            "Reports give 100 marks in 50 minutes: 15 for rules, about 20 for waits, 20 for "
            "scores and about 24 for counting tiles. "
            "We shared the other marks among the last three."
        ),
    ),
    "kyokai": MockNotes(
        _(
            "This mock leaves out the essay, general knowledge, writing kanji, title holders, "
            "penalties, game records, the interview and the games at the table."
        ),
        _(
            "Reports give two mahjong papers of 50 minutes in all, with rules, waits, scores and "
            "missing tiles. The numbers of questions are our own choice."
        ),
    ),
}
