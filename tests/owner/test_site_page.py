import re
from types import SimpleNamespace

import pytest

from tests import web
from tests.web import submit, text
from trainer.accounts.models import Gate, User
from trainer.classes.models import Classroom
from trainer.hosting.chores import do_chores
from trainer.rounds.replaying import calibration

DAILY = "/site/backups/daily-20200101-000000.sqlite3"


@pytest.fixture
def old_backup(settings):
    settings.BACKUP_DIR.mkdir()
    (settings.BACKUP_DIR / DAILY.rpartition("/")[2]).write_bytes(b"old")


@pytest.mark.parametrize("address", ["127.0.0.1", "192.0.2.7"])
def test_everyone_but_the_owner_gets_a_404(owner, teacher, client, old_backup, address):
    User.objects.filter(username="teacher").update(is_staff=True)
    for browser in (teacher, client):
        for page in ("/site/", "/site/calibration/", "/site/backup/", "/site/gates/", DAILY):
            assert browser.get(page, REMOTE_ADDR=address).status_code == 404
            assert submit(browser, page, {"sign_up": "closed"}).status_code == 404
    assert Gate.SIGN_UP.is_open()
    assert owner.get("/site/", REMOTE_ADDR=address).status_code == 200


@pytest.mark.parametrize("page", ["/more/", "/accounts/"])
def test_only_the_owner_is_shown_the_way(owner, teacher, page):
    assert ['href="/site/"' in each.get(page).text for each in (owner, teacher)] == [True, False]


def test_the_page_counts_use(owner, classroom, client, stranger):
    web.answer(client)
    web.answer(stranger)
    web.answer(stranger, "/examples/2/")
    stranger_attempts = User.objects.latest("id").attempts
    client_attempts = stranger_attempts.model.objects.exclude(pk__in=stranger_attempts.all())
    client_attempts.update(answered_at="2020-01-01T00:00Z")
    assert (
        "Learners in the last 7 days 1 Answers in the last 7 days 2 Answers in all 3 "
        "Accounts 2 Guests 2 Classes 1"
    ) in text(owner.get("/site/"))


def test_a_failed_backup_shows_with_its_cause(owner, settings):
    settings.BACKUP_DIR.write_text("a file in the folder's place")
    do_chores()
    said = text(owner.get("/site/"))
    assert re.search("The daily backup failed.*File exists", said)
    assert "No problem" not in said


def test_a_backup_that_is_late_shows_though_nothing_reported_it(owner, old_backup, settings):
    assert "no backup from the last day" in text(owner.get("/site/"))
    settings.BACKUPS_KEPT = 0
    said = text(owner.get("/site/"))
    assert "no backup from the last day" not in said
    assert re.search("Daily backups are off.*until you delete them.*daily-20200101", said)


def test_a_disk_that_is_almost_full_shows(owner, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda folder: SimpleNamespace(free=1024))
    assert "The disk is almost full" in text(owner.get("/site/"))


def test_the_owner_downloads_a_daily_backup_and_no_other_file(owner, old_backup, settings):
    assert f'href="{DAILY}"' in owner.get("/site/").text
    response = owner.get(DAILY)
    assert (web.download(response), "no-store" in response["Cache-Control"]) == ("old", True)
    (settings.BACKUP_DIR / "notes").write_text("private")
    assert "no longer kept" in text(owner.get("/site/backups/notes", follow=True))


def test_closed_sign_up_is_refused_and_offered_nowhere_until_it_is_opened(owner, classroom, client):
    web.answer(client)
    classroom.members.create(student=User.objects.latest("id"), name="Aki")
    pages = ["/accounts/", "/accounts/login/", "/accounts/hand-on/", "/progress/", "/classes/"]
    assert all("/accounts/signup/" in client.get(page).text for page in pages)
    for _ in range(2):
        submit(owner, "/site/gates/", {"sign_up": "closed"})
    for page in map(client.get, [*pages, "/accounts/signup/"]):
        assert "Sign-up is closed" in text(page)
        assert 'href="/accounts/signup/' not in page.text
    assert (web.sign_up(client).status_code, User.objects.named("aki")) == (403, None)
    submit(owner, "/site/gates/", {"sign_up": "open"})
    assert web.sign_up(client).status_code == 302


def test_with_class_creation_closed_only_the_owner_creates_one(owner, teacher, client):
    form = teacher.get("/classes/new/")
    typed = {name: web.filled_in(form, name) for name in ("rules", "time_zone", "batch")}
    submit(owner, "/site/gates/", {"new_classes": "closed"})
    for page in (teacher.get("/classes/"), teacher.get("/classes/new/"), client.get("/classes/")):
        assert "Only the owner of this site can create a class" in text(page)
        assert not re.search('href="[^"]*/classes/new/', page.text)
    assert submit(teacher, "/classes/new/", {**typed, "name": "Refused"}).status_code == 403
    submit(owner, "/classes/new/", {**typed, "name": "Made"})
    assert [each.name for each in Classroom.objects.all()] == ["Made"]


def test_calibration_replays_a_bounded_number_of_answers_and_says_so(owner, client, monkeypatch):
    assert "no answers to compare" in text(owner.get("/site/calibration/"))
    for _ in range(3):
        web.answer(client, "/practice/")
    whole = owner.get("/site/calibration/")
    assert (whole.context["page"].found, calibration().answers) == (calibration(3), 3)
    assert "reads only" not in text(whole)
    monkeypatch.setattr("trainer.owner.pages.MOST_REPLAYED", 2)
    part = owner.get("/site/calibration/")
    assert (part.context["page"].found.answers, "reads only 2 answers" in text(part)) == (2, True)


@pytest.mark.parametrize("kept", [0, 3])
def test_the_page_that_deletes_says_how_long_backups_hold_the_data(teacher, settings, kept):
    settings.BACKUPS_KEPT = kept
    said = text(teacher.get("/accounts/delete/"))
    assert re.findall(r"has made (\d+) more backups", said) == ["3"] * bool(kept)
    assert "before an upgrade or a restore" in said
