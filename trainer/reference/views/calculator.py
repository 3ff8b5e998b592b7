from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

from django.forms.boundfield import BoundWidget
from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.vary import vary_on_headers

from scoring import InvalidError, NoYakuError, Rules
from scoring.legality import MOST_INDICATORS
from scoring.shapes.waits import holds_all_of
from trainer.accounts.visitors import Request
from trainer.reference.addresses import reads
from trainer.reference.calculator_form import LISTS, PARAMETERS, CalculatorForm
from trainer.reference.entry import FULL, EnteredHand
from trainer.reference.results import (
    Calculation,
    Difference,
    WaitRow,
    compare,
    drawn_refusal,
    result_of,
    wait_rows,
)
from trainer.reference.views.hand import hand_page
from trainer.teaching.links import permanent_query
from trainer.web.addresses import hand_address
from trainer.web.screens import Screen
from trainer.web.sentences import with_tile_drawn
from trainer.words.tools import impossible_under

_COMMON_FLAGS = ("riichi", "ippatsu")


@dataclass(frozen=True)
class Findings:
    """What the calculator found: a full hand's result and comparison, or a ready hand's waits.

    While the score is hidden it has neither, and `onward` is where a full hand goes next.
    """

    problem: str = ""
    unconfirmed: Sequence[str] = ()
    result: Calculation | None = None
    agreeing: Sequence[tuple[Rules, Calculation]] = ()
    differences: Sequence[Difference] = ()
    is_one_short: bool = False
    needs_a_fifth: bool = False
    waits: Sequence[WaitRow] = ()
    onward: str = ""


@dataclass(frozen=True)
class CalculatorScreen(Screen):
    template = "reference/calculator/page.html"
    fragment = "reference/calculator/update.html"
    most_indicators = MOST_INDICATORS
    nothing_found = Findings()

    form: CalculatorForm
    entry: EnteredHand
    found: Findings
    hand_page: str

    @property
    def common_flags(self) -> list[BoundWidget]:
        return [flag for flag in self.form["flags"] if flag.data["value"] in _COMMON_FLAGS]

    @property
    def rare_flags(self) -> list[BoundWidget]:
        return [flag for flag in self.form["flags"] if flag.data["value"] not in _COMMON_FLAGS]


@vary_on_headers("HX-Request")
@reads(*PARAMETERS, lists=LISTS)
def calculator(request: Request) -> HttpResponse:
    form = CalculatorForm(request.GET, request.visitor.preferences.rules)
    found = _findings(form) if form.is_valid() else Findings()
    return CalculatorScreen(form, form.entry, found, hand_page(request)).render(request)


def _findings(form: CalculatorForm) -> Findings:
    entry, win, rules = form.entry, form.win(), form.chosen_rules
    try:
        entry.check_table(rules)
    except InvalidError as error:
        return Findings(with_tile_drawn(impossible_under(rules, error), error))
    if entry.winning and not entry.gaps:
        result = result_of(win, rules)
        if form.hides_score:
            return _without_score(result, form.cleaned_data["then"])
        agreeing, differences = compare(win, rules)
        return Findings(result.refusal, result.unconfirmed, result, agreeing, differences)
    try:
        entry.check(rules)
    except InvalidError as error:
        return Findings(drawn_refusal(error))
    if form.hides_score or entry.winning or entry.size < FULL - 1:
        return Findings()
    rows = wait_rows(win, form.discarding_seat, rules)
    needs_a_fifth = any(holds_all_of(row.wait.tile, win) for row in rows)
    rows = [row for row in rows if not holds_all_of(row.wait.tile, win)]
    results = [result for row in rows for result in row.results]
    unconfirmed = sorted({name for result in results for name in result.unconfirmed})
    if results and not any(result.score for result in results):
        return Findings(results[0].refusal, unconfirmed)
    return Findings(
        unconfirmed=unconfirmed, is_one_short=True, needs_a_fifth=needs_a_fifth, waits=rows
    )


def _without_score(result: Calculation, then: str) -> Findings:
    """Where a full hand leads: back to the page at `then`, or else to a question about it."""
    score, unconfirmed = result.score, result.unconfirmed
    if score is None:
        return Findings(result.refusal, unconfirmed)
    if not then:  # that it has no yaku is for the learner to see
        return Findings(unconfirmed=unconfirmed, onward=hand_address(score, reverse("try_hand")))
    if not score.pays:
        return Findings(drawn_refusal(NoYakuError("no_yaku")), unconfirmed)
    tiles = urlencode({"tiles": permanent_query(score)})
    return Findings(unconfirmed=unconfirmed, onward=f"{then}{'&' if '?' in then else '?'}{tiles}")
