"""The words of each statement about a rule set."""

from django.utils.translation import gettext_lazy as _

from trainer.teaching.exam.statements import Statement
from trainer.words.numbers import points
from trainer.words.tools import league_points

# By the claim: where it is no, and where it is yes. Rounding has three.
_EITHER = {
    "kiriage": (_("4 han 30 fu stays below mangan."), _("4 han 30 fu is rounded up to mangan.")),
    "yakuman_stack": (
        _("A hand with two different yakuman is paid for only one."),
        _("A hand with two different yakuman is paid for both."),
    ),
    "double_yakuman": (
        _("Suuankou with a pair wait is worth one yakuman."),
        _("Suuankou with a pair wait is worth two yakuman."),
    ),
    "red_fives": (_("There are no red fives."), _("There are red fives, and each adds 1 han.")),
    "ippatsu": (_("Ippatsu is not a yaku."), _("Ippatsu adds 1 han.")),
    "ura_dora": (
        _("Ura dora do not count, even after riichi."),
        _("Ura dora count for a winner who declared riichi."),
    ),
    "kan_dora": (_("A kan adds no dora indicator."), _("A kan adds a dora indicator.")),
    "renhou": (_("Renhou is not a yaku."), _("Renhou is a yaku, worth a mangan.")),
    "open_tanyao": (_("Tanyao needs a closed hand."), _("Tanyao counts in an open hand too.")),
    "liable_daisangen": (
        _("There is no liability (pao) for daisangen."),
        _("There is liability (pao) for daisangen."),
    ),
    "liable_daisuushii": (
        _("There is no liability (pao) for daisuushii."),
        _("There is liability (pao) for daisuushii."),
    ),
    "liable_suukantsu": (
        _("There is no liability (pao) for suukantsu."),
        _("There is liability (pao) for suukantsu."),
    ),
    "liability_covers": (
        _("In a hand with daisangen and tsuuiisou, liability applies only to daisangen."),
        _("In a hand with daisangen and tsuuiisou, liability applies to the whole hand."),
    ),
    "liability_honba": (
        _("One player is liable and another discards. The discarder pays the honba."),
        _("One player is liable and another discards. The liable player pays the honba."),
    ),
    "tsumo_loss": (
        _("On a tsumo, the two payers also pay the missing seat's share."),
        _("On a tsumo, nobody pays the missing seat's share."),
    ),
    "oka": (_("There is no oka."), _("First place takes an oka.")),
    "ties": (
        _("If two players finish with the same score, the one nearer the first dealer is ahead."),
        _("If two players finish with the same score, they share the uma of their places."),
    ),
    "leftover_deposits": (
        _("Nobody takes the deposits that are left when the game ends."),
        _("First place takes the deposits that are left when the game ends."),
    ),
    "double_ron": (
        _("If two players declare ron on one tile, only one of them wins."),
        _("If two players declare ron on one tile, both of them win."),
    ),
    "nagashi": (_("There is no nagashi mangan."), _("Nagashi mangan is paid.")),
    "length": (
        _("The usual game has only the East round."),
        _("The usual game has the East and South rounds."),
    ),
    "triple_ron": (
        _("If three players declare ron on one tile, the hand is a draw."),
        _("If three players declare ron on one tile, all of them win."),
    ),
    "ron_sticks": (
        _("On a double ron, only the winner next in turn after the discarder gets the honba."),
        _("On a double ron, both winners get the honba."),
    ),
    "abortive_draws": (
        _("There are no abortive draws, such as for nine different terminals and honours."),
        _("There are abortive draws, such as for nine different terminals and honours."),
    ),
    "ends_at_a_bust": (
        _("The game goes on when a score falls below 0."),
        _("The game ends when a score falls below 0."),
    ),
    "floating_uma": (
        _("The uma is the same, however many players finish with the return score or more."),
        _("The uma depends on how many players finish with the return score or more."),
    ),
    "thirds": (
        _("Three players who tie for first place share a leftover deposit in equal parts."),
        _("Three players who tie for first place share a leftover deposit as 400, 300 and 300."),
    ),
    "rounding": (
        _("Final results are not rounded to thousands."),
        _("Final results are rounded to thousands, and 500 goes up."),
        _("Final results are rounded to thousands: 500 goes down, and 600 goes up."),
    ),
}
_AMOUNTS = {
    "double_wind_fu": _("A pair that is both the seat wind and the round wind adds %(amount)s fu."),
    "counted_limit": _(
        "A non-dealer's ron with 13 han from ordinary yaku and dora is worth %(amount)s."
    ),
    "honba_value": _("One honba adds %(amount)s points to a ron."),
    "start": _("Each player starts the game with %(amount)s points."),
    "return_score": _("The return score, from which results are counted, is %(amount)s points."),
    "first_uma": _("The uma for first place is %(amount)s, not counting any oka."),
    "chombo_penalty": _("A chombo counts as %(amount)s in the player's final result."),
    "score_to_end": _("There can be an extra round, and the score that prevents it is %(amount)s."),
    "draw_total": _("At a draw with one player ready, that player receives %(amount)s points."),
}
_WITHOUT_AMOUNT = {
    "chombo_penalty": _("There is no chombo penalty."),
    "score_to_end": _("The game never goes into an extra round, whatever the scores."),
}
# Amounts that go into a final result are written as results are, with these signs.
_RESULT_SIGNS = {"first_uma": 1, "chombo_penalty": -1}


def statement_words(statement: Statement) -> str:
    topic, claim = statement
    if topic in _EITHER:
        return str(_EITHER[topic][claim])
    if not claim and topic in _WITHOUT_AMOUNT:
        return str(_WITHOUT_AMOUNT[topic])
    sign = _RESULT_SIGNS.get(topic)
    return _AMOUNTS[topic] % {"amount": league_points(sign * claim) if sign else points(claim)}
