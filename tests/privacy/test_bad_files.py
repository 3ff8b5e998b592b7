"""A bad file is refused with its cause, and one that is let in breaks no page."""

import gzip
from copy import deepcopy
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from tests import web
from tests.fuzz.junk import MARKUP, SCALE, SEED
from tests.fuzz.pages import faults_of
from tests.privacy.moving import (
    LOAD,
    download,
    everything,
    file_of,
    load,
    miss_every_drill,
    records,
    refusal,
)
from trainer.accounts.models import User
from trainer.privacy import file
from trainer.rounds.models import Attempt

HEAD, END = {"format": "tenbou-learner", "version": 1}, {"type": "end"}
ODD = [None, True, 0, -1, 1, 3, 0.5, 30000, 2**40, "", "x", "\0", MARKUP, [], [[]], ["x"], {}]
ODD += ["1971-01-01T00:00:00+00:00", "2199-01-01T00:00:00+00:00", "2199-01-01", "1971-01-01"]


def changed(content, path, value):
    """The file with one value of its last round replaced."""
    lines = records(content)
    place = next(each for each in reversed(lines) if each.get("type") == "round")
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] = value
    return file_of(lines)


ANSWER = ("questions", 0, "answers", 0)
BAD = {
    "empty": (lambda good: b"", "is empty"),
    "a spreadsheet": (lambda good: b"answered_at,mode\n", "not a file of Tenbou data"),
    "a picture": (lambda good: b"\x89PNG\xff" * 500, "not a file of Tenbou data"),
    "cut short": (lambda good: good[:-30], "end of this file is missing"),
    "cut at a line": (lambda good: file_of(records(good)[:-1]), "end of this file is missing"),
    "wrong checksum": (lambda good: good[:-8] + bytes(4) + good[-4:], "damaged"),
    "two files": (lambda good: good + good, "damaged"),
    "newer": (lambda good: file_of([HEAD | {"version": 2}, END]), "newer Tenbou"),
    "newer source": (lambda good: changed(good, ("source", "v"), 9), "newer Tenbou"),
    "newer marks": (lambda good: changed(good, (*ANSWER, "marks_data", 0), 9), "newer Tenbou"),
    "no such kind": (lambda good: changed(good, ("questions", 0, "kind"), "x"), "at line 4"),
    "wrong version": (lambda good: changed(good, ("questions", 0, "data", "v"), 1), "at line 4"),
    "link elsewhere": (lambda good: changed(good, ("onward",), "//example.org/"), "at line 4"),
    "wrong source": (lambda good: changed(good, ("origin_key",), "practice"), "at line 4"),
    "NUL": (lambda good: changed(good, (*ANSWER, "typed", "han"), "\0"), "at line 4"),
    "NaN": (lambda good: changed(good, (*ANSWER, "millis"), float("nan")), "at line 4"),
    "deep": (
        lambda good: file_of([HEAD]) + gzip.compress(b"[" * 10**5 + b"\n") + file_of([END]),
        "at line 2",
    ),
    "long line": (
        lambda good: file_of([HEAD, " " * file.LONGEST_LINE, END]),
        "when it is unpacked",
    ),
    "bomb": (lambda good: file_of([HEAD]) + file_of([" " * 2**20]) * 5000, "when it is unpacked"),
    "many answers": (
        lambda good: file_of([HEAD, [{"answered_at": 1}] * 50_001, END]),
        "has 50,001 answers",
    ),
    "many lines": (lambda good: file_of([HEAD, *[{"type": "about"}] * 2, END]), "holds more than"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(client, stranger, name):
    web.answer(client)
    spoil, cause = BAD[name]
    content, before = spoil(download(client)), everything()
    assert cause in refusal(load(stranger, content))
    assert everything() == before


def test_a_file_past_the_limit_is_refused_unread(client, settings):
    size = str(settings.FILE_UPLOAD_MAX_MEMORY_SIZE + 1)
    page = client.post(LOAD, CONTENT_LENGTH=size)
    assert (page.status_code, faults_of(page)) == (413, [])
    assert "The limit is 16 MB" in web.text(page)


def test_only_this_page_takes_a_file_or_a_large_body(client):
    assert "not a file of Tenbou data" in refusal(load(client, b"x" * 2**21))
    for size, status in ((1, 400), (2**21, 413)):
        sent = {"file": SimpleUploadedFile("x", b"x" * size)}
        assert web.submit(client, "/accounts/signup/", sent).status_code == status
    assert refusal(web.submit(client, LOAD)) == "Choose a file."


def test_marks_that_do_not_fit_their_answer_are_given_again(client, stranger):
    web.answer(client)
    load(stranger, changed(download(client), (*ANSWER, "typed", "han"), "9"))
    assert not Attempt.objects.get(learner=User.objects.latest("pk")).is_right


def places_in(value):
    steps = enumerate(value) if isinstance(value, list) else value.items()
    for step, inner in steps:
        yield value, step
        if isinstance(inner, list | dict):
            yield from places_in(inner)


def pages_of(user):
    yield from ("/", "/progress/", "/progress/hands/", "/progress/export.csv", "/learn/", "/aim/")
    yield from ("/exam/", "/hands/", "/games/", "/examples/", "/practice/", "/practice/recap/")
    yield from ("/accounts/", "/privacy/download/")
    yield from (each.get_absolute_url() for each in user.rounds.filter(is_endless=False))
    yield from (f"/attempts/{each.id}/" for each in user.attempts.all())
    for rows, ends in (
        (user.papers, ("", "print/", "key/")),
        (user.saved_hands, ("", "answer/", "vary/")),
        (user.games, ("", "hands/1/", "record.json")),
    ):
        yield from (each.get_absolute_url() + end for each in rows.all() for end in ends)


@pytest.mark.slow
def test_no_spoiled_value_that_is_let_in_breaks_a_page(learner):
    miss_every_drill(User.objects.get())
    rng, lines, faults, let_in = Random(SEED), records(download(learner))[2:-1], [], 0
    for _ in range(200 * SCALE):
        kind = rng.choice(["settings", "paper", "hand", "game", *["round"] * 6])
        record = deepcopy(rng.choice([each for each in lines if each["type"] == kind]))
        holder, step = rng.choice(list(places_in(record)))
        was, holder[step] = holder[step], rng.choice(ODD)
        browser = web.Tab(raise_request_exception=False)
        with transaction.atomic():
            page = load(browser, file_of([HEAD, record, END]))
            found = faults_of(page)
            if not (found or refusal(page)):
                let_in += 1
                for address in pages_of(User.objects.latest("pk")):
                    found += [(address, f) for f in faults_of(browser.get(address, follow=True))]
            transaction.set_rollback(True)
        faults += [
            (kind, record.get("source"), step, was, holder[step], each) for each in found[:1]
        ]
    assert not faults, "\n".join(map(str, faults))
    assert let_in > 20
