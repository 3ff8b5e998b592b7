"""Names and descriptions of the drills and the modes of a round."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from trainer.teaching.drills import Drill
from trainer.words.exams import PAPER_BLURBS, PAPER_NAMES
from trainer.words.skills import SKILL_NAMES

_DRILLS = {
    "hand": (_("Whole hand"), _("Han, fu and what each player pays.")),
    "call": (_("Table call"), _("Say it as at the table: 400/700, 1300 all.")),
    "settlement": (_("Settlement"), _("The four scores before the win, and after it.")),
    "yaku": (_("Yaku and han"), _("Name the yaku and count the dora.")),
    "set": (_("One set"), _("The fu of a run, a triplet or a kan.")),
    "pair": (_("One pair"), _("Which pairs are worth fu.")),
    "wait": (_("One wait"), _("Which waits are worth fu.")),
    "items": (_("Fu, item by item"), _("Count a whole hand, then round.")),
    "shortcut": (_("The shortcut"), _("Two questions give the usual fu. When do they fail?")),
    "table": (_("Score table"), _("From han and fu to the payment.")),
    "reverse": (_("Score table in reverse"), _("From the payment to han and fu.")),
    **{key: (PAPER_NAMES[key], PAPER_BLURBS[key]) for key in ("four_way", "waits", "last_hand")},
}
DRILL_NAMES = {key: name for key, (name, _blurb) in _DRILLS.items()}
DRILL_BLURBS = {key: blurb for key, (_name, blurb) in _DRILLS.items()}
RANGE_NAMES = {"70": _("Up to 70 fu"), "110": _("Up to 110 fu"), "limits": _("Limits")}
MIX_NAMES = {"real": _("As in real play"), "table": _("The whole table, evenly")}
MODE_NAMES = {
    "practice": _("Practice"),
    "example": _("Example"),
    "sprint": _("Sprint"),
    "streak": _("Streak"),
    "placement": _("Placement"),
    "assignment": _("Assignment"),
    "exam": _("Exam"),
}


def drill_title(drill: Drill) -> str:
    parts = [DRILL_NAMES[drill.drill], *(SKILL_NAMES[key] for key in drill.skill[:2])]
    details = [str(part) for part in parts] + ["…"] * (len(drill.skill) > 2)
    if drill.like:
        details.append(gettext("Like example %(number)s") % {"number": drill.like})
    if drill.han:
        details.append(gettext("%(han)s han") % {"han": drill.han})
    if drill.fu:
        details.append(gettext("%(fu)s fu") % {"fu": drill.fu})
    if drill.drill in ("table", "reverse") and not (drill.han or drill.fu):
        details.append(str(RANGE_NAMES[drill.range]))
    elif drill.mix:
        details.append(str(MIX_NAMES[drill.mix]))
    return " · ".join(details)
