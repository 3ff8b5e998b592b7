"""The page for choosing a drill or making one."""

from django.http import HttpResponse
from django.shortcuts import render

from trainer.accounts.visitors import Request
from trainer.practice.drill_form import DrillForm, stored_drill
from trainer.practice.rounds import personal_bests
from trainer.words.drills import DRILL_BLURBS

_SHELVES = (
    ("hand", "call", "settlement", "yaku"),
    ("set", "pair", "wait", "items", "shortcut"),
    ("table", "reverse"),
)


def drills(request: Request) -> HttpResponse:
    bests = list(personal_bests(request.visitor.learner).items())[:8]
    context = {
        "form": DrillForm(request.GET, request.visitor.preferences.rules),
        "shelves": [[(key, DRILL_BLURBS[key]) for key in shelf] for shelf in _SHELVES],
        "bests": [(mode, query, stored_drill(query), best) for (mode, query), best in bests],
    }
    return render(request, "practice/drills.html", context)
