"""The exam room: choosing a paper, and a paper's own page."""

from dataclasses import dataclass
from uuid import UUID, uuid4

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scoring import RULE_SETS
from trainer.accounts.visitors import Request
from trainer.asking.drill_form import practice_address
from trainer.asking.sheets import PaperHead, Sheet
from trainer.exams import papers
from trainer.exams.models import Paper
from trainer.exams.report import Report, marked_papers, reports_of
from trainer.rounds.models import GRACE, Round
from trainer.rounds.origins import EXAM
from trainer.teaching.exam.papers import BUILT, FORMATS, MOCKS
from trainer.teaching.exam.sections import SECTIONS, section_drill
from trainer.web.forms import posted
from trainer.web.once import repeatable_id
from trainer.web.screens import Screen
from trainer.words.exams import MOCK_NOTES, PAPER_BLURBS, PAPER_NAMES
from trainer.words.rules import RULE_SET_NAMES

RESULTS_A_PAGE, UNSAT_SHOWN = 12, 5


class PaperForm(forms.Form):
    rules = forms.ChoiceField(label=_("Rule set"), choices=list(RULE_SET_NAMES.items()))
    format = forms.ChoiceField(choices=[(key, PAPER_NAMES[key]) for key in FORMATS])
    key = forms.UUIDField(widget=forms.HiddenInput)


@dataclass(frozen=True)
class Room(Screen):
    template = "exams/room.html"
    mocks = MOCKS
    formats = {key: each for key, each in FORMATS.items() if key not in MOCKS}
    blurbs = PAPER_BLURBS

    form: PaperForm
    under_way: list[Round]
    results: list[Report]
    unsat: list[Paper]
    page_number: int
    has_older: bool

    @property
    def trends(self) -> dict[str, list[tuple[int, int]]]:
        """A chart for each format that was sat more than once. Built papers are not alike."""
        percents: dict[str, list[int]] = {}
        for report in reversed(self.results):
            percents.setdefault(report.format, []).append(report.total.percent)
        percents.pop(BUILT, None)
        return {key: _bars(each) for key, each in percents.items() if len(each) > 1}


def _bars(percents: list[int]) -> list[tuple[int, int]]:
    """Each bar's left edge and percent: 22 wide and 30 apart, centred in a chart 370 wide."""
    first = 189 - 15 * len(percents)
    return [(first + 30 * n, percent) for n, percent in enumerate(percents)]


@dataclass(frozen=True)
class PaperPage(Screen):
    template = "exams/paper.html"
    grace = GRACE.seconds

    paper: Paper
    is_running: bool
    earlier: list[Round]
    may_assign: bool

    @property
    def left_out(self) -> str:
        return str(notes.left_out) if (notes := MOCK_NOTES.get(self.paper.format)) else ""


def room(request: Request) -> HttpResponse:
    visitor = request.visitor
    section, rules = request.POST.get("practise"), request.POST.get("rules", "")
    if section in SECTIONS and rules in RULE_SETS:
        return redirect(
            practice_address(section_drill(section, RULE_SETS[rules]), {"rules": rules})
        )
    form = PaperForm(posted(request))
    if form.is_valid():
        owner, chosen = visitor.enrolled(), form.cleaned_data
        visitor.note(exam_rules=chosen["rules"])
        key = repeatable_id(owner.pk, chosen["format"], chosen["rules"], within=chosen["key"])
        return redirect(papers.new_paper(owner, key, chosen["format"], RULE_SETS[chosen["rules"]]))
    rules = visitor.notes.get("exam_rules", visitor.preferences.rules.base)
    unsat = Paper.objects.filter(owner=visitor.learner, sittings=None).order_by("-created_at")
    shown = Paginator(marked_papers(visitor.learner), RESULTS_A_PAGE).get_page(
        request.GET.get("page")
    )
    return Room(
        PaperForm(initial={"rules": rules, "key": uuid4()}),
        list(Round.objects.filter(learner=visitor.learner).of(EXAM).unfinished()),
        reports_of(shown),
        list(unsat[:UNSAT_SHOWN]),
        shown.number,
        shown.has_next(),
    ).render(request)


def paper(request: Request, paper_id: UUID) -> HttpResponse:
    own = _own_paper(request, paper_id)
    if request.method == "POST":
        return redirect(papers.sit(own))
    return PaperPage(
        own,
        is_running=papers.running(own) is not None,
        earlier=list(Round.objects.filter(sitting__paper=own).finished()),
        may_assign=own.owner.classes_taught.exists(),
    ).render(request)


def sheet(request: Request, paper_id: UUID, is_key: bool = False) -> HttpResponse:
    own = _own_paper(request, paper_id)
    if is_key and papers.running(own):
        messages.info(request, gettext("You can see the answers after you hand in this exam."))
        return redirect(own)
    return Sheet(
        title=str(PAPER_NAMES[own.format]),
        questions=own.questions,
        looks=request.visitor.preferences.looks,
        is_key=is_key,
        other_side=reverse("paper_sheet" if is_key else "paper_key", args=[own.id]),
        back=own.get_absolute_url(),
        head=PaperHead(own.id, own.minutes),
    ).render(request)


def _own_paper(request: Request, paper_id: UUID) -> Paper:
    return get_object_or_404(Paper, id=paper_id, owner=request.visitor.learner)
