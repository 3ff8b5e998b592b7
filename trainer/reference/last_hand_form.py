"""The table before the last hand, as a player types it in."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scoring import Rules
from scoring.tiles import DEALER, Wind
from trainer.reference.fields import NO_NORTH_ROUND, CarriedField, SticksField, WindField
from trainer.reference.scores_form import ScoresForm
from trainer.teaching.exam.conditions import League, Standings, last_round, tie_breaker
from trainer.teaching.links import read_yes_or_no, rules_query
from trainer.words.names import ROUNDS, SEATS

_PLACES = [
    ("", _("Every place above mine")),
    ("1", _("First")),
    ("2", _("Second")),
    ("3", _("Third")),
]
_TIES = [
    ("", _("As in the rule set")),
    ("S", _("Ties go to the first dealer, now South (usual)")),
    ("W", _("Ties go to the first dealer, now West")),
    ("N", _("Ties go to the first dealer, now North")),
    ("E", _("Ties go to the first dealer, now East")),
    ("none", _("A tie is not enough")),
]


class LastHandForm(ScoresForm):
    labels = SEATS | {DEALER: _("East, dealer")}
    boxes = ("score", "carried")

    seat = WindField(label=_("Your seat"), error_messages={"required": _("Choose your seat.")})
    honba = SticksField(label=_("Honba"))
    place = forms.ChoiceField(
        label=_("Place to reach"),
        required=False,
        error_messages={"invalid_choice": _("Choose a place above last place.")},
    )
    ties = forms.ChoiceField(
        label=_("Ties"),
        required=False,
        error_messages={"invalid_choice": _("Choose a way to settle ties from this list.")},
    )
    round = WindField(NO_NORTH_ROUND, label=_("Round"))
    uma = forms.BooleanField(label=_("Count uma and oka"), required=False)

    def __init__(self, query: QueryDict, own_rules: Rules) -> None:
        query = query.copy()
        query["uma"] = "on" if read_yes_or_no("uma", query.get("uma")) else ""
        super().__init__(query, own_rules)
        self.drill_query = urlencode({"drill": "last_hand", **rules_query(self.shown_rules)})
        fields: dict[str, Any] = self.fields
        fields |= {f"carried_{seat}": CarriedField(label=SEATS[seat]) for seat in self.seats}
        fields["seat"].offer(self.shown_rules, query.get("seat"))
        fields["round"].offer(self.shown_rules, query.get("round"), ROUNDS)
        fields["place"].choices = _PLACES[: len(self.seats)]
        fields["ties"].choices = [tie for tie in _TIES if tie[0] in ("", *self.seats, "none")]

    def defaults(self) -> dict[str, str]:
        return {"round": str(last_round(self.shown_rules))}

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("uma") and given.get("ties") and given.get("rules"):
            is_shared = tie_breaker(given["rules"]) is None
            if is_shared != (given["ties"] == "none"):
                words = gettext("With uma, ties follow the rule set. Choose “As in the rule set”.")
                self.add_error("ties", words)

    @property
    def carried_fields(self) -> list[forms.BoundField]:
        return [self[f"carried_{seat}"] for seat in self.seats]

    @property
    def has_league_to_show(self) -> bool:
        return any(field.value() for field in (self["uma"], *self.carried_fields))

    @property
    def has_options_to_show(self) -> bool:
        faulty = {"place", "ties", "round", "below_zero"} & set(self.errors)
        return bool(faulty or self["below_zero"].value())

    def standings(self) -> Standings:
        given: dict[str, Any] = self.cleaned_data
        return Standings(
            self.scores(),
            Wind(given["seat"]),
            given["honba"],
            given["deposits"],
            self._first_dealer(),
            Wind(given["round"]),
        )

    def league(self) -> League | None:
        """The league that decides the places, or None if this game's scores alone do."""
        carried = {seat: self.cleaned_data[f"carried_{seat}"] for seat in self.seats}
        counts_uma = self.cleaned_data["uma"]
        return League(carried, counts_uma) if counts_uma or any(carried.values()) else None

    def _first_dealer(self) -> Wind | None:
        if not (ties := self.cleaned_data["ties"]):
            return tie_breaker(self.cleaned_data["rules"])
        return None if ties == "none" else Wind(ties)
