"""A drill's settings: read from its address, written to it, and offered as a form."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from scoring import InvalidError, Rules
from trainer.teaching.cells import FU_ROWS
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.links import read_rules, rules_query
from trainer.teaching.path import UNITS
from trainer.teaching.skills import SKILLS
from trainer.teaching.sources.drill import Drill, settings_of
from trainer.web.addresses import url
from trainer.words.drills import DRILLS, HARD_HANDS, MIX_NAMES, RANGE_NAMES, in_seconds
from trainer.words.orders import IMPOSSIBLE_ORDERS
from trainer.words.path import STEP_TITLES, UNIT_TITLES
from trainer.words.refusals import refusal_message
from trainer.words.rules import RULE_SET_NAMES
from trainer.words.skills import SKILL_NAMES, TOPIC_NAMES
from trainer.words.working import PART_NAMES

# The hidden field by which the page's form is told from an address.
FROM_FORM = "from_form"
_ANY = ("", _("Any"))
_SHOT_CLOCKS = (3, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240)


def _number(label: Any, numbers: Iterable[int]) -> forms.Field:
    choices = [_ANY, *((number, number) for number in numbers)]
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, empty_value=None)


def _either(label: Any, yes: Any, no: Any) -> forms.Field:
    choices = [_ANY, ("1", yes), ("0", no)]
    return forms.TypedChoiceField(label=label, choices=choices, coerce="1".__eq__, empty_value=None)


class _DrillSelect(forms.Select):
    """A select whose options name the settings that each drill uses. CSS hides the rest."""

    def create_option(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(*args, **kwargs)
        option["attrs"]["data-uses"] = " ".join(settings_of(option["value"]))
        return option


class DrillForm(forms.Form):
    """A drill's settings. One that the drill does not use is refused, unless the form hid it."""

    must_deal = True

    drill = forms.ChoiceField(
        label=_("Drill"),
        choices=lambda: [(key, DRILLS[key].name) for key in DRILLS],
        widget=_DrillSelect,
    )
    rules = forms.ChoiceField(
        label=_("Rule set"), choices=[("", _("My own")), *RULE_SET_NAMES.items()]
    )
    ask = forms.MultipleChoiceField(
        label=_("Ask for"), choices=list(PART_NAMES.items()), widget=forms.CheckboxSelectMultiple
    )
    mix = forms.ChoiceField(label=_("Hands"), choices=[("", _("Automatic")), *MIX_NAMES.items()])
    range = forms.ChoiceField(label=_("Range"), choices=list(RANGE_NAMES.items()))
    han = _number(_("Han"), (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13))
    fu = _number(_("Fu"), FU_ROWS)
    dealer = _either(_("Winner"), _("Dealer"), _("Non-dealer"))
    tsumo = _either(_("Won by"), _("Tsumo"), _("Ron"))
    closed = _either(_("Hand"), _("Closed"), _("Open"))
    honba = _either(_("Honba"), _("Always"), _("Never"))
    deposits = _either(_("Deposits"), _("Always"), _("Never"))
    shot_clock = forms.TypedChoiceField(
        label=_("Shot clock"),
        choices=lambda: [("", _("No clock")), *((each, in_seconds(each)) for each in _SHOT_CLOCKS)],
        coerce=int,
        empty_value=None,
    )
    hard = forms.BooleanField(label=_("Hard hands only"), help_text=HARD_HANDS)
    book = forms.BooleanField(label=_("Show the score table while I answer"))
    skill = forms.MultipleChoiceField(
        label=_("Only these skills"),
        choices=[
            (name, [(key, SKILL_NAMES[key]) for key in SKILLS if SKILLS[key].topic == topic])
            for topic, name in TOPIC_NAMES.items()
            if any(skill.topic == topic for skill in SKILLS.values())
        ],
        widget=forms.CheckboxSelectMultiple,
    )
    like = _number(_("Example"), EXAMPLES)
    step = forms.ChoiceField(
        label=_("A step of the path"),
        choices=[
            _ANY,
            *(
                (UNIT_TITLES[number], [(step.key, STEP_TITLES[step.key]) for step in unit.steps])
                for number, unit in UNITS.items()
            ),
        ],
    )
    unit = forms.TypedChoiceField(
        label=_("A unit's check"),
        choices=[_ANY, *((number, UNIT_TITLES[number]) for number in UNITS)],
        coerce=int,
        empty_value=None,
    )

    def __init__(self, query: QueryDict, default_rules: Rules) -> None:
        query = query.copy()
        for name in ("ask", "skill"):  # a list may also be written with commas
            query.setlist(
                name, [key for keys in query.getlist(name) for key in keys.split(",") if key]
            )
        for name in ("rules", "step"):
            query[name] = query.get(name, "").strip().lower()
        for name in ("book", "hard", "shot_clock"):
            if query.get(name) == "0":
                del query[name]
        if not query.getlist("ask"):
            query.setlist("ask", list(PART_NAMES))
        super().__init__(query)
        self.default_rules = default_rules
        for field in self.fields.values():
            field.required = False

    def clean(self) -> dict[str, Any]:
        self.errors.pop("rules", None)  # the engine's refusal names the choices
        try:
            self.cleaned_data["rules"] = read_rules(self.data, self.default_rules)
            if not self.errors:
                self.refuse_settings(self.settings().unused)
            if self.must_deal and not self.errors:
                self.settings().check()
        except InvalidError as error:
            raise forms.ValidationError(refusal_message(error)) from None
        except ImpossibleOrderError as error:
            raise forms.ValidationError(IMPOSSIBLE_ORDERS[error.reason]) from None
        return self.cleaned_data

    def settings(self) -> Drill:
        given = {name: value for name, value in self.cleaned_data.items() if value not in ("", [])}
        for name, keys in (("ask", PART_NAMES), ("skill", SKILLS)):
            given[name] = tuple(key for key in keys if key in given.get(name, ()))
        drill = Drill(**given)
        # A browser sends the fields that the form had hidden, too.
        return drill.without_unused() if FROM_FORM in self.data else drill

    def refuse_settings(self, names: Iterable[str]) -> None:
        for name in names:
            self.add_error(name, IMPOSSIBLE_ORDERS["unused_setting"])

    def reasons(self) -> list[str]:
        return [
            f"{self.fields[name].label}: {error}" if name in self.fields else str(error)
            for name, errors in self.errors.items()
            for error in errors
        ]


def drill_query(drill: Drill) -> str:
    """The drill's settings and rules as a query string, in their one spelling."""
    return settings_query(drill, rules_query(drill.rules))


def settings_query(drill: Drill, rules: Mapping[str, str] | None = None) -> str:
    """The drill's settings as a query string, without defaults or any rule not in `rules`."""
    settings = {name: _written(getattr(drill, name)) for name in drill.chosen}
    return urlencode({**settings, **(rules or {})}, safe=",")


def _written(setting: object) -> object:
    if isinstance(setting, tuple):
        return ",".join(setting)
    return int(setting) if isinstance(setting, bool) else setting


def practice_address(drill: Drill, rules: Mapping[str, str] | None = None, play: str = "") -> str:
    """The address that deals the drill. Without `rules`, it uses the learner's own."""
    query = settings_query(drill, {**(rules or {}), **({"play": play} if play else {})})
    return f"{url('practice')}?{query}".removesuffix("?")


def read_drill(query: str, default_rules: Rules) -> Drill | None:
    """The drill that a query string describes, or None if the form would refuse it."""
    if drill := _untried_drill(query, default_rules):
        with suppress(ImpossibleOrderError):
            drill.check()
            return drill
    return None


class _UntriedDrillForm(DrillForm):
    must_deal = False


@lru_cache(maxsize=256)
def _untried_drill(query: str, default_rules: Rules) -> Drill | None:
    """Reads a drill without trying to deal it. Cached, as the form is slow to build."""
    form = _UntriedDrillForm(QueryDict(query), default_rules)
    return form.settings() if form.is_valid() else None
