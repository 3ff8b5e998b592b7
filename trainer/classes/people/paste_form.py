"""A pasted list, and the teacher's say in how it is read.

The text, the choices and both buttons are one form, so nothing that was typed is left behind.
"""

from hashlib import sha256
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from trainer.classes.models import MOST_STUDENTS, Classroom
from trainer.classes.people import roster
from trainer.classes.people.columns import Use
from trainer.classes.people.forms import BatchForm
from trainer.classes.people.names import LONGEST_ADDRESS, LONGEST_NAME
from trainer.classes.people.pasted import NamesRead, PastedTable, table_of

_LONGEST_PASTE = 120_000
_MOST_COLUMNS = 100
_USES = {
    Use.NAME: _("Name"),
    Use.FAMILY: _("Family name"),
    Use.ID: _("Student ID"),
    Use.EMAIL: _("E-mail address"),
    Use.OTHER: _("Another student"),
    Use.NONE: _("Leave out"),
}
_TOO_MUCH = _("That is too much text. Paste only the names, at most 500 of them.")


class PasteForm(BatchForm):
    """The form for a pasted list of students. It cleans `names` to a `NamesRead`.

    A preview sends back two digests: `layout`, of the table that its choices were about, and
    `seen`, of the names that it showed.
    """

    names = forms.CharField(
        label=_("Names, one a line"),
        help_text=_("Columns from a spreadsheet work too, also with IDs or e-mail addresses."),
        strip=False,
        widget=forms.Textarea({"rows": 7, "spellcheck": "false"}),
    )

    def __init__(self, classroom: Classroom, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.classroom = classroom
        self.choices = forms.Form()
        self.passed_over: list[forms.BoundField] = []
        self.is_guess = False
        self.digests: dict[str, str] = {}

    @property
    def is_as_previewed(self) -> bool:
        return self.data.get("seen") in (None, self.digests.get("seen"))

    def clean_names(self) -> NamesRead:
        text = self.cleaned_data["names"]
        if len(text) > _LONGEST_PASTE:
            raise forms.ValidationError(_TOO_MUCH)
        reading = self._read(text)
        names = [name.whole for name in reading.names]
        self.digests["seen"] = _digest(reading.names)
        if not names and self.choices.fields:
            raise forms.ValidationError(_("Choose the column that holds the names."))
        if not names:
            raise forms.ValidationError(_("There are no names in that text."))
        if long := next((name for name in names if len(name) > LONGEST_NAME), None):
            raise forms.ValidationError(
                _("“%(start)s…” is longer than %(most)s characters. Put one name on each line."),
                params={"start": long[:30], "most": LONGEST_NAME},
            )
        for name in reading.names:
            if len(name.school_id) > LONGEST_NAME or len(name.email) > LONGEST_ADDRESS:
                raise forms.ValidationError(
                    _("The ID or the e-mail address of %(name)s is too long. Check the columns."),
                    params={"name": name.whole},
                )
        if len(names) > MOST_STUDENTS:
            roster.check_room(self.classroom, len(names))
        return reading

    def _read(self, text: str) -> NamesRead:
        table = table_of(text)
        self.digests["layout"] = _digest((table.header, table.layout, table.several))
        is_chosen = self.data.get("layout") == self.digests["layout"]
        if is_chosen and table.several not in (None, "several" in self.data):
            table = table_of(text, several=not table.several)
        if len(table.columns) > _MOST_COLUMNS:
            raise forms.ValidationError(_TOO_MUCH)
        uses = list(table.uses)
        for at in table.columns if is_chosen else ():
            if (use := self.data.get(f"column_{at}")) in _USES:
                uses[at] = Use(use)
        self.choices, self.is_guess = _choices(table, uses), not table.header
        self.passed_over = [self.choices[f"column_{at}"] for at in table.passed_over(uses)]
        return table.read(uses)


def _choices(table: PastedTable, uses: list[Use]) -> forms.Form:
    form = forms.Form(use_required_attribute=False)
    if table.several is not None:
        form.fields["several"] = forms.BooleanField(
            label=_("A line holds several students"), initial=table.several
        )
    has_choice = len(table.columns) > 1 or not all(uses[at].is_name for at in table.columns)
    for at, cells in table.columns.items() if has_choice else ():
        heading = table.header[at] if at < len(table.header) else ""
        form.fields[f"column_{at}"] = forms.ChoiceField(
            label=_short(heading) or _("Column %(number)s") % {"number": at + 1},
            help_text=_short(" · ".join(cells[:3])),
            choices=list(_USES.items()),
            initial=uses[at],
        )
    return form


def _short(text: str) -> str:
    return Truncator(text[:LONGEST_NAME]).chars(36)


def _digest(value: Any) -> str:
    return sha256(repr(value).encode()).hexdigest()[:16]
