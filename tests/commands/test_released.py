"""Every release's database opens in this one, on SQLite and moved to PostgreSQL."""

import csv
import json
from uuid import UUID

import pytest

from tests import web
from tests.commands.browsing import Browser
from tests.commands.rows import LIVE, RELEASES, on, on_both, rows_of, sql, unpack
from tests.commands.server import manage, serving
from trainer.accounts.visitors import KEY_COOKIE

NAMES = sorted(path.name.removesuffix(".sqlite3.gz") for path in RELEASES.glob("*.gz"))


def opened(browser, address):
    page = browser.get(address)
    assert (page.status_code, "/login/" in page.path) == (200, False), address
    return page


def browser_of(user, server, expected):
    browser = Browser(server.url)
    if user["guest_key"]:
        browser.set_cookie(KEY_COOKIE, expected["guest_cookie"])
    else:
        web.log_in(browser, user["username"])
    return browser


def check_history(browser, user, rows):
    attempts = [row for row in rows["practice_attempt"] if row["learner_id"] == user["id"]]
    for attempt in attempts:
        page = opened(browser, f"/attempts/{UUID(attempt['id'])}/")
        assert web.verdict(page) == ("right" if attempt["is_right"] else "wrong")
    rounds = [row for row in rows["practice_round"] if row["learner_id"] == user["id"]]
    for row in rounds:
        if row["mode"] not in ("practice", "example"):
            place = "exam/sittings" if row["mode"] == "exam" else "rounds"
            opened(browser, f"/{place}/{UUID(row['id'])}/")
    # A paper that was left open is handed in as it stood.
    left = {row["id"] for row in rounds if row["mode"] == "exam" and not row["finished_at"]}
    unmarked = {row["id"] for row in rows["practice_storedquestion"] if row["round_id"] in left}
    drafts = [row["typed"] for row in rows["practice_draft"] if row["question_id"] in unmarked]
    exported = list(csv.DictReader(opened(browser, "/progress/export.csv").text.splitlines()))
    assert len(exported) == len(attempts) + len(unmarked)
    typed = [json.loads(row["typed"]) for row in exported]
    assert [
        each for each in [*drafts, *(row["typed"] for row in attempts)] if each not in typed
    ] == []
    for address in ("/progress/", "/progress/hands/", "/exam/"):
        opened(browser, address)


def check_class(teacher, rows):
    for work in rows["classes_work"]:
        assignment = f"/classes/assignments/{UUID(work['assignment_id'])}"
        for page in ("", "skills/", f"students/{UUID(work['member_id'])}/"):
            opened(teacher, f"{assignment}/{page}")
    for member in rows["classes_membership"]:
        for page in ("results/", "gradebook.csv"):
            address = f"/classes/{UUID(member['classroom_id'])}/{page}"
            assert member["name"] in opened(teacher, address).text


@on_both
@pytest.mark.parametrize("release", NAMES)
def test_everything_in_a_released_database_opens(release, kind, request, tmp_path):
    database = on(kind, request)
    expected = json.loads((RELEASES / f"{release}.json").read_text())
    kept = unpack(release, tmp_path / ("backup" if database else LIVE))
    # Whatever today's date, open papers have run out of time and no guest is old enough to purge.
    open_paper = "mode = 'exam' AND finished_at IS NULL"
    sql(kept, f"UPDATE practice_round SET closes_at = started_at WHERE {open_paper}")
    sql(kept, "UPDATE accounts_user SET date_joined = datetime('now')")
    rows = rows_of(kept)
    assert {table: len(rows[table]) for table in expected["rows"]} == expected["rows"]
    if database:
        assert manage(tmp_path, "restore", kept, **database).stderr == ""
    with serving(tmp_path, **database) as server:
        people = {}
        for user in rows["accounts_user"]:
            people[user["username"]] = browser_of(user, server, expected)
            check_history(people[user["username"]], user, rows)
        for address, words in expected["pages"].items():
            assert words in web.text(opened(people["simulated-student"], address))
        for name, steps in expected.get("steps_done", {}).items():
            assert set(steps) <= set(web.steps_done(opened(people[name], "/learn/")))
        if "gradebook" in expected:
            address = f"/classes/{UUID(rows['classes_classroom'][0]['id'])}/gradebook.csv"
            gradebook = opened(people["simulated-teacher"], address).text
            assert gradebook.removeprefix("\ufeff") == expected["gradebook"]
        check_class(people["simulated-teacher"], rows)
        # A new guest's number must follow those that are taken.
        assert web.verdict(web.answer(Browser(server.url))) == "right"
