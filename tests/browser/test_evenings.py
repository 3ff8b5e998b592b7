"""The pages of a course of evenings, on a phone and on paper."""

import subprocess
from datetime import date, time

import pytest

from tests.browser.audit import EACH_LANGUAGE, faults, speak
from tests.browser.driving import log_in
from tests.programs import needed
from trainer.evenings.laying_out import drafted, lay_out


def evenings_of(classroom, length):
    classroom.evenings.all().delete()
    lay_out(classroom, evenings := drafted(classroom, length, date(2031, 1, 6), time(19)))
    return evenings


@pytest.mark.parametrize("language", EACH_LANGUAGE)
def test_each_handout_is_one_page(phone, teacher, classroom, language):
    log_in(phone, teacher)
    speak(phone, language)
    for length in (3, 6):
        for evening in evenings_of(classroom, length):
            phone.goto(f"{evening.get_absolute_url()}handout/")
            for paper in ("A4", "Letter"):
                command, pdf = [needed("pdftotext"), "-", "-"], phone.pdf(format=paper)
                text = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
                assert text.count(b"\f") == 1, (length, evening.number, paper)


@pytest.mark.audit
def test_the_pages_are_accessible_and_fit_a_phone(phone, teacher, classroom):
    log_in(phone, teacher)
    course = f"/classes/{classroom.id}/evenings/"
    found = faults(phone, course)
    first, _second, last = (each.get_absolute_url() for each in evenings_of(classroom, 3))
    for address in (course, first, last, f"{first}handout/"):
        found += faults(phone, address)
    assert found == []
