"""A game record, read strictly and played from the first hand to the last."""

from collections.abc import Collection, Mapping
from typing import Any

from scoring.errors import InvalidError
from scoring.game import GameHand, GameWin, Table, play, standing_wins
from scoring.parsing import fields
from scoring.points import FU_VALUES, MANGAN_HAN, why_impossible
from scoring.rules import SWITCHES, Rules

MOST_HANDS = 200
MOST_HAN = 99
_GAME_FIELDS = ("rules", "hands")
_WIN_FIELDS = ("winner", "from", "han", "fu", "yakuman")


def replay(record: Mapping[str, Any], rules: Rules) -> Table:
    """The table after the last hand. The refusal of a hand has its number, from 1, as `hand`."""
    fields.refuse_unknown(record, _GAME_FIELDS, dict.fromkeys(SWITCHES, "rules"))
    hands = fields.read_list("hands", _required(record, "hands"))
    if len(hands) > MOST_HANDS:
        raise InvalidError("too_many_hands", most=MOST_HANDS)
    table = Table.start(rules)
    for number, hand in enumerate(hands, 1):
        try:
            table = _after(table, _read_hand(hand, rules), rules)
        except InvalidError as error:
            raise InvalidError(error.reason, **error.details, hand=number) from None
    return table


def _after(table: Table, hand: GameHand, rules: Rules) -> Table:
    outcome = play(table, hand, rules)
    # A record lists wins, not claims. A bumped one may well mean that the rule set is wrong.
    standing = standing_wins(hand.wins, rules)
    if len(standing) < len(hand.wins):
        raise InvalidError("head_bump", text=standing[0].winner)
    return outcome.table


def _read_hand(value: object, rules: Rules) -> GameHand:
    given = _read_object("hands", value, GameHand._fields)
    wins = fields.read_list("wins", given.get("wins"))
    hand = GameHand(
        riichi=_read_players("riichi", given.get("riichi"), rules),
        wins=tuple(_read_win(win, rules) for win in wins),
        ready=_read_players("ready", given.get("ready"), rules),
        nagashi=_read_players("nagashi", given.get("nagashi"), rules),
        chombo=fields.read_switch("chombo", given.get("chombo")),
    )
    endings = [ending for ending in (hand.wins, hand.ready or hand.nagashi, hand.chombo) if ending]
    if len(endings) > 1 or not (hand.wins or hand.chombo or given.get("ready") is not None):
        raise InvalidError("one_ending")
    return hand


def _read_win(value: object, rules: Rules) -> GameWin:
    given = _read_object("wins", value, _WIN_FIELDS)
    winner = _read_player("winner", _required(given, "winner"), rules)
    loser = None if given.get("from") is None else _read_player("from", given["from"], rules)
    if yakuman := _read_number("yakuman", given.get("yakuman") or 0, 0, _most_yakuman(rules)):
        if given.get("han") or given.get("fu"):
            raise InvalidError("yakuman_with_han")
        return GameWin(winner, loser, yakuman=yakuman)
    han = _read_number("han", _required(given, "han"), 1, MOST_HAN)
    if han >= MANGAN_HAN and given.get("fu") is None:
        return GameWin(winner, loser, han)
    if (fu := _required(given, "fu")) not in FU_VALUES:
        fields.refuse_quotes("fu", fu, FU_VALUES)
        choices = ", ".join(map(str, FU_VALUES))
        raise InvalidError("bad_choice", field="fu", text=repr(fu), choices=choices)
    if reason := why_impossible(han, fu, loser is None, rules):
        raise InvalidError(reason)
    return GameWin(winner, loser, han, int(fu))


def _most_yakuman(rules: Rules) -> int:
    """The most yakuman: daisuushii and suuankou tanki, maybe double, tsuuiisou and suukantsu."""
    each = 2 if rules.double_yakuman else 1
    return 2 * each + 2 if rules.yakuman_stack else each


def _read_players(field: str, value: object, rules: Rules) -> tuple[int, ...]:
    players = tuple(_read_player(field, each, rules) for each in fields.read_list(field, value))
    if len(set(players)) < len(players):
        raise InvalidError("player_twice", field=field)
    return players


def _read_player(field: str, value: object, rules: Rules) -> int:
    last = len(rules.seats) - 1
    fields.refuse_quotes(field, value, range(last + 1))
    try:
        return _read_number(field, value, 0, last)
    except InvalidError:
        raise InvalidError("no_such_player", field=field, text=repr(value), most=last) from None


def _read_number(field: str, value: Any, least: int, most: int) -> int:
    fields.refuse_quotes(field, value, range(least, most + 1))
    if isinstance(value, bool) or value not in range(least, most + 1):
        raise InvalidError("bad_number", field=field, least=least, most=most)
    return int(value)


def _read_object(field: str, value: object, known: Collection[str]) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise InvalidError("not_objects", field=field)
    fields.refuse_unknown(value, known)
    return value


def _required(given: Mapping[str, Any], field: str) -> Any:
    if given.get(field) is None:
        raise InvalidError("missing_field", field=field)
    return given[field]
