"""A question that is answered with one tap, about tiles or a win. It needs no score."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, Self

from scoring import Rules, Score, Win
from scoring.parsing.notation import parse_tiles, write_tiles
from scoring.shapes.groups import run_from
from scoring.tiles import DEALER, WIND_TILES, WINDS, Tile, in_order, tile_of
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions import entries
from trainer.teaching.questions.asks import YES_NO
from trainer.teaching.questions.base import Box, Question
from trainer.teaching.questions.settings import DrillSettings

Block = tuple[Tile, ...]

_SUITS = {"m": "characters", "p": "circles", "s": "bamboo", "z": "honours"}
_SORTS = ("simple", "terminal", "wind", "dragon")
_GROUPS = ("run", "triplet", "pair", "no_group")
_SETS_IN_A_HAND = 4
_HINTS = {
    **dict.fromkeys(("suit", "sort_of_tile"), "look_tile"),
    **dict.fromkeys(("group", "is_complete"), "look_group"),
    **dict.fromkeys(("source", "payers"), "look_way"),
    **dict.fromkeys(("has_called", "open_or_closed"), "look_calls"),
}


class Choice(NamedTuple):
    right: str
    options: Sequence[str]


@dataclass(frozen=True)
class ChoiceQuestion(Question):
    """A one-tap question about either some `blocks` of tiles or a `win`."""

    kind = "choice"
    drills = ()

    topic: str
    rules: Rules
    blocks: tuple[Block, ...] = ()
    win: Win | None = None

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        topic = rng.choice([*_OF_TILES, *_OF_A_WIN])
        return deal_choice(topic, lambda: drill.hand(rng), drill.rules, rng)

    @cached_property
    def boxes(self) -> list[Box]:
        if self.win:
            right, options = _OF_A_WIN[self.topic](self.win, self.rules)
        else:
            right, options = _OF_TILES[self.topic].choice(self.blocks)
        return [Box("choice", "", entries.CHOICE, right, self.topic, options=options)]

    @property
    def hints(self) -> list[Hint]:
        return [Hint(_HINTS[self.topic])] if self.topic in _HINTS else []

    def to_data(self) -> dict[str, Any]:
        if self.win:
            return {"topic": self.topic, "hand": self.win.to_dict()}
        return {"topic": self.topic, "blocks": list(map(write_tiles, self.blocks))}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        win = Win.from_dict(data["hand"]) if "hand" in data else None
        return cls(data["topic"], rules, tuple(map(parse_tiles, data.get("blocks", ()))), win)


def deal_choice(topic: str, hand: Callable[[], Score], rules: Rules, rng: Random) -> Question:
    if topic in _OF_A_WIN:
        return ChoiceQuestion(topic, rules, win=hand().win)
    return ChoiceQuestion(topic, rules, tuple(_OF_TILES[topic].deal(rules, rng)))


def _yes_if(fact: object) -> Choice:
    return Choice(YES_NO[not fact], YES_NO)


def _sort_of(tile: Tile) -> str:
    if tile.is_honour:
        return "wind" if tile in WINDS else "dragon"
    return "simple" if tile.is_simple else "terminal"


def _group_of(block: Block) -> str:
    first = block[0]
    if set(block) == {first}:
        return "pair" if len(block) == 2 else "triplet"
    is_run = not first.is_honour and first.rank <= 7 and block == run_from(first)
    return "run" if is_run else "no_group"


def _one_tile(sort_of: Callable[[Tile], str], rules: Rules, rng: Random) -> list[Block]:
    """One random tile, with each answer as likely as another."""
    kinds = rules.tile_set.kinds
    sort = rng.choice(sorted(set(map(sort_of, kinds))))
    return [(rng.choice([kind for kind in kinds if sort_of(kind) == sort]),)]


def _block(group: str, rules: Rules, rng: Random) -> Block:
    if group in ("pair", "triplet"):
        return (rng.choice(rules.tile_set.kinds),) * (2 if group == "pair" else 3)
    run = run_from(rng.choice(rules.tile_set.run_starts))
    if group == "run":
        return run
    low, middle, high = run
    other_suit = rng.choice([suit for suit in rules.tile_set.whole_suits if suit != low.suit])
    look_alikes = (
        (low, middle, tile_of(high.rank, other_suit)),
        (low, low, middle),
        in_order(tile_of(rank, low.suit) for rank in (8, 9, 1)),
        parse_tiles(rng.choice(("123z", "567z"))),
    )
    return rng.choice(look_alikes)


def _five_blocks(rules: Rules, rng: Random) -> list[Block]:
    """Four sets and a pair, or as often the same with one set spoilt. No two share a tile."""
    groups = rng.choices(("run", "triplet"), (2, 1), k=_SETS_IN_A_HAND)
    if rng.random() < 0.5:
        groups[rng.randrange(_SETS_IN_A_HAND)] = "no_group"
    while True:
        blocks = [_block(group, rules, rng) for group in (*groups, "pair")]
        if len(set().union(*blocks)) == sum(len(set(block)) for block in blocks):
            return blocks


def _seat(rules: Rules, rng: Random) -> list[Block]:
    return [(WIND_TILES[rng.choice((DEALER, *rules.seats))],)]


class _Topic(NamedTuple):
    deal: Callable[[Rules, Random], list[Block]]
    choice: Callable[[Sequence[Block]], Choice]


_OF_TILES = {
    "suit": _Topic(
        lambda rules, rng: _one_tile(lambda tile: tile.suit, rules, rng),
        lambda blocks: Choice(_SUITS[blocks[0][0].suit], tuple(_SUITS.values())),
    ),
    "sort_of_tile": _Topic(
        lambda rules, rng: _one_tile(_sort_of, rules, rng),
        lambda blocks: Choice(_sort_of(blocks[0][0]), _SORTS),
    ),
    "group": _Topic(
        lambda rules, rng: [_block(rng.choice(_GROUPS), rules, rng)],
        lambda blocks: Choice(_group_of(blocks[0]), _GROUPS),
    ),
    "is_complete": _Topic(
        _five_blocks, lambda blocks: _yes_if("no_group" not in map(_group_of, blocks))
    ),
    "is_dealer": _Topic(_seat, lambda blocks: _yes_if(blocks[0][0] is WIND_TILES[DEALER])),
}


def _is_open(win: Win) -> bool:
    return any(meld.is_open for meld in win.melds)


_OF_A_WIN: dict[str, Callable[[Win, Rules], Choice]] = {
    "source": lambda win, rules: Choice("wall" if win.tsumo else "discard", ("wall", "discard")),
    "payers": lambda win, rules: Choice(
        str(win.discarder or "everyone"), (*map(str, rules.opponents_of(win.seat)), "everyone")
    ),
    "has_called": lambda win, rules: _yes_if(_is_open(win)),
    "open_or_closed": lambda win, rules: Choice(
        "open" if _is_open(win) else "closed", ("open", "closed")
    ),
}
