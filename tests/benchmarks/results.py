"""The results pages of the largest class: 500 simulated students by 20 questions."""

import os
import statistics
import tempfile
import time
from random import Random

import django

STUDENTS, QUESTIONS = 500, 20
TARGET_MS = 1000


def fill(assignment):
    from tests.classes.working import do, enrol
    from trainer.classes.assigning import questions_of, start
    from trainer.classes.simulation import typed_with
    from trainer.practice.models import Attempt

    hands = questions_of(assignment, Random(1))
    first = enrol(assignment.classroom, "Simulated student 0")
    do(assignment, first, *(typed_with(hand, ["wait_missed", "honba_missed"]) for hand in hands))
    fields = ("typed", "marks_data", "is_right", "millis")
    answers = list(first.student.attempts.order_by("question__position").values(*fields))
    for number in range(1, STUDENTS):
        member = enrol(assignment.classroom, f"Simulated student {number}")
        asked = start(assignment, member).round.questions.order_by("position")
        Attempt.objects.bulk_create(
            Attempt(learner=member.student, question=stored, **answer)
            for stored, answer in zip(asked, answers, strict=True)
        )


def measure():
    from django.core.management import call_command
    from django.db import transaction
    from django.urls import reverse

    from tests.classes.conftest import assign, class_of, person
    from trainer.teaching import storage
    from trainer.teaching.drills import Drill

    call_command("migrate", verbosity=0)
    teacher = person("teacher")
    classroom = class_of(teacher)
    drill, rng = Drill(rules=classroom.rules, mix="table"), Random(1)
    hands = [["hand", storage.dump(drill.question(rng))] for _ in range(QUESTIONS)]
    assignment = assign(classroom, questions=hands, length=QUESTIONS)
    with transaction.atomic():
        fill(assignment)
    pages = dict.fromkeys(("assignment", "assignment_skills"), assignment.id)
    pages |= dict.fromkeys(("class_results", "class_skills", "gradebook"), classroom.id)
    for name, key in pages.items():
        times = []
        for _ in range(3):
            began = time.perf_counter()
            response = teacher.get(reverse(name, args=[key]), headers={"host": "localhost"})
            assert response.status_code == 200
            response.getvalue()
            times.append(1000 * (time.perf_counter() - began))
        print(f"{name}: median {statistics.median(times):.0f} ms (target {TARGET_MS})")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(TENBOU_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="trainer.settings")
        django.setup()
        measure()
