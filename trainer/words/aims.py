"""The answers to the first question, the aims, and how long an aim takes."""

from datetime import date

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from trainer.teaching.path.aims import Aim, Estimate
from trainer.words.path import STAGE_TITLES

# By the keys of `STARTS`: what the learner says, and where that leads.
START_NAMES = {
    "new": _("I am new to mahjong"),
    "online": _("I play online but cannot score"),
    "scorer": _("I can score"),
    "exam": _("I have an exam"),
}
START_HINTS = {
    "new": _("Start with the tiles"),
    "online": _("Skip the yaku that you know"),
    "scorer": _("Take a short level test"),
    "exam": _("Make a plan for its date"),
}
GOAL_NAMES = {"table": _("Play at a table"), "exam": _("Pass an exam")}


def news_of(aim: Aim, estimate: Estimate, today: date) -> str:
    """What to say in place of an estimate. Empty while there is time and something to do."""
    if aim.day and aim.day < today:
        return gettext("That day has passed. You can choose a new aim.")
    if aim.exam_day == today:
        return gettext("Your exam is today. Good luck!")
    if not (estimate.left or aim.exam_day):
        return gettext("You have done every step for this aim. Reviews help you remember them.")
    return ""


def time_needed(aim: Aim, estimate: Estimate) -> list[str]:
    """Sentences on how long the steps take, the one to act on first."""
    if aim.day is None:
        words = ngettext(
            "%(count)s step is left. It takes about %(minutes)s minutes.",
            "%(count)s steps are left. Together they take about %(minutes)s minutes.",
            len(estimate.left),
        )
        return [words % {"count": len(estimate.left), "minutes": estimate.minutes}]
    whole = {"minutes": estimate.minutes_a_day}
    if estimate.steps_planned >= len(estimate.left):
        return [gettext("You need about %(minutes)s minutes a day to finish in time.") % whole]
    return [
        _what_fits(estimate),
        gettext("All your steps would take about %(minutes)s minutes a day.") % whole,
    ]


def _what_fits(estimate: Estimate) -> str:
    steps, stage = estimate.steps_planned, estimate.first_stage
    if steps == len(stage):
        words = gettext("First finish “%(stage)s”. That takes about %(minutes)s minutes a day.")
        title, minutes = STAGE_TITLES[stage[-1].stage], estimate.first_stage_minutes_a_day
        return words % {"stage": title, "minutes": minutes}
    if not steps:
        return gettext("Time is short. The most useful steps come first.")
    words = ngettext(
        "With an hour a day, you can do about %(count)s more step. The most useful comes first.",
        "With an hour a day, you can do about %(count)s more steps. The most useful come first.",
        steps,
    )
    return words % {"count": steps}
