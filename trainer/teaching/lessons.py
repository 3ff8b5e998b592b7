"""The lessons in course order, and the skills that each one teaches."""

from scoring import RULE_SETS
from trainer.teaching.skills import ALL_SKILLS

WHOLE_GAME = "whole-game"

# The lesson "three-players" is taught and checked under these.
THREE_PLAYERS = RULE_SETS["tenhou-3p"]


def _topics(*topics: str) -> tuple[str, ...]:
    return tuple(key for key, skill in ALL_SKILLS.items() if skill.topic in topics)


def _rows(*rows: int) -> tuple[str, ...]:
    return tuple(f"row_{fu}" for fu in rows)


LESSONS: dict[str, tuple[str, ...]] = {
    "yaku-and-dora": ("no_yaku", "dora", "ura_dora", "aka_dora", "dora_wrap"),
    "han": ("open_reduction", *_topics("common_yaku", "rare_yaku")),
    "limits": (
        "mangan",
        "mangan_cap",
        "haneman",
        "baiman",
        "sanbaiman",
        "yakuman",
        *_topics("yakuman"),
    ),
    "shortcut": ("closed_ron", "open_ron", "tsumo_fu"),
    "sets-pairs-waits": (
        *("open_triplet", "concealed_triplet", "terminal_triplet", "ron_triplet"),
        *("two_sided_wait", "closed_wait", "edge_wait", "pair_wait", "two_pair_wait"),
        *("value_pair", "guest_pair"),
    ),
    "fixed-fu": ("pinfu_tsumo", "seven_pairs_fu", "open_30"),
    "base-points": ("fu_rounding", *_rows(20, 25, 30, 40)),
    "who-pays": ("non_dealer_ron", "dealer_ron", "non_dealer_tsumo", "dealer_tsumo", "liability"),
    "rule-sets": ("kiriage", "double_wind", "counted_limit"),
    "sticks": ("honba", "deposits"),
    "best-reading": ("best_reading",),
    "high-fu": ("open_kan", "closed_kan", *_rows(70, 90, 110)),
    "tricks": _rows(50, 60, 80, 100),
    WHOLE_GAME: _topics("whole_game"),
    "three-players": ("nuki_dora",),
}
LESSON_OF = {skill: lesson for lesson, skills in LESSONS.items() for skill in skills}
