"""The exam room: choosing a paper, and a paper's own page."""

from uuid import UUID, uuid4, uuid5

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scoring import RULE_SETS
from trainer.accounts.views import posted
from trainer.accounts.visitors import Request
from trainer.exams import papers
from trainer.exams.models import Paper
from trainer.exams.report import recent_results
from trainer.practice.drill_form import section_query
from trainer.practice.models import Round
from trainer.practice.rounds import catch_up
from trainer.teaching.exam.papers import FORMATS
from trainer.words.exams import PAPER_BLURBS, PAPER_NAMES
from trainer.words.rules import RULE_SET_NAMES

TREND_LENGTH = 12


class PaperForm(forms.Form):
    rules = forms.ChoiceField(label=_("Rule set"), choices=list(RULE_SET_NAMES.items()))
    format = forms.ChoiceField(choices=list(PAPER_NAMES.items()))
    key = forms.UUIDField(widget=forms.HiddenInput)


def room(request: Request) -> HttpResponse:
    visitor = request.visitor
    section, rules = request.POST.get("practise"), request.POST.get("rules")
    if section in FORMATS["mock"].sections and rules in RULE_SETS:
        return redirect(f"{reverse('practice')}?{section_query(section)}&rules={rules}")
    form = PaperForm(posted(request))
    if form.is_valid():
        owner, chosen = visitor.enrolled(), form.cleaned_data
        visitor.note(exam_rules=chosen["rules"])
        key = uuid5(chosen["key"], f"{owner.pk} {chosen['format']} {chosen['rules']}")
        return redirect(papers.new_paper(owner, key, chosen["format"], RULE_SETS[chosen["rules"]]))
    catch_up(visitor.learner)
    rules = visitor.notes.get("exam_rules", visitor.preferences.rules.base)
    exams = Round.objects.filter(learner=visitor.learner, mode=Round.Mode.EXAM)
    results = recent_results(visitor.learner, TREND_LENGTH)
    context = {
        "form": PaperForm(initial={"rules": rules, "key": uuid4()}),
        "formats": [(key, each, PAPER_BLURBS[key]) for key, each in FORMATS.items()],
        "under_way": exams.filter(finished_at=None),
        "results": results,
        # Bars 22 wide and 30 apart, centred in a chart 370 wide.
        "trend": [
            (30 * n + 189 - 15 * len(results), 100 - t.percent, t.percent)
            for n, (_r, t) in enumerate(results[::-1])
        ],
        "unsat": Paper.objects.filter(owner=visitor.learner, sittings=None).order_by("-created_at")[
            :5
        ],
    }
    return render(request, "exams/room.html", context)


def paper(request: Request, paper_id: UUID) -> HttpResponse:
    own = _own_paper(request, paper_id)
    if request.method == "POST":
        return redirect(papers.sit(own))
    context = {
        "paper": own,
        "rules": own.questions[0].rules,
        "marks": sum(question.worth for question in own.questions),
        "running": papers.running(own),
        "sittings": own.sittings.exclude(round__finished_at=None).select_related("round"),
    }
    return render(request, "exams/paper.html", context)


def sheet(request: Request, paper_id: UUID, is_key: bool = False) -> HttpResponse:
    own = _own_paper(request, paper_id)
    if is_key and papers.running(own):
        messages.info(request, gettext("The key stays shut until this paper is handed in."))
        return redirect(own)
    context = {
        "title": PAPER_NAMES[own.format],
        "rules": own.questions[0].rules,
        "questions": own.questions,
        "is_key": is_key,
        "other_side": reverse("paper_sheet" if is_key else "paper_key", args=[own.id]),
        "back": own.get_absolute_url(),
    }
    return render(request, "practice/sheet.html", context)


def _own_paper(request: Request, paper_id: UUID) -> Paper:
    catch_up(request.visitor.learner)
    return get_object_or_404(Paper, id=paper_id, owner=request.visitor.learner)
