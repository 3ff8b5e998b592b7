from dataclasses import dataclass, replace
from random import Random

from django.http import HttpResponse
from django.utils.translation import gettext

from scoring import Rules, Score
from trainer.accounts.visitors import Request
from trainer.asking.refusing import refuse
from trainer.reference.addresses import reads
from trainer.reference.rule_choice import chosen_rules, rule_menu
from trainer.reference.score_table import ScoreTable, Target
from trainer.reference.views.hand import HandScreen, hand_page
from trainer.teaching.cells import CELLS, HAN_COLUMNS, LIMIT_HAN
from trainer.teaching.dealer import ImpossibleOrderError, Order, deal
from trainer.teaching.links import menu_value, read_yes_or_no
from trainer.web.screens import Screen
from trainer.words.orders import IMPOSSIBLE_ORDERS

_WORTHS = {(cell.han, cell.fu) for cell in CELLS} | {(han, None) for han in (*LIMIT_HAN, None)}
_WORTH_OF = {(str(han or ""), str(fu or "")): (han, fu) for han, fu in _WORTHS}
_YAKUMAN = ("daisangen", "kokushi", "shousuushii")


@dataclass(frozen=True)
class TableScreen(Screen):
    template = "reference/table.html"
    han_columns = HAN_COLUMNS

    table: ScoreTable
    menu: list[tuple[str, str]]

    @property
    def chosen(self) -> str:
        return menu_value(self.table.rules)

    @property
    def notes(self) -> list[str]:
        return [str(IMPOSSIBLE_ORDERS[key]) for key in self.table.notes]


@dataclass(frozen=True)
class CellExampleScreen(HandScreen):
    template = "reference/example.html"

    target: Target

    @property
    def call(self) -> str:
        return self.target.call(self.score.rules)

    @property
    def query(self) -> str:
        return self.target.query(self.score.rules)

    @property
    def chosen(self) -> str:
        return menu_value(self.score.rules)

    @property
    def can_drill(self) -> bool:
        return not _is_unconfirmed(self.target, self.score.rules)


@reads()
def table(request: Request) -> HttpResponse:
    own = request.visitor.preferences.rules
    rules = chosen_rules(request.GET, own)
    return TableScreen(ScoreTable(rules), rule_menu(own, rules)).render(request)


@reads("han", "fu", "dealer", "tsumo", "skill")
def example(request: Request) -> HttpResponse:
    """A freshly dealt hand for one cell."""
    query = request.GET
    worth = _WORTH_OF.get((query.get("han", ""), query.get("fu", "")))
    if worth is None or query.get("skill") not in (None, None if worth[0] else "yakuman"):
        return refuse(request, [gettext("The score table has no such cell.")])
    target = Target(
        *worth, *(read_yes_or_no(name, query.get(name)) for name in ("dealer", "tsumo"))
    )
    rules = chosen_rules(query, request.visitor.preferences.rules)
    try:
        score = _deal(target, rules, Random())
    except ImpossibleOrderError as error:
        return refuse(request, [str(IMPOSSIBLE_ORDERS[error.reason])])
    return CellExampleScreen(score, hand_page(request), target).render(request)


def _is_unconfirmed(target: Target, rules: Rules) -> bool:
    return bool(target.han) and not target.cell.is_confirmed(rules)


def _deal(target: Target, rules: Rules, rng: Random) -> Score:
    if obstacle := target.cell.obstacle(rules):
        raise ImpossibleOrderError(obstacle)
    order = Order(
        **target._asdict(),
        yaku=None if target.han else rng.choice(_YAKUMAN),
        honba=False,
        deposits=False,
        liable=False,
        needs=lambda score: score.best.points.base == target.points(rules).base,
    )
    # The dealer avoids unconfirmed rules; an example may rest on one, and its page says so.
    dealing = replace(rules, unconfirmed=()) if _is_unconfirmed(target, rules) else rules
    return deal(order, dealing, rng)._replace(rules=rules)
