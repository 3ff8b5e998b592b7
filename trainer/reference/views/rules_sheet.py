"""A rule set on one page, with what differs from the others and what is unconfirmed."""

from dataclasses import dataclass

from django.http import HttpResponse

from scoring import Rules
from trainer.accounts.visitors import Request
from trainer.reference.addresses import reads
from trainer.reference.rule_choice import chosen_rules, rule_menu
from trainer.reference.sheet_lines import RuleLine, lines_by_part
from trainer.teaching.links import menu_value, rules_query
from trainer.web.addresses import url
from trainer.web.screens import Screen


@dataclass(frozen=True)
class RulesSheetScreen(Screen):
    template = "reference/rules_sheet.html"

    rules: Rules
    menu: list[tuple[str, str]]

    @property
    def chosen(self) -> str:
        return menu_value(self.rules)

    @property
    def parts(self) -> dict[str, list[RuleLine]]:
        return lines_by_part(self.rules)

    @property
    def drill_address(self) -> str:
        return url("practice", drill="true_false", **rules_query(self.rules))


@reads()
def rules_sheet(request: Request) -> HttpResponse:
    own = request.visitor.preferences.rules
    rules = chosen_rules(request.GET, own)
    return RulesSheetScreen(rules, rule_menu(own, rules)).render(request)
