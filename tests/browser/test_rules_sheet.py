"""Each rules sheet is one sheet of paper, and fits a phone."""

import re

import pytest

from scoring import RULE_SETS
from tests.browser.audit import EACH_LANGUAGE

# Few rules are any preset's, so most lines list many rule sets.
ODD_HOUSE_RULES = (
    "jpml,open_tanyao:false,yakuman_stack:true,double_yakuman:true,renhou:true,double_wind_fu:4,"
    "liability:daisangen,liability_covers:hand,start:27000,return:33000,chombo_penalty:12000,"
    "rounding:goshu_rokunyu,length:east"
)


@pytest.mark.parametrize("locale", EACH_LANGUAGE)
def test_every_sheet_fits_a_phone_and_prints_on_one_page(open_page, locale):
    page = open_page(locale=locale)
    for rules in (*RULE_SETS, ODD_HOUSE_RULES):
        assert page.goto(f"/rules/?rules={rules}").ok
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1, (rules, paper)
