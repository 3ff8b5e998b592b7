"""The calculator's quick mode: the payments for a han and fu, with no tiles."""

from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.http import HttpResponse, QueryDict
from django.utils.translation import gettext_lazy as _

from scoring import Rules
from scoring.payments import Settlement, settle
from scoring.points import MANGAN_HAN, Points
from scoring.win import Situation
from trainer.accounts.visitors import Request
from trainer.reference.addresses import reads
from trainer.reference.fields import SticksField
from trainer.reference.rule_choice import chosen_rules, rule_menu
from trainer.reference.score_table import Target
from trainer.teaching.cells import FU_ROWS, announced
from trainer.teaching.links import menu_value
from trainer.web.screens import Screen
from trainer.words.orders import IMPOSSIBLE_FU

_DEFAULTS = {"han": "1", "fu": "30", "dealer": "0", "tsumo": "0"}
_HAN = [*((str(han), str(han)) for han in range(1, 13)), ("13", "13+"), ("yakuman", _("Yakuman"))]


def _choice(label: Any, choices: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect)


@dataclass(frozen=True)
class QuickScore:
    """What a han and fu pay. `situation` has stand-in seats, so only the payers' roles count."""

    target: Target
    situation: Situation
    rules: Rules

    @property
    def points(self) -> Points:
        return self.target.points(self.rules)

    @property
    def settlement(self) -> Settlement:
        return settle(self.points.base, self.situation, self.rules)

    @property
    def announced(self) -> list[int]:
        return announced(self.settlement, self.situation)

    @property
    def by_role(self) -> dict[str, int]:
        """What one payer of each role pays."""
        return {payment.shares[0].role: payment.total for payment in self.settlement.payments}

    @property
    def refusal(self) -> str:
        """Why no hand has this han and fu; empty if one can."""
        obstacle = self.target.cell.obstacle(self.rules)
        return str(IMPOSSIBLE_FU[obstacle]) if obstacle else ""

    @property
    def unconfirmed(self) -> list[str]:
        if not self.target.han or self.target.cell.is_confirmed(self.rules):
            return []
        return ["kiriage" if self.target.fu else "counted_limit"]


class QuickForm(forms.Form):
    han = _choice(_("Han"), _HAN)
    fu = _choice(_("Fu"), [(fu, fu) for fu in FU_ROWS])
    dealer = _choice(_("Winner"), [("0", _("Non-dealer")), ("1", _("Dealer"))])
    tsumo = _choice(_("Won by"), [("0", _("Ron")), ("1", _("Tsumo"))])
    honba = SticksField(label=_("Honba"))
    deposits = SticksField(label=_("Deposits"))

    def __init__(self, query: QueryDict, own_rules: Rules) -> None:
        rules = chosen_rules(query, own_rules)
        self.chosen_rules, self.chosen = rules, menu_value(rules)
        super().__init__({**_DEFAULTS, **query.dict(), "rules": self.chosen})
        menu = rule_menu(own_rules, rules)
        self.fields["rules"] = forms.ChoiceField(label=_("Rule set"), choices=menu)

    def score(self) -> QuickScore:
        given = self.cleaned_data
        han = None if given["han"] == "yakuman" else int(given["han"])
        fu = int(given["fu"]) if han and han < MANGAN_HAN else None
        target = Target(han, fu, given["dealer"] == "1", given["tsumo"] == "1")
        situation = replace(target.cell.situation, honba=given["honba"], deposits=given["deposits"])
        return QuickScore(target, situation, self.chosen_rules)


@dataclass(frozen=True)
class QuickScreen(Screen):
    template = "reference/calculator/quick.html"

    form: QuickForm
    score: QuickScore | None


@reads(*QuickForm.base_fields)
def quick(request: Request) -> HttpResponse:
    form = QuickForm(request.GET, request.visitor.preferences.rules)
    return QuickScreen(form, form.score() if form.is_valid() else None).render(request)
