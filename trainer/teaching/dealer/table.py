"""The table around a dealt hand: seats, flags, sticks and indicators."""

from collections import Counter
from random import Random

from scoring import Rules, Win
from scoring.groups import Shape
from scoring.legality import FIRST_TURN_FLAGS, MOST_INDICATORS
from scoring.tiles import DEALER, DORA_OF, KINDS, Tile, Wind
from scoring.win import FLAGS, RIICHI_FLAGS, Situation
from trainer.teaching.dealer.orders import Order
from trainer.teaching.dealer.outlines import Outline
from trainer.teaching.dealer.supply import DeadEndError, Supply

# Roughly as in real wins.
_DEALER_WINS = 0.29
_HONBA_WEIGHTS = (62, 24, 9, 3, 1.5, 0.5)
_OTHERS_STICKS_WEIGHTS = (68, 26, 5, 1)
_RIICHI_BY_CHOICE = 0.64
_IPPATSU = 0.18
_OTHERS_KAN = 0.06
_KEEPS_DORA = 0.12


def seat_players(
    order: Order, tsumo: bool, rules: Rules, rng: Random, *, double_wind: bool = False
) -> Situation:
    is_dealer = order.dealer
    if order.yaku in FIRST_TURN_FLAGS:
        is_dealer = order.yaku == "tenhou"
    elif is_dealer is None:
        is_dealer = rng.random() < _DEALER_WINS
    round_wind = rng.choice((Wind.EAST, Wind.SOUTH))
    seat = DEALER if is_dealer else rng.choice(rules.seats[1:])
    if double_wind:
        seat = round_wind = DEALER if is_dealer else Wind.SOUTH
    others = [other for other in rules.seats if other is not seat]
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
    order: Order, yaku: str | None, outline: Outline, rules: Rules, rng: Random
) -> frozenset[str]:
    flags = {yaku} if yaku in FLAGS else set()
    if not flags & (FIRST_TURN_FLAGS | RIICHI_FLAGS) and outline.is_closed:
        may = order.riichi is None and order.has_yaku is not False
        if yaku == "ippatsu" or order.riichi or (may and rng.random() < _RIICHI_BY_CHOICE):
            flags.add("riichi")
    if flags == {"riichi"} and rules.ippatsu and rng.random() < _IPPATSU:
        flags.add("ippatsu")
    return frozenset(filter(None, flags))


def turn_indicators(
    win: Win, rules: Rules, supply: Supply, rng: Random, hits: int | None
) -> tuple[tuple[Tile, ...], tuple[Tile, ...]]:
    """Dora and ura indicators, which give exactly `hits` han if that is not None."""
    count = 1
    if rules.kan_dora and not win.flags & FIRST_TURN_FLAGS:
        count += sum(meld.shape is Shape.KAN for meld in win.melds)
        wants_another = rng.random() < (0.5 if (hits or 0) > 3 else _OTHERS_KAN)
        # A second player's kan beside three would have ended the hand.
        count += wants_another and count < MOST_INDICATORS - 1 and "double_riichi" not in win.flags
    total = count * (2 if win.has_riichi and rules.ura_dora else 1)
    held = Counter(tile.plain for tile in win.tiles)
    worth = {kind: held[DORA_OF[kind]] for kind in KINDS}
    if "chankan" in win.flags:
        del worth[win.tile.plain]  # the other three are in the robbed kan
    turned: list[Tile] = []
    for later in reversed(range(total)):
        if hits is None:
            keeps = not turned and rng.random() < _KEEPS_DORA
            kinds = [kind for kind, han in worth.items() if han or not keeps]
        else:
            least = min(hits - later * 2, 2) if later else hits
            kinds = [kind for kind, han in worth.items() if least <= han <= hits]
        turned.append(supply.draw(kinds, rng))
        if hits is not None:
            hits -= worth[turned[-1].plain]
    if hits:
        raise DeadEndError
    return tuple(turned[:count]), tuple(turned[count:])
