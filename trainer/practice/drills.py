"""The page for choosing a drill or making one."""

from dataclasses import dataclass
from typing import NamedTuple, cast
from urllib.parse import urlencode

from django.http import HttpResponse

from trainer.accounts.forms import HouseRulesForm
from trainer.accounts.visitors import Request
from trainer.asking.drill_form import DrillForm, practice_address, read_drill
from trainer.rounds.origins import ORIGINS, Origin
from trainer.rounds.recording import history_of
from trainer.teaching.links import named_rules, rules_query
from trainer.teaching.sources import stored
from trainer.teaching.sources.drill import Drill
from trainer.web.screens import Screen
from trainer.words.drills import DRILLS, HARD_HANDS, SHELVES, Listing

BESTS_SHOWN = 8


class Best(NamedTuple):
    """A personal best in one contest on one drill."""

    contest: Origin
    drill: Drill
    right: int

    @property
    def address(self) -> str:
        return practice_address(self.drill, rules_query(self.drill.rules), self.contest.key)


@dataclass(frozen=True)
class Drills(Screen):
    template = "practice/drills.html"
    shelves = SHELVES
    hard_hands = HARD_HANDS

    listings: dict[str, Listing]
    form: DrillForm
    bests: list[Best]
    named_rules: dict[str, str]

    @property
    def house_rules(self) -> HouseRulesForm:
        return HouseRulesForm(initial=self.named_rules)

    @property
    def has_house_rules(self) -> bool:
        return bool(self.named_rules.keys() - {"rules"})


def drills(request: Request) -> HttpResponse:
    bests = [
        Best(ORIGINS[origin], cast(Drill, stored.load(source)), right)
        for (origin, source), right in history_of(request.visitor.learner).personal_bests.items()
    ]
    rules, named = request.visitor.preferences.rules, named_rules(request.GET)
    dealable = {
        key: listing
        for key, listing in DRILLS.items()
        if read_drill(urlencode({"drill": key, **named}), rules)
    }
    form = DrillForm(request.GET, rules)
    # Under rules that cannot be read nothing deals, and each drill then says why.
    return Drills(dealable or DRILLS, form, bests[:BESTS_SHOWN], named).render(request)
