"""A game record, read strictly and played from the first hand to the last."""

from collections.abc import Collection, Mapping
from typing import Any

from scoring.errors import InvalidError
from scoring.game import GameHand, GameWin, standing_wins
from scoring.game_rules import CLUB_RULES
from scoring.parsing import fields
from scoring.points import FU_VALUES, MANGAN_HAN, why_impossible
from scoring.rules import SWITCHES, Rules
from scoring.whole_game import GameState

MOST_HANDS = 200
MOST_HAN = 99
_GAME_FIELDS = ("rules", "hands")
_WIN_FIELDS = ("winner", "from", "han", "fu", "yakuman", "liable", "liable_for")
_HAND_FIELDS = ("riichi", "wins", "ready", "nagashi", "chombo", "abort")


def replay(record: Mapping[str, Any], rules: Rules) -> list[GameState]:
    """The game at its start and after each hand. A refusal has its hand's number as `hand`."""
    fields.refuse_unknown(record, _GAME_FIELDS, dict.fromkeys((*SWITCHES, *CLUB_RULES), "rules"))
    hands = fields.read_list("hands", _required(record, "hands"))
    if len(hands) > MOST_HANDS:
        raise InvalidError("too_many_hands", most=MOST_HANDS)
    states = [GameState.start(rules)]
    for number, hand in enumerate(hands, 1):
        try:
            states.append(_after(states[-1], read_hand(hand, rules)))
        except InvalidError as error:
            raise InvalidError(error.reason, **error.details, hand=number) from None
    return states


def _after(state: GameState, hand: GameHand) -> GameState:
    after = state.after(hand)
    # A record lists wins, not claims. A bumped one may well mean that the rule set is wrong.
    standing = standing_wins(hand.wins, state.rules)
    if len(standing) < len(hand.wins):
        raise InvalidError("head_bump", text=standing[0].winner)
    return after


def read_hand(value: object, rules: Rules) -> GameHand:
    given = _read_object("hands", value, _HAND_FIELDS)
    wins = fields.read_list("wins", given.get("wins"))
    chombo = given.get("chombo")
    offenders = _read_players("chombo", chombo, rules) if isinstance(chombo, list) else ()
    hand = GameHand(
        riichi=_read_players("riichi", given.get("riichi"), rules),
        wins=tuple(_read_win(win, rules) for win in wins),
        ready=_read_players("ready", given.get("ready"), rules),
        nagashi=_read_players("nagashi", given.get("nagashi"), rules),
        chombo=bool(offenders)
        if isinstance(chombo, list)
        else fields.read_switch("chombo", chombo),
        offenders=offenders,
        abort=fields.read_switch("abort", given.get("abort")),
    )
    endings = [each for each in (hand.wins, hand.chombo, hand.abort) if each]
    is_draw = hand.ready or hand.nagashi if endings else given.get("ready") is not None
    if len(endings) + bool(is_draw) != 1:
        raise InvalidError("one_ending")
    return hand


def _read_win(value: object, rules: Rules) -> GameWin:
    given = _read_object("wins", value, _WIN_FIELDS)
    winner = _read_player("winner", _required(given, "winner"), rules)
    loser = None if given.get("from") is None else _read_player("from", given["from"], rules)
    liable = None if given.get("liable") is None else _read_player("liable", given["liable"], rules)
    if liable is None and "liable_for" in given:
        raise InvalidError("missing_field", field="liable")
    if yakuman := _read_number("yakuman", given.get("yakuman") or 0, 0, most_yakuman(rules)):
        if given.get("han") or given.get("fu"):
            raise InvalidError("yakuman_with_han")
        liable_for = _read_number("liable_for", given.get("liable_for", 1), 1, yakuman)
        return GameWin(winner, loser, yakuman=yakuman, liable=liable, liable_for=liable_for)
    if liable is not None:
        raise InvalidError("bad_liability")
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


def most_yakuman(rules: Rules) -> int:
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
