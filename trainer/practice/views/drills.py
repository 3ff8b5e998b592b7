"""The page for choosing a drill or making one."""

from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlencode

from django.http import HttpResponse

from trainer.accounts.forms import HouseRulesForm
from trainer.accounts.visitors import Request
from trainer.practice.drill_form import DrillForm, practice_address, read_drill, stored_drill
from trainer.practice.modes import mode_named
from trainer.practice.results import personal_bests
from trainer.teaching.drills import Drill
from trainer.teaching.links import named_rules
from trainer.web.screens import Screen
from trainer.words.drills import DRILLS, SHELVES, Listing

BESTS_SHOWN = 8


class Best(NamedTuple):
    mode_name: str
    address: str
    drill: Drill
    right: int


@dataclass(frozen=True)
class Drills(Screen):
    template = "practice/drills.html"
    shelves = SHELVES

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
        Best(str(mode_named(mode).name), practice_address(query, mode), stored_drill(query), right)
        for (mode, query), right in personal_bests(request.visitor.learner).items()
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
