"""Sitting a paper. Each form post saves a draft; nothing is marked until it is handed in."""

from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django_htmx.http import HttpResponseClientRedirect

from trainer.accounts.visitors import Request
from trainer.exams import report
from trainer.practice import drafts, stage
from trainer.practice.drill_form import drill_query, stored_drill
from trainer.practice.models import Attempt, Round, StoredQuestion
from trainer.practice.rounds import catch_up
from trainer.teaching.drills import Drill
from trainer.teaching.questions.base import UnreadableAnswerError

_OVERVIEW = "all"


def sitting(request: Request, round_id: UUID) -> HttpResponse:
    learner = request.visitor.learner
    paper = get_object_or_404(Round, id=round_id, learner=learner, mode=Round.Mode.EXAM)
    if request.method == "POST":
        return _post(request, paper)
    if paper.is_over:
        catch_up(learner)
        paper.refresh_from_db()
        return _result(request, paper)
    return _page(request, paper, request.GET.get("q", ""))


def _post(request: Request, paper: Round) -> HttpResponse:
    stored = None
    if "hand_in" in request.POST:
        drafts.hand_in(paper)
    else:
        stored = _numbered(paper, request.POST.get("number", ""))
        typed = stage.typed_from(request.POST, stored.question)
        drafts.save(stored, typed, is_flagged="flag" in request.POST)
    address = paper.get_absolute_url()
    if paper.is_over or stored is None:
        return HttpResponseClientRedirect(address) if request.htmx else redirect(address)
    if not request.htmx:
        return redirect(f"{address}?q={request.POST.get('go', '')}")
    if "go" in request.POST:
        return _page(request, paper, request.POST["go"])
    return render(request, "exams/sitting.html#saved", {"reasons": _unreadable(stored, typed)})


def _numbered(paper: Round, number: str) -> StoredQuestion:
    if not number.isdecimal() or len(number) > 3:
        raise Http404
    stored = get_object_or_404(paper.questions, position=int(number) - 1)
    stored.round = paper
    return stored


def _unreadable(stored: StoredQuestion, typed: dict[str, str]) -> dict[str, str]:
    """Boxes with text that is no answer. This says nothing of whether an answer is right."""
    try:
        stored.question.read(typed)
    except UnreadableAnswerError as error:
        return {name: why for name, why in error.reasons.items() if typed.get(name, "").strip()}
    return {}


def _page(request: Request, paper: Round, wanted: str) -> HttpResponse:
    listed = list(paper.questions.select_related("draft").order_by("position"))
    context: dict[str, Any] = {"round": paper, "listed": listed}
    if wanted == _OVERVIEW:
        context["blank"] = sum(not stored.is_drafted for stored in listed)
    else:
        numbered = {str(number): stored for number, stored in enumerate(listed, 1)}
        shown = [stored for stored in listed if stored.shown_at]
        last_seen = max(shown, key=lambda stored: stored.shown_at or 0, default=listed[0])
        stored = numbered.get(wanted, last_seen)
        drafts.open_question(stored)
        typed = stored.draft.typed if hasattr(stored, "draft") else {}
        context |= stage.asking(stored.question, typed, _unreadable(stored, typed))
        number = listed.index(stored) + 1
        onward = number + 1 if number < len(listed) else _OVERVIEW
        context |= {"stored": stored, "number": number, "onward": onward}
    return render(request, f"exams/sitting.html{'#desk' * bool(request.htmx)}", context)


def _result(request: Request, paper: Round) -> HttpResponse:
    if not paper.is_revealed:
        return render(request, "practice/result.html", {"round": paper})
    seen = Attempt.objects.seen_by(request.visitor.learner).filter(question__round=paper)
    attempts = list(seen.order_by("question__position"))
    numbers = {str(number): number for number in range(1, len(attempts) + 1)}
    if number := numbers.get(request.GET.get("review", "")):
        return _review(request, paper, attempts, number)
    rules = stored_drill(paper.drill).rules
    missed = tuple(report.missed_skills(attempts, rules))
    context = {
        "round": paper,
        "rules": rules,
        "total": report.total(attempts),
        "seconds": int(
            ((paper.finished_at or paper.started_at) - paper.started_at).total_seconds()
        ),
        "sections": report.by_section(attempts),
        "missed": missed,
        "drill_query": drill_query(Drill(rules=rules, drill="call", skill=missed)),
    }
    return render(request, "exams/result.html", context)


def _review(request: Request, paper: Round, attempts: list[Attempt], number: int) -> HttpResponse:
    """One answer explained. It leads on to the next, and the last leads back to the result."""
    onward = f"?review={number + 1}" if number < len(attempts) else ""
    context = {
        **stage.explaining(attempts[number - 1]),
        "round": paper,
        "attempts": attempts,
        "number": number,
        "next_page": paper.get_absolute_url() + onward,
    }
    return render(request, "exams/review.html", context)
