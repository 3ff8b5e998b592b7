"""How far a learner has got with each example, in each of the four ways to take it.

Working and testing are read from their attempts. Studying and varying have none, so the places
that were seen are kept in the visitor's notes. Release 0.2.0 noted all four ways, and those stand.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple, cast
from uuid import UUID

from django.urls import reverse

from trainer.accounts.models import User
from trainer.accounts.visitors import Visitor, identity_of
from trainer.rounds.hinting import carry_hints
from trainer.rounds.models import Attempt, Round, StoredQuestion
from trainer.rounds.origins import EXAMPLE
from trainer.teaching.examples import EXAMPLES, VARIATIONS
from trainer.teaching.questions.hand import MOVES, MoveQuestion
from trainer.teaching.sources.hands import ExampleHand
from trainer.web.once import repeatable_id

# A test is always the same hand, so help at one try still helps at the next for a while.
HELP_LASTS = timedelta(minutes=10)
_LENGTHS = {"study": len(MOVES), "work": len(MOVES), "test": 1, "vary": len(VARIATIONS)}


class ExampleWay(NamedTuple):
    """One way to take an example. `done` holds its places, from 1, that were seen or got right."""

    number: int
    name: str
    done: frozenset[int]

    @property
    def is_done(self) -> bool:
        return len(self.done) >= _LENGTHS[self.name]

    @property
    def first_undone(self) -> int:
        """The first place that is not done, or 1 when all are."""
        places = range(1, _LENGTHS[self.name] + 1)
        return next((place for place in places if place not in self.done), 1)

    @property
    def address(self) -> str:
        return reverse(f"example_{self.name}", args=[self.number])


class Answers(NamedTuple):
    """A learner's attempts at one example, the earliest first."""

    at_moves: list[Attempt]
    at_test: list[Attempt]

    def help_left(self, when: datetime) -> timedelta:
        """How much longer than `when` the help in earlier tests counts."""
        helped = (a.answered_at for a in self.at_test if a.marks.was_helped)
        left = (at + HELP_LASTS - when for at in helped if at <= when)
        return max((timedelta(), *left))

    def places_done(self, way: str) -> Iterator[int]:
        if way == "work":
            right = (a.question.question for a in self.at_moves if a.marks.is_own_success)
            yield from (each.move + 1 for each in right if isinstance(each, MoveQuestion))
        elif way == "test" and any(map(self._passes, self.at_test)):
            yield 1

    def _passes(self, attempt: Attempt) -> bool:
        return attempt.marks.is_own_success and not self.help_left(attempt.answered_at)


def answers_of(learner: User | None) -> dict[int, Answers]:
    answers = {number: Answers([], []) for number in EXAMPLES}
    if learner is None:
        return answers
    # Naming the attempts' learner would lead SQLite through all their attempts to find these few.
    rounds = Round.objects.filter(learner=learner).of(EXAMPLE)
    attempts = Attempt.objects.filter(question__round__in=rounds).select_related("question__round")
    for attempt in attempts.order_by("answered_at"):
        at_moves, at_test = answers[cast(ExampleHand, attempt.question.round.source).number]
        (at_moves if attempt.question.kind == MoveQuestion.kind else at_test).append(attempt)
    return answers


def ways_of(visitor: Visitor) -> dict[int, dict[str, ExampleWay]]:
    """The four ways by name, for each example's number."""
    return {
        number: {
            way: ExampleWay(
                number, way, _noted(visitor, number, way).union(answers.places_done(way))
            )
            for way in _LENGTHS
        }
        for number, answers in answers_of(visitor.learner).items()
    }


def note_seen(visitor: Visitor, number: int, way: str, places: Sequence[int]) -> None:
    seen = _noted(visitor, number, way).union(places)
    visitor.note(**{f"example_{number}_{way}_done": sorted(seen)})


def _noted(visitor: Visitor, number: int, way: str) -> frozenset[int]:
    return frozenset(visitor.notes.get(f"example_{number}_{way}_done", ()))


def open_test_key(identity: str, number: int, answered: int) -> UUID:
    """The id of the test that follows so many answers, so that opening it anew sheds no hint."""
    return StoredQuestion.objects.unused_id(repeatable_id("test", identity, number, answered))


def carry_test_hints(guest: User, account: User, **kwargs: Any) -> None:
    """Gives the account's next test the hints that the guest took at theirs."""
    of_guest, of_account = answers_of(guest), answers_of(account)
    for number in EXAMPLES:
        answered = len(of_guest[number].at_test)
        in_all = answered + len(of_account[number].at_test)
        old_key = open_test_key(identity_of(guest), number, answered)
        carry_hints(guest.pk, old_key, open_test_key(identity_of(account), number, in_all))
