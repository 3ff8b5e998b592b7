"""The questions of a paper under way: which share a page, and what a form changed in them."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from django.http import QueryDict

from trainer.asking.asking import Asking, Field, typed_from
from trainer.rounds.drafts import ARRIVED, FLAG, Change, version_now
from trainer.rounds.models import StoredQuestion
from trainer.words.refusals import UNREADABLE

_SHOWN, _OPENED = "shown_", "opened"
_SHORT_KINDS = ("true_false", "cell")
_MOST_ON_A_PAGE = 5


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
        stored = self.stored
        address = stored.round.get_absolute_url()
        return Asking(stored.question, address, {}, stored.drafted, self._unreadable)

    @property
    def prefix(self) -> str:
        """What the names of its inputs start with on a page that it shares."""
        return f"{self.number}-"

    def row_fields(self, is_open: bool) -> list[Field]:
        """Its fields on a page that it shares, where only the open question takes the focus."""
        return [
            field._replace(
                box=field.box._replace(name=self.prefix + field.box.name),
                has_focus=is_open and field.has_focus,
            )
            for field in self.asking.fields
        ]

    @property
    def for_script(self) -> dict[str, object]:
        return {
            "state": self.state,
            "texts": self.texts,
            "versions": self.stored.versions,
            "problems": {name: str(UNREADABLE[why]) for name, why in self._unreadable.items()},
        }

    def edits_in(self, form: QueryDict, now: int) -> list[Change]:
        texts = {**typed_from(form, self.stored.question), FLAG: "on" if FLAG in form else ""}
        return [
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


@dataclass(frozen=True)
class DeskPage:
    """What the desk shows at once: one question, or a run of short ones."""

    items: list[DeskItem]

    @property
    def numbers(self) -> list[int]:
        return [item.number for item in self.items]

    @property
    def is_shared(self) -> bool:
        return len(self.items) > 1

    def hidden(self, opened: DeskItem) -> dict[str, object]:
        """Its form's hidden fields. They echo what it showed, so that only edits are saved."""
        shown = {
            (item.prefix if self.is_shared else "") + _SHOWN + name: text
            for item in self.items
            for name, text in item.texts.items()
        }
        return {"number": opened.number, _OPENED: version_now(), **shown}

    def changes_in(self, form: QueryDict, opened: DeskItem) -> list[Change]:
        """What its form changed. The questions that were edited share the time evenly."""
        now = version_now()
        rows = [(item, own) for item in self.items if (own := _starting(item.prefix, form))]
        edits = [e for item, own in rows or [(opened, form)] for e in item.edits_in(own, now)]
        timed = sorted({edit.number for edit in edits}) or [opened.number]
        looks = []
        with suppress(ValueError):
            since = max(int(form.get(_OPENED, "")), 0)
            looks = [
                Change(since + (now - since) * at // len(timed), number, text="" if at else ARRIVED)
                for at, number in enumerate(timed)
            ]
        return [*looks, Change(now, timed[-1]), *edits]


def pages_of(items: Iterable[DeskItem]) -> list[DeskPage]:
    pages = []
    for kind, alike in groupby(items, lambda item: item.stored.kind):
        run, most = list(alike), _MOST_ON_A_PAGE if kind in _SHORT_KINDS else 1
        pages += [DeskPage(run[at : at + most]) for at in range(0, len(run), most)]
    return pages


def page_with(item: DeskItem, items: Iterable[DeskItem]) -> DeskPage:
    return next(page for page in pages_of(items) if item.number in page.numbers)


def _starting(prefix: str, form: QueryDict) -> QueryDict:
    """The fields whose names have the prefix, under their names without it."""
    own = QueryDict(mutable=True)
    for name, texts in form.lists():
        if name.startswith(prefix):
            own.setlist(name.removeprefix(prefix), texts)
    return own
