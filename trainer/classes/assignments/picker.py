"""The one picker in which a teacher chooses a source, for homework or for a live round."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, ClassVar, cast

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from scoring import Rules, ScoringError
from scoring.game_rules import CLUB_RULES
from trainer.accounts.models import User
from trainer.asking.drill_form import DrillForm
from trainer.classes.assignments.hand_ticks import HandsField, HandShelf, HandTick
from trainer.classes.assignments.skill_field import SkillsField, StageTicks, stage_ticks
from trainer.classes.fields import step_choices, unit_field
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.dealer.budget import REQUEST_BUDGET, budget
from trainer.teaching.exam.papers import FORMATS, GENERAL
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.questions.base import Question
from trainer.teaching.skills import SKILLS
from trainer.teaching.sources.base import Source
from trainer.teaching.sources.drill import Drill
from trainer.teaching.sources.exam import ExamPaper
from trainer.teaching.sources.final import FinalCheck
from trainer.teaching.sources.hands import PickedHands
from trainer.teaching.sources.known import UntilKnown
from trainer.teaching.sources.path import StepRound, UnitCheck
from trainer.words.drills import drill_title, short_title
from trainer.words.exams import PAPER_NAMES
from trainer.words.orders import IMPOSSIBLE_ORDERS
from trainer.words.refusals import refusal_message
from trainer.words.sources import round_title

# Each assignment has a budget of its own, since one request may set a whole course.
SET_BUDGET = 4 * REQUEST_BUDGET
_RARER_FU = ("open_kan", "closed_kan", "double_wind", "guest_pair")
_USUAL_FIELDS = ("length", "same_hands", "tries", "allows_hints")


@dataclass(frozen=True)
class Offer:
    """One entry of the picker. `fields` are those that it uses, of the ones that not all do."""

    name: str | Promise
    make: Callable[["PickerForm"], Source]
    fields: tuple[str, ...] = _USUAL_FIELDS
    # It is shown when any source of this class is edited. Without one, only for the one it makes.
    makes: type[Source] | None = None
    # The title of homework on it, where its name would not do.
    title: Callable[[Any], object] | None = None

    def title_of(self, source: Source) -> str:
        return str(self.title(source) if self.title else self.name)


class _DrillSettings(DrillForm):
    must_deal = False  # it is checked later, under the rules that it will be dealt by
    step = unit = None  # type: ignore[assignment]  # each is an offer of its own
    shot_clock = None  # type: ignore[assignment]  # homework and live rounds have their own clocks

    def __init__(self, query: QueryDict, rules: Rules) -> None:
        query = query.copy()
        for name in CLUB_RULES:  # the class has its own, and `length` here counts questions
            query.pop(name, None)
        super().__init__(query, rules)


class PickerForm(forms.Form):
    """A form that picks a source. A subclass lists its `offers`, and calls `offer_under`."""

    offers: ClassVar[Mapping[str, Offer]]
    rules: Rules
    before: Source | None
    drill_form: DrillForm
    # Whose saved hands there are to tick.
    teacher: User | None = None

    source = forms.ChoiceField(widget=forms.RadioSelect)
    hands = HandsField(label=_("Hands"), required=False)
    paper = forms.ChoiceField(
        label=_("Exam"),
        help_text=_(
            "The exam is marked when the student hands it in. "
            "If you give no time limit, it has its usual limit."
        ),
        choices=[(key, PAPER_NAMES[key]) for key in FORMATS],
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

    skills = SkillsField()

    def offer_under(self, rules: Rules, drill: QueryDict, before: Source | None = None) -> None:
        """Readies the picker. `before` is the source that is being edited."""
        self.rules, self.before, self.drill_form = rules, before, _DrillSettings(drill, rules)
        choices = [(key, offer.name) for key, offer in self.offers.items()]
        cast(forms.ChoiceField, self.fields["source"]).choices = choices

    @cached_property
    def hand_shelf(self) -> HandShelf:
        kept = self.before.hands if isinstance(self.before, PickedHands) else ()
        return HandShelf(self.teacher, self.rules, kept)

    @property
    def hand_ticks(self) -> list[HandTick]:
        return self.hand_shelf.ticks(self["hands"].value() or ())

    @property
    def skill_ticks(self) -> list[StageTicks]:
        return list(stage_ticks(self["skills"].value() or [], self.rules))

    def offers_using(self, name: str) -> str:
        return " ".join(key for key, offer in self.offers.items() if name in offer.fields)

    def chosen_offer(self) -> Offer | None:
        """The offer that was chosen. Whatever is in the fields that it hides is forgotten."""
        if offer := self.offers.get(self.cleaned_data.get("source", "")):
            of_some = {name for each in self.offers.values() for name in each.fields}
            for hidden in of_some - set(offer.fields):
                self.errors.pop(hidden, None)
                self.cleaned_data.pop(hidden, None)
        return offer

    def required(self, name: str) -> Any:
        if self.cleaned_data[name] in ("", None):
            raise ValidationError({name: _("Choose one from the list.")})
        return self.cleaned_data[name]


def _examples(form: PickerForm) -> Source:
    return PickedHands(rules=form.rules, hands=tuple(each.score.win for each in EXAMPLES.values()))


def _fu_basics(form: PickerForm) -> Source:
    skills = tuple(key for key in SKILLS if SKILLS[key].part == "fu" and key not in _RARER_FU)
    return Drill(rules=form.rules, ask=("fu",), skill=skills)


def _until_known(form: PickerForm) -> Source:
    chosen, before = UntilKnown(rules=form.rules, skills=form.cleaned_data["skills"]), form.before
    if not chosen.focus:
        raise ValidationError({"skills": _("Tick at least one step or skill.")})
    if isinstance(before, UntilKnown) and before.under(form.rules).focus == chosen.focus:
        return before.under(form.rules)
    return chosen


def _any_drill(form: PickerForm) -> Source:
    if not form.drill_form.is_valid():
        raise ValidationError(form.drill_form.reasons())
    return form.drill_form.settings().under(form.rules)


def _ticked(form: PickerForm) -> Source:
    ticked, shelf = form.cleaned_data["hands"], form.hand_shelf
    # Untouched hands are not checked again: the class's rules may since have ruled one out.
    if form.before and ticked and ticked == shelf.kept and not form.cleaned_data.get("redeal"):
        return form.before.under(form.rules)
    try:
        return PickedHands(rules=form.rules, hands=shelf.picked(ticked))
    except ValidationError as error:
        raise ValidationError({"hands": error}) from None


def _paper(form: PickerForm) -> Source:
    paper = ExamPaper(rules=form.rules, format=form.cleaned_data["paper"] or GENERAL)
    return paper.under(form.rules)


# Of those that could have made a source, the first is shown when it is edited.
OFFERS = {
    "examples": Offer(_("The three examples"), _examples, ("tries", "allows_hints")),
    "step": Offer(
        _("A step of the path"),
        lambda form: StepRound(rules=form.rules, step=form.required("step")),
        ("step", "same_hands", "allows_hints"),
        StepRound,
        lambda source: short_title(source.endless),
    ),
    "unit": Offer(
        _("A unit of the path"),
        lambda form: UnitCheck(rules=form.rules, unit=form.required("unit")),
        ("unit", "same_hands", "allows_hints"),
        UnitCheck,
        lambda source: short_title(source.endless),
    ),
    "known": Offer(
        _("Until you know it"),
        _until_known,
        ("skills", "length", "allows_hints"),
        UntilKnown,
        round_title,
    ),
    "fu": Offer(_("Fu basics"), _fu_basics),
    "table": Offer(
        _("The score table to 70 fu"), lambda form: Drill(rules=form.rules, drill="table")
    ),
    "drill": Offer(
        _("Any drill or skills"), _any_drill, ("drill", *_USUAL_FIELDS), Drill, drill_title
    ),
    "hands": Offer(_("Particular hands"), _ticked, ("hands", "tries", "allows_hints"), PickedHands),
    "paper": Offer(
        _("An exam"),
        _paper,
        ("paper", "same_hands"),
        ExamPaper,
        lambda paper: PAPER_NAMES[paper.format],
    ),
    "final": Offer(
        _("The final check, with a certificate"),
        lambda form: FinalCheck(rules=form.rules),
        (),
        FinalCheck,
        lambda source: _("Final check"),
    ),
}


@budget(SET_BUDGET)
def check_for_class(source: Source) -> None:
    """Checks that every student can be dealt the source. Raises as `Source.check` does."""
    source.check()


@budget(SET_BUDGET)
def dealt_for_class(source: Source, length: int, kept: Sequence[Question] = ()) -> list[Question]:
    if not kept or len(kept) < length:
        source.check()
    return source.deal(length, Random(), kept)


@contextmanager
def refusing_in_form() -> Iterator[None]:
    """Turns a source that cannot be dealt into a form's error."""
    try:
        yield
    except ImpossibleOrderError as error:
        raise ValidationError(IMPOSSIBLE_ORDERS[error.reason]) from None
    except ScoringError as error:
        raise ValidationError(refusal_message(error)) from None
