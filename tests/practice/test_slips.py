import re
from random import Random

import pytest

from tests.benchmarks.diagnosis import hands
from tests.classes.working import THIRTY_FU
from tests.web import EXAMPLE_1, answer, attribute, text
from trainer.teaching.lessons import LESSON_OF
from trainer.teaching.slips import fu, han, payment
from trainer.web.sentences import sentence


@pytest.mark.django_db
def test_the_explanation_opens_with_the_slip_and_marks_its_line(client):
    page = answer(client, typed=THIRTY_FU)
    assert attribute(page, "data-slip") == "pinfu_tsumo_30"
    assert "2 other possible mistakes" in text(page)
    assert "Your payment matches your han and fu." in text(page)
    assert re.search(r'class="lit">\s*<dt>Tsumo adds no fu[^<]*<span class="look">', page.text)


@pytest.mark.django_db
@pytest.mark.parametrize("typed", [EXAMPLE_1, EXAMPLE_1 | {"pay_E": "31700"}])
def test_no_slip_is_claimed_where_none_fits(client, typed):
    assert 'class="slips"' not in answer(client, typed=typed).text


def test_every_finding_has_a_whole_sentence_and_a_lesson():
    for score in hands(Random(3), 2):
        best = score.best
        findings = [count.finding for count in han.miscounts(score, best)]
        findings += [finding for _, finding in fu.miscounts(best)]
        if score.pays:
            bill = payment.Bill(best.han, best.fu, best.points, score.win, score.rules)
            findings += [wrong.finding for wrong in payment.mispayments(bill)]
        for finding in findings:
            assert "  " not in sentence(finding, score.rules)
            assert finding.skill in LESSON_OF


@pytest.mark.django_db
def test_with_many_mistakes_in_fu_the_sum_comes_before_the_guess(client):
    said = text(answer(client, typed=THIRTY_FU))
    assert "Compare your fu with this sum. 20 + 0 Tsumo adds no fu to pinfu = 20 fu Fu You" in said


@pytest.mark.django_db
def test_a_mistake_in_the_payment_needs_no_sum_of_fu(client):
    page = answer(client, typed=EXAMPLE_1 | {"pay_E": "400", "pay_W": "700", "pay_N": "700"})
    assert attribute(page, "data-slip")
    assert "data-fu-sum" not in page.text
