"""The teaching of units 5 to 8: its hands can be won, and its numbers are the known ones."""

import re
from html import unescape

import pytest

from scoring import RULE_SETS, score
from scoring.differences import unconfirmed_switches
from scoring.rules import LIABLE_YAKUMAN
from tests.path.parts import markup_of
from trainer.teaching import specimens
from trainer.teaching.path import steps_under

WRC = RULE_SETS["wrc-2025"]
HOUSE_RULES = [WRC.changed({"liability": [key], "open_tanyao": False}) for key in LIABLE_YAKUMAN]


def words(key, part, rules):
    markup = markup_of(key, part, rules)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())


@pytest.mark.parametrize("rules", [*RULE_SETS.values(), *HOUSE_RULES], ids=lambda rules: rules.base)
def test_every_worked_hand_is_a_legal_win_and_names_an_unconfirmed_rule(rules, monkeypatch):
    shown = []

    def strictly(win, rules):
        shown.append(score(win, rules))
        return shown[-1]

    keys = [step.key for step in steps_under(rules) if 5 <= step.unit <= 8]
    assert keys
    for key in keys:
        assert words(key, "teaching", rules)
    monkeypatch.setattr(specimens, "appraise", strictly)
    for key in keys:
        shown.clear()
        says_so = "could not confirm" in words(key, "worked", rules)
        assert shown, key
        assert any(unconfirmed_switches(each.win, rules) for each in shown) == says_so, key


@pytest.mark.parametrize(
    ("key", "part", "rules", "said"),
    [
        ("set-fu", "teaching", "wrc-2025", "2–8 2 4 1, 9, honours 4 8"),
        ("kans", "teaching", "wrc-2025", "2–8 8 16 1, 9, honours 16 32"),
        ("guess-fails", "teaching", "wrc-2025", "usually 50 fu, or 60 fu"),
        ("guess-fails", "worked", "wrc-2025", "2 han 50 fu → 3,200"),
        ("honba", "teaching", "wrc-2025", "0 honba 8,000 2,000/4,000 1 honba 8,300 2,100/4,100"),
        ("announcing", "worked", "wrc-2025", "500/1,000 is 600/1,100"),
        ("kiriage", "worked", "wrc-2025", "Mangan → 8,000"),
        ("kiriage", "teaching", "tenhou", "7,700 8,000"),
        ("formula", "worked", "wrc-2025", "1 han 20 + 10 + 4 + 2 = 36 → 40 fu"),
        ("rule-sets", "worked", "wrc-2025", "= 40 fu"),
        ("rule-sets", "worked", "tenhou", "= 42 → 50 fu"),
        ("high-fu", "worked", "wrc-2025", "1 han 20 + 10 + 32 + 2 = 64 → 70 fu"),
        ("high-fu", "worked", "wrc-2025", "70 × 2 × 2 × 2 = 560"),
        ("high-fu", "teaching", "wrc-2025", "110 fu – 7,100"),
        ("high-fu", "teaching", "tenhou", "110 fu 3,600 7,100"),
        ("liability", "worked", "tenhou", "32,000, so each pays 16,000"),
    ],
)
def test_the_numbers_follow_the_learners_rules(key, part, rules, said):
    assert said in words(key, part, RULE_SETS[rules])
