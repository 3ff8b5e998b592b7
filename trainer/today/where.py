"""Choosing rules by where one plays, for a newcomer who does not know the rule sets by name."""

from dataclasses import dataclass, replace

from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from scoring import RULE_SETS
from scoring.rules import DEFAULT_RULES
from trainer.accounts.visitors import Request, Visitor
from trainer.web.forms import onward
from trainer.web.screens import Screen
from trainer.words.rules import RULE_SET_NAMES

PLACES = (
    (_("Online"), ("mahjong-soul", "tenhou", "mahjong-soul-3p", "tenhou-3p")),
    (_("At a club: which rules?"), ("wrc-2025", "ema-2025")),
    (_("In a pro league: which one?"), ("m-league", "jpml", "kyokai", "saikouisen")),
)


@dataclass(frozen=True)
class Where(Screen):
    template = "today/where.html"
    places = PLACES
    names = RULE_SET_NAMES
    usual = DEFAULT_RULES.base

    is_refused: bool


def has_chosen_rules(visitor: Visitor) -> bool:
    """Whether the visitor has chosen rules, here or in Settings."""
    return "preferences" in visitor.notes


def choose_rules(visitor: Visitor, key: str) -> None:
    chosen = replace(visitor.preferences, rules=RULE_SETS[key], house_rules=())
    visitor.note(preferences=chosen.to_data())


@require_http_methods(["GET", "HEAD", "POST"])
def where(request: Request) -> HttpResponse:
    if (key := request.POST.get("place", "")) not in RULE_SETS:
        return Where(is_refused=request.method == "POST").render(request)
    choose_rules(request.visitor, key)
    return onward(request, "home")
