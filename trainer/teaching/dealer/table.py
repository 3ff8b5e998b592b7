"""The table around a dealt hand: seats, flags, sticks, Norths and indicators."""

from collections import Counter
from random import Random

from scoring import Rules, Win
from scoring.legality import FIRST_TURN_FLAGS, MOST_INDICATORS
from scoring.shapes.groups import Shape
from scoring.tiles import COPIES, DEALER, NORTH, Tile, Wind
from scoring.win import FLAGS, RIICHI_FLAGS, Situation
from trainer.teaching.dealer.orders import Order
from trainer.teaching.dealer.outlines import Outline
from trainer.teaching.dealer.supply import DeadEndError, Supply

# Roughly as in real wins.
_DEALER_WINS = 0.29
_HONBA_WEIGHTS = (62, 24, 9, 3, 1.5, 0.5)
_OTHERS_STICKS_WEIGHTS = (68, 26, 5, 1)
_RIICHI_BY_CHOICE = 0.62
_IPPATSU = 0.18
_OTHERS_KAN = 0.06
_KEEPS_DORA = 0.12
# A guess. Real play has more Norths, and so fewer hands whose fu matter.
_NUKI_WEIGHTS = (56, 27, 12, 4, 1)


def seat_players(
    order: Order, tsumo: bool, rules: Rules, rng: Random, *, double_wind: bool = False
) -> Situation:
    is_dealer = order.dealer
    if order.yaku in FIRST_TURN_FLAGS:
        is_dealer = order.yaku == "tenhou"
    elif is_dealer is None:
        is_dealer = rng.random() < _DEALER_WINS * len(Wind) / len(rules.seats)
    round_wind = rng.choice((Wind.EAST, Wind.SOUTH))
    seat = DEALER if is_dealer else rng.choice(rules.seats[1:])
    if double_wind:
        seat = round_wind = DEALER if is_dealer else Wind.SOUTH
    seat, round_wind = order.seat or seat, order.round or round_wind
    others = rules.opponents_of(seat)
    discarders = others[: rules.seats.index(seat)] if order.yaku == "renhou" else others
    return Situation(
        seat=seat,
        round=round_wind,
        tsumo=tsumo,
        discarder=None if tsumo else rng.choice(discarders),
        liable=rng.choice(others) if order.liable else None,
        honba=_count(_HONBA_WEIGHTS, order.honba, rng),
        deposits=_count(_OTHERS_STICKS_WEIGHTS, order.deposits, rng),
    )


def _count(weights: tuple[float, ...], wanted: bool | None, rng: Random) -> int:
    if wanted is False:
        return 0
    least = int(bool(wanted))
    return rng.choices(range(least, len(weights)), weights[least:])[0]


def choose_flags(
    order: Order, yaku: str | None, outline: Outline, rules: Rules, rng: Random, greed: float
) -> frozenset[str]:
    flags = {yaku} if yaku in FLAGS else set()
    if flags & FIRST_TURN_FLAGS:
        return frozenset(filter(None, flags))
    if not flags & RIICHI_FLAGS and outline.is_closed:
        may = order.riichi is None and order.has_yaku is not False
        if order.needs_riichi or (may and rng.random() < _RIICHI_BY_CHOICE + greed):
            flags.add("riichi")
    has_ippatsu = rules.ippatsu and order.luck is not False
    if flags == {"riichi"} and has_ippatsu and rng.random() < _IPPATSU + greed / 2:
        flags.add("ippatsu")
    if flags <= RIICHI_FLAGS and rng.random() < greed - 0.5:
        flags.add("haitei" if outline.tsumo else "houtei")
    return frozenset(filter(None, flags))


def set_norths_aside(win: Win, supply: Supply, rng: Random, hits: int | None, order: Order) -> int:
    """How many Norths the winner has set aside. They give at most `hits` han."""
    if order.nuki is False or win.flags & FIRST_TURN_FLAGS:
        return 0
    least = int(order.bonus == "nuki_dora")
    most = min(supply.left[NORTH], COPIES if hits is None else hits)
    if least > most:
        raise DeadEndError
    count = rng.choices(range(least, most + 1), _NUKI_WEIGHTS[least : most + 1])[0]
    supply.take((NORTH,) * count)
    return count


def turn_indicators(
    win: Win,
    rules: Rules,
    supply: Supply,
    rng: Random,
    hits: int | None,
    order: Order,
    greed: float,
) -> tuple[tuple[Tile, ...], tuple[Tile, ...]]:
    """Dora and ura indicators, which give exactly `hits` han if that is not None."""
    bonus = order.bonus
    rows = 2 if win.has_riichi and rules.ura_dora and order.luck is not False else 1
    count = _indicator_count(win, rules, rng, (hits or 0) / rows, greed)
    held = Counter(tile.plain for tile in win.tiles + win.set_aside)
    dora_of = rules.tile_set.dora_of
    worth = {kind: held[dora_of[kind]] for kind in rules.tile_set.kinds}
    if "chankan" in win.flags:
        del worth[win.tile.plain]  # the other three are in the robbed kan
    most = max(worth.values())
    turned: list[Tile] = []
    for later in reversed(range(count * rows)):
        if hits is None:
            keeps = not turned and rng.random() < _KEEPS_DORA
            kinds = [kind for kind, han in worth.items() if han or not keeps]
        else:
            least = max(min(hits - later * 2, 2), hits - later * most)
            kinds = [kind for kind, han in worth.items() if least <= han <= hits]
        if not turned and bonus not in (None, "aka_dora", "nuki_dora"):
            kinds = [kind for kind in kinds if worth[kind]]
            if bonus == "dora_wrap":
                kinds = [kind for kind in kinds if dora_of[kind] in rules.tile_set.wrapped_dora]
        turned.append(supply.draw(kinds, rng))
        if hits is not None:
            hits -= worth[turned[-1].plain]
    if hits:
        raise DeadEndError
    if bonus == "ura_dora":
        turned.reverse()  # the one that was made to hit goes underneath
    return tuple(turned[:count]), tuple(turned[count:])


def _indicator_count(win: Win, rules: Rules, rng: Random, hits: float, greed: float) -> int:
    if not rules.kan_dora or win.flags & FIRST_TURN_FLAGS:
        return 1
    count = 1 + sum(meld.shape is Shape.KAN for meld in win.melds)
    chance = _OTHERS_KAN
    # Another player's kan beside three would have ended the hand.
    while count < MOST_INDICATORS - 1:
        if rng.random() >= (max(0.4, greed) if hits > 2.5 * count else chance):
            break
        count, chance = count + 1, 0
    return count
