"""Work stored by the first release gets its mark sheet, and the terms that it should have had."""

import json
from uuid import UUID

from django.utils.crypto import salted_hmac

from tests.commands.rows import LIVE, sql, unpack
from tests.commands.server import manage

KEY = "a key for this test alone, long enough to be accepted as a secret key"
HOMEWORK = "mode = 'assignment'"


def upgraded(tmp_path, live):
    assert manage(tmp_path, "migrate", TENBOU_SECRET_KEY=KEY).returncode == 0
    (work,) = sql(live, "SELECT * FROM classes_work JOIN practice_round r ON r.id = round_id")
    return work


def test_late_and_held_work_is_put_right(tmp_path):
    live = unpack("0.1.0", tmp_path / LIVE)
    sql(live, "UPDATE classes_assignment SET holds_feedback = 1")
    sql(
        live,
        f"UPDATE practice_round SET finished_at = NULL, closes_at = '2020-01-01' WHERE {HOMEWORK}",
    )
    work = upgraded(tmp_path, live)
    outcomes = [outcome for *_marks, outcome in json.loads(work["grades"])]
    assert outcomes == ["wrong", "right", "right"]
    assert (work["earned"], work["possible"], work["counts_first_try"]) == (2, 3, 1)
    assert json.loads(work["blame"])
    tries = "practice_attempt JOIN practice_storedquestion q ON q.id = question_id"
    made = sql(live, f"SELECT * FROM {tries} WHERE round_id = '{work['round_id']}'")
    assert work["answers"] == len(made) > 0
    assert (work["is_revealed"], work["reveal_at"]) == (0, work["due_at"])
    assert work["closes_at"] == work["finished_at"] > work["started_at"]


def test_the_work_of_a_student_who_left_is_found_again(tmp_path):
    live = unpack("0.1.0", tmp_path / LIVE)
    (old,) = sql(live, "SELECT * FROM classes_work JOIN practice_round r ON r.id = round_id")
    name = f"{UUID(old['assignment_id'])} {old['learner_id']}"
    round_id = salted_hmac("work", name, secret=KEY).hexdigest()[:32]
    for statement in (
        f"UPDATE practice_round SET id = '{round_id}' WHERE {HOMEWORK}",
        f"UPDATE practice_storedquestion SET round_id = '{round_id}' "
        f"WHERE round_id = '{old['round_id']}'",
        "DELETE FROM classes_work",
        "DELETE FROM classes_membership",
    ):
        sql(live, statement)
    work = upgraded(tmp_path, live)
    assert (work["round_id"], work["member_id"], work["earned"]) == (round_id, None, 2)
