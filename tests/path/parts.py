"""A step's teaching as one piece of markup."""

import re

from django.utils.html import strip_tags

from trainer.asking.teaching import Teaching
from trainer.teaching.path import STEPS


def markup_of(key, part, rules):
    """`part` is "teaching" or "worked"."""
    taught = Teaching(STEPS[key], rules)
    parts = taught.ideas if part == "teaching" else [taught.worked.hand, *taught.worked.moves]
    return " ".join(parts)


def words(key, macro, rules):
    return " ".join(strip_tags(re.sub("</t[dh]>", " ", markup_of(key, macro, rules))).split())
