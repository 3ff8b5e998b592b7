"""What two joined amounts can be: `3900-4200` adds honba, and `400-700` is a tsumo.

Only the amounts and the rules decide. The right answer must not, or a refusal would give it away.
"""

from scoring import Rules
from scoring.payments import round_up

_MOST_HONBA = 8
_USUAL_HONBA = range(6)
_LIMITS = (2000, 3000, 4000, 6000, *range(8000, 48_001, 8000))
_BASES = {
    min(fu * 2 ** (han + 2), _LIMITS[0])
    for han in range(1, 5)
    for fu in (20, 25, *range(30, 111, 10))
    if han > 1 or fu >= 30
}.union(_LIMITS)


_RONS = {round_up(base * times) for base in _BASES for times in (4, 6)}
_TSUMOS = {
    (round_up(base) + 100 * honba, round_up(2 * base) + 100 * honba)
    for base in _BASES
    for honba in _USUAL_HONBA
}


def is_tsumo(first: int, second: int) -> bool:
    return (min(first, second), max(first, second)) in _TSUMOS


def adds_honba_to_ron(amount: int, total: int, rules: Rules) -> bool:
    return amount in _RONS and _adds_honba(amount, total, rules.honba_value)


def adds_honba_to_each(amount: int, total: int, rules: Rules) -> bool:
    return _adds_honba(amount, total, rules.honba_per_payer)


def _adds_honba(amount: int, total: int, step: int) -> bool:
    return total - amount in range(step, min(step * _MOST_HONBA + 1, amount), step)
