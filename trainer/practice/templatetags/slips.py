"""Findings as sentences with their tiles."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from django import template
from django.utils.safestring import SafeString, mark_safe

from trainer.practice.templatetags.tiles import draw, pointed_at
from trainer.practice.templatetags.words import points
from trainer.teaching.lessons import LESSON_OF
from trainer.teaching.slips import Finding
from trainer.words.names import LIMITS
from trainer.words.slips import SENTENCES, SLIP_NAMES
from trainer.words.yaku import YAKU_NAMES

register = template.Library()


class Step(NamedTuple):
    """The likeliest finding of one step, and the others that fit as well."""

    likeliest: Finding
    others: list[Finding]


@register.filter
def by_step(findings: Sequence[Finding] | None) -> list[Step]:
    steps: dict[str, list[Finding]] = {"han": [], "fu": [], "pay": []}
    for finding in findings or ():
        steps[finding.part].append(finding)
    if steps["han"] and steps["han"][0].explains_fu:
        steps["han"] += steps.pop("fu")
    elif findings and all(finding.is_inferred for finding in steps["han"] + steps["fu"]):
        # With only a payment to go by, every finding is a rival explanation of it.
        steps = {"pay": list(findings)}
    return [Step(found[0], found[1:]) for found in steps.values() if found]


@register.filter
def is_unsettled(steps: Sequence[Step]) -> bool:
    """Whether counting the hand item by item would tell the slips apart."""
    return any(
        step.others and any(found.part != "pay" for found in (step.likeliest, *step.others))
        for step in steps
    )


@register.filter
def slip_name(key: str) -> str:
    return str(SLIP_NAMES[key])


@register.filter
def lesson_of(skill: str) -> str:
    return LESSON_OF[skill]


@register.filter
def sentence(finding: Finding) -> SafeString:
    words = str(SENTENCES.get(f"{finding.slip}.{finding.variant}") or SENTENCES[finding.slip])
    yaku = [str(YAKU_NAMES[key]) for key in finding.keys if key in YAKU_NAMES]
    details = {
        "tiles": " ".join(map(draw, finding.blocks)),
        "dora": draw(pointed_at(tile for block in finding.blocks[:1] for tile in block)),
        "yaku": " + ".join(f"<b>{escape(name)}</b>" for name in yaku),
        "limit": escape(str(LIMITS.get(finding.variant, ""))),
        "right": points(finding.right),
        "wrong": points(finding.wrong),
        "summed": finding.summed,
    }
    return mark_safe(escape(words) % details)
