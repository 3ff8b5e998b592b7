"""What a teacher can set. A new source is a class here, and a line in `css/classes.css`."""

from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple
from urllib.parse import urlencode

from django.conf import settings
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from scoring import Rules
from trainer.classes.hand_links import pasted_hands
from trainer.classes.plans import Plan
from trainer.practice.drill_form import DrillForm
from trainer.teaching.drills import Drill
from trainer.teaching.exam.papers import BUILT, FORMATS, GENERAL
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.links import hand_query
from trainer.teaching.skills import SKILLS
from trainer.words.drills import drill_title, short_title
from trainer.words.exams import PAPER_NAMES
from trainer.words.renaming import in_mahjong_soul, names_of

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

LONGEST_TITLE = 100
_RARER_FU = ("open_kan", "closed_kan", "double_wind", "guest_pair")


class Chosen(NamedTuple):
    """The form as it was filled in, the class's rules, and the plan that is being edited."""

    values: dict[str, Any]
    drill_form: DrillForm
    rules: Rules
    before: Plan | None


class Source:
    """`fields` are those that it uses, of the ones that not every source does."""

    name: ClassVar["StrOrPromise"]
    fields: ClassVar[tuple[str, ...]] = ("length", "same_hands", "tries", "allows_hints")

    def plan(self, chosen: Chosen) -> Plan:
        """Raises `ValidationError`."""
        raise NotImplementedError

    def could_make(self, plan: Plan) -> bool:
        raise NotImplementedError

    def initial(self, plan: Plan) -> dict[str, Any]:
        """What its own fields hold when this plan is edited."""
        return {}

    def title(self, plan: Plan) -> str:
        return str(self.name)

    def terms(self, plan: Plan, values: dict[str, Any]) -> dict[str, Any]:
        """The terms that it decides for the teacher."""
        return {}


class ReadyMade(Source):
    def plan_under(self, rules: Rules) -> Plan:
        raise NotImplementedError

    def plan(self, chosen: Chosen) -> Plan:
        return self.plan_under(chosen.rules)

    def could_make(self, plan: Plan) -> bool:
        return plan == self.plan_under(plan.rules)


class Examples(ReadyMade):
    name = _("The three examples")
    fields = ("tries", "allows_hints")

    def plan_under(self, rules: Rules) -> Plan:
        return Plan(Drill(rules=rules), picked=tuple(each.score.win for each in EXAMPLES.values()))


class FuBasics(ReadyMade):
    name = _("Fu basics")

    def plan_under(self, rules: Rules) -> Plan:
        skills = tuple(key for key in SKILLS if SKILLS[key].part == "fu" and key not in _RARER_FU)
        return Plan(Drill(rules=rules, ask=("fu",), skill=skills))


class Table(ReadyMade):
    name = _("The score table to 70 fu")

    def plan_under(self, rules: Rules) -> Plan:
        return Plan(Drill(rules=rules, drill="table"))


class PartOfPath(Source):
    """`setting` names both its field and the drill's. As on the path, there is one try."""

    setting: ClassVar[str]

    def plan(self, chosen: Chosen) -> Plan:
        drill = Drill(rules=chosen.rules, **{self.setting: chosen.values[self.setting]})
        if not drill.steps:
            raise ValidationError({self.setting: _("Choose one from the list.")})
        return Plan(drill)

    def could_make(self, plan: Plan) -> bool:
        return getattr(plan.drill, self.setting) not in ("", None)

    def initial(self, plan: Plan) -> dict[str, Any]:
        return {self.setting: getattr(plan.drill, self.setting)}

    def title(self, plan: Plan) -> str:
        return short_title(plan.drill)

    def terms(self, plan: Plan, values: dict[str, Any]) -> dict[str, Any]:
        return {"tries": 1}


class PathStep(PartOfPath):
    name = _("A step of the path")
    setting = "step"
    fields = ("step", "same_hands", "allows_hints")


class PathUnit(PartOfPath):
    name = _("A unit of the path")
    setting = "unit"
    fields = ("unit", "same_hands", "allows_hints")


class AnyDrill(Source):
    name = _("Any drill or skills")
    fields = ("drill", *Source.fields)

    def plan(self, chosen: Chosen) -> Plan:
        if not chosen.drill_form.is_valid():
            raise ValidationError(chosen.drill_form.reasons())
        return Plan(chosen.drill_form.settings()).under(chosen.rules)

    def could_make(self, plan: Plan) -> bool:
        return not (plan.paper or plan.picked or plan.drill.steps)

    def title(self, plan: Plan) -> str:
        return drill_title(plan.drill)[:LONGEST_TITLE]


class Hands(Source):
    name = _("Particular hands")
    fields = ("hands", "tries", "allows_hints")

    def plan(self, chosen: Chosen) -> Plan:
        text, before = chosen.values["hands"], chosen.before
        # Untouched links are not read again: the class's rules may since have ruled one out.
        if before and before.picked and text.split() == self._links(before):
            return before.under(chosen.rules)
        try:
            return Plan(Drill(rules=chosen.rules), picked=pasted_hands(text, chosen.rules))
        except ValidationError as error:
            raise ValidationError({"hands": error}) from None

    def could_make(self, plan: Plan) -> bool:
        return bool(plan.picked)

    def initial(self, plan: Plan) -> dict[str, Any]:
        return {"hands": "\n".join(self._links(plan))}

    def _links(self, plan: Plan) -> list[str]:
        queries = (urlencode(hand_query(win, plan.rules)) for win in plan.picked)
        return [f"{reverse('hand')}?{query}" for query in queries]


class ExamPaper(Source):
    name = _("An exam")
    fields = ("paper", "same_hands")

    def plan(self, chosen: Chosen) -> Plan:
        values = chosen.values
        is_as_built = values["same_hands"] and values["minutes"] and not values["redeal"]
        if values["paper"] == BUILT and not is_as_built:
            raise ValidationError(
                _(
                    "A custom exam needs a time limit and the same hands for everyone. "
                    "It cannot be dealt again."
                )
            )
        return Plan(Drill(rules=chosen.rules), values["paper"] or GENERAL).under(chosen.rules)

    def could_make(self, plan: Plan) -> bool:
        return bool(plan.paper)

    def initial(self, plan: Plan) -> dict[str, Any]:
        return {"paper": plan.paper}

    def title(self, plan: Plan) -> str:
        return str(PAPER_NAMES[plan.paper])

    def terms(self, plan: Plan, values: dict[str, Any]) -> dict[str, Any]:
        minutes = values["minutes"] or FORMATS[plan.paper].minutes
        return {"tries": 1, "minutes": minutes, "allows_hints": False}


# Of those that could make a plan, the first is shown when it is edited.
SOURCES: dict[str, Source] = {
    "examples": Examples(),
    "step": PathStep(),
    "unit": PathUnit(),
    "fu": FuBasics(),
    "table": Table(),
    "drill": AnyDrill(),
    "hands": Hands(),
    "paper": ExamPaper(),
}


def sources_of(plan: Plan) -> dict[str, Source]:
    return {key: source for key, source in SOURCES.items() if source.could_make(plan)}


def default_titles(plan: Plan) -> set[str]:
    """The titles that it gets if none is typed, in any teacher's language and names."""
    titles: set[str] = set()
    for language, _name in settings.LANGUAGES:
        with translation.override(language), names_of(None):
            titles |= {source.title(plan) for source in sources_of(plan).values()}
    return titles | set(map(in_mahjong_soul, titles))
