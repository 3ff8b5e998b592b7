"""The tiles entered so far, and what a tap does to them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from scoring import InvalidError, Rules
from scoring.legality import MOST_INDICATORS, check_in_play
from scoring.parsing.notation import write_tiles
from scoring.parsing.written_hand import WrittenHand, parse_hand
from scoring.shapes.groups import MELD_KINDS, Group, meld_of, run_from
from scoring.tiles import COPIES, NORTH, RED_FIVES, Tile, in_order, tile_of

PLACES = ("hand", *MELD_KINDS, "dora", "ura")
FULL = 14


@dataclass(frozen=True)
class EnteredHand:
    """The tiles entered in the calculator.

    `hand` keeps the order of entry, because the last tile of a full hand is the winning one.
    With `keeps_winner` that tile stays the winning one while another is being replaced.
    """

    hand: tuple[Tile, ...] = ()
    melds: tuple[Group, ...] = ()
    dora: tuple[Tile, ...] = ()
    ura: tuple[Tile, ...] = ()
    nuki: int = 0
    keeps_winner: bool = field(default=False, kw_only=True)

    @property
    def size(self) -> int:
        return len(self.hand) + 3 * len(self.melds)

    @property
    def winning(self) -> Tile | None:
        is_known = self.size == FULL or (self.keeps_winner and self.size < FULL)
        return self.hand[-1] if self.hand and is_known else None

    @property
    def held(self) -> tuple[Tile, ...]:
        return in_order(self.hand[:-1] if self.winning else self.hand)

    @property
    def gaps(self) -> range:
        return range(FULL - self.size)

    @property
    def tiles(self) -> list[Tile]:
        """Every tile entered, except the Norths set aside."""
        called = [tile for meld in self.melds for tile in meld.tiles]
        return [*self.hand, *self.dora, *self.ura, *called]

    def under(self, rules: Rules) -> Self:
        return replace(self, melds=tuple(with_fives_of(rules, meld) for meld in self.melds))

    def check_table(self, rules: Rules) -> None:
        """Raises `InvalidError` for what only a table with other seats has."""
        check_in_play(self.tiles, rules)
        if not rules.has_chi and any(meld.is_run for meld in self.melds):
            raise InvalidError("chi_not_in_rules")
        if self.nuki and not rules.has_nuki:
            raise InvalidError("nuki_not_in_rules")

    def check(self, rules: Rules) -> None:
        """Raises `InvalidError` if no further tile could make this a legal hand."""
        if len(self.melds) > 4:
            raise InvalidError("too_many_melds", count=len(self.melds))
        if self.size > FULL:
            raise InvalidError("too_many_tiles", count=self.size)
        if max(len(self.dora), len(self.ura)) > MOST_INDICATORS:
            raise InvalidError("too_many_indicators")
        self.check_table(rules)
        tiles = self.tiles
        for kind, count in Counter(tile.plain for tile in tiles).items():
            if count > COPIES:
                raise InvalidError("fifth_copy", text=kind)
        if tiles.count(NORTH) + self.nuki > COPIES:
            raise InvalidError("fifth_north")
        for red in RED_FIVES.values():
            if red in tiles and not rules.red_fives:
                raise InvalidError("no_red_fives", text=red)
            if tiles.count(red) > 1:
                raise InvalidError("second_red_five", text=red)

    def adding(self, place: str, tile: Tile, rules: Rules) -> Self:
        """The hand with one more tile. Raises `InvalidError` if there is no room or copy left."""
        if place in MELD_KINDS:
            grown = replace(self, melds=self._melds_with(place, tile, rules))
        elif place == "hand" and self.winning:
            grown = replace(self, hand=(*self.hand[:-1], tile, self.winning))
        else:
            longer: dict[str, Any] = {place: (*getattr(self, place), tile)}
            grown = replace(self, **longer)
        if grown.size > max(FULL, self.size):
            raise InvalidError("no_room")
        grown = grown.under(rules)
        grown.check(rules)
        return grown

    def removing(self, place: str, tiles: tuple[Tile, ...]) -> Self:
        """Takes out a meld, or the first copy of a tile; `win` is the place of the winning tile."""
        if place == "win":
            return replace(self, hand=self.hand[:-1], keeps_winner=False) if self.winning else self
        name, unwanted = (
            ("melds", meld_of(place, tiles)) if place in MELD_KINDS else (place, tiles[0])
        )
        kept = list(getattr(self, name))
        if unwanted in kept:
            kept.remove(unwanted)
        changes: dict[str, Any] = {"keeps_winner": bool(self.winning), name: tuple(kept)}
        return replace(self, **changes)

    def written(self) -> dict[str, str]:
        """The text of each place."""
        last = f" {self.winning}" if self.winning else ""
        return {
            "hand": write_tiles(self.hand[:-1] if last else self.hand) + last,
            **{
                kind: " ".join(write_tiles(meld.tiles) for meld in self.melds if meld.meld == kind)
                for kind in MELD_KINDS
            },
            "dora": write_tiles(self.dora),
            "ura": write_tiles(self.ura),
        }

    def _melds_with(self, kind: str, tile: Tile, rules: Rules) -> tuple[Group, ...]:
        plain = tile.plain
        if kind == "chi":
            if not rules.has_chi:
                raise InvalidError("chi_not_in_rules")
            if tile.is_honour:
                raise InvalidError("bad_chi", text=tile)
            for at, meld in enumerate(self.melds):
                if tile.is_red and meld.is_run and plain in meld.tiles:
                    return (*self.melds[:at], meld.with_red_five(tile), *self.melds[at + 1 :])
            tiles = run_from(tile_of(min(plain.rank, 7), plain.suit))
        else:
            tiles = (plain,) * (3 if kind == "pon" else COPIES)
        meld = meld_of(kind, tiles)
        return (*self.melds, meld.with_red_five(tile) if tile.is_red else meld)


def with_fives_of(rules: Rules, meld: Group) -> Group:
    """The meld with the rules' red fives. Only a kan changes, as it holds all four fives."""
    five = meld.tiles[0].plain
    if len(meld.tiles) < COPIES or sum(tile.is_red for tile in meld.tiles) > 1:
        return meld
    plain = meld_of(str(meld.meld), (five,) * COPIES)
    return plain.with_red_five(rules.reds[five]) if five in rules.reds else plain


def melds_in(kind: str, tiles: tuple[Tile, ...]) -> tuple[Group, ...]:
    """Cuts a row of tiles into melds of one kind."""
    size = COPIES if kind.endswith("kan") else 3
    return tuple(meld_of(kind, tiles[at : at + size]) for at in range(0, len(tiles), size))


def typed_hand(text: str) -> WrittenHand:
    """What the hand's own box holds; nothing if it cannot be read."""
    try:
        return parse_hand(text)
    except InvalidError:
        return WrittenHand(())


def calls_moved(boxes: Mapping[str, Any]) -> dict[str, str]:
    """The boxes that change when the melds and Norths typed in the hand go to their own boxes."""
    typed = typed_hand(boxes.get("hand", ""))
    if not (typed.melds or typed.nuki):
        return {}
    written = EnteredHand(typed.tiles, typed.melds).written()
    moved = {kind: f"{boxes.get(kind, '')} {written[kind]}".strip() for kind in MELD_KINDS}
    return {"hand": written["hand"], **moved, **({"nuki": str(typed.nuki)} if typed.nuki else {})}
