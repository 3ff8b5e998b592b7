"""Where each lesson leads, and how far a learner is with it."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from django.http import QueryDict

from trainer.teaching.learner.knowledge import Knowledge
from trainer.teaching.lessons import LESSONS, WHOLE_GAME
from trainer.teaching.skills import ALL_SKILLS, DRILL_SKILLS
from trainer.words.lessons import LESSON_TITLES

# Each lesson's drills, as the query of a practice address.
DRILLS = {
    "yaku-and-dora": ["drill=yaku&skill=dora,dora_wrap,no_yaku"],
    "han": ["drill=yaku"],
    "limits": ["skill=mangan,mangan_cap,haneman,baiman,sanbaiman,yakuman&honba=0&book=1"],
    "shortcut": ["drill=shortcut"],
    "sets-pairs-waits": ["drill=items", "drill=set", "drill=pair", "drill=wait"],
    "fixed-fu": ["ask=han,fu&skill=pinfu_tsumo,seven_pairs_fu,open_30"],
    "base-points": ["drill=table&dealer=0&tsumo=0"],
    "who-pays": ["honba=0&deposits=0&book=1"],
    "rule-sets": ["skill=kiriage,double_wind"],
    "sticks": ["honba=1", "drill=settlement&deposits=1"],
    "best-reading": ["skill=best_reading"],
    "high-fu": ["skill=open_kan,closed_kan,row_70,row_90,row_110"],
    "tricks": ["drill=table&range=110", "drill=call&play=sprint"],
    "whole-game": list(dict.fromkeys(f"drill={ALL_SKILLS[k].drill}" for k in LESSONS[WHOLE_GAME])),
    "three-players": ["rules=tenhou-3p", "drill=settlement&rules=tenhou-3p"],
}
_SELDOM_DEALT = ("rare_yaku", "yakuman")


@dataclass(frozen=True)
class Lesson:
    key: str

    @property
    def title(self) -> str:
        return str(LESSON_TITLES[self.key])

    @property
    def number(self) -> int:
        return COURSE.index(self) + 1

    @property
    def previous(self) -> "Lesson | None":
        return COURSE[self.number - 2] if self.number > 1 else None

    @property
    def next(self) -> "Lesson | None":
        return COURSE[self.number] if self.number < len(COURSE) else None

    @property
    def drills(self) -> list[tuple[str, str]]:
        """Each drill's key, and the query that sets it up."""
        return [(QueryDict(query).get("drill", "hand"), query) for query in DRILLS[self.key]]


COURSE = [Lesson(key) for key in LESSONS]


def lesson_level(key: str, knowledge: Knowledge, in_play: Collection[str], day: date) -> str:
    """It waits neither for rare yaku nor for skills that the learner's rules lack."""
    skills = (skill for skill in LESSONS[key] if skill in in_play or skill in DRILL_SKILLS)
    return knowledge.standing_in(
        (k for k in skills if ALL_SKILLS[k].topic not in _SELDOM_DEALT), day
    )
