"""The hands, cells and endings that each step and lesson shows. Its template only lays them out.

A figure is a function of the learner's rules, a list of figures, or a value that no rule changes.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from scoring import Rules
from scoring.fu import FuItem
from scoring.game import GameHand, GameWin, Table
from trainer.teaching.cells import LIMIT_HAN, Cell
from trainer.teaching.game.endings import Ending
from trainer.teaching.game.sticks import VALUES
from trainer.teaching.marking.working import Working
from trainer.teaching.questions.asks import has_tiles_for
from trainer.teaching.questions.change import change_example
from trainer.teaching.questions.final_result import FinalResultQuestion
from trainer.teaching.questions.run_of_hands import RunOfHandsQuestion
from trainer.teaching.specimens import (
    YAKU_WORTHS,
    ScoredCell,
    YakuWorth,
    four_ways,
    guesses,
    scored,
    scored_example,
    with_pair,
    with_set,
)

HandFigure = Callable[[Rules], Working]
CellFigure = Callable[[Rules], ScoredCell]


def idea_figures(step: str, rules: Rules) -> dict[str, Any]:
    return {name: _under(rules, figure) for name, figure in _IDEAS.get(step, {}).items()}


def worked_figure(step: str, rules: Rules) -> Any:
    return _under(rules, _WORKED[step])


def lesson_figure(lesson: str, rules: Rules) -> Any:
    return _under(rules, _OF_LESSONS.get(lesson))


def _under(rules: Rules, figure: Any) -> Any:
    if isinstance(figure, list):
        return [_under(rules, each) for each in figure]
    return figure(rules) if callable(figure) else figure


def _hand(written: str, for_three: str = "", **record: Any) -> HandFigure:
    """A hand as a figure. `for_three` replaces one with a chi or a 2m to 8m for three players."""
    in_two_suits = for_three or written
    return lambda rules: scored(rules, in_two_suits if rules.is_three_player else written, **record)


def _example(number: int, **changes: Any) -> HandFigure:
    return lambda rules: scored_example(rules, number, **changes)


def _set(written: str) -> HandFigure:
    """A figure of a hand with this set. Characters become circles where the rules have too few."""
    return lambda rules: with_set(rules, written.replace("m", rules.tile_set.whole_suits[0]))


def _item(part: str, hand: HandFigure) -> Callable[[Rules], FuItem]:
    return lambda rules: hand(rules).item(part)


def _fu_values(part: str, hands: list[HandFigure]) -> Callable[[Rules], list[int]]:
    return lambda rules: sorted({hand(rules).item(part).fu for hand in hands})


def _cell(han: int, fu: int = 30, dealer: bool = False, tsumo: bool = False) -> CellFigure:
    return partial(ScoredCell, Cell(han, fu, dealer, tsumo))


def _rows(fu: int, *hans: int) -> list[Callable[[Rules], list[ScoredCell]]]:
    return [partial(four_ways, han, fu) for han in hans]


def _rons(*fus: int) -> list[list[CellFigure]]:
    return [[_cell(han, fu) for han in (1, 2, 3)] for fu in fus]


def _ending(**data: Any) -> Callable[[Rules], Ending]:
    """An ending as a figure. Seats are given by their letters, as in `ready="SW"`."""
    return partial(Ending.from_data, data)


def _draws(rules: Rules) -> list[Ending]:
    return [Ending(rules, ready=rules.seats[:count]) for count in range(1, len(rules.seats))]


def _yaku(rules: Rules) -> dict[str, YakuWorth]:
    return {key: worth for key, worth in YAKU_WORTHS.items() if has_tiles_for(key, rules)}


def _special_wins(rules: Rules) -> dict[str, int]:
    """The han of each yaku that comes of when a hand is won."""
    keys = ("haitei", "houtei", "rinshan", "chankan", "double_riichi")
    wins = {key: YAKU_WORTHS[key].han for key in keys}
    if rules.renhou:
        wins["renhou"] = scored_example(rules, 2, discarder="E", flags=["renhou"]).value.yaku[
            "renhou"
        ]
    return wins


def _five_han(**record: Any) -> HandFigure:
    """A pinfu hand that has 5 han with riichi or by tsumo."""
    for_four = _hand("234m23455p23467s 8s", **record)
    for_three = _hand("99m123456789p23s 4s", dora=["1s"], **record)
    return lambda rules: (for_three if rules.is_three_player else for_four)(rules)


def _mangans(rules: Rules) -> list[list[Working]]:
    """For each number of honba, a non-dealer's 5 han by ron and then by tsumo."""
    mangan = partial(scored_example, rules, 2, dora=["1p" if rules.is_three_player else "1m"])
    return [[mangan(flags=["riichi"], honba=n), mangan(tsumo=True, honba=n)] for n in range(3)]


def _without_and_with_kiriage(rules: Rules) -> list[tuple[ScoredCell, ...]]:
    both = (four_ways(4, 30, rules.changed({"kiriage": is_used})) for is_used in (False, True))
    return list(zip(*both, strict=True))


def _after_riichi(rules: Rules) -> Working:
    flags = ["riichi", "ippatsu"] if rules.ippatsu else ["riichi"]
    return _example(2, flags=flags, dora=["1z"], ura=["7p"] if rules.ura_dora else [])(rules)


def _with_dora(rules: Rules) -> Working:
    run = "406" if rules.red_fives else "456"
    return _hand(f"11{run}m234p23478s 6s", f"11m234{run}p23478s 6s", dora=["9m"])(rules)


def _with_liability(rules: Rules) -> Working:
    hands = {
        "daisangen": "34s88p(555z)(666z)(777z)2s",
        "daisuushii": "8p(111z)(222z)(333z)(444z)8p",
        "suukantsu": "8p(2222p)(7777p)(3333s)(4444z)8p",
    }
    written = next(hand for key, hand in hands.items() if key in rules.liability)
    return scored(rules, written, liable="E" if rules.is_three_player else "N")


def _scores(rules: Rules) -> tuple[int, ...]:
    leads = (-2100, 12_300, -10_200) if rules.is_three_player else (-2100, 12_300, -13_600, 3400)
    return tuple(rules.game.start + lead for lead in leads)


def _closing(rules: Rules) -> FinalResultQuestion:
    return FinalResultQuestion(_scores(rules), 0, rules)


def _run(rules: Rules) -> RunOfHandsQuestion:
    ron = GameHand(riichi=(1,), wins=(GameWin(0, 1, 2, 30),))
    tsumo = GameHand(riichi=(2,), wins=(GameWin(2, None, 3, 30),))
    return RunOfHandsQuestion(Table(_scores(rules)), (ron, tsumo), rules)


_ORPHANS = "119m19p19s123456z 7z"
_SIMPLE_TRIPLETS = [_set("(222m)"), _set("222m")]
_TERMINAL_TRIPLETS = [_set("(999m)"), _set("999m")]
_PAIRS: list[HandFigure] = [
    partial(with_pair, pair=pair) for pair in ("77z", "22z", "11z", "33z", "99s")
]
_WAITS = [
    _hand(f"123678p555z{end}")
    for end in ("99m46s 5s", "99m12s 3s", "123s9m 9m", "99m67s 8s", "99m22s 2s")
]
_SHORT_NAMES = {
    "ニンロク": [2600],
    "ザンク": [3900],
    "ゴンニ": [5200],
    "ゴッパ": [5800],
    "チッチ": [7700],
    "ゴットー": [500, 1000],
}

# For each step, the arguments of its template's `teaching`.
_IDEAS: dict[str, dict[str, Any]] = {
    "ron-and-tsumo": {"hand": _example(1)},
    "open-and-closed": {"hand": _hand("23s55p(345m)(777z)[9999p]4s", "55p23678s(777z)[9999p]4s")},
    "mangan-ron": {"mangan": _cell(5)},
    "dealer-ron": {
        "dealers": _cell(5, dealer=True),
        "plain": _cell(5),
        "hand": _hand("99m123456789p23s 4s", dora=["1s"], discarder="E", flags=["riichi"]),
    },
    "mangan-tsumo": {"plain": _cell(5, tsumo=True), "dealer": _cell(5, dealer=True, tsumo=True)},
    "first-yaku": {"yaku": _yaku},
    "value-tiles": {"yaku": _yaku},
    "pinfu": {"yaku": _yaku},
    "row-30": {"rows": _rows(30, 1, 2, 3, 4)},
    "row-40": {"rows": _rows(40, 1, 2, 3, 4)},
    "two-questions": {"guesses": guesses, "called": _set("(222m)")},
    "deposits": {"hand": _example(2, deposits=1)},
    "honba": {"mangans": _mangans},
    "announcing": {
        "calls": [_cell(2, 40), _cell(2, 40, tsumo=True), _cell(2, 40, dealer=True, tsumo=True)],
        "bare": _example(2),
        "with_honba": _example(2, honba=1),
        "short_names": _SHORT_NAMES,
    },
    "pinfu-tsumo": {"hand": _example(1), "rows": _rows(20, 2, 3, 4)},
    "after-riichi": {"yaku": _yaku},
    "higher-limits": {"rows": _rows(30, *LIMIT_HAN[:-1])},
    "kiriage": {"compared": _without_and_with_kiriage, "unchanged": _cell(3, 40, dealer=True)},
    "open-yaku": {"yaku": _yaku},
    "run-yaku": {"yaku": _yaku},
    "seven-pairs": {"hand": _hand("1199m4488p335s77z 5s"), "rows": _rows(25, 2, 3, 4)},
    "no-yaku": {"hand": _hand("999m22345p67s(123s)8s", "22345p12367s(999m)8s")},
    "set-fu": {"simples": _SIMPLE_TRIPLETS, "terminals": _TERMINAL_TRIPLETS},
    "pair-fu": {"hands": _PAIRS},
    "wait-fu": {"hands": _WAITS},
    "adding-up": {
        "start": _item("start", _example(2)),
        "wins": [_item("win", _example(2)), _item("win", _example(3))],
        "triplets": _fu_values("set", _SIMPLE_TRIPLETS + _TERMINAL_TRIPLETS),
        "pairs": _fu_values("pair", _PAIRS),
        "waits": _fu_values("wait", _WAITS),
    },
    "guess-fails": {
        "yaku": _yaku,
        "simples": _hand("22266688p44478s 9s"),
        "terminals": _hand("111m33999p11178s 9s"),
        "tables": [_rows(50, 1, 2, 3), _rows(60, 1, 2, 3)],
    },
    "best-split": {"hand": _hand("123456m3455p678s 5p", "3455789p123678s 5p", flags=["riichi"])},
    "kans": {
        "simples": [_set("(2222m)"), _set("[2222m]")],
        "terminals": [_set("(9999m)"), _set("[9999m]")],
    },
    "rare-yaku": {"yaku": _yaku},
    "special-wins": {"wins": _special_wins},
    "draws": {"draws": _draws},
    "making-change": {"values": VALUES},
    "final-results": {"question": _closing},
    "double-ron": {"ending": _ending(claims=[("E", 1, 30), ("W", 1, 30)], discarder="S")},
    "formula": {"hand": _example(2)},
    "rounding": {"tsumo": _example(1), "by_ron": _example(2)},
    "high-fu": {"rons": _rons(70, 80, 90, 100, 110)},
    "yakuman": {"non_dealer": _hand(_ORPHANS), "dealer": _hand(_ORPHANS, seat="E")},
    "rule-sets": {
        "winds": partial(with_pair, pair="11z", seat="E"),
        "most_han": _cell(LIMIT_HAN[-1]),
    },
}
# For each step, the example that its template's `worked` goes through.
_WORKED: dict[str, Any] = {
    "tiles": _hand("123m22456p35s555z 4s", "111m22456p35s555z 4s", seat="E", tsumo=True),
    "sets": _example(2),
    "ron-and-tsumo": _example(2),
    "open-and-closed": _hand("123m22456p35s(555z)4s", "22456789p35s(555z)4s"),
    "mangan-ron": _five_han(flags=["riichi"]),
    "dealer-ron": _hand(
        "99m123456789p23s 4s", seat="E", discarder="S", flags=["riichi"], dora=["1s"]
    ),
    "mangan-tsumo": _five_han(seat="W", tsumo=True),
    "first-yaku": _example(2, tsumo=True, flags=["riichi"]),
    "value-tiles": _hand("23m55p222333z(777z)4m", "55p23s222333z(777z)4s"),
    "pinfu": _example(1, tsumo=False),
    "dora": _with_dora,
    "row-30": _example(1, tsumo=False, flags=["riichi"], dora=["2p"]),
    "row-40": _example(2, seat="E", flags=["riichi"]),
    "two-questions": _example(2),
    "deposits": _example(2, flags=["riichi"], deposits=2),
    "honba": [_example(2, tsumo=True, honba=2), _example(2, tsumo=True)],
    "announcing": [_example(2, tsumo=True, honba=1, deposits=1), _example(2, tsumo=True)],
    "pinfu-tsumo": _example(1),
    "after-riichi": _after_riichi,
    "higher-limits": [
        _five_han(tsumo=True, flags=["riichi"]),
        _cell(5, tsumo=True),
    ],
    "kiriage": _example(1, tsumo=False, flags=["riichi"], dora=["1p"]),
    "open-yaku": _hand("55588p44z(222p)(333z)8p"),
    "run-yaku": _hand("34599m334455p35s 4s", "99m11223345679p 8p"),
    "seven-pairs": _hand("1199m2299p447s33z 7s", flags=["riichi"]),
    "no-yaku": _hand("456m22345p67s(123m)8s", "22345p23467s(111m)8s", tsumo=True, dora=["1p"]),
    "set-fu": _hand("77999m44p234678s 4p", "999m4477p234678s 4p", flags=["riichi"]),
    "pair-fu": _hand("123m456p23678s11z 4s", "123456p23678s11z 4s", flags=["riichi"]),
    "wait-fu": _hand("12567m345p67899s 3m", "99m12567p345678s 3p", flags=["riichi"]),
    "adding-up": _example(3),
    "guess-fails": _hand("222m33666p44478s 9s", "22266688p44478s 9s"),
    "best-split": _hand("123m3455p678s555z 5p", "3455p123678s555z 5p", seat="E", tsumo=True),
    "kans": _hand("345m45688p46s[2222m]5s", "45688p23446s[2222p]5s"),
    "rare-yaku": _hand("789p12999s33z(123m)3s", "123789p12s33z(999m)3s"),
    "special-wins": _hand(
        "789m456p1399s(2222m)2s", "456789p1399s(2222p)2s", tsumo=True, flags=["rinshan"]
    ),
    "draws": _ending(ready="S"),
    "next-hand": _ending(ready="SW", riichi="W", honba=1, deposits=1),
    "keeping-score": _run,
    "making-change": change_example,
    "final-results": _closing,
    "double-ron": _ending(claims=[("E", 3, 30), ("W", 2, 30)], discarder="S", riichi="E", honba=1),
    "formula": _example(2),
    "rounding": _example(3),
    "high-fu": _hand("345m45688p46s[9999m]5s", "45688p23446s[9999m]5s", flags=["riichi"]),
    "yakuman": _hand(
        "34m88p777z(555z)(666z)5m", "88p34s777z(555z)(666z)5s", tsumo=True, dora=["7p"]
    ),
    "liability": _with_liability,
    "rule-sets": _hand("999m456p23678s11z 4s", seat="E", flags=["riichi"]),
}
_OF_LESSONS: dict[str, Any] = {
    "tricks": _rons(30, 60, 40, 80, 25, 50),
    "whole-game": _cell(5, tsumo=True),
    "three-players": _hand("99m345789p12367s 8s", tsumo=True, dora=["1m"], nuki=1, honba=1),
}
