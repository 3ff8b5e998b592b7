"""The form that makes or edits an assignment. Its times are in the class's time zone."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any, cast
from uuid import UUID, uuid5

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scoring import ScoringError
from scoring.engine import appraise
from trainer.classes.fields import InstructionsField, step_choices, unit_field
from trainer.classes.models import MOST_QUESTIONS, Assignment
from trainer.classes.people_forms import BatchForm
from trainer.classes.plans import Plan
from trainer.classes.sources import LONGEST_TITLE, SOURCES, Chosen, default_titles, sources_of
from trainer.practice.drill_form import DrillForm, drill_query
from trainer.teaching import storage
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.exam.papers import BUILT, FORMATS
from trainer.teaching.questions.base import Question
from trainer.words.exams import PAPER_NAMES
from trainer.words.orders import IMPOSSIBLE_ORDERS
from trainer.words.refusals import refusal_message

_OF_SOME_SOURCES = {name for source in SOURCES.values() for name in source.fields}


def _moment(label: Any) -> forms.DateTimeField:
    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
    return forms.DateTimeField(label=label, widget=widget)


def _count(label: Any, most: int, **options: Any) -> forms.IntegerField:
    """A text box, because a browser sends nothing for a number box that it cannot read."""
    box = forms.TextInput({"inputmode": "numeric"})
    return forms.IntegerField(label=label, min_value=1, max_value=most, widget=box, **options)


def _paper_choices(keys: Iterable[str]) -> list[tuple[str, Any]]:
    return [(key, PAPER_NAMES[key]) for key in keys]


class _DrillSettings(DrillForm):
    must_deal = False  # the plan checks it, under the rules that it will be dealt by
    step = unit = None  # type: ignore[assignment]  # each is a source of its own


class AssignmentForm(BatchForm, forms.ModelForm):  # type: ignore[type-arg]
    source = forms.ChoiceField(
        label=_("What to assign"),
        choices=[(key, source.name) for key, source in SOURCES.items()],
        widget=forms.RadioSelect,
    )
    hands = forms.CharField(
        label=_("Hands"),
        help_text=_("Paste each hand's link from the calculator, one a line."),
        required=False,
        max_length=50_000,
        widget=forms.Textarea({"rows": 4}),
    )
    paper = forms.ChoiceField(
        label=_("Exam"),
        help_text=_(
            "The exam is marked when the student hands it in. "
            "If you give no time limit, it has its usual limit."
        ),
        choices=_paper_choices(FORMATS),
        required=False,
    )
    step = forms.ChoiceField(
        label=_("Step of the path"),
        help_text=_("Students read the step, then answer its questions with less and less help."),
        choices=step_choices,
        required=False,
        initial="mangan-ron",
    )
    unit = unit_field(
        _("Unit of the path"),
        help_text=_("Students read every step of the unit, then take the unit check."),
        required=False,
        initial=1,
    )
    instructions = InstructionsField()
    redeal = forms.BooleanField(
        label=_("Deal again, with the class's current rules"), required=False
    )
    title = forms.CharField(label=_("Title (optional)"), max_length=LONGEST_TITLE, required=False)
    length = _count(_("Number of questions"), MOST_QUESTIONS)
    opens_at = _moment(_("Opens"))
    due_at = _moment(_("Due"))
    minutes = _count(_("Time limit in minutes"), 600, required=False)
    tries = _count(_("Tries at each question"), 5)
    same_hands = forms.BooleanField(label=_("The same hands for everyone"), required=False)

    class Meta:
        model = Assignment
        fields = (
            *("title", "length", "opens_at", "due_at", "minutes", "tries", "counts"),
            *("holds_feedback", "takes_late_work", "instructions", "allows_hints"),
        )
        labels = {
            "allows_hints": _("Allow hints"),
            "counts": _("Which try counts"),
            "holds_feedback": _("Hide marks and explanations until the due time"),
            "takes_late_work": _("Accept late work, marked as late"),
        }
        help_texts = {
            "takes_late_work": _("If not, work ends at the due time, even within a time limit."),
            "allows_hints": _("Your results show who took a hint. A shown answer earns nothing."),
        }

    def __init__(self, data: QueryDict | None, assignment: Assignment, asked: QueryDict) -> None:
        """`asked` is the page's query, which may name a source, a drill or hands to start from."""
        self.sent = data or QueryDict()
        self.is_new = assignment._state.adding
        self.rules = assignment.classroom.rules
        self.before = Plan.of(assignment) if assignment.drill else None
        self.default_titles = default_titles(self.before) if self.before else set()
        super().__init__(data, instance=assignment, initial=self._initial(assignment, asked))
        if assignment.paper == BUILT:
            paper = cast(forms.ChoiceField, self.fields["paper"])
            paper.choices = _paper_choices([*FORMATS, BUILT])
        drill = data or (QueryDict(assignment.drill) if assignment.drill else asked)
        self.drill_form = _DrillSettings(drill, self.rules)
        self.dealt: list[Question] = []
        self.replaces_hands = False

    def _initial(self, assignment: Assignment, asked: QueryDict) -> dict[str, Any]:
        initial: dict[str, Any] = {"source": "examples", "same_hands": True}
        initial |= {name: asked[name] for name in ("source", "hands", "paper") if name in asked}
        for name in ("unit", "step"):
            if asked.get(name):
                initial |= {"source": name, name: asked[name]}
        if self.before:
            sources = sources_of(self.before)
            initial |= {"source": next(iter(sources)), "same_hands": bool(assignment.questions)}
            for source in sources.values():
                initial |= source.initial(self.before)
        if assignment.title in self.default_titles:
            initial["title"] = ""
        if self.is_new:
            now = timezone.localtime().replace(second=0, microsecond=0)
            in_a_week = (now + timedelta(weeks=1)).replace(hour=23, minute=59)
            initial |= {"opens_at": now, "due_at": in_a_week, "length": assignment.length or 10}
        return initial

    def sources_using(self, name: str) -> str:
        return " ".join(key for key, source in SOURCES.items() if name in source.fields)

    def new_id(self) -> UUID:
        """The same when one form is sent twice, unless something in it was changed between."""
        sent = sorted(item for item in self.sent.lists() if item[0] != "csrfmiddlewaretoken")
        return uuid5(self.cleaned_data["batch"], f"{self.instance.classroom_id} {sent}")

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if source := SOURCES.get(data.get("source", "")):
            for hidden in _OF_SOME_SOURCES - set(source.fields):
                self.errors.pop(hidden, None)
                data.pop(hidden, None)
        if not self.errors.keys() & {"opens_at", "due_at"}:
            if not all(2000 < data[name].year < 2200 for name in ("opens_at", "due_at")):
                self.add_error("due_at", gettext("Check the year."))
            elif data["due_at"] <= data["opens_at"]:
                self.add_error("due_at", gettext("The due time must come after the opening time."))
        if data.get("holds_feedback") and data.get("tries", 1) > 1:
            self.add_error(
                "tries",
                gettext("Allow only one try. A second try would show that the first was wrong."),
            )
        if data.get("holds_feedback") and data.get("allows_hints"):
            self.add_error(
                "allows_hints", gettext("Hints cannot be allowed when the marks are hidden.")
            )
        if self.is_new or self._is_opening_changed():
            self.instance.planned_opens_at = None
        if source and not self.errors:
            plan = source.plan(Chosen(data, self.drill_form, self.rules, self.before))
            is_unchanged = self.before == plan.under((self.before or plan).rules)
            self._set_questions(plan, is_unchanged and not data["redeal"])
            data.update(source.terms(plan, data), length=len(self.dealt))
            if not data["title"] or data["title"] in self.default_titles:
                had = self.instance.title
                is_apt = is_unchanged and had in self.default_titles
                data["title"] = had if is_apt else source.title(plan)
        return data

    def _is_opening_changed(self) -> bool:
        shown = self.instance.opens_at.replace(second=0, microsecond=0)
        return bool(self.cleaned_data.get("opens_at") != shown)

    def _set_questions(self, plan: Plan, may_keep: bool) -> None:
        """An edit keeps its hands and their rules. So does a copy, if the class has those rules.

        A paper that everyone gets is kept under any rules, as it may have been printed.
        """
        assignment = self.instance
        is_shared = self.cleaned_data.get("same_hands", True)
        kept: list[Question] = []
        if self.before and may_keep:
            is_set_paper = plan.paper and is_shared and assignment.questions
            may_keep = bool(not self.is_new or is_set_paper or self.before == plan)
            if may_keep:
                plan, kept = self.before, assignment.shared_questions()
        try:
            for win in plan.picked:
                appraise(win, plan.rules)
            self.dealt = plan.deal(self.cleaned_data.get("length", 0), kept)
        except ImpossibleOrderError as error:
            raise forms.ValidationError(IMPOSSIBLE_ORDERS[error.reason]) from None
        except ScoringError as error:
            raise forms.ValidationError(refusal_message(error)) from None
        self.replaces_hands = not may_keep or is_shared != bool(assignment.questions)
        assignment.drill, assignment.paper = drill_query(plan.drill), plan.paper
        assignment.is_handpicked = bool(plan.picked)
        assignment.questions = [[q.kind, storage.dump(q)] for q in self.dealt if is_shared]
