"""The form that makes or edits an assignment. Its times are in the class's time zone."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any, cast
from uuid import UUID

from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils import timezone, translation
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from trainer.asking.drill_form import drill_query
from trainer.classes.assignments.hand_ticks import spelled
from trainer.classes.assignments.picker import (
    OFFERS,
    Offer,
    PickerForm,
    dealt_for_class,
    refusing_in_form,
)
from trainer.classes.fields import InstructionsField
from trainer.classes.models import MOST_QUESTIONS, Assignment
from trainer.classes.people.forms import BatchForm
from trainer.teaching.exam.papers import BUILT, FORMATS
from trainer.teaching.questions.base import Question
from trainer.teaching.sources.base import Source
from trainer.teaching.sources.drill import Drill
from trainer.teaching.sources.exam import ExamPaper
from trainer.teaching.sources.hands import PickedHands
from trainer.teaching.sources.known import UntilKnown
from trainer.web.once import repeatable_id
from trainer.words.exams import PAPER_NAMES
from trainer.words.orders import too_many_together
from trainer.words.renaming import in_mahjong_soul, names_of

LONGEST_TITLE = 100
PREVIEWED = 3
_USUAL_LENGTH, _QUESTIONS_A_SKILL = 10, 4


def _moment(label: Any) -> forms.DateTimeField:
    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
    return forms.DateTimeField(label=label, widget=widget)


def _count(label: Any, most: int, **options: Any) -> forms.IntegerField:
    """A field for a count. It is a text box, as a browser sends nothing for a bad number box."""
    box = forms.TextInput({"inputmode": "numeric"})
    return forms.IntegerField(label=label, min_value=1, max_value=most, widget=box, **options)


class AssignmentForm(PickerForm, BatchForm, forms.ModelForm):  # type: ignore[type-arg]
    offers = OFFERS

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
        # `asked` is the page's query, which may name a source, a drill or hands to start from.
        self.sent = data or QueryDict()
        self.is_new = assignment._state.adding
        super().__init__(data, instance=assignment)
        before: Source | None = assignment.source
        shown = (
            QueryDict(drill_query(before.endless))
            if before and isinstance(before.endless, Drill)
            else asked
        )
        self.offer_under(assignment.classroom.rules, data or shown, before)
        self.fields["source"].label = _("What to assign")
        if isinstance(before, ExamPaper) and before.format == BUILT:
            paper = cast(forms.ChoiceField, self.fields["paper"])
            paper.choices = [(key, PAPER_NAMES[key]) for key in (*FORMATS, BUILT)]
        self.default_titles = self._default_titles(before) if before else set()
        self.initial = {**self.initial, **self._initial(assignment, asked)}
        self.dealt: list[Question] = []
        self.replaces_hands = False

    def _initial(self, assignment: Assignment, asked: QueryDict) -> dict[str, Any]:
        initial: dict[str, Any] = {"source": "examples", "same_hands": True}
        initial |= {name: asked[name] for name in ("source", "paper") if name in asked}
        initial["hands"] = asked.getlist("hands")
        skills = initial["skills"] = [key for key in asked.get("skills", "").split(",") if key]
        for name in ("unit", "step"):
            if asked.get(name):
                initial |= {"source": name, name: asked[name]}
        if before := self.before:
            initial |= {
                "source": next(iter(self._offers_of(before))),
                "same_hands": bool(assignment.questions),
            }
            initial |= {
                name: value
                for name, value in vars(before).items()
                if name in ("step", "unit") and value not in ("", None)
            }
            if isinstance(before, ExamPaper):
                initial["paper"] = before.format
            if isinstance(before, UntilKnown):
                initial["skills"] = list(before.skills)
            if isinstance(before, PickedHands):
                initial["hands"] = list(map(spelled, before.hands))
        if assignment.title in self.default_titles:
            initial["title"] = ""
        if self.is_new:
            now = timezone.localtime().replace(second=0, microsecond=0)
            in_a_week = (now + timedelta(weeks=1)).replace(hour=23, minute=59)
            usual = min(max(_USUAL_LENGTH, _QUESTIONS_A_SKILL * len(skills)), MOST_QUESTIONS)
            initial |= {"opens_at": now, "due_at": in_a_week, "length": assignment.length or usual}
        return initial

    def _offers_of(self, source: Source) -> dict[str, Offer]:
        """The offers that could have made this source."""
        return {
            key: offer
            for key, offer in self.offers.items()
            if (
                type(source) is offer.makes
                if offer.makes
                else offer.make(self).under(source.rules) == source
            )
        }

    def _default_titles(self, source: Source) -> set[str]:
        """The titles that the source gets if none is typed, in any teacher's language and names."""
        offers, titles = self._offers_of(source).values(), set()
        for language, _name in settings.LANGUAGES:
            with translation.override(language), names_of(None):
                titles |= {offer.title_of(source)[:LONGEST_TITLE] for offer in offers}
        return titles | set(map(in_mahjong_soul, titles))

    def new_id(self) -> UUID:
        """The new assignment's id. It is the same when one form is sent twice unchanged."""
        sent = sorted(item for item in self.sent.lists() if item[0] != "csrfmiddlewaretoken")
        return repeatable_id(self.instance.classroom_id, sent, within=self.cleaned_data["batch"])

    def clean(self) -> dict[str, Any]:
        data, offer = self.cleaned_data, self.chosen_offer()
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
        if offer and not self.errors:
            self._take(offer)
        return data

    def _take(self, offer: Offer) -> None:
        data, source = self.cleaned_data, offer.make(self)
        if isinstance(source, ExamPaper):
            self._time_paper(source.format)
        if isinstance(source, UntilKnown):
            self._check_adapting(source)
        is_unchanged = self.before == source.under((self.before or source).rules)
        self._set_questions(source, is_unchanged and not data["redeal"])
        data.update(
            length=data["length"] if source.is_adaptive else len(self.dealt),
            tries=data.get("tries", 1),
            allows_hints=data.get("allows_hints", False),
        )
        if not data["title"] or data["title"] in self.default_titles:
            had = self.instance.title
            is_apt = is_unchanged and had in self.default_titles
            data["title"] = had if is_apt else offer.title_of(source)[:LONGEST_TITLE]

    def _check_adapting(self, source: UntilKnown) -> None:
        data = self.cleaned_data
        if data["holds_feedback"]:
            words = gettext("These marks cannot be hidden. Each answer decides the next question.")
            raise forms.ValidationError({"holds_feedback": words})
        if source.least_limit > MOST_QUESTIONS:
            words = gettext("These are too many skills for one assignment. Tick fewer.")
            raise forms.ValidationError({"skills": words})
        is_as_set = self.before == source and data["length"] == self.instance.length
        if data["length"] < source.least_limit and not is_as_set:
            words = gettext("Allow at least %(count)s questions: two for each skill.")
            raise forms.ValidationError({"length": words % {"count": source.least_limit}})

    def _time_paper(self, format_key: str) -> None:
        data = self.cleaned_data
        if format_key == BUILT and not (
            data["same_hands"] and data["minutes"] and not data["redeal"]
        ):
            raise forms.ValidationError(
                gettext(
                    "A custom exam needs a time limit and the same hands for everyone. "
                    "It cannot be dealt again."
                )
            )
        data["minutes"] = data["minutes"] or FORMATS[format_key].minutes

    def _is_opening_changed(self) -> bool:
        shown = self.instance.opens_at.replace(second=0, microsecond=0)
        return bool(self.cleaned_data.get("opens_at") != shown)

    def _set_questions(self, source: Source, may_keep: bool) -> None:
        """Sets the assignment's source and questions, keeping the old hands where it can.

        An edit keeps its hands and their rules. So does a copy, if the class has those rules.
        A paper that everyone gets is kept under any rules, as it may have been printed.
        """
        assignment = self.instance
        is_shared = self.cleaned_data.get("same_hands", isinstance(source, PickedHands))
        kept: Sequence[Question] = []
        if self.before and may_keep:
            is_set_paper = isinstance(source, ExamPaper) and is_shared and assignment.questions
            may_keep = bool(not self.is_new or is_set_paper or self.before == source)
            if may_keep:
                source, kept = self.before, assignment.questions
        length, most = source.length or self.cleaned_data.get("length", 0), source.most_together
        # One that an earlier release set may be longer, and can still be edited.
        if most and length > max(most, assignment.length if may_keep and self.before else 0):
            raise forms.ValidationError({"length": too_many_together(most)})
        with refusing_in_form():
            self.dealt = dealt_for_class(source, PREVIEWED if source.is_adaptive else length, kept)
        self.replaces_hands = not may_keep or is_shared != bool(assignment.questions)
        assignment.source, assignment.questions = source, self.dealt if is_shared else []
