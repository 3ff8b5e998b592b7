"""What can be said of a rule set, each thing read from its switches or its game's rules.

The one table of topics gives the lines of the rules sheet, and the statements of true or false.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

from scoring import Rules
from scoring.game_rules import ROUNDINGS
from scoring.points import LIMIT_BASES

_NO_YES = (False, True)
_SCORES = (25_000, 30_000, 35_000, 40_000)


class StatementTopic(NamedTuple):
    """A topic for statements. Its `fact`, one of the `claims`, `rests_on` these rule values.

    The first of those is its `rule`. Where that means nothing, the topic no longer `applies`.
    """

    fact: Callable[[Rules], int]
    rests_on: tuple[str, ...]
    claims: tuple[int, ...] = _NO_YES
    applies: Callable[[Rules], object] = lambda rules: True
    words_fit: Callable[[Rules], object] = lambda rules: True

    @property
    def rule(self) -> str:
        return self.rests_on[0]

    def is_confirmed(self, rules: Rules) -> bool:
        return {*rules.unconfirmed, *rules.game.unconfirmed}.isdisjoint(self.rests_on)

    def can_be_asked(self, rules: Rules) -> bool:
        return bool(self.applies(rules) and self.words_fit(rules)) and self.is_confirmed(rules)


def _switch(name: str, claims: tuple[int, ...] = _NO_YES) -> StatementTopic:
    return StatementTopic(attrgetter(name), (name,), claims, lambda rules: name in rules.options)


def _of_game(name: str, claims: tuple[int, ...] = _NO_YES) -> StatementTopic:
    return StatementTopic(lambda rules: getattr(rules.game, name) or 0, (name,), claims)


def _game_has(name: str, value: str, *also: str) -> StatementTopic:
    return StatementTopic(lambda rules: getattr(rules.game, name) == value, (name, *also))


def _liability_for(yakuman: str) -> StatementTopic:
    return StatementTopic(lambda rules: yakuman in rules.liability, ("liability",))


def _has_double_ron(rules: Rules) -> bool:
    return rules.game.most_rons > 1


# Stored questions hold these keys. The order is that of the sheet.
TOPICS_BY_PART = {
    "yaku": {
        "open_tanyao": _switch("open_tanyao"),
        "ippatsu": _switch("ippatsu"),
        "ura_dora": _switch("ura_dora"),
        "kan_dora": _switch("kan_dora"),
        "red_fives": _switch("red_fives"),
        "renhou": _switch("renhou"),
    },
    "points": {
        "kiriage": _switch("kiriage"),
        "double_wind_fu": _switch("double_wind_fu", (2, 4)),
        # By its amount, since yonbaiman and counted yakuman differ only in name.
        "counted_limit": StatementTopic(
            lambda rules: 4 * LIMIT_BASES[rules.counted_limit], ("counted_limit",), (24_000, 32_000)
        ),
        "yakuman_stack": _switch("yakuman_stack"),
        "double_yakuman": _switch("double_yakuman"),
        "liable_daisangen": _liability_for("daisangen"),
        "liable_daisuushii": _liability_for("daisuushii"),
        "liable_suukantsu": _liability_for("suukantsu"),
        "liability_covers": StatementTopic(
            lambda rules: rules.liability_covers == "hand",
            ("liability_covers", "liability", "yakuman_stack"),
            applies=lambda rules: rules.yakuman_stack and rules.liability,
            words_fit=lambda rules: "daisangen" in rules.liability,
        ),
        "liability_honba": StatementTopic(
            lambda rules: rules.liability_honba == "liable",
            ("liability_honba", "liability"),
            applies=attrgetter("liability"),
        ),
        "tsumo_loss": _switch("tsumo_loss"),
        "honba_value": _switch("honba_value", (200, 300, 1000)),
    },
    "play": {
        "length": _game_has("length", "south"),
        "double_ron": StatementTopic(_has_double_ron, ("most_rons",)),
        "triple_ron": StatementTopic(
            lambda rules: rules.game.most_rons > 2,
            ("most_rons", "abortive_draws"),
            words_fit=lambda rules: _has_double_ron(rules) and not rules.is_three_player,
        ),
        "ron_sticks": _game_has("ron_sticks", "each_winner", "most_rons")._replace(
            applies=_has_double_ron
        ),
        "draw_total": _of_game("draw_total", (2000, 3000, 4000)),
        "nagashi": _of_game("nagashi"),
        "abortive_draws": _of_game("abortive_draws"),
        "chombo_penalty": _of_game("chombo_penalty", (0, 20_000, 30_000, 40_000)),
        "ends_at_a_bust": _of_game("ends_at_a_bust"),
        "score_to_end": _of_game("score_to_end", (0, 30_000, 40_000)),
    },
    "results": {
        "start": _of_game("start", _SCORES),
        "return_score": _of_game("return_score", _SCORES),
        "oka": StatementTopic(lambda rules: rules.game.oka > 0, ("oka", "start", "return_score")),
        "first_uma": StatementTopic(
            lambda rules: rules.game.uma[0],
            ("uma", "floating_uma"),
            (15_000, 20_000, 30_000),
            words_fit=lambda rules: not rules.game.floating_uma,
        ),
        "floating_uma": StatementTopic(
            lambda rules: bool(rules.game.floating_uma), ("uma", "floating_uma")
        ),
        "ties": _game_has("ties", "shared"),
        "leftover_deposits": _game_has("leftover_deposits", "to_first"),
        "thirds": _game_has("thirds", "to_nearest_seat", "ties", "leftover_deposits")._replace(
            applies=lambda rules: (
                rules.game.ties == "shared" and rules.game.leftover_deposits == "to_first"
            )
        ),
        "rounding": StatementTopic(
            lambda rules: ROUNDINGS.index(rules.game.rounding), ("rounding",), (0, 1, 2)
        ),
    },
}
TOPICS = {key: topic for topics in TOPICS_BY_PART.values() for key, topic in topics.items()}


class Statement(NamedTuple):
    topic: str
    claim: int

    def holds_under(self, rules: Rules) -> bool:
        return self == fact_of(self.topic, rules)


def fact_of(topic: str, rules: Rules) -> Statement:
    return Statement(topic, int(TOPICS[topic].fact(rules)))


def topics_under(rules: Rules) -> list[str]:
    return [key for key, topic in TOPICS.items() if topic.can_be_asked(rules)]


def topic_families(rules: Rules) -> list[list[str]]:
    """The topics that can be asked, in groups of which a paper asks one topic each.

    Topics that rest on the same rule value are in one group, since one may give the other away.
    """
    families: list[list[str]] = []
    for key in topics_under(rules):
        related = [each for each in families if any(are_related(key, other) for other in each)]
        families = [each for each in families if each not in related]
        families.append([*(other for each in related for other in each), key])
    return families


def are_related(topic: str, other: str) -> bool:
    return not set(TOPICS[topic].rests_on).isdisjoint(TOPICS[other].rests_on)


def statements_on(topic: str) -> list[Statement]:
    return [Statement(topic, int(claim)) for claim in TOPICS[topic].claims]
