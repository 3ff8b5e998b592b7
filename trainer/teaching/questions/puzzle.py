"""The reverse puzzle: choose the hidden tiles so that a hand pays what is stated."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, combinations_with_replacement, product
from random import Random
from typing import Any, NamedTuple, Self

from scoring import InvalidError, NotAWinError, Rules, Score, ScoringError, Win
from scoring.engine import appraise
from scoring.parsing.notation import parse_tiles, write_tiles
from scoring.shapes.readings import divides
from scoring.tiles import ORPHANS, SUITS, Tile, in_order
from trainer.teaching.dealer import ImpossibleOrderError, is_confirmed
from trainer.teaching.dealer.budget import Cost, scoring_work, spend
from trainer.teaching.marking.hints import Hint
from trainer.teaching.marking.working import Working
from trainer.teaching.questions import entries
from trainer.teaching.questions.base import HAND_SETTINGS, Box, Question
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.reading.typed import UnreadableError
from trainer.teaching.reading.typed_tiles import read_tiles

_MOST_TRIES = 80
_ALL_SUITS = (*SUITS, "z")
_MOST_ANSWERS = 4

Tiles = tuple[Tile, ...]


class Filling(NamedTuple):
    """Tiles put in the gaps. They give a `score`, which may have no yaku, or else a `refusal`."""

    tiles: Tiles
    score: Score | None = None
    refusal: ScoringError | None = None

    @property
    def working(self) -> Working | None:
        return Working(self.score) if self.score else None

    @property
    def call(self) -> list[int]:
        return self.working.announced if self.working else []

    @property
    def is_impossible(self) -> bool:
        return isinstance(self.refusal, InvalidError)


@dataclass(frozen=True)
class PuzzleQuestion(Question):
    """A hand to complete. `shown` lacks one or two concealed tiles, and must score `call`."""

    kind = "puzzle"
    settings = HAND_SETTINGS
    worth = 2

    shown: Win
    call: tuple[int, ...]
    rules: Rules

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        for _ in range(_MOST_TRIES):
            win = replace(drill.hand(rng).win, honba=0, deposits=0, liable=None)
            call = Working(appraise(win, drill.rules)).announced
            puzzle = cls(_with_gaps(win, rng), tuple(call), drill.rules)
            if call and puzzle.hidden and puzzle._is_worth_asking():
                return puzzle
        raise ImpossibleOrderError("no_such_hand")

    @property
    def hidden(self) -> int:
        return 13 - 3 * len(self.shown.melds) - len(self.shown.hand)

    @property
    def suit(self) -> str:
        """The hand's suit if it shows only one, or else empty."""
        first, *others = {tile.suit for tile in self.shown.tiles}
        return first if first in SUITS and not others else ""

    def filled(self, tiles: Tiles | str) -> Filling:
        tiles = parse_tiles(tiles) if isinstance(tiles, str) else tiles
        win = replace(self.shown, hand=in_order((*self.shown.hand, *tiles)))
        try:
            return Filling(tiles, appraise(win, self.rules))
        except (InvalidError, NotAWinError) as refusal:
            return Filling(tiles, refusal=refusal)

    @cached_property
    def _choices(self) -> list[Tiles]:
        """The choices of tiles worth scoring: all that make a winning shape, and a few more."""
        faces = in_order((*self.rules.tile_set.kinds, *self.rules.reds.values()))
        held = tuple(tile.plain for tile in (*self.shown.hand, self.shown.tile))
        ways = (_into_sets, _into_special_hands)
        choices = {tiles for way in ways for tiles in way(held, faces, self.hidden)}
        return sorted(choices, key=lambda tiles: [*map(faces.index, tiles)])

    @cached_property
    def completions(self) -> list[Filling]:
        """Every choice that makes a winning shape. Those with a red five come last."""
        tried = map(self.filled, self._choices)
        return sorted((each for each in tried if each.score), key=lambda each: _has_red(each.tiles))

    @cached_property
    def answers(self) -> list[Filling]:
        return [each for each in self.completions if tuple(each.call) == self.call]

    @property
    def others(self) -> dict[tuple[int, ...], list[Tiles]]:
        """The choices that complete the hand for another score, by that score."""
        found: dict[tuple[int, ...], list[Tiles]] = {}
        for each in sorted(self.completions, key=lambda each: each.call[::-1]):
            if tuple(each.call) != self.call:
                found.setdefault(tuple(each.call), []).append(each.tiles)
        return found

    @cached_property
    def boxes(self) -> list[Box]:
        first, *rest = (write_tiles(each.tiles) for each in self.answers)
        entry = entries.TILES.read_by(self._read)
        return [Box("tiles", "", entry, first, "hidden_tiles", self.hidden, also_right=rest)]

    @property
    def hints(self) -> list[Hint]:
        score = self.answers[0].score
        counts = [Hint("answer_han", {"han": score.han})] if score and score.han else []
        return [Hint("look_gaps"), Hint("look_backwards"), *counts]

    def to_data(self) -> dict[str, Any]:
        return {"shown": self.shown.to_dict(), "call": list(self.call)}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        return cls(Win.from_dict(data["shown"]), tuple(data["call"]), rules)

    def _read(self, text: str) -> str:
        tiles = read_tiles(text, self.suit)
        if len(tiles) != self.hidden:
            raise UnreadableError("one_hidden" if self.hidden == 1 else "two_hidden")
        return write_tiles(tiles)

    def _is_worth_asking(self) -> bool:
        """Whether completing the hand is not enough, even on the pad, which has no red fives."""
        plain = [each for each in self.completions if not _has_red(each.tiles)]
        scores = [each.score for each in self.completions if each.score]
        spend(Cost.PUZZLE + Cost.FILLING * len(self._choices) + sum(map(scoring_work, scores)))
        return (
            len(self.answers) <= _MOST_ANSWERS
            and 2 * sum(tuple(each.call) == self.call for each in plain) <= len(plain)
            and all(map(is_confirmed, scores))
        )


def _into_sets(held: Tiles, faces: Tiles, count: int) -> Iterator[Tiles]:
    """The choices of so many faces with which each suit divides into sets, and one has a pair."""
    by_suit = {suit: [tile for tile in held if tile.suit == suit] for suit in _ALL_SUITS}

    def fitting(suit: str, added: int) -> Iterator[Tiles]:
        for tiles in combinations_with_replacement([f for f in faces if f.suit == suit], added):
            if divides(in_order([*by_suit[suit], *(tile.plain for tile in tiles)])):
                yield tiles

    for suits in combinations_with_replacement(_ALL_SUITS, count):
        spare = [(len(tiles) + suits.count(suit)) % 3 for suit, tiles in by_suit.items()]
        if sorted(spare) == [0, 0, 0, 2]:
            for parts in product(*(fitting(suit, suits.count(suit)) for suit in _ALL_SUITS)):
                yield sum(parts, ())


def _into_special_hands(held: Tiles, faces: Tiles, count: int) -> Iterator[Tiles]:
    """All the choices that could make thirteen orphans or seven pairs, and some that do not."""
    unpaired = {kind for kind in held if held.count(kind) % 2}
    if ORPHANS.issuperset(held):
        yield from combinations_with_replacement([f for f in faces if f in ORPHANS], count)
    if len(unpaired) == count:
        yield from combinations([face for face in faces if face.plain in unpaired], count)
    elif not unpaired:
        pairs = combinations_with_replacement(faces, 2)
        yield from (pair for pair in pairs if pair[0].plain is pair[1].plain)


def _with_gaps(win: Win, rng: Random) -> Win:
    """Hides one tile or two neighbours, but never a red five or the whole hand."""
    count = min(rng.choice((1, 2, 2)), len(win.hand) - 1)
    at = rng.randint(0, len(win.hand) - count)
    if _has_red(win.hand[at : at + count]):
        return win
    return replace(win, hand=win.hand[:at] + win.hand[at + count :])


def _has_red(tiles: Tiles) -> bool:
    return any(tile.is_red for tile in tiles)
