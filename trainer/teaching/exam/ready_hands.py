"""Deals ready hands with several waits that do not all score alike."""

from collections import Counter
from random import Random

from scoring import Rules, Win
from scoring.engine import appraise
from scoring.shapes.groups import meld_of, run_from
from scoring.shapes.waits import waits, won_on
from scoring.tile_set import TileSet
from scoring.tiles import COPIES, Tile, Wind, in_order, tile_of
from trainer.teaching.dealer import is_confirmed
from trainer.teaching.dealer.budget import Cost, scoring_work, spend

MOST_WAITS = 5
MOST_TRIES = 300

# The unfinished part, to be shifted and mirrored. With 5, 8 or 11 tiles it needs a pair beside it.
_SHAPES = (
    *(1112, 1113, 1234, 12345, 11123, 1112333, 1112345, 1112234, 1112346, 1113456, 1113345),
    *(1112233, 1122223, 1222234, 1222334, 1233334, 1233345, 1234567, 1112223, 1113555),
    *(11123456, 11122334, 11223344, 12233445),
    *(1112345678, 1112223456, 1112334455, 1122334567, 1112345666, 1233344556),
)
# For the unheard-of case that every try fails: 1, 4 and 7 of circles, with ittsu on the 1.
_SPARE = {"hand": "23456789p12399s", "win": "1p", "seat": "S", "round": "E", "tsumo": True}

Tiles = tuple[Tile, ...]


def deal_ready(rules: Rules, rng: Random) -> Win:
    """Deals a ready hand that is worth asking about. Its own `tile` means nothing."""
    fewest = rng.choices((2, 3, 4), (1, 6, 3))[0]
    for _ in range(MOST_TRIES):
        spend(Cost.READY_HAND)
        ready = _candidate(rules, rng)
        if ready and _is_worth_asking(ready, rules, fewest):
            return ready
    return Win.from_dict(_SPARE)


def _candidate(rules: Rules, rng: Random) -> Win | None:
    ranks = [int(digit) for digit in str(rng.choice(_SHAPES))]
    tile_set = rules.tile_set
    shift, suit = rng.randint(0, 9 - ranks[-1]), rng.choice(tile_set.whole_suits)
    is_mirrored = rng.random() < 0.5
    shape = [tile_of(10 - rank - shift if is_mirrored else rank + shift, suit) for rank in ranks]
    held = shape + [rng.choice(tile_set.kinds)] * 2 if len(shape) % 3 == 2 else shape[:]
    melds = []
    sets = _other_sets(shape, (13 - len(held)) // 3, tile_set, rng)
    is_open = rng.random() < 0.25
    for tiles in sets:
        is_run = tiles[0] is not tiles[1]
        if not is_run and rng.random() < 0.2:
            melds.append(meld_of("open_kan" if is_open else "closed_kan", (*tiles, tiles[0])))
        elif is_open and (rules.has_chi or not is_run) and (not melds or rng.random() < 0.5):
            melds.append(meld_of("chi" if is_run else "pon", tiles))
        else:
            held += tiles
    if max(Counter([*held, *(tile for meld in melds for tile in meld.tiles)]).values()) > COPIES:
        return None
    hand = in_order(held)
    return Win(
        hand=hand,
        tile=hand[0],
        tsumo=True,
        melds=tuple(melds),
        seat=rng.choice(rules.seats),
        round=rng.choice((Wind.EAST, Wind.SOUTH)),
        flags=frozenset(["riichi"] if not is_open and rng.random() < 0.15 else []),
    )


def _other_sets(shape: list[Tile], count: int, tile_set: TileSet, rng: Random) -> list[Tiles]:
    """Sets to complete the hand, often the makings of a yaku that only some waits give."""
    sets: list[Tiles] = []
    suits = tile_set.whole_suits
    if count >= 2 and rng.random() < 0.2:
        rank = min(7, max(1, rng.choice(shape).rank - rng.randint(0, 2)))
        sets = [run_from(tile_of(rank, suit)) for suit in suits if suit != shape[0].suit]
    while len(sets) < count:
        if rng.random() < 0.5:
            sets.append(run_from(tile_of(rng.randint(1, 7), rng.choice(suits))))
        else:
            sets.append((rng.choice(rng.choice((tile_set.kinds, tile_set.orphans))),) * 3)
    return sets


def _is_worth_asking(ready: Win, rules: Rules, fewest: int) -> bool:
    found = waits(ready, rules)
    tiles = dict.fromkeys(wait.tile.plain for wait in found)
    if not fewest <= len(tiles) <= MOST_WAITS or not all(wait.left for wait in found):
        return False
    discarder = rules.opponents_of(ready.seat)[0]
    wins = [won_on(ready, tile, source) for tile in tiles for source in (discarder, None)]
    scores = [appraise(win, rules) for win in wins]
    spend(sum(map(scoring_work, scores)))
    paid = [score.settlement.paid for score in scores]
    rons, tsumos = paid[::2], paid[1::2]
    return (
        len(set(zip(rons, tsumos, strict=True))) > 1
        and any(rons)
        and all(map(is_confirmed, scores))
    )
