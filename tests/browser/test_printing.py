"""Every printed page says which sheet it is of, whose it is, and where it comes."""

import re

import pytest
from django.urls import reverse

from tests.browser.audit import take_over
from tests.browser.driving import log_in, printed
from tests.classes.cast import assign, class_of, person
from tests.classes.working import enrol
from tests.exams.sitting import new_paper
from trainer.exams.models import Paper


def numbers(pages):
    return [int(text.split()[-1]) for text in pages]


@pytest.mark.parametrize("side", ["print/", "key/"])
def test_each_page_of_an_exam_has_its_id_and_number(phone, client, side):
    address = new_paper(client, "mock")
    take_over(phone, client)
    pages = printed(phone, address + side)
    assert all(f"Exam {Paper.objects.get().id.hex[:6].upper()}" in text for text in pages)
    assert numbers(pages) == list(range(1, len(pages) + 1))


def test_each_page_of_a_worksheet_has_its_seed_and_a_line_for_the_name(phone):
    pages = printed(phone, "/worksheet/?count=30&seed=77")
    assert all("Sheet 77" in text and "Name" in text for text in pages)


def test_each_students_pages_carry_their_name_and_count_from_1(phone):
    teacher, names = person("teacher"), ["Aki", "Ben", "Cyrus"]
    classroom = class_of(teacher)
    for name in names:
        enrol(classroom, name)
    assignment = assign(classroom, length=15)
    log_in(phone, teacher)
    pages = printed(phone, reverse("class_sheets", args=[assignment.id]))
    owners = [re.search("|".join(names), text)[0] for text in pages]
    assert min(map(owners.count, names)) > 1
    assert numbers(pages) == [owners[: at + 1].count(name) for at, name in enumerate(owners)]
