"""What can be said of a rule set, each thing read from its switches or its game's rules."""

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

from scoring import Rules
from scoring.points import LIMIT_BASES

_NO_YES = (False, True)
_SCORES = (25_000, 30_000, 35_000, 40_000)


class StatementTopic(NamedTuple):
    """A topic for statements. Its `fact`, one of the `claims`, `rests_on` these rule values."""

    fact: Callable[[Rules], int]
    rests_on: tuple[str, ...]
    claims: tuple[int, ...] = _NO_YES
    applies: Callable[[Rules], object] = lambda rules: True

    def can_be_asked(self, rules: Rules) -> bool:
        unconfirmed = {*rules.unconfirmed, *rules.game.unconfirmed}
        return bool(self.applies(rules)) and unconfirmed.isdisjoint(self.rests_on)


def _switch(name: str, claims: tuple[int, ...] = _NO_YES) -> StatementTopic:
    return StatementTopic(attrgetter(name), (name,), claims, lambda rules: name in rules.options)


def _of_game(name: str, claims: tuple[int, ...] = _NO_YES) -> StatementTopic:
    return StatementTopic(attrgetter(f"game.{name}"), (name,), claims)


def _liability_for(yakuman: str) -> StatementTopic:
    return StatementTopic(lambda rules: yakuman in rules.liability, ("liability",))


TOPICS = {
    "kiriage": _switch("kiriage"),
    "double_wind_fu": _switch("double_wind_fu", (2, 4)),
    # By its amount, since yonbaiman and counted yakuman differ only in name.
    "counted_limit": StatementTopic(
        lambda rules: 4 * LIMIT_BASES[rules.counted_limit], ("counted_limit",), (24_000, 32_000)
    ),
    "yakuman_stack": _switch("yakuman_stack"),
    "double_yakuman": _switch("double_yakuman"),
    "red_fives": _switch("red_fives"),
    "ippatsu": _switch("ippatsu"),
    "ura_dora": _switch("ura_dora"),
    "kan_dora": _switch("kan_dora"),
    "renhou": _switch("renhou"),
    "open_tanyao": _switch("open_tanyao"),
    "liable_daisangen": _liability_for("daisangen"),
    "liable_suukantsu": _liability_for("suukantsu"),
    "liability_covers": StatementTopic(
        lambda rules: rules.liability_covers == "hand",
        ("liability", "liability_covers", "yakuman_stack"),
        applies=lambda rules: rules.yakuman_stack and "daisangen" in rules.liability,
    ),
    "liability_honba": StatementTopic(
        lambda rules: rules.liability_honba == "liable",
        ("liability", "liability_honba"),
        applies=attrgetter("liability"),
    ),
    "tsumo_loss": _switch("tsumo_loss"),
    "honba_value": _switch("honba_value", (200, 300, 1000)),
    "start": _of_game("start", _SCORES),
    "oka": StatementTopic(lambda rules: rules.game.oka > 0, ("start", "return_score")),
    "first_uma": StatementTopic(
        lambda rules: rules.game.uma[0],
        ("uma",),
        (15_000, 20_000, 30_000),
        lambda rules: not rules.game.floating_uma,
    ),
    "ties": StatementTopic(lambda rules: rules.game.ties == "shared", ("ties",)),
    "leftover_deposits": StatementTopic(
        lambda rules: rules.game.leftover_deposits == "to_first", ("leftover_deposits",)
    ),
    "double_ron": StatementTopic(lambda rules: rules.game.most_rons > 1, ("most_rons",)),
    "nagashi": _of_game("nagashi"),
    "draw_total": _of_game("draw_total", (2000, 3000, 4000)),
}


class Statement(NamedTuple):
    topic: str
    claim: int

    def holds_under(self, rules: Rules) -> bool:
        return self == fact_of(self.topic, rules)


def fact_of(topic: str, rules: Rules) -> Statement:
    return Statement(topic, int(TOPICS[topic].fact(rules)))


def topics_under(rules: Rules) -> list[str]:
    return [key for key, topic in TOPICS.items() if topic.can_be_asked(rules)]


def statements_on(topic: str) -> list[Statement]:
    return [Statement(topic, int(claim)) for claim in TOPICS[topic].claims]
