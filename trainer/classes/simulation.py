"""A class of simulated students, each with a few wrong rules, who answer as real ones do."""

from collections.abc import Callable, Collection, Mapping
from datetime import datetime, timedelta
from random import Random

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.points import base_points
from scoring.rules import DEFAULT_RULES
from trainer.accounts.models import User
from trainer.classes.assignments.assigning import save_with_dates, start
from trainer.classes.models import Assignment, Classroom, Membership
from trainer.rounds.playing import answer_stored, current_question
from trainer.teaching.cells import han_of
from trainer.teaching.questions.base import NO_YAKU, Question
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.slips import fu, han
from trainer.teaching.slips.payment import Bill, Pays, mispayments
from trainer.teaching.sources.drill import Drill
from trainer.teaching.sources.final import FinalCheck
from trainer.teaching.storing import stored_rules
from trainer.web.long_writes import giving_way

TEACHER = "demo-teacher"
STUDENTS = [f"demo-student-{number:02}" for number in range(1, 21)]
_SEED = 5
LENGTHS = (10, 8)  # questions in the past assignment and in the current one
# The share of students who have each wrong rule, and how often they follow it when it applies.
_HABITS = {
    "closed_ron_missed": 0.45,
    "wait_missed": 0.45,
    "pinfu_tsumo_30": 0.4,
    "terminal_as_simple": 0.35,
    "fu_rounded_down": 0.25,
    "honba_missed": 0.25,
    "open_han_kept": 0.2,
    "indicator_as_dora": 0.15,
    "shares_swapped": 0.15,
}
LAPSE = 0.75

Habits = Mapping[Membership, set[str]]


def simulate_class(password: str, afterwards: Callable[[Classroom, Habits], None]) -> Classroom:
    """Creates the simulated class, an answer at a time so that a site in use carries on.

    A failure leaves nothing. `afterwards` adds what a higher app has to show.
    """
    teacher = User(username=TEACHER)
    teacher.set_password(password)  # slow, so before the transaction
    with transaction.atomic():
        teacher.save()
        classroom = teacher.classes_taught.create(
            name=_("Simulated class"), rules_data=stored_rules.dump(DEFAULT_RULES)
        )
        members = [_enrol(classroom, number) for number in range(1, len(STUDENTS) + 1)]
    try:
        afterwards(classroom, _teach(classroom, members))
    except BaseException:  # Ctrl+C too
        with transaction.atomic():
            classroom.delete()
            User.objects.filter(pk__in=[teacher.pk, *(m.student_id for m in members)]).delete()
        raise
    return classroom


def _teach(classroom: Classroom, enrolled: list[Membership]) -> Habits:
    rng = Random(_SEED)
    habits = {
        member: {key for key, share in _HABITS.items() if rng.random() < share}
        for member in enrolled
    }

    def sit(assignment: Assignment, members: list[Membership], *, finish: bool = True) -> None:
        for member in giving_way(members):
            stop = None if finish else min(rng.randint(2, 5), assignment.length - 1)
            work_at(assignment, member, habits[member], rng, stop)

    members = rng.sample(enrolled, len(enrolled))
    next_week = timezone.now() + timedelta(days=7)
    past = _assign(classroom, _("Whole hands"), "real", next_week, rng, length=LENGTHS[0])
    sit(past, members[:15])
    past.due_at = timezone.now()
    save_with_dates(past)
    sit(past, members[15:18])
    sit(past, members[18:19], finish=False)
    current = _assign(
        classroom, _("Score table practice"), "table", next_week, rng, length=LENGTHS[1], tries=2
    )
    sit(current, members[:11])
    sit(current, members[11:15], finish=False)
    check = FinalCheck(rules=classroom.rules)
    final = classroom.assignments.create(
        title=_("Check for a certificate"), source=check, length=check.length, due_at=next_week
    )
    work_at(final, members[0], set(), rng)  # with no wrong rule, so there is a certificate
    return habits


def _enrol(classroom: Classroom, number: int) -> Membership:
    name = _("Simulated student %(number)02d") % {"number": number}
    student = User.objects.create_user(STUDENTS[number - 1])
    school_id = f"S{number:04}"
    return classroom.members.create(
        student=student, name=name, school_id=school_id, is_managed=True
    )


def _assign(
    classroom: Classroom, title: str, mix: str, due_at: datetime, rng: Random, **terms: int
) -> Assignment:
    drill = Drill(rules=classroom.rules, mix=mix)
    dealt = [drill.question(rng) for _number in range(terms["length"])]
    return classroom.assignments.create(
        title=title,
        source=drill,
        questions=dealt,
        due_at=due_at,
        counts=Assignment.Counts.BEST,
        **terms,
    )


def work_at(
    assignment: Assignment,
    member: Membership,
    habits: set[str],
    rng: Random,
    stop: int | None = None,
) -> None:
    """Has a student do an assignment, or only its first `stop` questions."""
    round_ = start(assignment, member).round
    for stored, number in giving_way(iter(lambda: current_question(round_), None)):
        if stored.position == stop:
            break
        slips = [key for key in sorted(habits) if rng.random() < LAPSE / number]
        typed = typed_with(stored.question, slips)
        stored.shown_at = timezone.now() - timedelta(seconds=rng.uniform(15, 70))
        answered = answer_stored(stored, number, typed, stored.question.read(typed))
        assert answered


def typed_with(question: Question, slips: Collection[str]) -> dict[str, str]:
    """The answer of someone who makes, in each part, the first of these slips that applies."""
    right = {box.name: box.expected for box in question.boxes}
    if not isinstance(question, HandQuestion):  # the slips are all about scoring a hand
        return {name: _typed(value) for name, value in right.items()}
    if not question.has_yaku:
        return {NO_YAKU: "1"}
    score, best = question.score, question.score.best
    own_han, own_fu = han_of(best), best.fu
    pays: Pays = score.settlement.pays
    if not score.yakuman:
        miscounts = han.miscounts(score, best)
        own_han = next((c.han for c in miscounts if c.han and c.finding.slip in slips), own_han)
        own_fu = next((total for total, found in fu.miscounts(best) if found.slip in slips), own_fu)
        points = base_points(own_han, own_fu, score.rules)
        bill = Bill(own_han, own_fu, points, score.win, score.rules)
        wrong = (paid for paid, found, _base in mispayments(bill) if found.slip in slips)
        pays = next(wrong, bill.due.pays)
    own = {"han": own_han, "fu": own_fu, "total": sum(pays.values()) + score.settlement.deposits}
    own |= {f"pay_{seat}": pays.get(seat, 0) for seat in score.rules.seats}
    return {name: _typed(own.get(name, value)) for name, value in right.items()}


def _typed(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, list) else str(value or "")
