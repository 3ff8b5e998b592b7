"""What the forms share that take every player's score."""

from collections.abc import Mapping
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from scoring import InvalidError, Rules
from scoring.tiles import Wind
from trainer.reference.fields import ScoreField, SticksField
from trainer.reference.rule_choice import chosen_rules, rule_menu
from trainer.teaching.links import menu_value
from trainer.words.names import SEATS
from trainer.words.refusals import refusal_message


class ScoresForm(forms.Form):
    labels: ClassVar[Mapping[Any, Any]] = SEATS
    boxes: ClassVar[tuple[str, ...]] = ("score",)  # one of each for every seat

    rules = forms.CharField(label=_("Rule set"), required=False, widget=forms.Select)
    deposits = SticksField(label=_("Deposits"))
    # A phone's number pad may have no minus sign.
    below_zero = forms.MultipleChoiceField(
        label=_("Players with a score below zero"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, query: QueryDict, own_rules: Rules) -> None:
        self.query, self.own_rules = query, own_rules
        try:
            self.shown_rules = self._read_rules()
        except InvalidError:
            self.shown_rules = own_rules
        self.seats = self.shown_rules.seats
        given = query.copy()
        given["rules"] = menu_value(self.shown_rules)
        for name, default in self.defaults().items():
            given.setdefault(name, default)
        self.unseated = [seat for seat in Wind if seat not in self.seats]
        given.setlist(
            "below_zero", [s for s in query.getlist("below_zero") if s not in self.unseated]
        )
        typed = [query[f"score_{seat}"] for seat in Wind if f"score_{seat}" in query]
        # To choose the rules before typing any score is no mistake.
        is_sent = any(typed) if "redraw" in query else bool(typed)
        initial = {**given.dict(), "below_zero": given.getlist("below_zero")}
        super().__init__(given if is_sent else None, initial=initial)
        scores = {f"score_{seat}": ScoreField(label=self.labels[seat]) for seat in self.seats}
        fields: dict[str, Any] = scores | self.fields
        fields["below_zero"].choices = [(str(seat), SEATS[seat]) for seat in self.seats]
        fields["rules"].widget.choices = rule_menu(own_rules, self.shown_rules)
        self.fields = fields

    @classmethod
    def parameters(cls) -> list[str]:
        """All that the form's address may hold, under any rules."""
        return [
            *cls.base_fields,
            "redraw",
            *(f"{box}_{seat}" for box in cls.boxes for seat in Wind),
        ]

    def defaults(self) -> dict[str, str]:
        """What the boxes hold that the address leaves out."""
        return {}

    def _read_rules(self) -> Rules:
        # A box may share its name with a rule, which then comes only with the menu's value.
        boxes = self.base_fields.keys() - {"rules"}
        given = {name: text for name, text in self.query.items() if name not in boxes}
        return chosen_rules(given, self.own_rules)

    def full_clean(self) -> None:
        """Cleans the form and focuses the first refused box, so that the browser scrolls to it."""
        super().full_clean()
        if refused := [name for name in self.fields if name in self.errors]:
            self.fields[refused[0]].widget.attrs["autofocus"] = True

    def clean_rules(self) -> Rules:
        try:
            return self._read_rules()
        except InvalidError as error:
            raise forms.ValidationError(refusal_message(error)) from None

    @property
    def score_fields(self) -> list[forms.BoundField]:
        return [self[f"score_{seat}"] for seat in self.seats]

    @property
    def left_over(self) -> dict[str, str]:
        """What was typed for a seat that these rules lack. It is kept for a change back."""
        names = [f"{box}_{seat}" for seat in self.unseated for box in self.boxes]
        kept = {name: str(self.query[name]) for name in names if self.query.get(name)}
        ticked = [seat for seat in self.unseated if seat in self.query.getlist("below_zero")]
        return kept | {"below_zero": str(ticked[0])} if ticked else kept

    def scores(self) -> dict[Wind, int]:
        scores = {seat: self.cleaned_data[f"score_{seat}"] for seat in self.seats}
        return scores | {Wind(seat): -abs(scores[seat]) for seat in self.cleaned_data["below_zero"]}
