"""Why the coach dealt a hand."""

from django.utils.translation import gettext_lazy as _

from trainer.teaching.coach import Pick
from trainer.words.skills import SKILL_NAMES

_REASONS = {
    "missed": _("You got this hand because of a recent mistake in: %(skill)s"),
    "suspected": _(
        "This hand was chosen on a guess. You may have made a recent mistake in: %(skill)s"
    ),
    "due": _("You got this hand because it is time to review: %(skill)s"),
    "new": _("You got this hand to learn something new: %(skill)s"),
    "unproven": _("You got this hand for more practice in: %(skill)s"),
    "mastered": _("You got this hand so that you do not forget: %(skill)s"),
    "slow": _("You got this hand because a hand like it took you a long time: %(skill)s"),
    "mix": _("This hand was chosen at random, as in a real game."),
}


def why_dealt(pick: Pick) -> str:
    return _REASONS[pick.reason] % {"skill": SKILL_NAMES.get(pick.skill)}
