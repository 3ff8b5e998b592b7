"""What time does to rounds: papers run out, and held marks come due.

No timer runs. A learner's rounds catch up whenever a request finds out who they are, so no page
can forget it.
"""

from collections.abc import Callable

from django.db.models import Case, Exists, OuterRef, Subquery, Value, When
from django.http import HttpResponse
from django.utils import timezone

from trainer.accounts.models import User
from trainer.accounts.visitors import Request
from trainer.rounds.drafts import hand_in
from trainer.rounds.models import Attempt, Round, RoundQuerySet, StoredQuestion
from trainer.rounds.recording import keep_result, outdate_histories, writing_history
from trainer.web.long_writes import giving_way


def clock_middleware(view: Callable[[Request], HttpResponse]) -> Callable[[Request], HttpResponse]:
    def middleware(request: Request) -> HttpResponse:
        request.visitor.when_known = catch_up
        return view(request)

    return middleware


def catch_up(learner: User) -> None:
    """Hands in the learner's papers whose time is up, and reveals the marks that are due."""
    rounds = Round.objects.filter(learner=learner)
    # Every request asks, and few learners have hidden marks: the first query is much the cheaper.
    if not (rounds.filter(is_revealed=False).exists() and rounds.behind().exists()):
        return
    hand_in_expired(rounds)
    with writing_history(learner.pk) as history:
        for round_ in rounds.due_to_reveal().order_by("started_at"):
            round_.is_revealed, round_.reveal_at = True, timezone.now()
            round_.save(update_fields=["is_revealed", "reveal_at"])
            for attempt in Attempt.objects.seen_in(round_):
                history.add(attempt.outcome)
            keep_result(history, round_)


def hand_in_expired(rounds: RoundQuerySet) -> None:
    """Hands in the papers of learners who have not come back, so that teachers see the marks."""
    for round_ in giving_way(rounds.expired_papers()):
        hand_in(round_)


def hold_marks(rounds: RoundQuerySet, until: Subquery) -> None:
    """Hides the marks until then, even those that were shown. The learners must be locked."""
    attempts = Attempt.objects.filter(question__round=OuterRef("pk"))
    shown = rounds.filter(Exists(attempts), is_revealed=True)
    outdate_histories(shown.values_list("learner", flat=True).distinct())
    rounds.update(is_revealed=False, reveal_at=until)
    untried = StoredQuestion.objects.filter(round=OuterRef("pk"), attempts=None)
    with_only_retries_left = rounds.still_open().filter(~Exists(untried), tries__gt=1)
    latest = attempts.order_by("-answered_at").values("answered_at")[:1]
    with_only_retries_left.update(finished_at=Subquery(latest))


def lift_hold(rounds: RoundQuerySet) -> None:
    """Lets the marks show when the rounds' own terms say. The learners must be locked."""
    now = timezone.now()
    held = rounds.filter(is_revealed=False, reveal_at__gt=now)
    held.update(reveal_at=Case(When(marks_at_once=True, then=Value(now))))
