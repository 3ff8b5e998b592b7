"""The exam room, the tools, the lessons and progress pass the audit and fit a phone."""

import pytest
from django.conf import settings

from tests import web
from tests.browser.audit import faults, speak
from trainer.exams import papers
from trainer.rounds import drafts
from trainer.rounds.models import Round

pytestmark = pytest.mark.audit


@pytest.fixture
def mock(phone):
    """A mock under way, and the number of its first question of each kind."""
    phone.goto("/exam/")
    phone.select_option("[name=rules]", "jpml")
    phone.click("[name=format][value=mock]")
    phone.get_by_role("button", name="Start the clock").click()
    phone.wait_for_selector("#desk")
    sitting = Round.objects.get()
    return sitting, {q.kind: q.position + 1 for q in sitting.questions.order_by("-position")}


def audit(page, *addresses):
    return [fault for address in addresses for fault in faults(page, address)]


def test_the_desk_passes_the_audit(phone, mock):
    sitting, numbers = mock
    desks = [f"{sitting.get_absolute_url()}?q={n}" for n in (*numbers.values(), "all")]
    assert audit(phone, *desks, sitting.sitting.paper.get_absolute_url()) == []


def test_each_kind_of_question_fits_a_phone_in_every_language(phone, mock):
    sitting, numbers = mock
    for language, _ in settings.LANGUAGES:
        speak(phone, language)
        for kind, number in numbers.items():
            phone.goto(f"{sitting.get_absolute_url()}?q={number}")
            phone.evaluate("scrollTo(0, 0)")
            button = phone.locator(".turning .primary").bounding_box()
            assert button["y"] + button["height"] <= phone.viewport_size["height"], (language, kind)
            assert phone.locator("nav.sections").is_hidden()


def test_a_marked_paper_and_the_progress_it_makes_pass_the_audit(phone, mock):
    sitting, numbers = mock
    for stored in sitting.questions.all():
        typed = web.typed_for(stored.question, right=stored.position + 1 not in numbers.values())
        at = drafts.version_now(), stored.position + 1
        drafts.save(sitting, [drafts.Change(*at, name, str(text)) for name, text in typed.items()])
    drafts.hand_in(sitting)
    drafts.hand_in(papers.sit(sitting.sitting.paper))
    address = sitting.get_absolute_url()
    reviews = [f"{address}?review={number}" for number in numbers.values()]
    assert audit(phone, address, *reviews, "/exam/", "/progress/") == []
    assert audit(phone, "/exam/mocks/kyokai/", "/exam/build/") == []


def test_the_tools_pass_the_audit(phone):
    hands = ("", "1112345678999p", "123456m22345p67s+8s&tsumo=1", "11111m")
    calculator = [f"/calculator/?hand={hand}" for hand in hands]
    closed = "/final-results/?score_E=22900&score_S=31700&score_W=16800&score_N=27600&deposits=1"
    calculator += ["/calculator/quick/", "/calculator/?hand=123456m22345p678s&try_first=1"]
    assert audit(phone, *calculator, "/table/", "/last-hand/", "/final-results/", closed) == []


def test_the_course_passes_the_audit(phone):
    lessons = [f"/learn/{key}/" for key in ("sets-pairs-waits", "rule-sets", "yaku")]
    assert audit(phone, "/learn/", *lessons, "/progress/") == []
