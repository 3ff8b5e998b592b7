"""A win as the table sees it: the tiles, how they won, and the sticks."""

from collections.abc import Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Self

from scoring.errors import InvalidError
from scoring.parsing import fields
from scoring.parsing.notation import write_tiles
from scoring.rules import SWITCHES
from scoring.shapes.groups import Group
from scoring.tiles import COPIES, DEALER, NORTH, WIND_TILES, Tile, Wind, in_order

FLAGS = (
    "riichi",
    "double_riichi",
    "ippatsu",
    "haitei",
    "houtei",
    "rinshan",
    "chankan",
    "tenhou",
    "chiihou",
    "renhou",
)
RIICHI_FLAGS = frozenset({"riichi", "double_riichi"})
_IS_OPEN = attrgetter("is_open")
_SITUATION_FIELDS = ("tsumo", "seat", "round", "honba", "deposits", "discarder", "liable")
_TILE_FIELDS = ("hand", "win", "melds", "dora", "ura", "nuki")
# `rules` and `answer` are read by others.
_FIELDS = (*_TILE_FIELDS, *_SITUATION_FIELDS, "flags", "rules", "answer")
_HOMES = dict.fromkeys(SWITCHES, "rules") | dict.fromkeys(FLAGS, "flags") | {"ura_dora": "ura"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Situation:
    """Who won and how: all that a payment needs besides the base points."""

    seat: Wind
    round: Wind = Wind.EAST
    tsumo: bool = False
    discarder: Wind | None = None
    liable: Wind | None = None
    honba: int = 0
    deposits: int = 0

    @property
    def is_dealer(self) -> bool:
        return self.seat is DEALER

    @property
    def seat_tile(self) -> Tile:
        return WIND_TILES[self.seat]

    @property
    def round_tile(self) -> Tile:
        return WIND_TILES[self.round]

    @classmethod
    def from_dict(cls, record: Mapping[str, Any]) -> Self:
        return cls(**_read_situation(record))

    def to_dict(self) -> dict[str, Any]:
        values = {name: getattr(self, name) for name in _SITUATION_FIELDS}
        return {name: str(v) if isinstance(v, Wind) else v for name, v in values.items()}


@dataclass(frozen=True, slots=True, kw_only=True)
class Win(Situation):
    """A winning hand and its situation. `hand` is the concealed tiles without the winning `tile`.

    `dora` and `ura` are indicators. `nuki` counts the Norths set aside in a three-player game.
    """

    hand: tuple[Tile, ...]
    tile: Tile
    melds: tuple[Group, ...] = ()
    dora: tuple[Tile, ...] = ()
    ura: tuple[Tile, ...] = ()
    flags: frozenset[str] = frozenset()
    nuki: int = 0

    @property
    def is_closed(self) -> bool:
        return not (self.melds and any(map(_IS_OPEN, self.melds)))

    @property
    def flags_in_order(self) -> list[str]:
        return [flag for flag in FLAGS if flag in self.flags]

    @property
    def has_riichi(self) -> bool:
        return not RIICHI_FLAGS.isdisjoint(self.flags)

    @property
    def tiles(self) -> list[Tile]:
        """Every tile of the finished hand, melds included."""
        tiles = [*self.hand, self.tile]
        for meld in self.melds:
            tiles += meld.tiles
        return tiles

    @property
    def set_aside(self) -> list[Tile]:
        """The Norths that lie beside the hand and are no part of it."""
        return [NORTH] * self.nuki

    @classmethod
    def from_dict(cls, record: Mapping[str, Any]) -> Self:
        """Reads a hand record. Raises `InvalidError` if malformed; `score` checks the rest."""
        if not isinstance(record, Mapping):
            raise InvalidError("not_a_record")
        fields.refuse_unknown(record, _FIELDS, _HOMES)
        for name in ("hand", "win"):
            if record.get(name) is None:
                raise InvalidError("missing_field", field=name)
        hand = fields.read_hand(record["hand"])
        winning = fields.read_tiles("win", record["win"])
        if len(winning) != 1:
            raise InvalidError("one_winning_tile", count=len(winning))
        flags = fields.read_list("flags", record.get("flags"))
        melds = map(fields.read_meld, fields.read_list("melds", record.get("melds")))
        return cls(
            hand=in_order(hand.tiles),
            tile=winning[0],
            melds=(*melds, *hand.melds),
            dora=fields.read_tiles("dora", record.get("dora")),
            ura=fields.read_tiles("ura", record.get("ura")),
            flags=frozenset(fields.read_word("flags", flag, FLAGS) for flag in flags),
            nuki=hand.norths_with(fields.read_count("nuki", record.get("nuki"), COPIES)),
            **_read_situation(record),
        )

    def to_dict(self) -> dict[str, Any]:
        """The hand record, without `id` and `rules`. It has `nuki` only if a North is set aside."""
        return {
            "hand": write_tiles(self.hand),
            "win": self.tile.name,
            "melds": [{"kind": meld.meld, "tiles": write_tiles(meld.tiles)} for meld in self.melds],
            "dora": [tile.name for tile in self.dora],
            "ura": [tile.name for tile in self.ura],
            "flags": self.flags_in_order,
            **Situation.to_dict(self),
            **({"nuki": self.nuki} if self.nuki else {}),
        }


def _read_situation(record: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "seat": fields.read_wind("seat", record.get("seat")),
        "round": fields.read_wind("round", record.get("round")),
        "tsumo": fields.read_switch("tsumo", record.get("tsumo")),
        "discarder": fields.read_optional_wind("discarder", record.get("discarder")),
        "liable": fields.read_optional_wind("liable", record.get("liable")),
        "honba": fields.read_count("honba", record.get("honba")),
        "deposits": fields.read_count("deposits", record.get("deposits")),
    }
