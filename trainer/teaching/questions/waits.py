"""All waits: every winning tile of a ready hand, each with its ron and its tsumo score."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, Self

from scoring import Rules, ScoringError, Win
from scoring.parsing.folding import fold_forms
from scoring.parsing.notation import parse_tiles
from scoring.shapes.waits import waits, won_on
from scoring.tiles import SUITS, TILES, Tile
from trainer.teaching.exam.ready_hands import MOST_WAITS, deal_ready
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions import entries
from trainer.teaching.questions.base import (
    NO_YAKU,
    Answer,
    Box,
    Mark,
    Marks,
    Question,
    Typed,
    UnreadableAnswerError,
    Way,
)
from trainer.teaching.questions.hand import HandQuestion
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.reading import typed

_COLUMNS = ("tile", "ron", "tsumo")
_SHOWN = ("hand", "melds", "flags", "seat", "round")
_NO_YAKU = re.compile(
    r"no(ne|yaku)?|yaku(less|nashi)|nashi|役?(なし|ナシ|無し?|无)|やくなし|(無|无|[沒没]有?)役"
    r"|역?(없음|무)|[x×✕✖✗✘❌☓0]|ー+"
)


class WinningTile(NamedTuple):
    tile: Tile
    ron: HandQuestion
    tsumo: HandQuestion

    @property
    def ways(self) -> dict[str, HandQuestion]:
        return {"ron": self.ron, "tsumo": self.tsumo}

    @property
    def boxes(self) -> list[Box]:
        """The boxes of its line in the answer key."""
        name, tiles = self.tile.name, (self.tile,)
        boxes = [Box(f"tile_{name}", "tile", entries.TILE, name, "tile", tiles=tiles)]
        for label, way in self.ways.items():
            box = way.boxes[0] if way.has_yaku else Box("", "pay", entries.CALL, NO_YAKU, "")
            boxes.append(box._replace(name=f"{label}_{name}", label=label, tiles=tiles))
        return boxes


@dataclass(frozen=True)
class WaitsQuestion(Question):
    """A question on every wait and its scores. The winning tile of `ready` is ignored."""

    kind = "waits"
    worth = 5

    ready: Win
    rules: Rules

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        return deal_waits(drill.rules, rng)

    @cached_property
    def winning_tiles(self) -> list[WinningTile]:
        discarder = self.rules.opponents_of(self.ready.seat)[-1]
        return [
            WinningTile(
                tile,
                HandQuestion(won_on(self.ready, tile, discarder), self.rules, ("call",)),
                HandQuestion(won_on(self.ready, tile, None), self.rules, ("call",)),
            )
            for tile in dict.fromkeys(wait.tile.plain for wait in waits(self.ready, self.rules))
        ]

    @cached_property
    def unfinished_suits(self) -> list[str]:
        """The suits whose tiles do not come in threes, as anyone can see without the waits."""
        held = [tile.suit for tile in self.ready.hand]
        return [suit for suit in SUITS + "z" if held.count(suit) % 3]

    @property
    def has_one_suit(self) -> bool:
        """Whether a tile's number is enough to name it."""
        return len(self.unfinished_suits) == 1

    @cached_property
    def rows(self) -> list[list[Box]]:
        """The rows of boxes. Their number is fixed, so that it does not give away the waits."""
        key = [[box.expected for box in found.boxes] for found in self.winning_tiles]
        key += [[None] * 3] * (MOST_WAITS - len(key))
        tile_entry = entries.TILE.read_by(self._read_tile)
        if self.has_one_suit:
            tile_entry = replace(tile_entry, input_mode="numeric")
        score_entry = entries.CALL.read_by(_read_score, NO_YAKU)
        return [
            [
                Box(f"tile_{row}", "tile", tile_entry, tile, "tile", row),
                Box(f"ron_{row}", "pay", score_entry, ron, "ron", row),
                Box(f"tsumo_{row}", "pay", score_entry, tsumo, "tsumo", row),
            ]
            for row, (tile, ron, tsumo) in enumerate(key, 1)
        ]

    @cached_property
    def boxes(self) -> list[Box]:
        return [box for row in self.rows for box in row]

    @property
    def compared_boxes(self) -> list[Box]:
        """The score boxes by tile, since rows come in any order. A missed wait has no scores."""
        return [box for found in self.winning_tiles for box in found.boxes[1:]]

    @property
    def hints(self) -> list[Hint]:
        """Its hints. None splits the hand, which would show its waits."""
        return [Hint("look_waits"), Hint("waits", {"count": len(self.winning_tiles)})]

    def to_data(self) -> dict[str, Any]:
        record = self.ready.to_dict()
        return {"ready": {name: record[name] for name in _SHOWN}}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        any_tile = parse_tiles(data["ready"]["hand"])[0]
        return cls(Win.from_dict({**data["ready"], "win": any_tile.name, "tsumo": True}), rules)

    def read(self, entered: Typed, *, as_on_paper: bool = False) -> Answer:
        """Reads the rows, skipping blank ones. On paper it also skips a tile given twice."""
        answer: dict[str, Any] = dict.fromkeys(box.name for box in self.boxes)
        used = [row for row in self.rows if any(entered.get(box.name, "").strip() for box in row)]
        reasons = {} if used else {self.boxes[0].name: "tile_missing"}
        named = set()
        for row in used:
            for box in row:
                try:
                    answer[box.name] = box.read(entered.get(box.name, ""))
                except typed.UnreadableError as error:
                    reasons[box.name] = error.reason
            tile = answer[row[0].name]
            if tile and tile in named:
                answer[row[0].name], reasons[row[0].name] = None, "tile_twice"
            named.add(tile)
        if reasons and not as_on_paper:
            raise UnreadableAnswerError(reasons)
        return answer

    def unread(self, entered: Typed) -> dict[str, str]:
        """The unreadable text by mark. A score's mark is named after the tile in its row."""
        answer = self.read(entered, as_on_paper=True)
        marks = {
            box.name: f"{box.label}_{answer[tile.name]}"
            for tile, *scores in self.rows
            for box in scores
            if answer[tile.name]
        }
        return {marks.get(name, name): text for name, text in super().unread(entered).items()}

    def mark(self, answer: Answer) -> Marks:
        """Three marks a line: first each wait, then each tile given that is no wait."""
        lines = self._by_tile(answer)
        items = []
        for found in self.winning_tiles:
            line = lines.pop(found.tile.name, {})
            for box in found.boxes:
                given = line.get(box.label)
                items.append(Mark(box.name, box.part, given, box.expected, box.accepts(given)))
        for tile, line in lines.items():
            items.append(Mark(f"tile_{tile}", "tile", tile, None, False))
            items += [Mark(f"{way}_{tile}", "pay", line[way], None, None) for way in _COLUMNS[1:]]
        return Marks(all(mark.right is not False for mark in items), items)

    def earned(self, marks: Marks) -> int:
        """The marks earned. A wrong tile costs what a right one earns, so guessing does not pay."""
        asked = [mark.right is True for mark in marks.items if mark.expected is not None]
        extra = sum(mark.right is False and mark.expected is None for mark in marks.items)
        return self.worth * max(0, sum(asked) - extra) // len(asked)

    def ways(self, answer: Answer) -> list[Way]:
        lines = self._by_tile(answer)
        return [
            Way(box, found.ways[box.label], _as_call(lines.get(found.tile.name, {}).get(box.label)))
            for found in self.winning_tiles
            for box in found.boxes[1:]
        ]

    def _by_tile(self, answer: Answer) -> dict[str, dict[str, Any]]:
        lines = [{box.label: answer.get(box.name) for box in row} for row in self.rows]
        return {str(line["tile"]): line for line in lines if line["tile"]}

    def _read_tile(self, text: str) -> str:
        text = _tidy(text)
        if not text:
            raise typed.UnreadableError("tile_missing")
        if re.fullmatch("[1-9一二三四五六七八九일이삼사오육칠팔구]", text):
            return self._tile_of_rank(typed.read_count(text)).name
        try:
            tiles = parse_tiles(text)
        except ScoringError:
            raise typed.UnreadableError("not_a_tile") from None
        if len(tiles) != 1:
            raise typed.UnreadableError("one_tile" if tiles else "not_a_tile")
        return tiles[0].plain.name

    def _tile_of_rank(self, rank: int) -> Tile:
        """The tile that a bare number means. It never goes by the waits, so it gives none away."""
        suits = [suit for suit in self.unfinished_suits if suit in SUITS]
        if len(suits) > 1:
            near = {tile.suit for tile in self.ready.hand if abs(tile.rank - rank) <= 1}
            suits = [suit for suit in suits if suit in near]
        if len(suits) != 1:
            raise typed.UnreadableError("which_suit")
        return TILES[f"{rank}{suits[0]}"]


def deal_waits(rules: Rules, rng: Random) -> WaitsQuestion:
    return WaitsQuestion(deal_ready(rules, rng), rules)


def _tidy(text: str) -> str:
    if len(text) > typed.LONGEST:
        raise typed.UnreadableError("too_long")
    signs = fold_forms(text).casefold()
    return "".join(sign for sign in signs if unicodedata.category(sign) not in ("Cf", "Mn")).strip()


def _read_score(text: str) -> list[int] | str:
    tidied = _tidy(text)
    words = re.sub(r"[\s._。\-−‐–—―]", "", tidied)
    if _NO_YAKU.fullmatch(words) or re.fullmatch("[-−‐–—―]+", tidied):
        return NO_YAKU
    try:
        return typed.read_call(text)
    except typed.UnreadableError as error:
        if error.reason != "not_a_call":
            raise
        raise typed.UnreadableError("not_a_score") from None


def _as_call(given: list[int] | str | None) -> Answer | None:
    if given is None:
        return None
    return {NO_YAKU: True} if given == NO_YAKU else {"call": given}
