"""Names and descriptions of the drills and their settings."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from trainer.teaching.sources.drill import Drill
from trainer.words.path import STEP_TITLES, UNIT_TITLES
from trainer.words.rules import SWITCH_NAMES, club_terms, switch_value
from trainer.words.skills import SKILL_NAMES
from trainer.words.working import PART_NAMES

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Listing(NamedTuple):
    """A drill's card on the page of drills. It stands on its `shelf`, pictured by its `tiles`."""

    name: "StrOrPromise"
    blurb: "StrOrPromise"
    shelf: str
    tiles: str = ""


SHELVES = {
    "hands": _("Hands"),
    "fu": _("Fu"),
    "table": _("The score table"),
    "game": _("The whole game"),
    "exam": _("Exam questions"),
}
DRILLS = {
    "hand": Listing(
        _("Whole hand"), _("Find the han, the fu and what each player pays."), "hands", "123m5z"
    ),
    "call": Listing(
        _("Announce the score"),
        _("Say the score as in a game, such as 400/700 or 1300 all."),
        "hands",
        "789s",
    ),
    "settlement": Listing(
        _("Settlement"), _("Find each player's score after the win."), "hands", "1234z"
    ),
    "yaku": Listing(_("Yaku and han"), _("Name the yaku and count the dora."), "hands", "567z"),
    "set": Listing(_("One set"), _("Count the fu of a run, a triplet or a kan."), "fu", "999p"),
    "pair": Listing(_("One pair"), _("Learn which pairs add fu."), "fu", "77z"),
    "wait": Listing(_("One wait"), _("Learn which waits add fu."), "fu", "46s"),
    "items": Listing(
        _("Fu, step by step"), _("Count the fu of a whole hand, then round up."), "fu", "1p1s1m"
    ),
    "shortcut": Listing(
        _("The shortcut"),
        _("Guess the fu with two questions, and learn when the guess is wrong."),
        "fu",
        "34p",
    ),
    "wait_tiles": Listing(
        _("Find the waits"),
        _("Find every tile that completes the hand. No scores."),
        "exam",
        "147p",
    ),
    "useful_tiles": Listing(
        _("Useful tiles"), _("Find every tile that makes the hand ready."), "exam", "35m"
    ),
    "tile_count": Listing(
        _("Kinds and copies"), _("Count the tiles that make the hand ready."), "exam", "4556s"
    ),
    "best_discard": Listing(
        _("Best discard"),
        _("Find the discard that leaves the most winning tiles."),
        "exam",
        "3445p",
    ),
    "puzzle": Listing(
        _("Hidden tiles"), _("You see the score. Choose the tiles that give it."), "exam", "23s"
    ),
    "told": Listing(_("Hands in words"), _("You read the yaku. Announce the score."), "exam"),
    "true_false": Listing(_("True or false"), _("Check what your rule set says."), "exam"),
    "tournament": Listing(
        _("Tournament conditions"),
        _("Find the smallest win that is enough, with uma and earlier games."),
        "exam",
    ),
    "draw": Listing(
        _("Draws and the next hand"),
        _("Find who pays at a draw, and the next dealer, honba and deposits."),
        "game",
        "12z",
    ),
    "double_ron": Listing(
        _("Double ron"), _("Two players declare ron on one tile. Find who gets what."), "game", "5p"
    ),
    "table": Listing(_("Score table"), _("You see the han and fu. Give the payment."), "table"),
    "reverse": Listing(
        _("Score table in reverse"), _("You see the payment. Give the han and fu."), "table"
    ),
    "run_of_hands": Listing(
        _("Keeping score"), _("Follow three hands, and keep every player's score."), "game"
    ),
    "final_result": Listing(
        _("Final results"), _("Turn the closing scores into results, with uma and oka."), "game"
    ),
    "four_way": Listing(
        _("Four ways"),
        _("Score each hand as dealer and as non-dealer, by ron and by tsumo."),
        "exam",
    ),
    "waits": Listing(
        _("All waits"), _("Find every tile that completes the hand, and score each win."), "exam"
    ),
    "last_hand": Listing(
        _("Last-hand conditions"),
        _("Find the smallest win that gets you to the target place."),
        "exam",
    ),
    "change": Listing(
        _("Making change"), _("Pay with point sticks, and count the change."), "game", "1p5p"
    ),
}
RANGE_NAMES = {"70": _("Up to 70 fu"), "110": _("Up to 110 fu"), "limits": _("Limits")}
MIX_NAMES = {"real": _("As often as in real games"), "table": _("Evenly across the score table")}
HARD_HANDS = _(
    "A hard hand is under mangan. It has 50 fu or more, "
    "or its fu depend on a kan or on a triplet completed by ron."
)
_EITHER_WAY = {
    "dealer": (_("Winner"), _("Dealer"), _("Non-dealer")),
    "tsumo": (_("Won by"), _("Tsumo"), _("Ron")),
    "closed": (_("Hand"), _("Closed"), _("Open")),
    "honba": (_("Honba"), _("Always"), _("Never")),
    "deposits": (_("Deposits"), _("Always"), _("Never")),
}
_SHORT = 4


def drill_name(key: str) -> str:
    return str(DRILLS[key].name)


def in_seconds(seconds: int) -> str:
    return gettext("%(seconds)s s") % {"seconds": seconds}


def drill_title(drill: Drill) -> str:
    """A drill's title. It names every setting and house rule, so that no two drills share one."""
    return " · ".join(map(str, (*_subject(drill), *_conditions(drill))))


def short_title(drill: Drill) -> str:
    details = list(map(str, _subject(drill)))
    return " · ".join(details if len(details) <= _SHORT else [*details[: _SHORT - 1], "…"])


def _subject(drill: Drill) -> Iterator["StrOrPromise"]:
    if drill.step:
        yield STEP_TITLES[drill.step]
    elif drill.unit is not None:
        yield gettext("Unit %(number)s: %(title)s") % {
            "number": drill.unit,
            "title": UNIT_TITLES[drill.unit],
        }
    else:
        yield drill_name(drill.drill)
    yield from (str(SKILL_NAMES[key]) for key in drill.skill)
    if drill.hard:
        yield gettext("Hard hands only")
    if drill.like:
        yield gettext("Like example %(number)s") % {"number": drill.like}
    if drill.han:
        yield gettext("%(han)s han") % {"han": drill.han}
    if drill.fu:
        yield gettext("%(fu)s fu") % {"fu": drill.fu}
    is_whole_table = drill.drill in ("table", "reverse") and not (drill.han or drill.fu)
    if is_whole_table or drill.range != Drill.range:
        yield RANGE_NAMES[drill.range]
    if drill.mix:
        yield MIX_NAMES[drill.mix]


def _conditions(drill: Drill) -> Iterator["StrOrPromise"]:
    if drill.ask != Drill.ask:
        yield f"{gettext('Ask for')}: {' + '.join(str(PART_NAMES[part]) for part in drill.ask)}"
    for name, (label, yes, no) in _EITHER_WAY.items():
        if (setting := getattr(drill, name)) is not None:
            yield f"{label}: {yes if setting else no}"
    if drill.book:
        yield gettext("Score table shown")
    if drill.shot_clock:
        yield f"{gettext('Shot clock')}: {in_seconds(drill.shot_clock)}"
    for name, value in drill.rules.changes.items():
        yield f"{SWITCH_NAMES[name]}: {switch_value(value)}"
    yield from club_terms(drill.rules)
