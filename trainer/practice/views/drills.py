"""The page for choosing a drill or making one."""

from django.http import HttpResponse
from django.shortcuts import render

from trainer.accounts.visitors import Request
from trainer.practice.drill_form import DrillForm, stored_drill
from trainer.practice.rounds import personal_bests
from trainer.words.drills import DRILL_BLURBS

# Each drill with the tiles that picture it.
_SHELVES = (
    {"hand": "123m5z", "call": "789s", "settlement": "1234z", "yaku": "567z"},
    {"set": "999p", "pair": "77z", "wait": "46s", "items": "1p1s1m", "shortcut": "34p"},
    {"table": "", "reverse": ""},
)


def drills(request: Request) -> HttpResponse:
    bests = list(personal_bests(request.visitor.learner).items())[:8]
    context = {
        "form": DrillForm(request.GET, request.visitor.preferences.rules),
        "shelves": [[(k, DRILL_BLURBS[k], tiles) for k, tiles in s.items()] for s in _SHELVES],
        "bests": [(mode, query, stored_drill(query), best) for (mode, query), best in bests],
    }
    return render(request, "practice/drills.html", context)
