"""The calculator's quick mode: the payments for a han and fu, with no tiles.

The page carries every han and fu under its rules, so that `static/quick.js` only looks them up.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Any

from django import forms
from django.http import HttpResponse, QueryDict
from django.utils.translation import gettext_lazy as _

from scoring import Rules
from scoring.parsing.fields import MOST_STICKS
from scoring.payments import DEPOSIT, Settlement, settle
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
_STICKS = ("honba", "deposits")
_HAN = [*((str(han), str(han)) for han in range(1, 13)), ("13", "13+"), ("yakuman", _("Yakuman"))]


def _choice(label: Any, choices: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect)


def _target(han: str, fu: str, dealer: str, tsumo: str) -> Target:
    """The place in the table that the form's choices name."""
    count = None if han == "yakuman" else int(han)
    return Target(
        count, int(fu) if count and count < MANGAN_HAN else None, dealer == "1", tsumo == "1"
    )


@dataclass(frozen=True)
class QuickScore:
    """What a han and fu pay. `situation` has stand-in seats, so only the payers' roles count."""

    per_deposit = DEPOSIT

    target: Target
    situation: Situation
    rules: Rules

    @property
    def worth_key(self) -> str:
        """Its han, and its fu where that counts, as the form has them: `3 30`, `5` or `yakuman`."""
        return " ".join(map(str, filter(None, (self.target.han or "yakuman", self.target.fu))))

    @property
    def key(self) -> str:
        """`worth_key`, and then the form's `dealer` and `tsumo`."""
        return f"{self.worth_key} {self.target.dealer:d} {self.target.tsumo:d}"

    @cached_property
    def points(self) -> Points:
        return self.target.points(self.rules)

    @cached_property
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
    def honba_per_payer(self) -> int:
        """What one more honba adds to each payment."""
        return self.rules.honba_value // len(self.settlement.payments)

    @cached_property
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
        target = _target(*(given[name] for name in _DEFAULTS))
        situation = replace(target.cell.situation, honba=given["honba"], deposits=given["deposits"])
        return QuickScore(target, situation, self.chosen_rules)

    def table(self) -> list[QuickScore]:
        """Every score that the choices can give, without sticks."""
        choices = ([str(option.data["value"]) for option in self[name]] for name in _DEFAULTS)
        targets = dict.fromkeys(_target(*chosen) for chosen in product(*choices))
        return [QuickScore(each, each.cell.situation, self.chosen_rules) for each in targets]

    @staticmethod
    def paying_alike(scores: list[QuickScore]) -> list[list[QuickScore]]:
        """The scores in groups that have the same payments, which are then laid out only once."""
        groups: dict[object, list[QuickScore]] = {}
        for score in scores:
            paid = (score.points.base, score.points.limit, score.target.dealer, score.target.tsumo)
            groups.setdefault(score.refusal or paid, []).append(score)
        return list(groups.values())

    def sticks_read(self) -> dict[str, int | None]:
        """The number that each typed text was read as, or `None` if it was refused."""
        return {self.data.get(name, ""): self.cleaned_data.get(name) for name in _STICKS}


@dataclass(frozen=True)
class QuickScreen(Screen):
    template = "reference/calculator/quick.html"
    most_sticks = MOST_STICKS

    form: QuickForm
    score: QuickScore | None


@reads(*QuickForm.base_fields)
def quick(request: Request) -> HttpResponse:
    form = QuickForm(request.GET, request.visitor.preferences.rules)
    return QuickScreen(form, form.score() if form.is_valid() else None).render(request)
