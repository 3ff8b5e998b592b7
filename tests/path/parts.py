"""A step's teaching as one piece of markup."""

from trainer.asking.teaching import Teaching
from trainer.teaching.path import STEPS


def markup_of(key, part, rules):
    """`part` is "teaching" or "worked"."""
    taught = Teaching(STEPS[key], rules)
    parts = taught.ideas if part == "teaching" else [taught.worked.hand, *taught.worked.moves]
    return " ".join(parts)
