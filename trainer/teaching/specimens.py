"""The hands and numbers that teaching and reference pages show, scored under given rules."""

from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from scoring import Rules, Win
from scoring.engine import appraise
from scoring.parsing.notation import write_tiles
from scoring.parsing.written_hand import parse_hand
from scoring.tiles import Wind
from scoring.win import RIICHI_FLAGS
from scoring.yaku import FLAG_HAN, RENHOU, YAKU
from trainer.teaching.cells import LIMIT_HAN, Cell
from trainer.teaching.examples import EXAMPLES
from trainer.teaching.marking.working import Working

_NEED_RIICHI = RIICHI_FLAGS | {"ippatsu"}


class YakuWorth(NamedTuple):
    """A yaku's han. `open_han` is 0 if it needs a closed hand."""

    key: str
    han: int
    open_han: int


_WORTHS = (
    *(YakuWorth(key, han, 0 if key in _NEED_RIICHI else han) for key, han in FLAG_HAN.items()),
    *(YakuWorth(yaku.key, yaku.han, yaku.open_han) for yaku in YAKU),
    YakuWorth(RENHOU.key, RENHOU.han, 0),
)
YAKU_WORTHS = {worth.key: worth for worth in _WORTHS}


class ScoredCell:
    """A cell of the score table with what it pays. `last_han` is the most han that pay the same."""

    def __init__(self, cell: Cell, rules: Rules) -> None:
        settlement = cell.settlement(rules)
        self.cell = cell
        self.limit = cell.points(rules).limit
        self.is_possible = not cell.obstacle(rules)
        self.announced = cell.announced(rules)
        self.ledger: dict[Wind, int] = {seat: settlement.change(seat) for seat in rules.seats}
        above = [han for han in LIMIT_HAN if han > cell.han and not cell.counts_fu]
        self.last_han = above[0] - 1 if above else cell.han


def four_ways(han: int, fu: int, rules: Rules) -> list[ScoredCell]:
    """The cell's four scores: a non-dealer's ron and tsumo, then the dealer's."""
    return [ScoredCell(Cell(han, fu, *way), rules) for way in product((False, True), repeat=2)]


def scored(rules: Rules, written: str, **record: Any) -> Working:
    """A scored hand: South's ron from West in the East round, unless `record` says otherwise.

    The hand is written as in the calculator, with the winning tile last: `55s12345678p(555z)9p`.
    """
    (*held, tile), melds, _ = parse_hand(written)
    usual = {"seat": "S", "round": "E", "discarder": None if record.get("tsumo") else "W"}
    win = Win.from_dict({"hand": write_tiles(held), "win": tile.name, **usual, **record})
    return Working(appraise(replace(win, melds=melds), rules))


def scored_example(rules: Rules, number: int, **changes: Any) -> Working:
    """One of the three examples, with some fields of its record changed."""
    example = EXAMPLES[number]
    held = example.in_two_suits if rules.is_three_player else example.record["hand"]
    situation = {name: example.record[name] for name in ("seat", "tsumo")}
    return scored(rules, held + example.record["win"], **situation | changes)


def with_set(rules: Rules, written: str) -> Working:
    """A hand whose only triplet or kan is this one."""
    return scored(rules, f"45688p23446s{written}5s")


def with_pair(rules: Rules, pair: str, seat: str = "S") -> Working:
    return scored(rules, f"123456p23678s{pair} 4s", seat=seat)


def guesses(rules: Rules) -> list[list[int]]:
    """The fu that players guess for a closed hand: by ron then tsumo, with pinfu then without."""
    return [
        [scored_example(rules, number, tsumo=tsumo).guessed_fu for number in (1, 2)]
        for tsumo in (False, True)
    ]
