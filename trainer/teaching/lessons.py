"""The lessons: articles that each gather the path's steps on one subject."""

from scoring import RULE_SETS, Rules
from trainer.teaching.path import STEP_OF, STEPS, Step

THREE_PLAYERS = "three-players"

# A step that two lessons share leads to the first of them.
_STEP_KEYS = {
    "limits": "mangan-ron higher-limits yakuman",
    "who-pays": "mangan-ron dealer-ron mangan-tsumo liability",
    "han": "first-yaku value-tiles pinfu open-yaku run-yaku rare-yaku special-wins",
    "yaku-and-dora": "dora after-riichi no-yaku",
    "tricks": "row-30 row-40 announcing",
    "shortcut": "two-questions guess-fails",
    "sticks": "deposits honba",
    "fixed-fu": "pinfu-tsumo seven-pairs",
    "rule-sets": "kiriage rule-sets",
    "sets-pairs-waits": "set-fu pair-fu wait-fu adding-up",
    "best-reading": "best-split",
    "high-fu": "kans high-fu",
    "whole-game": "draws next-hand keeping-score making-change final-results double-ron",
    "base-points": "formula rounding",
    THREE_PLAYERS: "",
}
LESSONS = {
    lesson: tuple(step for step in STEPS.values() if step.key in keys.split())
    for lesson, keys in _STEP_KEYS.items()
}
LESSON_OF_STEP = {step.key: lesson for lesson, steps in reversed(LESSONS.items()) for step in steps}
LESSON_OF = {skill: LESSON_OF_STEP[step.key] for skill, step in STEP_OF.items()}


def steps_of(lesson: str, rules: Rules) -> list[Step]:
    """The lesson's steps in the path's order, without those that the rules leave out."""
    return [step for step in LESSONS[lesson] if step.is_under(rules)]


def rules_of(lesson: str, wanted: Rules) -> Rules:
    """The rules that the lesson is shown under. The three-player lesson needs rules for three."""
    is_unfit = lesson == THREE_PLAYERS and not wanted.is_three_player
    return RULE_SETS["tenhou-3p"] if is_unfit else wanted
