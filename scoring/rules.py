"""Rule sets: the switches on which they differ, the presets, and house rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from types import MappingProxyType
from typing import Any, Literal

from scoring.errors import InvalidError
from scoring.game_rules import CLUB_RULES, GAME_RULES, GameRules
from scoring.parsing.fields import refuse_quotes
from scoring.tile_set import FULL_SET, THREE_PLAYER_SET, TileSet
from scoring.tiles import Tile, Wind

DRAGONS_AND_WINDS = ("daisangen", "daisuushii")
LIABLE_YAKUMAN = (*DRAGONS_AND_WINDS, "suukantsu")
_ON_OFF = (False, True)

# The switches and the values that each can take.
COMMON_SWITCHES: Mapping[str, tuple[Any, ...]] = {
    "kiriage": _ON_OFF,
    "double_wind_fu": (2, 4),
    "counted_limit": ("sanbaiman", "yonbaiman", "counted_yakuman"),
    "yakuman_stack": _ON_OFF,
    "double_yakuman": _ON_OFF,
    "red_fives": _ON_OFF,
    "ippatsu": _ON_OFF,
    "ura_dora": _ON_OFF,
    "kan_dora": _ON_OFF,
    "renhou": _ON_OFF,
    "open_tanyao": _ON_OFF,
    "liability": ((), DRAGONS_AND_WINDS, LIABLE_YAKUMAN),
    "liability_covers": ("yakuman", "hand"),
    "liability_honba": ("discarder", "liable"),
}
THREE_PLAYER_SWITCHES: Mapping[str, tuple[Any, ...]] = {
    "tsumo_loss": _ON_OFF,
    "honba_value": (200, 1000),
}
SWITCHES = {**COMMON_SWITCHES, **THREE_PLAYER_SWITCHES}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """One value for all the rules. `base` is the key of the preset that it started from."""

    base: str
    kiriage: bool = True
    double_wind_fu: int = 2
    counted_limit: Literal["sanbaiman", "yonbaiman", "counted_yakuman"] = "sanbaiman"
    yakuman_stack: bool = True
    double_yakuman: bool = False
    red_fives: bool = False
    ippatsu: bool = True
    ura_dora: bool = True
    kan_dora: bool = True
    renhou: bool = False
    open_tanyao: bool = True
    liability: tuple[str, ...] = ()
    liability_covers: Literal["yakuman", "hand"] = "yakuman"
    liability_honba: Literal["discarder", "liable"] = "discarder"
    # On tsumo, nobody pays the share of a seat that is missing.
    tsumo_loss: bool = True
    # What the winner gets for one honba, from all who pay.
    honba_value: int = 300
    # A club's own values for the whole game, as pairs in the order of `CLUB_RULES`.
    club: tuple[tuple[str, Any], ...] = ()
    # The table itself. These come with the preset: no house rule sets them, and none is stored.
    seats: tuple[Wind, ...] = tuple(Wind)
    tile_set: TileSet = field(default=FULL_SET, repr=False)
    has_chi: bool = True
    # A North may be set aside as a bonus tile.
    has_nuki: bool = False
    # Switches whose value has one source, or sources that disagree.
    unconfirmed: tuple[str, ...] = ()

    @staticmethod
    def from_value(value: object) -> "Rules":
        """Reads a record's `rules`: a key, or `{"base": key, switch: value, ...}`."""
        if isinstance(value, Mapping):
            changes = dict(value)
            return _preset(changes.pop("base", DEFAULT_RULES.base)).changed(changes)
        return DEFAULT_RULES if value is None else _preset(value)

    def changed(self, changes: Mapping[str, object]) -> "Rules":
        """House rules: these rules with some switches or club rules set otherwise."""
        if club := {name: changes[name] for name in CLUB_RULES if name in changes}:
            switches = {name: value for name, value in changes.items() if name not in club}
            return self._for_club(club).changed(switches)
        checked = {name: _checked(name, value) for name, value in changes.items()}
        if idle := checked.keys() - self.options.keys():
            raise InvalidError("switch_needs_three_players", text=min(idle))
        new = {name: value for name, value in checked.items() if value != getattr(self, name)}
        if not new:
            return self
        # To choose the yakuman that carry liability settles that it exists, but not how it is paid.
        settled = new.keys() - {"liability"} if self.liability else new.keys()
        unconfirmed = tuple(name for name in self.unconfirmed if name not in settled)
        return replace(self, **new, unconfirmed=unconfirmed)

    def _for_club(self, club: Mapping[str, object]) -> "Rules":
        usual = GAME_RULES[self.base]
        own = dict(self.club) | {name: usual.checked(name, value) for name, value in club.items()}
        # A fixed uma always differs from one that floats.
        as_usual = {name: getattr(usual, field) for name, field in CLUB_RULES.items()}
        as_usual["uma"] = usual.floating_uma or usual.uma
        kept = tuple(
            (name, own[name]) for name, value in as_usual.items() if own.get(name, value) != value
        )
        _game_rules(self.base, kept)  # refuses values that do not go together
        return replace(self, club=kept)

    def alternatives(self, names: Iterable[str]) -> list["Rules"]:
        """These rules with one of the named switches set otherwise, in each possible way."""
        return [
            self.changed({name: value})
            for name in names
            for value in SWITCHES[name]
            if value != getattr(self, name)
        ]

    def opponents_of(self, seat: Wind) -> list[Wind]:
        return [other for other in self.seats if other is not seat]

    @property
    def is_three_player(self) -> bool:
        return len(self.seats) == 3

    @property
    def honba_per_payer(self) -> int:
        """What one honba costs each payer on a tsumo."""
        return self.honba_value // (len(self.seats) - 1)

    @property
    def game(self) -> GameRules:
        return _game_rules(self.base, self.club) if self.club else GAME_RULES[self.base]

    @property
    def reds(self) -> Mapping[Tile, Tile]:
        """The red fives in play, by their plain five."""
        return self.tile_set.red_fives if self.red_fives else {}

    @property
    def options(self) -> Mapping[str, tuple[Any, ...]]:
        """The switches that mean something at this table, with the values that each can take."""
        return SWITCHES if self.is_three_player else COMMON_SWITCHES

    @property
    def switches(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.options}

    @property
    def changes(self) -> dict[str, Any]:
        """The switches that differ from the preset."""
        preset = RULE_SETS[self.base]
        return {name: now for name, now in self.switches.items() if now != getattr(preset, name)}

    def to_value(self) -> str | dict[str, Any]:
        """The shortest value that `from_value` reads back."""
        changes = self.changes | dict(self.club)
        return {"base": self.base, **changes} if changes else self.base

    def spelled_out(self) -> dict[str, Any]:
        """A value for storage: it means the same even if the preset is later corrected."""
        return {"base": self.base, **self.switches, **dict(self.club)}


@lru_cache(maxsize=256)
def _game_rules(base: str, club: tuple[tuple[str, Any], ...]) -> GameRules:
    return GAME_RULES[base].with_club_rules(dict(club))


def _preset(key: object) -> Rules:
    rules = RULE_SETS.get(key.strip().lower()) if isinstance(key, str) else None
    if rules is None:
        raise InvalidError("unknown_rules", text=key, choices=", ".join(RULE_SETS))
    return rules


def _checked(name: str, value: object) -> Any:
    if name not in SWITCHES:
        raise InvalidError("unknown_switch", text=name, choices=", ".join((*SWITCHES, *CLUB_RULES)))
    if name == "liability":
        if isinstance(value, list | tuple) and all(key in LIABLE_YAKUMAN for key in value):
            return tuple(key for key in LIABLE_YAKUMAN if key in value)
        raise InvalidError("bad_list", field=name, choices=", ".join(LIABLE_YAKUMAN))
    if not any(value == option and type(value) is type(option) for option in SWITCHES[name]):
        refuse_quotes(name, value, SWITCHES[name])
        choices = ", ".join(str(option).lower() for option in SWITCHES[name])
        raise InvalidError("bad_choice", field=name, text=value, choices=choices)
    return value


def _for_three(rules: Rules) -> Rules:
    return replace(
        rules,
        base=f"{rules.base}-3p",
        honba_value=200,
        seats=(Wind.EAST, Wind.SOUTH, Wind.WEST),
        tile_set=THREE_PLAYER_SET,
        has_chi=False,
        has_nuki=True,
    )


_LIABILITY_DETAILS = ("liability_covers", "liability_honba")
_TENHOU = Rules(
    base="tenhou",
    kiriage=False,
    double_wind_fu=4,
    counted_limit="counted_yakuman",
    red_fives=True,
    liability=DRAGONS_AND_WINDS,
    liability_covers="hand",
    liability_honba="liable",
)
_SOUL = replace(_TENHOU, base="mahjong-soul", double_yakuman=True, liability_covers="yakuman")
_PRESETS = (
    Rules(
        base="wrc-2025",
        counted_limit="yonbaiman",
        renhou=True,
        liability=LIABLE_YAKUMAN,
        unconfirmed=_LIABILITY_DETAILS,
    ),
    _TENHOU,
    _SOUL,
    Rules(base="ema-2025", yakuman_stack=False, renhou=True, liability=DRAGONS_AND_WINDS),
    Rules(base="m-league", red_fives=True, liability=LIABLE_YAKUMAN, liability_honba="liable"),
    Rules(
        base="jpml",
        kiriage=False,
        counted_limit="yonbaiman",
        ippatsu=False,
        ura_dora=False,
        kan_dora=False,
        liability=LIABLE_YAKUMAN,
        unconfirmed=("renhou", *_LIABILITY_DETAILS),
    ),
    Rules(base="kyokai", unconfirmed=("kiriage", "counted_limit", "liability")),
    Rules(base="saikouisen", unconfirmed=("double_wind_fu", "renhou")),
    _for_three(_TENHOU),
    replace(_for_three(_SOUL), unconfirmed=("liability",)),
)
RULE_SETS: Mapping[str, Rules] = MappingProxyType({rules.base: rules for rules in _PRESETS})
DEFAULT_RULES = RULE_SETS["wrc-2025"]
