"""What cannot happen at a table."""

from collections.abc import Collection

from scoring.errors import InvalidError
from scoring.rules import Rules
from scoring.shapes.groups import Shape
from scoring.tile_set import FULL_SET
from scoring.tiles import COPIES, NORTH, Tile
from scoring.win import Win

MOST_INDICATORS = 5
TSUMO_FLAGS = frozenset({"haitei", "rinshan", "tenhou", "chiihou"})
RON_FLAGS = frozenset({"houtei", "chankan", "renhou"})
FIRST_TURN_FLAGS = frozenset({"tenhou", "chiihou", "renhou"})
_CLASHES = (
    ("rinshan", "ippatsu"),
    ("rinshan", "haitei"),
    ("chankan", "houtei"),
    # Ippatsu puts a double riichi's win in the second turn, far from the last tile.
    ("double_riichi", "ippatsu", "haitei"),
    ("double_riichi", "ippatsu", "houtei"),
)


def check(win: Win, rules: Rules) -> None:
    """Checks that a win can happen. Raises `InvalidError` with the first impossibility found."""
    _check_tiles(win, rules)
    _check_seats(win, rules)
    if win.flags:
        _check_flags(win, rules)


def check_in_play(tiles: Collection[Tile], rules: Rules) -> None:
    """Raises `InvalidError` for the first tile of a kind that the rules play without."""
    faces = rules.tile_set.faces
    if not faces.issuperset(tiles):
        raise InvalidError("tile_not_in_rules", text=next(t for t in tiles if t not in faces))


def _check_tiles(win: Win, rules: Rules) -> None:
    if len(win.melds) > 4:
        raise InvalidError("too_many_melds", count=len(win.melds))
    expected = 13 - 3 * len(win.melds)
    if len(win.hand) != expected:
        raise InvalidError("tile_count", count=len(win.hand), expected=expected)
    if len(win.dora) > MOST_INDICATORS or len(win.ura) > MOST_INDICATORS:
        raise InvalidError("too_many_indicators")
    copies: dict[Tile, int] = {}
    for tile in (*win.tiles, *win.dora, *win.ura):
        kind = tile.plain
        copies[kind] = count = copies.get(kind, 0) + 1
        if count > COPIES:
            raise InvalidError("fifth_copy", text=kind)
        if tile.is_red:
            if not rules.red_fives:
                raise InvalidError("no_red_fives", text=tile)
            if tile in copies:
                raise InvalidError("second_red_five", text=tile)
            copies[tile] = 1
    if rules.tile_set is not FULL_SET:
        check_in_play(copies, rules)
    if not rules.has_chi and any(meld.is_run for meld in win.melds):
        raise InvalidError("chi_not_in_rules")
    if win.nuki:
        if not rules.has_nuki:
            raise InvalidError("nuki_not_in_rules")
        copies[NORTH] = count = copies.get(NORTH, 0) + win.nuki
        if count > COPIES:
            raise InvalidError("fifth_north")
    if "chankan" in win.flags and copies[win.tile.plain] > 1:
        raise InvalidError("chankan_copy", text=win.tile.plain)


def _check_seats(win: Win, rules: Rules) -> None:
    if rules.is_three_player:
        for seat in (win.seat, win.discarder, win.liable):
            if seat and seat not in rules.seats:
                raise InvalidError("seat_not_in_rules", text=seat)
        if win.round not in rules.seats:
            raise InvalidError("round_not_in_rules")
    if win.tsumo and win.discarder:
        raise InvalidError("tsumo_with_discarder")
    if not win.tsumo and not win.discarder:
        raise InvalidError("ron_without_discarder")
    if win.discarder is win.seat:
        raise InvalidError("winner_discards")
    if win.liable is win.seat:
        raise InvalidError("winner_liable")


def _check_flags(win: Win, rules: Rules) -> None:
    flags = win.flags
    if "ippatsu" in flags and not rules.ippatsu:
        raise InvalidError("flag_not_in_rules", flag="ippatsu")
    if "renhou" in flags and not rules.renhou:
        raise InvalidError("flag_not_in_rules", flag="renhou")
    if misplaced := flags & (RON_FLAGS if win.tsumo else TSUMO_FLAGS):
        raise InvalidError("needs_ron" if win.tsumo else "needs_tsumo", flag=min(misplaced))
    if win.has_riichi:
        if not win.is_closed:
            raise InvalidError("riichi_with_call")
    elif "ippatsu" in flags:
        raise InvalidError("ippatsu_without_riichi")
    if "rinshan" in flags and not (win.nuki or any(meld.shape is Shape.KAN for meld in win.melds)):
        raise InvalidError("rinshan_without_north" if rules.has_nuki else "rinshan_without_kan")
    if len(flags) > 1:
        for clash in _CLASHES:
            if flags.issuperset(clash):
                raise InvalidError("flags_clash", flag=clash[0], other=clash[-1])
    if first_turn := flags & FIRST_TURN_FLAGS:
        _check_first_turn(win, min(first_turn), rules)


def _check_first_turn(win: Win, flag: str, rules: Rules) -> None:
    if len(win.flags) > 1:
        raise InvalidError("flags_clash", flag=flag, other=min(win.flags - {flag}))
    if win.melds:
        raise InvalidError("first_turn_with_meld", flag=flag)
    if win.nuki:
        raise InvalidError("first_turn_with_nuki", flag=flag)
    if win.is_dealer != (flag == "tenhou"):
        raise InvalidError("not_for_dealer" if win.is_dealer else "dealer_only", flag=flag)
    if win.discarder and rules.seats.index(win.discarder) > rules.seats.index(win.seat):
        raise InvalidError("renhou_after_draw")
