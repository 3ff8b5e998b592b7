"""Building a paper from sections."""

from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from django import forms
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scoring import RULE_SETS
from trainer.accounts.visitors import Request
from trainer.exams.papers import build_paper
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.exam.papers import MOST_MINUTES, Format
from trainer.teaching.exam.sections import SECTIONS, section_drill
from trainer.web.forms import posted
from trainer.web.once import repeatable_id
from trainer.web.screens import Screen
from trainer.words.exams import PAPER_NAMES
from trainer.words.numbers import clock
from trainer.words.orders import IMPOSSIBLE_ORDERS
from trainer.words.rules import RULE_SET_NAMES


class BuildForm(forms.Form):
    rules = forms.ChoiceField(label=_("Rule set"), choices=list(RULE_SET_NAMES.items()))
    key = forms.UUIDField(widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, rules: str) -> None:
        super().__init__(data, initial={"rules": rules, "key": uuid4()})
        for kind, section in SECTIONS.items():
            limits = {"most": section.most, "time": clock(section.seconds)}
            self.fields[kind] = forms.IntegerField(
                label=PAPER_NAMES[kind],
                help_text=gettext("Up to %(most)s questions, %(time)s each") % limits,
                min_value=0,
                max_value=section.most,
                required=False,
                widget=forms.TextInput({"inputmode": "numeric", "placeholder": "0"}),
            )

    @property
    def built(self) -> Format:
        return Format.built(self.cleaned_data)

    def clean(self) -> dict[str, Any]:
        if not self.errors and not self.built.length:
            raise forms.ValidationError(gettext("Choose at least one question."))
        if self.built.minutes > MOST_MINUTES:
            words = gettext("This exam would take %(minutes)s minutes. The limit is %(most)s.")
            raise forms.ValidationError(
                words % {"minutes": self.built.minutes, "most": MOST_MINUTES}
            )
        if rules := RULE_SETS.get(self.cleaned_data.get("rules", "")):
            for kind in self.built.sections:
                try:
                    section_drill(kind, rules).check()
                except ImpossibleOrderError as error:
                    self.add_error(kind, IMPOSSIBLE_ORDERS[error.reason])
        return self.cleaned_data


@dataclass(frozen=True)
class Builder(Screen):
    template = "exams/build.html"
    sections = SECTIONS
    most_minutes = MOST_MINUTES

    form: BuildForm


def build(request: Request) -> HttpResponse:
    visitor = request.visitor
    usual = visitor.notes.get("exam_rules", visitor.preferences.rules.base)
    form = BuildForm(posted(request), usual)
    if not form.is_valid():
        return Builder(form).render(request)
    owner, rules = visitor.enrolled(), form.cleaned_data["rules"]
    visitor.note(exam_rules=rules)
    key = repeatable_id(owner.pk, form.built.sections, rules, within=form.cleaned_data["key"])
    return redirect(build_paper(owner, key, form.built, RULE_SETS[rules]))
