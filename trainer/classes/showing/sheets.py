"""Questions on paper, and their answer key."""

import secrets
from contextlib import suppress
from dataclasses import replace
from random import Random
from uuid import UUID

from django import forms
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from trainer.accounts.visitors import Request
from trainer.asking.drill_form import DrillForm, drill_query
from trainer.asking.refusing import refuse_drill
from trainer.asking.sheets import PaperHead, Redeal, Sheet
from trainer.classes import access
from trainer.classes.assignments import assigning
from trainer.classes.assignments.undealable import refusing_undealable
from trainer.teaching.dealer.budget import OverBudgetError
from trainer.teaching.questions.base import Question
from trainer.teaching.sources.drill import Drill
from trainer.web.addresses import Stop
from trainer.words.drills import drill_title
from trainer.words.orders import IMPOSSIBLE_ORDERS, too_many_together

USUAL_COUNT = 12
LONGEST_SHEET = 60
LAST_SEED = 999_999
_REDEALS = 5


class SheetForm(forms.Form):
    count = forms.IntegerField(
        label=_("Number of questions"), min_value=1, max_value=LONGEST_SHEET, required=False
    )
    seed = forms.IntegerField(
        label=_("Sheet number"), min_value=0, max_value=LAST_SEED, required=False
    )


@refusing_undealable
def assignment(request: Request, assignment_id: UUID, *, is_key: bool = False) -> HttpResponse:
    found = access.taught_assignment(request, assignment_id)
    note = gettext("Each student gets different hands. These are a sample.")
    return Sheet(
        title=found.title,
        questions=assigning.questions_of(found, Random(found.id.int)),
        looks=request.visitor.preferences.looks,
        is_key=is_key,
        other_side=reverse("assignment_sheet" if is_key else "assignment_key", args=[found.id]),
        back=found.get_absolute_url(),
        note="" if found.questions else note,
        head=PaperHead(found.id, found.minutes) if found.is_paper else None,
    ).render(request)


def worksheet(request: Request, *, is_key: bool = False) -> HttpResponse:
    form, sheet = DrillForm(request.GET, request.visitor.preferences.rules), SheetForm(request.GET)
    if not form.is_valid():
        return refuse_drill(request, form.reasons())
    if not sheet.is_valid():
        reasons = [f"{field.label}: {error}" for field in sheet for error in field.errors]
        return refuse_drill(request, reasons)
    drill, seed = replace(form.settings(), shot_clock=None), sheet.cleaned_data["seed"]
    if drill.book:
        return refuse_drill(request, [gettext("A worksheet cannot show the score table.")])
    count = sheet.cleaned_data["count"] or USUAL_COUNT
    query = f"{drill_query(drill)}&count={count}"
    if seed is None:
        return redirect(f"{request.path}?{query}&seed={secrets.randbelow(LAST_SEED) + 1}")
    most = drill.most_together or LONGEST_SHEET
    questions = _deal(drill, min(count, most), seed)
    if len(questions) < count:
        fewer = f"{request.path}?{drill_query(drill)}&count={len(questions)}&seed={seed}"
        reason = too_many_together(most) if count > most else IMPOSSIBLE_ORDERS["over_budget"]
        return _refuse_length(request, str(reason), len(questions), fewer)
    return Sheet(
        title=drill_title(drill),
        questions=questions,
        looks=request.visitor.preferences.looks,
        is_key=is_key,
        other_side=f"{reverse('worksheet' if is_key else 'worksheet_key')}?{query}&seed={seed}",
        back=reverse("drills"),
        redeal=Redeal(seed, QueryDict(drill_query(drill)).dict(), most),
    ).render(request)


def _deal(drill: Drill, count: int, seed: int) -> list[Question]:
    """Deals `count` questions, or as many as the request's budget allows."""
    # The prefix keeps these public deals apart from any assignment's, whatever the seed.
    rng = Random(f"worksheet {seed}")
    dealt: list[Question] = []
    with suppress(OverBudgetError):
        for _position in range(count):
            for _try in range(_REDEALS):  # a narrow drill has too few questions to avoid repeats
                question = drill.question(rng, dealt)
                if question not in dealt:
                    break
            dealt.append(question)
    return dealt


def _refuse_length(request: Request, reason: str, most: int, address: str) -> HttpResponse:
    words = ngettext(
        "Make a sheet of %(count)s question", "Make a sheet of %(count)s questions", most
    )
    shorter = [Stop(words % {"count": most}, address)] if most else []
    return refuse_drill(request, [reason], *shorter)
