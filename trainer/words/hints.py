"""The words of each hint."""

from django.utils.translation import gettext_lazy as _

from trainer.teaching.marking.hints import Hint
from trainer.words.endings import RON_RULES
from trainer.words.names import LIMITS
from trainer.words.numbers import call, points

HINTS = {
    "look_han": _("Look at the han. Check how the hand was won, then its tiles, then any dora."),
    "look_fu": _("Look at the fu. Is it four sets and a pair? Is it a closed ron? Is it pinfu?"),
    "look_pay": _("Look at who pays. Is the winner the dealer? Is it a ron or a tsumo?"),
    "look_honba": _("First find who pays what. Then add the honba to each payment."),
    "look_deposits": _(
        "First find the payments, with any honba. Then give the winner the deposits."
    ),
    "look_liable": _("One player is liable for this hand. Is it a ron or a tsumo?"),
    "look_base": _("Start with fu × 2 × 2. Then multiply by 2 again for each han."),
    "look_count": _("Look closely at the fu. Check each triplet, the pair and the wait."),
    "look_shortcut": _("Look for called sets. Then check the triplets, the pair and the wait."),
    "look_items": _("Look at each triplet. Is it open or concealed? Is it made of 2 to 8?"),
    "look_set": _("Is the set a run, a triplet or a kan? Is it open? Is it made of 2 to 8?"),
    "look_runs": _("A run never adds fu. Look for sets whose tiles are all the same."),
    "look_pair": _("Is the pair a dragon, the seat wind or the round wind?"),
    "look_wait": _("Cover the winning tile. Which tiles could complete what is left?"),
    "look_sum": _("Start from what is shown above the question. Go one step further."),
    "look_reverse": _("See who won, and how. Then try the rows of the score table one by one."),
    "look_ways": _("Count twice: once for ron and once for tsumo. The han and fu can differ."),
    "look_waits": _("Put the finished sets aside. Then try each way to split the other tiles."),
    "look_pairs": _(
        "Try each pair in turn. Then take sets from the low end, and from the high end."
    ),
    "look_useful": _("Put the finished sets aside. Which tiles would make another set, or a pair?"),
    "look_goals": _("Split the tiles in another way. Check seven pairs and thirteen orphans."),
    "look_copies": _("Each tile has four copies. Subtract those that are in the hand."),
    "look_discards": _("Find each discard that leaves the hand ready. Then find all its waits."),
    "useful_kinds": _("Number of different tiles that make the hand ready: %(count)s."),
    "most_copies": _("Number of winning tiles left after the best discard: %(count)s."),
    "look_gaps": _("Put the finished sets aside. Which tiles could complete the rest?"),
    "look_backwards": _("Which han and fu give this score? Which yaku or fu are still missing?"),
    "answer_han": _("One right answer has %(han)s han."),
    "look_gap": _("Find the gap to the player you must pass. What they pay also closes the gap."),
    "look_totals": _("Find each player's total if the game ended now, with uma and earlier games."),
    "look_uma": _("See which wins change the order in this game. Each new place changes the uma."),
    "look_told": _("Add up the han of the yaku and the dora. Is the hand open or closed?"),
    "look_rule": _("Look at the name of the rule set. Think of a game where this rule mattered."),
    "look_tile": _("Look at the tile's picture. Does it stand for a number? A number of what?"),
    "look_group": _("Are the tiles all the same? If not, are they numbers in a row, in one suit?"),
    "look_way": _("Look above the tiles. Was the hand won by ron or by tsumo?"),
    "look_calls": _("Look for a set with a tile that lies sideways."),
    "look_draw": _("Count the ready players, and the others. Each side shares the same total."),
    "look_nagashi": _("Think of a mangan by tsumo. Is the player with nagashi mangan the dealer?"),
    "look_next_dealer": _("Look at the dealer. Did they win? At a draw, were they ready?"),
    "look_next_sticks": _("Only a non-dealer's win clears the honba. Only a win takes deposits."),
    "look_turns": _("Start from the discarder and follow the order of play. Whose ron is first?"),
    **RON_RULES,
    "look_sticks": _("Add up the sticks that you hand over. Then subtract what you owe."),
    "look_round_up": _("Try the exact amount. Then round it up to each of the larger sticks."),
    "sticks_handed": _("You hand over %(points)s points in all."),
    "sticks_moved": _("The best way moves %(count)s sticks, with the change."),
    "split": _("The hand splits like this:"),
    "han": _("This hand has %(han)s han."),
    "fu": _("This hand has %(fu)s fu."),
    "dora": _("Dora add %(han)s han to this hand."),
    "set_fu": _("The four sets add %(fu)s fu in all."),
    "wait_fu": _("The wait adds %(fu)s fu."),
    "limit": _("The limit for this hand is: %(limit)s."),
    "neighbour": _("With %(han)s han and the same fu, the score table says %(call)s."),
    "row": _("One right answer has %(fu)s fu."),
    "look_places": _("Put the players in order first. Then use the return score and the uma."),
    "oka": _("First place also takes the oka: %(points)s."),
    "last_result": _("The result of last place is %(points)s."),
    "look_run": _(
        "Before each hand, ask: who is the dealer? How many honba and deposits are there?"
    ),
    "run_win": _("The win in hand %(hand)s is worth %(points)s, without honba or deposits."),
    "one_way": _("The non-dealer's ron is %(call)s."),
    "waits": _("Number of different winning tiles: %(count)s."),
    "gap": _("You are %(points)s points behind the player you must pass."),
}


def hint_words(hint: Hint) -> str:
    return HINTS[hint.key] % {name: _written(value) for name, value in hint.values.items()}


def _written(value: int | str | list[int]) -> str:
    if isinstance(value, list):
        return call(value)
    return points(value) if isinstance(value, int) else str(LIMITS[value])
