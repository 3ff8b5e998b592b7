"""Why a hand, an answer or an order was refused."""

from django.utils.translation import gettext_lazy as _

from scoring import ScoringError
from trainer.teaching.reading.typed import unknown_part
from trainer.teaching.reading.typed_tiles import unknown_sign
from trainer.words.orders import IMPOSSIBLE_FU
from trainer.words.yaku import YAKU_NAMES

LONGEST_QUOTE = 60

REFUSALS = {
    "not_a_win": _(
        "These tiles are not a winning hand. "
        "A winning hand is four sets and a pair, seven different pairs, or thirteen orphans."
    ),
    "no_yaku": _("The hand is complete but has no yaku, so it cannot win. Dora are not yaku."),
    "not_json": _("The line is not JSON: %(text)s. Write each record whole, on one line."),
    "not_utf8": _("Line %(line)s is not UTF-8 text. Save the file as UTF-8."),
    "list_of_records": _(
        "This is a JSON array. Write one record a line, with no array around them."
    ),
    "not_a_record": _("A record must be a JSON object."),
    "record_too_long": _("The record is longer than the limit of %(most)s bytes."),
    "missing_field": _("“%(field)s” is missing."),
    "misspelt_field": _("There is no field “%(text)s”. Did you mean “%(field)s”?"),
    "unknown_field": _(
        "There is no field “%(text)s” here. Choose from: %(choices)s. Put your own data in “meta”."
    ),
    "field_twice": _("“%(text)s” is given twice. Give it only once."),
    "unknown_parameter": _("The address has “%(text)s”, which this page does not know."),
    "bad_value": _("“%(field)s” cannot be “%(text)s”."),
    "quoted_value": _("Write the value of “%(field)s” without quotes: %(text)s."),
    "not_tiles": _("“%(field)s” must be tiles written as text, such as 123m."),
    "not_a_list": _("“%(field)s” must be a list."),
    "bad_list": _("“%(field)s” must be a list of these values: %(choices)s."),
    "bad_choice": _("“%(field)s” cannot be “%(text)s”. Choose from: %(choices)s."),
    "bad_count": _("“%(field)s” must be a whole number from 0 to %(most)s."),
    "unknown_rules": _("There is no rule set “%(text)s”. Choose from: %(choices)s."),
    "unknown_switch": _("There is no rule “%(text)s”. Choose from: %(choices)s."),
    "unknown_sign": _("“%(text)s” is not a tile or a suit. The suits are m, p, s and z."),
    "unknown_tile": _("There is no tile %(text)s. The honours are 1z to 7z."),
    "digits_without_suit": _("The digits %(text)s have no suit. Put m, p, s or z after them."),
    "suit_without_digits": _("The suit %(text)s has no digits before it."),
    "red_without_five": _("“%(text)s” marks a red five, but no five is next to it."),
    "lone_bracket": _("The bracket “%(text)s” has no matching bracket."),
    "unclear_call": _(
        "“%(text)s” may mark a call. Write a call as (234p) and a closed kan as [1111z]. "
        "Use only spaces between other tiles."
    ),
    "stray_mark": _("“%(text)s” cannot stand here. Write only the tiles."),
    "other_kan": _("“%(text)s” does not fit this kind of kan. Write only its four tiles."),
    "norths_twice": _(
        "The Norths set aside are given twice: %(count)s among the tiles, and %(given)s as a "
        "number. Give them only once."
    ),
    "one_winning_tile": _("There must be exactly one winning tile, not %(count)s."),
    "bad_meld": _("Each chi, pon or kan needs a kind and its tiles."),
    "bad_chi": _("%(text)s is not a chi. A chi is three tiles in a row from one suit."),
    "bad_pon": _("%(text)s is not a pon. A pon is three of the same tile."),
    "bad_kan": _("%(text)s is not a kan. A kan is four of the same tile."),
    "too_many_melds": _(
        "A hand has at most four chi, pon and kan in total. This one has %(count)s."
    ),
    "tile_count": _(
        "Without the winning tile and any chi, pon or kan, the number of tiles must be "
        "%(expected)s, not %(count)s."
    ),
    "too_many_indicators": _("There are at most five dora and five ura indicators."),
    "fifth_copy": _("There are only four of %(text)s, counting the indicators."),
    "second_red_five": _("There is only one red five %(text)s, counting the indicators."),
    "no_red_fives": _("%(text)s is a red five. These rules have no red fives."),
    "tile_not_in_rules": _("These rules do not use the tile %(text)s."),
    "seat_not_in_rules": _("These rules have no seat %(text)s."),
    "round_not_in_rules": _("Three-player rules have no North round."),
    "chi_not_in_rules": _("Three-player rules have no chi. A run cannot be called."),
    "nuki_not_in_rules": _("A North can be set aside only under three-player rules."),
    "fifth_north": _("There are only four Norths, counting the indicators and those set aside."),
    "rinshan_without_north": _(
        "Rinshan kaihou needs a kan in the winner's hand, or a North set aside."
    ),
    "first_turn_with_nuki": _("%(flag)s comes before any North is set aside."),
    "switch_needs_three_players": _("The rule “%(text)s” is only for three-player rule sets."),
    "chankan_copy": _(
        "A robbed kan uses all four of %(text)s, so that tile cannot be anywhere else."
    ),
    "tsumo_with_discarder": _("A tsumo has no discarder."),
    "ron_without_discarder": _("A ron needs a discarder."),
    "winner_discards": _("The winner cannot be the discarder."),
    "winner_liable": _("The winner cannot be the liable player."),
    "flag_not_in_rules": _("%(flag)s does not exist under these rules."),
    "needs_ron": _("%(flag)s can only be won by ron."),
    "needs_tsumo": _("%(flag)s can only be won by tsumo."),
    "riichi_with_call": _("Riichi needs a closed hand, and this one has a called set."),
    "ippatsu_without_riichi": _("Ippatsu needs riichi."),
    "rinshan_without_kan": _("Rinshan kaihou needs a kan in the winner's hand."),
    "flags_clash": _("%(flag)s and %(other)s cannot happen together in this win."),
    "first_turn_with_meld": _("%(flag)s comes before any call or kan."),
    "dealer_only": _("%(flag)s is for the dealer only."),
    "not_for_dealer": _("%(flag)s is for non-dealers only."),
    "renhou_after_draw": _("Renhou needs a discarder whose turn comes before the winner's."),
    "liable_without_yakuman": _(
        "Under these rules, no player can be liable for this hand. "
        "Liability applies only to certain yakuman."
    ),
    "liable_without_calls": _(
        "A player is liable only if every set of the yakuman is a pon or a kan, and the last set "
        "was called from that player's discard."
    ),
    "not_an_object": _("“%(field)s” must be a JSON object."),
    "bad_answer": _("“%(field)s” must be a whole number, not “%(text)s”."),
    "payer_twice": _("“answer.pays” names the seat %(text)s twice."),
    "winner_pays": _("“answer.pays” names the winner, %(text)s, who pays nothing."),
}
GAME_REFUSALS = {
    **IMPOSSIBLE_FU,
    "too_many_hands": _("A game has at most %(most)s hands."),
    "not_objects": _("Each item of “%(field)s” must be a JSON object."),
    "bad_number": _("“%(field)s” must be a whole number from %(least)s to %(most)s."),
    "no_such_player": _(
        "“%(field)s” cannot be %(text)s. The players are the numbers 0 to %(most)s."
    ),
    "player_twice": _("“%(field)s” names one player twice."),
    "one_ending": _(
        "A hand ends in one way: give “wins”, “ready” for a draw, “abort” or “chombo”."
    ),
    "yakuman_with_han": _("Give either “yakuman”, or “han” and “fu”. Do not give both."),
    "wins_on_two_tiles": _("Several players can win only by ron from the same discarder."),
    "three_rons_draw": _("Under these rules, three rons on one tile are an abortive draw."),
    "no_abortive_draws": _("These rules have no abortive draws."),
    "bad_liability": _(
        "Only another player can be liable, for a yakuman, where the rules have liability."
    ),
    "bad_points": _("“%(field)s” must be in whole hundreds, from %(least)s to %(most)s points."),
    "bad_uma": _("The uma must be %(count)s amounts in whole hundreds that add up to 0."),
    "unreadable_points": _(
        "“%(field)s” cannot be “%(text)s”. Write all its digits, such as 25000."
    ),
    "unreadable_uma": _(
        "The uma “%(text)s” is not clear. Write it for each place in thousands, like %(example)s."
    ),
    "uma_out_of_order": _("Write the uma from first place down, with the largest amount first."),
    "return_below_start": _("The return cannot be less than the starting score."),
    "head_bump": _(
        "Under these rules, only the player next in turn after the discarder wins. "
        "List only the win of player %(text)s."
    ),
    "no_nagashi": _("These rules have no nagashi mangan."),
}
UNREADABLE = {
    "blank": _("Enter your answer first."),
    "han_missing": _("Enter the han."),
    "number_missing": _("Enter both numbers."),
    "not_a_number": _("Enter a whole number."),
    "not_a_call": _("Write the score to announce. Examples: 2000, 400/700, 1300 all."),
    "not_a_score": _("Examples: 2000, 400/700, 1300 all. Write 0 if the hand has no yaku."),
    "limit_name": _("Write the points as a number, not as the name of a limit."),
    "honba_or_tsumo": _(
        "This could be a tsumo, or a ron with honba. Write a tsumo with a slash, as in 400/700. "
        "Write a ron as one number."
    ),
    "tile_missing": _("Enter a winning tile."),
    "not_a_tile": _("Write a tile like 3m, 5p or 7s. The honours are 1z to 7z."),
    "one_tile": _("Write only one tile in each row."),
    "which_suit": _("Which suit? Put m, p or s after the number."),
    "tiles_missing": _("Choose at least one tile."),
    "one_hidden": _("One tile is hidden. Choose exactly one tile."),
    "two_hidden": _("Two tiles are hidden. Choose exactly two tiles."),
    "one_discard": _("Choose exactly one tile to discard."),
    "not_in_hand": _("This tile is not in the hand."),
    "tile_twice": _("This tile already has a row."),
    "too_long": _("That is too long to be an answer."),
    "not_a_result": _("Write a result like 12300, −7100, +12.3 or ▲7.1."),
    "result_unit": _("Is this in points or in thousands? Write it like 45000 or 45.0."),
    "choose_one": _("Choose one."),
}


def unreadable_message(reason: str, typed: str) -> str:
    """Says what to write, after naming the part that was not understood."""
    advice = str(UNREADABLE[reason])
    is_number = reason in ("not_a_number", "not_a_call", "not_a_score")
    part = unknown_part(typed) if is_number else reason == "not_a_tile" and unknown_sign(typed)
    if part:
        return _("“%(text)s” cannot be read here. %(advice)s") % {"text": part, "advice": advice}
    return advice


def refusal_message(error: ScoringError) -> str:
    details = {name: str(value) for name, value in error.details.items()}
    if len(details.get("text", "")) > LONGEST_QUOTE:
        details["text"] = details["text"][:LONGEST_QUOTE] + "…"
    for name in details.keys() & {"flag", "other"}:
        details[name] = str(YAKU_NAMES[details[name]])
    message = (REFUSALS | GAME_REFUSALS)[error.reason] % details
    if "hand" in details:
        return _("Hand %(number)s: %(message)s") % {"number": details["hand"], "message": message}
    return message
