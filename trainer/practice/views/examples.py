"""The three examples: studied, worked, tested and varied."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import render

from trainer.accounts.visitors import Request
from trainer.practice import bookmarks, stage
from trainer.practice.models import Round
from trainer.practice.tickets import Ticket
from trainer.practice.views.answering import answer, asking
from trainer.teaching.examples import EXAMPLES, RULES, VARIATIONS, Example
from trainer.teaching.questions.hand import STEPS, HandQuestion, StepQuestion


def index(request: Request) -> HttpResponse:
    rows = []
    for example in EXAMPLES.values():
        stages = list(bookmarks.stages(request.visitor, example.number).values())
        rows.append((example, stages, next((s for s in stages if not s.is_done), None)))
    return render(request, "practice/examples/index.html", {"rows": rows})


def study(request: Request, number: int) -> HttpResponse:
    example = _example(number)
    shown = _place(request, max(1, bookmarks.stages(request.visitor, number)["study"].reached))
    if "step" in request.GET:
        bookmarks.reach(request.visitor, number, "study", shown)
    context = {
        "score": example.score,
        "steps": list(STEPS)[:shown],
        "next_step": shown + 1 if shown < len(STEPS) else None,
    }
    return render(
        request, "practice/examples/study.html", _framed(request, example, "study", context)
    )


def work(request: Request, number: int) -> HttpResponse:
    example = _example(number)
    done = bookmarks.stages(request.visitor, number)["work"].reached
    ask = list(STEPS.values())[_place(request, done % len(STEPS) + 1) - 1]
    return _ask(request, example, "work", StepQuestion(example.score.win, RULES, (ask,)))


def test(request: Request, number: int) -> HttpResponse:
    example = _example(number)
    return _ask(request, example, "test", HandQuestion(example.score.win, RULES))


def vary(request: Request, number: int) -> HttpResponse:
    example = _example(number)
    seen = bookmarks.stages(request.visitor, number)["vary"].reached
    change = request.GET.get("change", "")
    if change in VARIATIONS:
        bookmarks.reach(request.visitor, number, "vary", VARIATIONS.index(change) + 1)
    else:
        change = VARIATIONS[max(seen - 1, 0)]
    later = VARIATIONS[VARIATIONS.index(change) + 1 :]
    context = {
        "change": change,
        "variations": VARIATIONS,
        "next_change": later[0] if later else None,
        "before": example.score,
        "after": example.varied(change),
    }
    return render(
        request, "practice/examples/vary.html", _framed(request, example, "vary", context)
    )


def _example(number: int) -> Example:
    if number not in EXAMPLES:
        raise Http404
    return EXAMPLES[number]


def _place(request: Request, default: int) -> int:
    places = {str(place): place for place in range(1, len(STEPS) + 1)}
    return places.get(request.GET.get("step", ""), default)


def _ask(request: Request, example: Example, name: str, question: HandQuestion) -> HttpResponse:
    if request.method == "POST":
        return answer(request)
    ticket = Ticket(question, Round.Mode.EXAMPLE, str(example.number), request.visitor.identity)
    context = _framed(request, example, name, asking(request, ticket))
    return stage.show(request, context, "practice/examples/frame.html")


def _framed(
    request: Request, example: Example, name: str, context: dict[str, Any]
) -> dict[str, Any]:
    stages = bookmarks.stages(request.visitor, example.number)
    return {**context, "example": example, "stages": stages, "stage": name}
