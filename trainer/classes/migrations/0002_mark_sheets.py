from collections import defaultdict
from datetime import datetime
from itertools import product
from typing import Any
from uuid import UUID

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.utils import timezone
from django.utils.crypto import salted_hmac

from trainer.classes.migrations._first_marks import WORTHS, Marks, mark_sheet
from trainer.rounds.fields import CompactEncoder

_BATCH = 200


def bring_work_up_to_date(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database = schema_editor.connection.alias
    works, assignments, members, rounds, summaries = (
        apps.get_model(name).objects.using(database)
        for name in (
            *("classes.Work", "classes.Assignment", "classes.Membership"),
            *("practice.Round", "practice.SummaryPart"),
        )
    )
    _recover_work(works, assignments, members, rounds)
    rounds.filter(work__counts="first").update(counts_first_try=True)
    _close_after_the_last_answer(rounds)
    _fill_mark_sheets(works, apps.get_model("practice.StoredQuestion").objects.using(database))
    for assignment in assignments.filter(holds_feedback=True, due_at__gt=timezone.now()):
        _hold(rounds.filter(work__assignment=assignment), assignment.due_at, summaries)
    # PostgreSQL alters no table while checks on its rows are pending.
    schema_editor.connection.check_constraints(table_names=["classes_work"])


def _recover_work(works: Any, assignments: Any, members: Any, rounds: Any) -> None:
    """Leaving a class used to delete the work. Its round's id tells which assignment it was."""
    loose = rounds.filter(work=None, mode__in=["assignment", "exam"]).exclude(title="")
    learners = dict(loose.values_list("id", "learner"))
    for assignment, learner in product(assignments.defer("questions"), set(learners.values())):
        round_id = UUID(salted_hmac("work", f"{assignment.id} {learner}").hexdigest()[:32])
        if round_id in learners:
            free = members.filter(classroom=assignment.classroom_id, student=learner)
            member = free.exclude(works__assignment=assignment).first()
            works.create(
                assignment=assignment,
                member=member,
                set_aside_at=None if member else timezone.now(),
                round_id=round_id,
                **{name: getattr(assignment, name) for name in ("counts", "minutes", "due_at")},
            )


def _close_after_the_last_answer(rounds: Any) -> None:
    """Switching off late work used to close it at the due time, which hid that it was late."""
    unfinished = rounds.filter(mode="assignment", finished_at=None).exclude(closes_at=None)
    answered = unfinished.annotate(last=models.Max("questions__attempts__answered_at"))
    for round_id, last in answered.filter(last__gt=models.F("closes_at")).values_list("id", "last"):
        rounds.filter(id=round_id).update(closes_at=last)


def _hold(rounds: Any, until: datetime, summaries: Any) -> None:
    """Holding used not to reach marks that had been shown. It allows no second try."""
    summaries.filter(learner__in=rounds.values("learner"), name="version").update(text="0")
    rounds.update(is_revealed=False, reveal_at=until)
    unfinished = rounds.filter(finished_at=None).annotate(
        answered=models.Count("questions__attempts__question", distinct=True),
        last=models.Max("questions__attempts__answered_at"),
    )
    for round_id, last in unfinished.filter(answered=models.F("length")).values_list("id", "last"):
        rounds.filter(id=round_id).update(finished_at=last)


def _fill_mark_sheets(works: Any, questions: Any) -> None:
    listed = list(works.values_list("id", "round", "counts"))
    for start in range(0, len(listed), _BATCH):
        batch = listed[start : start + _BATCH]
        asked = questions.filter(round__in=[round_id for _id, round_id, _counts in batch])
        tries: dict[UUID, dict[int, list[Marks]]] = defaultdict(lambda: defaultdict(list))
        worths: dict[UUID, dict[int, int]] = defaultdict(dict)
        for round_id, position, marks in (
            asked.filter(attempts__isnull=False)
            .order_by("attempts__number")
            .values_list("round", "position", "attempts__marks_data")
        ):
            tries[round_id][position].append(marks)
            worths[round_id][position] = marks["worth"]
        for unanswered in asked.filter(attempts=None):
            worths[unanswered.round_id][unanswered.position] = WORTHS.get(unanswered.kind, 1)
        for work_id, round_id, counts in batch:
            positions = sorted(worths[round_id])
            sheet = mark_sheet(
                [tries[round_id][at] for at in positions],
                [worths[round_id][at] for at in positions],
                counts == "first",
            )
            works.filter(id=work_id).update(**sheet)


class Migration(migrations.Migration):
    dependencies = [("classes", "0001_initial"), ("practice", "0004_counted_try")]

    operations = [
        migrations.AlterField(
            "work",
            "member",
            models.ForeignKey(
                "classes.membership", models.SET_NULL, related_name="works", null=True
            ),
        ),
        migrations.AddField("work", "set_aside_at", models.DateTimeField(null=True)),
        *(
            migrations.AddField("work", name, models.PositiveSmallIntegerField(default=0))
            for name in ("earned", "possible")
        ),
        migrations.AddField(
            "work", "grades", models.JSONField(default=list, encoder=CompactEncoder)
        ),
        *(
            migrations.AddField(
                "work", name, models.JSONField(default=dict, encoder=CompactEncoder)
            )
            for name in ("slips", "credit", "blame")
        ),
        migrations.RunPython(bring_work_up_to_date),
        migrations.RemoveField("work", "counts"),
    ]
