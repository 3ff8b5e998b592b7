"""Choosing an aim, and keeping it with the visitor's notes."""

from datetime import date, timedelta

from django import forms
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scoring.parsing.folding import fold_forms
from trainer.accounts.visitors import Visitor
from trainer.rounds.recording import history_of, note_start
from trainer.teaching.exam.papers import MOCKS
from trainer.teaching.path.aims import Aim
from trainer.today.first_question import start_of
from trainer.today.where import choose_rules
from trainer.words.aims import GOAL_NAMES
from trainer.words.rules import RULE_SET_NAMES

_FURTHEST = timedelta(days=5 * 366)
_DATE_BOX = forms.DateInput({"type": "date"}, format="%Y-%m-%d")


class AimForm(forms.Form):
    goal = forms.ChoiceField(
        label=_("What is your aim?"),
        choices=list(GOAL_NAMES.items()),
        widget=forms.RadioSelect,
        error_messages={"required": _("Choose one of these aims.")},
    )
    table_day = forms.Field(
        label=_("When will you play?"),
        help_text=_("With a date, you see how many minutes a day you need. It can stay empty."),
        required=False,
        widget=_DATE_BOX,
    )
    exam_day = forms.Field(label=_("Date of the exam"), required=False, widget=_DATE_BOX)
    league = forms.ChoiceField(
        label=_("Which exam will you take?"),
        help_text=_("If you choose a league, all your practice will follow its rules."),
        choices=[("", _("Another exam")), *((key, RULE_SET_NAMES[key]) for key in MOCKS)],
        required=False,
    )

    @staticmethod
    def showing(aim: Aim) -> dict[str, object]:
        """The initial values for an aim."""
        return {"goal": aim.goal, f"{aim.goal}_day": aim.day, "league": aim.league}

    def clean_table_day(self) -> date | None:
        return self._day_of("table")

    def clean_exam_day(self) -> date | None:
        return self._day_of("exam")

    def _day_of(self, goal: str) -> date | None:
        """The date typed for this goal. The box of the goal that was not chosen is ignored."""
        if self.cleaned_data.get("goal") != goal:
            return None
        # The year comes first, since 03/04 is a different day in different countries.
        field = forms.DateField(
            required=goal == "exam",
            input_formats=["%Y-%m-%d", "%Y/%m/%d"],
            error_messages={
                "required": gettext("Choose the date of your exam. A guess is fine."),
                "invalid": gettext("That is not a date. Write the year, the month, then the day."),
            },
        )
        typed = fold_forms(self.cleaned_data[f"{goal}_day"] or "")
        day: date | None = field.clean(typed.strip())
        if day and day < timezone.localdate():
            raise forms.ValidationError(gettext("That day has passed. Choose a later one."))
        if day and day > timezone.localdate() + _FURTHEST:
            raise forms.ValidationError(gettext("That is over five years away. Check the year."))
        return day

    def save(self, visitor: Visitor) -> None:
        goal = self.cleaned_data["goal"]
        league = self.cleaned_data["league"] if goal == "exam" else ""
        visitor.note(aim=Aim(goal, self.cleaned_data[f"{goal}_day"], league).to_data())
        if league:
            choose_rules(visitor, league)
        if goal == "exam" and not (start_of(visitor) or history_of(visitor.learner).answered):
            note_start(visitor, "exam")
