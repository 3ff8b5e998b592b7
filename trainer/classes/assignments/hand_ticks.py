"""The field in which a teacher ticks hands.

A box's value spells its whole hand, so a hand can be ticked whether or not it is saved.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scoring import Rules, ScoringError, Win
from scoring.engine import appraise
from trainer.accounts.models import User
from trainer.classes.models import MOST_QUESTIONS
from trainer.teaching.links import read_hand, win_query
from trainer.teaching.questions.hand import HandQuestion
from trainer.words.refusals import refusal_message


class HandTick(NamedTuple):
    """A hand with its box. `warning` says what the class's rules have against it."""

    value: str
    win: Win
    note: str = ""
    is_ticked: bool = False
    warning: str = ""


class HandsField(forms.Field):
    """The ticked hands, as a list of wins."""

    widget = forms.MultipleHiddenInput
    default_error_messages = {"invalid": _("A hand cannot be read. Tick the hands again.")}

    def to_python(self, value: Any) -> list[Win]:
        try:
            return [_read(each) for each in value or ()]
        except ScoringError:
            raise ValidationError(self.error_messages["invalid"]) from None


def spelled(win: Win) -> str:
    """The value of a hand's box."""
    return urlencode(win_query(win))


def _read(value: str) -> Win:
    """The reverse of `spelled`. A permanent link will do too, as "Assign to a class" sends one."""
    return read_hand(dict(parse_qsl(value.rpartition("?")[2])))


class HandShelf:
    """The hands that a teacher can tick: those `kept` by what is being edited, and My hands."""

    def __init__(self, teacher: User | None, rules: Rules, kept: Sequence[Win]) -> None:
        self.rules, self.kept = rules, list(kept)
        saved = teacher.saved_hands.order_by("saved_at") if teacher else ()
        self.notes: dict[Win, str] = {}
        for hand in saved:  # one win may be saved under several rule sets
            self.notes[hand.question.win] = hand.note or self.notes.get(hand.question.win, "")

    def ticks(self, values: Sequence[str]) -> list[HandTick]:
        """Every box, with these ticked. Kept and unsaved hands come first, then the newest."""
        ticked = []
        for value in values:
            with suppress(ScoringError):
                ticked.append(_read(value))
        unsaved = [win for win in ticked[:MOST_QUESTIONS] if win not in self.notes]
        others = dict.fromkeys([*unsaved, *reversed(self.notes)])
        return [
            HandTick(spelled(win), win, self.notes.get(win, ""), win in ticked, self._warning(win))
            for win in (*self.kept, *(win for win in others if win not in self.kept))
        ]

    def picked(self, ticked: Sequence[Win]) -> tuple[Win, ...]:
        """The hands in the order to ask them: kept and unsaved ones, then the rest as saved.

        A `ValidationError` names each hand that the rules refuse.
        """
        if not 0 < len(ticked) <= MOST_QUESTIONS:
            words = gettext("Tick from 1 to %(most)s hands.")
            raise ValidationError(words % {"most": MOST_QUESTIONS})
        if refusals := [refusal for win in ticked if (refusal := self._refusal(win))]:
            raise ValidationError(refusals)
        places = {win: at for at, win in enumerate(self.notes) if win not in self.kept}
        return tuple(sorted(ticked, key=lambda win: places.get(win, -1)))

    def _refusal(self, win: Win) -> str:
        try:
            appraise(win, self.rules)
        except ScoringError as error:
            tiles = win_query(win)
            name = self.notes.get(win, "").partition("\n")[0] or f"{tiles['hand']} {tiles['win']}"
            words = gettext("The class's rules do not allow the hand “%(hand)s”. %(reason)s")
            return words % {"hand": name, "reason": refusal_message(error)}
        return ""

    def _warning(self, win: Win) -> str:
        try:
            score = appraise(win, self.rules)
        except ScoringError as error:
            words = gettext("The class's rules do not allow this hand. %(reason)s")
            return words % {"reason": refusal_message(error)}
        if HandQuestion.about(score).has_yaku:
            return ""
        return gettext("Under the class's rules, this hand has no yaku.")
