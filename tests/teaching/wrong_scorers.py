"""Simulated learners who each hold one wrong rule, written apart from the slips' own code.

They take the sets and yaku from the engine, and count fu and payments for themselves.
"""

from math import ceil

from scoring.near_misses import near_misses
from scoring.parsing.notation import parse_tiles

DORA_OF = dict(
    zip(
        parse_tiles("123456789m123456789p123456789s1234567z"),
        parse_tiles("234567891m234567891p234567891s2341675z"),
        strict=True,
    )
)
ONE_MAN, NINE_MAN, NORTH = parse_tiles("19m4z")
FU_SLIPS = [
    "closed_ron_missed",
    "closed_ron_added",
    "tsumo_fu_missed",
    "pinfu_tsumo_30",
    "seven_pairs_rounded",
    "open_20",
    "ron_triplet_concealed",
    "concealed_as_open",
    "terminal_as_simple",
    "kan_as_triplet",
    "triplet_missed",
    "wait_missed",
    "wait_added",
    "value_pair_missed",
    "guest_pair_added",
    "double_wind",
    "fu_rounded_down",
    "fu_not_rounded",
]
HAN_SLIPS = [
    "yaku_missed",
    "yaku_added",
    "open_han_kept",
    "two_extra_han",
    "indicator_as_dora",
    "dora_missed",
    "nuki_missed",
    "indicator_1m",
    "dora_without_yaku",
    "lower_reading",
]
PAY_SLIPS = [
    "dealer_confused",
    "shares_swapped",
    "total_as_each",
    "total_rounded",
    "base_rounded",
    "payment_not_rounded",
    "kiriage",
    "limit_missed",
    "wrong_limit",
    "honba_missed",
    "honba_misplit",
    "honba_300",
    "missing_seat",
    "deposit_charged",
    "wrong_payer",
    "liability_missed",  # `count_pays` knows no liability, so this shows on any hand that has it
]
DORA = ("dora", "ura_dora", "aka_dora")
BONUSES = (*DORA, "nuki_dora")
REDUCED = ("chanta", "ittsu", "sanshoku", "junchan", "honitsu", "chinitsu")


def hundreds(points):
    return ceil(points / 100) * 100


def is_for_three(score):
    return score.rules.base.endswith("-3p")


def some(things, rng):
    """One of them, or all."""
    return things if not things or rng.random() < 0.5 else [rng.choice(things)]


def set_fu(score, slip, rng):
    sets = score.best.reading.triplets
    hit, total = some(sets, rng), 0
    for group in sets:
        wrong = slip if group in hit else None
        by_ron = group.is_open and not group.meld
        hidden = not group.is_open or (by_ron and wrong == "ron_triplet_concealed")
        fu = 4 if hidden and wrong != "concealed_as_open" else 2
        fu *= 1 if group.first.is_simple or wrong == "terminal_as_simple" else 2
        fu *= 4 if len(group.tiles) == 4 and wrong != "kan_as_triplet" else 1
        total += 0 if wrong == "triplet_missed" else fu
    return total


def pair_fu(score, slip):
    tile, win = score.best.reading.pair.first, score.win
    worth = (tile is win.seat_tile) + (tile is win.round_tile) + (tile.is_honour and tile.rank > 4)
    if slip == "value_pair_missed":
        return 0
    if worth == 2:
        return 4 if (score.rules.double_wind_fu == 4) != (slip == "double_wind") else 2
    return 2 if worth or (tile.is_honour and slip == "guest_pair_added") else 0


def count_fu(score, slip, rng):
    reading, win = score.best.reading, score.win
    if score.yakuman:
        return None
    if reading.is_seven_pairs:
        return 30 if slip == "seven_pairs_rounded" else 25
    fu = 20 + set_fu(score, slip, rng) + pair_fu(score, slip)
    narrow = reading.wait in ("closed", "edge", "pair")
    is_pinfu = fu == 20 and not narrow and win.is_closed
    fu += 2 * (slip != "wait_missed" if narrow else slip == "wait_added")
    closed_ron = win.is_closed and not win.tsumo
    fu += 10 * (slip != "closed_ron_missed" if closed_ron else slip == "closed_ron_added")
    if win.tsumo:
        fu += 2 * (slip == "pinfu_tsumo_30" if is_pinfu else slip != "tsumo_fu_missed")
    if fu == 20 and not win.is_closed and slip != "open_20":
        return 30
    return {"fu_not_rounded": fu, "fu_rounded_down": fu - fu % 10}.get(slip, ceil(fu / 10) * 10)


def count_han(score, slip, rng):
    """Han and fu; None for "no yaku"."""
    win, yaku, fu = score.win, dict(score.yaku), score.fu
    real = [key for key in yaku if key not in BONUSES]
    ura = win.ura if win.has_riichi and score.rules.ura_dora else ()
    shown = None if score.rules.kan_dora else 1
    indicators = [tile.plain for tile in (*win.dora[:shown], *ura[:shown])]
    held = [tile.plain for tile in win.tiles] + [NORTH] * win.nuki
    dora_of = DORA_OF | ({ONE_MAN: NINE_MAN} if is_for_three(score) else {})
    if score.yakuman:
        return 13 * score.yakuman, None
    if not real:
        dora = sum(held.count(dora_of[tile]) for tile in indicators)
        dora += sum(tile.is_red for tile in win.tiles) + win.nuki
        return (dora, fu) if dora and slip == "dora_without_yaku" else None
    han = score.han
    if slip == "yaku_missed":
        key = rng.choice(real)
        if len(real) == 1:
            return None
        return han - yaku[key], 30 if key == "pinfu" and rng.random() < 0.5 else fu
    if slip == "yaku_added":
        near = [m for m in near_misses(score.best.reading, score.rules) if m.key not in DORA]
        han += rng.choice(near).han if near else 0
    elif slip == "open_han_kept" and not win.is_closed:
        han += len(some([key for key in real if key in REDUCED], rng))
    elif slip == "two_extra_han":
        han += 2
    elif slip == "indicator_as_dora" and "renhou" not in yaku:
        han += sum(held.count(tile) - held.count(dora_of[tile]) for tile in some(indicators, rng))
    elif slip == "dora_missed" and (sorts := [key for key in DORA if key in yaku]):
        han -= rng.choice((1, yaku[rng.choice(sorts)]))
    elif slip == "nuki_missed":
        han -= win.nuki * (1 + [dora_of[tile] for tile in indicators].count(NORTH))
    elif slip == "indicator_1m" and is_for_three(score):
        han -= indicators.count(ONE_MAN) * held.count(NINE_MAN)
    elif slip == "lower_reading":
        lower = [v for v in score.values if 0 < v.points.base < score.best.points.base]
        if lower:
            value = rng.choice(lower)
            return value.han, value.fu
    return han, fu


def count_base(score, han, fu, slip, rng):
    top = 6000 if score.rules.counted_limit == "sanbaiman" else 8000
    limits = [base for least, base in ((6, 3000), (8, 4000), (11, 6000), (13, top)) if han >= least]
    if score.yakuman:
        return 8000 * score.yakuman
    base = fu * 4 * 2**han
    if han < 5 and base < 2000:
        if base == 1920 and score.rules.kiriage != (slip == "kiriage"):
            return 2000
        if slip == "kiriage" and base == 1280 and score.win.is_dealer and not score.win.tsumo:
            return 2000
        return hundreds(base) if slip == "base_rounded" else base
    if slip == "limit_missed":
        return base
    base = max([2000, *limits])
    neighbours = {2000: [3000], 3000: [2000, 4000], 4000: [3000, 6000], 6000: [4000, 8000]}
    return rng.choice(neighbours.get(base, [6000])) if slip == "wrong_limit" else base


def count_pays(score, han, fu, slip, rng):
    win, base = score.win, count_base(score, han, fu, slip, rng)
    seats = "ESW" if is_for_three(score) else "ESWN"
    others = [seat for seat in seats if seat != win.seat]
    dealer = win.is_dealer != (slip == "dealer_confused")
    if not win.tsumo:
        exact = {str(win.discarder): base * (6 if dealer else 4)}
    elif dealer:
        exact = dict.fromkeys(others, 2 * base)
    else:
        swapped = slip == "shares_swapped"
        exact = {seat: base * (2 if (seat == others[0]) != swapped else 1) for seat in others}
    pays = exact if slip == "payment_not_rounded" else {s: hundreds(n) for s, n in exact.items()}
    if slip == "missing_seat" and win.tsumo and "N" not in seats:
        norths = hundreds(base * (2 if dealer else 1))
        pays = {seat: owed + hundreds(norths / 2) for seat, owed in pays.items()}
    if slip == "total_as_each":
        pays = dict.fromkeys(pays, sum(pays.values()))
    if slip == "total_rounded":
        pays[rng.choice(list(pays))] -= sum(pays.values()) - hundreds(sum(exact.values()))
    alone = 300 if slip == "honba_300" else 100 * len(others)
    stick = 100 if win.tsumo != (slip == "honba_misplit") else alone
    stick = 0 if slip == "honba_missed" else stick
    pays = {seat: owed + stick * win.honba for seat, owed in pays.items()}
    if slip == "deposit_charged":
        pays[rng.choice(list(pays))] += 1000 * win.deposits
    if slip == "wrong_payer":
        pays = dict(zip(rng.sample(others, len(pays)), pays.values(), strict=True))
    return pays


def answer_of(score, rng, counting=None, paying=None):
    """A record's `answer`, with at most one slip in han or fu and one in the payment."""
    counted = count_han(score, counting, rng)
    if counted is None:
        return {"no_yaku": True}
    han, fu = counted
    if counting in FU_SLIPS:
        fu = count_fu(score, counting, rng)
    return {"han": han, "fu": fu, "pays": count_pays(score, han, fu, paying, rng)}


def with_slip(score, slip, rng):
    return answer_of(score, rng, *((None, slip) if slip in PAY_SLIPS else (slip, None)))


def typed_with(score, slip, rng):
    """That answer as it is typed into a whole hand's boxes."""
    answer = with_slip(score, slip, rng)
    pays = {f"pay_{seat}": owed for seat, owed in answer.pop("pays", {}).items()}
    return {name: str(int(value)) for name, value in (answer | pays).items() if value}
