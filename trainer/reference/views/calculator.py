from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.vary import vary_on_headers

from scoring import InvalidError
from scoring.tiles import KINDS, RED_FIVES
from trainer.accounts.visitors import Request
from trainer.reference.calculator_form import CalculatorForm
from trainer.reference.entry import FULL
from trainer.reference.results import compare, result_of, wait_rows
from trainer.words.tools import entry_message

_PALETTE = [
    [tile for tile in (*KINDS, *RED_FIVES.values()) if tile.suit == suit] for suit in "mpsz"
]


@vary_on_headers("HX-Request")
def calculator(request: Request) -> HttpResponse:
    form = CalculatorForm(request.GET, request.visitor.preferences.rules)
    context = {"form": form, "entry": form.entry, "rules": form.chosen_rules, "palette": _PALETTE}
    if form.is_valid():
        context |= _findings(form)
    page = "update" if request.headers.get("HX-Request") else "page"
    return render(request, f"reference/calculator/{page}.html", context)


def _findings(form: CalculatorForm) -> dict[str, Any]:
    entry, win, rules = form.entry, form.win(), form.chosen_rules
    if entry.winning:
        result = result_of(win, rules)
        agreeing, differences = compare(win, rules)
        return {
            "result": result,
            "problem": result.refusal,
            "unconfirmed": result.unconfirmed,
            "agreeing": agreeing,
            "differences": differences,
        }
    try:
        entry.check(rules)
    except InvalidError as error:
        return {"problem": entry_message(error)}
    if entry.size < FULL - 1:
        return {}
    rows = wait_rows(win, form.discarding_seat, rules)
    results = [result for row in rows for result in row.results]
    unconfirmed = sorted({name for result in results for name in result.unconfirmed})
    if results and not any(result.score for result in results):
        return {"problem": results[0].refusal, "unconfirmed": unconfirmed}
    return {"is_one_short": True, "waits": rows, "unconfirmed": unconfirmed}
