"""One question of a paper under way: how far it is answered, and what a form changed in it."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from django.http import QueryDict

from trainer.asking.asking import Asking, typed_from
from trainer.rounds.drafts import ARRIVED, FLAG, Change, version_now
from trainer.rounds.models import StoredQuestion
from trainer.words.refusals import UNREADABLE

_SHOWN, _OPENED = "shown_", "opened"


@dataclass(frozen=True)
class DeskItem:
    """One question on the desk. Nothing in it tells whether an answer is right."""

    stored: StoredQuestion

    @property
    def number(self) -> int:
        return (self.stored.position or 0) + 1

    @property
    def texts(self) -> dict[str, str]:
        return {**self.stored.drafted, FLAG: "on" if self.stored.is_flagged else ""}

    @property
    def state(self) -> str:
        if not self._written:
            return "blank"
        return "unreadable" if self._unreadable else "partial" if self._faults else "answered"

    @property
    def asking(self) -> Asking:
        """The question with its draft. Its form echoes what it showed, so only edits are saved."""
        stored = self.stored
        shown = {_SHOWN + name: text for name, text in self.texts.items()}
        address = stored.round.get_absolute_url()
        hidden = {"number": self.number, _OPENED: version_now(), **shown}
        return Asking(stored.question, address, hidden, stored.drafted, self._unreadable)

    @property
    def for_script(self) -> dict[str, object]:
        return {
            "state": self.state,
            "texts": self.texts,
            "versions": self.stored.versions,
            "problems": {name: str(UNREADABLE[why]) for name, why in self._unreadable.items()},
        }

    def changes_in(self, form: QueryDict) -> list[Change]:
        texts = {**typed_from(form, self.stored.question), FLAG: "on" if FLAG in form else ""}
        now = version_now()
        looks = [Change(now, self.number)]
        with suppress(ValueError):
            looks.insert(0, Change(max(int(form.get(_OPENED, "")), 0), self.number, text=ARRIVED))
        return looks + [
            Change(now, self.number, name, text)
            for name, text in texts.items()
            if text != form.get(_SHOWN + name, "")
        ]

    def checked(self, change: Change) -> Change:
        """The change as a form's would be kept. Raises `KeyError` if there is no such box."""
        if change.name in ("", FLAG):
            return change
        form = QueryDict(mutable=True)
        form[change.name] = change.text
        return change._replace(text=typed_from(form, self.stored.question)[change.name])

    @property
    def _written(self) -> set[str]:
        return {name for name, text in self.stored.drafted.items() if text.strip()}

    @cached_property
    def _faults(self) -> dict[str, str]:
        return self.stored.question.faults(self.stored.drafted) if self._written else {}

    @property
    def _unreadable(self) -> dict[str, str]:
        return {name: why for name, why in self._faults.items() if name in self._written}
