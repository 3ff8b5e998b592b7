"""The name of each slip, and its sentence about one hand."""

from django.utils.translation import gettext_lazy as _

SLIP_NAMES = {
    "open_han_kept": _("Han not lowered for an open hand"),
    "nuki_missed": _("Norths set aside missed"),
    "indicator_1m": _("Indicator 1 of characters read as with four players"),
    "dora_missed": _("Dora missed"),
    "indicator_as_dora": _("Indicator counted as the dora"),
    "yaku_missed": _("Yaku missed"),
    "yaku_added": _("Yaku counted that the hand does not have"),
    "dora_without_yaku": _("Hand with no yaku scored"),
    "lower_reading": _("Hand split in a lower-scoring way"),
    "two_extra_han": _("The formula's + 2 added to the han"),
    "pinfu_tsumo_30": _("Pinfu tsumo counted as 30 fu"),
    "ron_triplet_concealed": _("Triplet completed by ron counted as concealed"),
    "wait_missed": _("Fu for the wait missed"),
    "closed_ron_missed": _("10 fu for a closed ron missed"),
    "tsumo_fu_missed": _("2 fu for tsumo missed"),
    "double_wind": _("Double-wind pair scored by other rules"),
    "value_pair_missed": _("Fu for the pair missed"),
    "kan_as_triplet": _("Kan counted as a triplet"),
    "terminal_as_simple": _("Fu not doubled for terminals or honours"),
    "concealed_as_open": _("Concealed triplet or closed kan counted as open"),
    "guest_pair_added": _("Fu added for a guest-wind pair"),
    "closed_ron_added": _("10 fu added without a closed ron"),
    "wait_added": _("Fu added for a wait that has none"),
    "triplet_missed": _("Fu for a set missed"),
    "seven_pairs_rounded": _("Seven pairs counted as 30 fu"),
    "open_20": _("Open hand counted as 20 fu"),
    "fu_not_rounded": _("Fu not rounded up"),
    "fu_rounded_down": _("Fu rounded down"),
    "liability_missed": _("Liability missed"),
    "honba_missed": _("Honba missed"),
    "honba_300": _("Honba counted as with four players"),
    "missing_seat": _("Missing seat's share paid wrongly"),
    "honba_misplit": _("Wrong amount for each honba"),
    "kiriage": _("Kiriage mangan missed or wrongly used"),
    "limit_missed": _("Formula used for mangan or more"),
    "dealer_confused": _("Dealer and non-dealer mixed up"),
    "shares_swapped": _("Dealer's and non-dealer's payments swapped"),
    "total_as_each": _("Each player made to pay the total"),
    "total_rounded": _("Total rounded instead of each payment"),
    "base_rounded": _("Base points rounded"),
    "payment_not_rounded": _("Payment not rounded up"),
    "wrong_limit": _("Wrong limit"),
    "oka_missed": _("Oka missed"),
    "uma_missed": _("Uma missed"),
    "tie_mishandled": _("Tie settled the wrong way"),
    "uma_misplaced": _("Uma given to the wrong place"),
    "start_as_return": _("Starting score used as the return score"),
    "return_missed": _("Return score not subtracted"),
    "leftover_deposits": _("Deposits left at the end counted wrongly"),
    "minus_missed": _("Minus sign left out"),
    "riichi_not_paid": _("Deposit for riichi not paid"),
    "deposits_not_collected": _("Deposits not given to the winner"),
    "riichi_paid_twice": _("Deposit paid twice"),
    "honba_not_carried": _("Honba missed while keeping score"),
    "stale_honba_paid": _("Honba paid after they went back to 0"),
    "dealer_lost_track": _("Wrong player counted as the dealer"),
    "draw_not_settled": _("Payments at a draw left out"),
    "deposit_charged": _("Deposits added to a payment"),
    "draw_not_shared": _("Payment at a draw not shared"),
    "draw_thousand_each": _("Payment at a draw counted as 1,000 a player"),
    "draw_shares_swapped": _("Amounts at a draw swapped"),
    "draw_paid_anyway": _("Payment made when all or none were ready"),
    "draw_honba_paid": _("Honba paid at a draw"),
    "nagashi_as_draw": _("Nagashi mangan paid as an ordinary draw"),
    "dealer_not_kept": _("Dealer changed too soon"),
    "dealer_not_changed": _("Dealer kept too long"),
    "dealer_out_of_turn": _("Wrong player made the dealer"),
    "honba_cleared": _("Honba set to 0 too soon"),
    "honba_not_raised": _("Honba not raised"),
    "honba_not_cleared": _("Honba not set to 0"),
    "deposits_cleared": _("Deposits taken away at a draw"),
    "deposits_not_added": _("Some deposits missed at a draw"),
    "deposits_not_taken": _("Deposits left after a win"),
    "head_bump_missed": _("Head bump missed"),
    "head_bump_used": _("Only one of two winners paid"),
    "ron_order_reversed": _("Wrong player taken as first in turn"),
    "ron_honba_twice": _("Honba paid to both winners"),
    "ron_honba_once": _("Honba paid to only one winner"),
    "ron_deposits_shared": _("Deposits shared between two winners"),
    "ron_deposit_not_returned": _("Second winner's deposit not returned"),
    "ron_deposits_missed": _("Deposits left out of a double ron"),
    "wrong_payer": _("Wrong player pays"),
    "points_for_sticks": _("Points given in place of a number of sticks"),
    "change_not_borrowed": _("Change 1,000 too large"),
    "payment_as_change": _("Payment given in place of the change"),
    "stick_misread": _("One stick taken for another"),
    "sticks_not_held": _("Sticks used that the player does not have"),
    "sticks_short": _("Too few points handed over"),
    "too_many_sticks": _("More sticks moved than needed"),
    "own_tiles_counted": _("Tiles in the hand counted as left"),
    "seven_pairs_overlooked": _("Tiles for seven pairs missed"),
    "four_sets_overlooked": _("Only seven pairs considered"),
    "orphan_pair_overlooked": _("Pair for thirteen orphans missed"),
    "triplet_overlooked": _("Tile that makes a triplet missed"),
    "pair_overlooked": _("Tile that makes a pair missed"),
    "gap_overlooked": _("Shape with a gap missed"),
    "split_overlooked": _("Another way to split the hand missed"),
    "only_pair_used": _("The only pair counted as a triplet"),
}

# By slip, or by "slip.variant" where a finding's variant needs other words.
SENTENCES = {
    "open_han_kept": _(
        "You may have scored %(yaku)s as in a closed hand. "
        "This hand is open, so that adds %(right)s han instead of %(wrong)s."
    ),
    "nuki_missed": _(
        "You may have missed han for the Norths set aside. They add %(right)s han to this hand."
    ),
    "indicator_1m": _(
        "You may have read the indicator %(tiles)s as with four players. "
        "With three players it points at %(dora)s, which adds %(right)s han here."
    ),
    "dora_missed": _("You may have missed dora. This hand gets %(right)s han for %(tiles)s."),
    "dora_missed.told": _("You may have missed dora. This hand gets %(right)s han for %(yaku)s."),
    "dora_missed.ura_dora": _(
        "You may have missed ura dora. "
        "The winner declared riichi, so this hand gets %(right)s han for %(tiles)s."
    ),
    "dora_missed.aka_dora": _(
        "You may have missed a red five. This hand gets %(right)s han for %(tiles)s."
    ),
    "indicator_as_dora": _(
        "You may have counted the indicator %(tiles)s as the dora. "
        "The dora is the next tile, %(dora)s."
    ),
    "indicator_as_dora.several": _(
        "You may have counted the indicators %(tiles)s as the dora. "
        "The dora are the next tiles, %(dora)s."
    ),
    "yaku_missed": _("You may have missed %(yaku)s, which this hand has."),
    "yaku_added": _("You may have counted %(yaku)s, which this hand does not have."),
    "yaku_added.needs_closed_hand": _(
        "You may have counted %(yaku)s. That needs a closed hand. "
        "The winner called %(tiles)s, so this hand is open."
    ),
    "yaku_added.no_open_tanyao": _(
        "You may have counted %(yaku)s. Under these rules it needs a closed hand. "
        "The winner called %(tiles)s, so this hand is open."
    ),
    "yaku_added.value_pair": _(
        "You may have counted %(yaku)s. "
        "That needs a pair with no fu, but the pair %(tiles)s adds fu."
    ),
    "yaku_added.wait_not_two_sided": _(
        "You may have counted %(yaku)s. "
        "That needs a two-sided wait, and the wait in %(tiles)s was not one."
    ),
    "yaku_added.ron_opens_triplet": _(
        "You may have counted %(yaku)s. "
        "The ron tile completed %(tiles)s, so that triplet does not count as concealed."
    ),
    "yaku_added.guest_wind": _(
        "You may have counted 1 han for %(tiles)s. "
        "Only the winner's seat wind and the round wind give han."
    ),
    "yaku_added.one_terminal": _(
        "You may have counted %(yaku)s. That allows no 1 or 9, but this hand has %(tiles)s."
    ),
    "yaku_added.ura_without_riichi": _(
        "You may have counted %(tiles)s as ura dora. "
        "The winner did not declare riichi, so ura dora do not count."
    ),
    "yaku_added.indicator_not_in_rules": _(
        "You may have counted %(tiles)s as dora. These rules do not count that indicator."
    ),
    "dora_without_yaku": _(
        "This hand has no yaku, so it cannot win. "
        "Dora such as %(tiles)s add han only when the hand has a yaku."
    ),
    "dora_without_yaku.no_dora": _(
        "This hand has no yaku, so it cannot win. Even a complete hand needs at least one yaku."
    ),
    "lower_reading": _(
        "You may have split the hand as %(tiles)s. "
        "Another way to split it scores more, and the highest score counts."
    ),
    "lower_reading.wait": _(
        "You may have put the winning tile in %(tiles)s. "
        "The hand scores more with that tile in another place, and the highest score counts."
    ),
    "two_extra_han": _(
        "You may have added the formula's + 2 to the han. Use it only inside the formula. "
        "This hand has %(right)s han, not %(wrong)s."
    ),
    "pinfu_tsumo_30": _(
        "You may have added 2 fu for the tsumo. "
        "Pinfu does not get those 2 fu, so pinfu by tsumo is always 20 fu."
    ),
    "ron_triplet_concealed": _(
        "You may have counted %(tiles)s as concealed. "
        "The ron tile completed it, so it is scored as an open triplet. "
        "It adds %(right)s fu instead of %(wrong)s."
    ),
    "wait_missed": _(
        "You may have missed the 2 fu for the wait. "
        "The winning tile is the middle of %(tiles)s, so this is a middle wait (kanchan)."
    ),
    "wait_missed.edge_wait": _(
        "You may have missed the 2 fu for the wait. "
        "The run %(tiles)s could be completed from one side only, so this is an edge wait."
    ),
    "wait_missed.pair_wait": _(
        "You may have missed the 2 fu for the wait. "
        "The winning tile completed the pair %(tiles)s, so this is a pair wait."
    ),
    "closed_ron_missed": _("You may have missed the 10 fu for winning by ron with a closed hand."),
    "tsumo_fu_missed": _("You may have missed the 2 fu for winning by tsumo."),
    "double_wind": _(
        "You may have scored the pair %(tiles)s by other rules. "
        "It is both the seat wind and the round wind. "
        "Under these rules it adds %(right)s fu instead of %(wrong)s."
    ),
    "value_pair_missed": _(
        "You may have missed the %(right)s fu for the pair %(tiles)s. "
        "A pair of dragons, the seat wind or the round wind adds fu."
    ),
    "kan_as_triplet": _(
        "You may have used a triplet's fu for %(tiles)s. "
        "A kan gets 4 times the fu of a triplet, so that adds %(right)s fu instead of %(wrong)s."
    ),
    "terminal_as_simple": _(
        "You may have counted %(tiles)s like tiles from 2 to 8. "
        "Terminals and honours get double fu, so that adds %(right)s fu instead of %(wrong)s."
    ),
    "concealed_as_open": _(
        "You may have counted %(tiles)s as called. "
        "Concealed triplets and closed kans get double fu, so that adds %(right)s fu instead of "
        "%(wrong)s."
    ),
    "guest_pair_added": _(
        "You may have added 2 fu for the pair %(tiles)s. "
        "It is not the seat wind or the round wind, so it adds no fu."
    ),
    "closed_ron_added": _(
        "You may have added the 10 fu for a closed ron. "
        "This hand won by tsumo, so it does not get them."
    ),
    "closed_ron_added.open_ron": _(
        "You may have added the 10 fu for a closed ron. This hand is open, so it does not get them."
    ),
    "wait_added": _(
        "You may have added 2 fu for the wait. "
        "The wait in %(tiles)s was two-sided, and that adds no fu."
    ),
    "wait_added.two_pair_wait": _(
        "You may have added 2 fu for the wait. "
        "A two-pair wait adds no fu, but the triplet %(tiles)s still gets its own fu."
    ),
    "triplet_missed": _("You may have missed the %(right)s fu for %(tiles)s."),
    "seven_pairs_rounded": _("You may have rounded 25 up to 30. Seven pairs is always 25 fu."),
    "open_20": _(
        "You may have stopped at 20 fu. When an open hand adds up to 20 fu, raise it to 30."
    ),
    "fu_not_rounded": _(
        "You may have stopped at %(summed)s fu. Round the fu up to the next 10, which is %(right)s."
    ),
    "fu_rounded_down": _(
        "You may have rounded %(summed)s fu down to %(wrong)s. "
        "Always round fu up, so this hand has %(right)s fu."
    ),
    "liability_missed": _(
        "You may have missed liability (pao). "
        "The player whose discard was called for the yakuman's last set must pay. "
        "If another player discards the winning tile, those two share the payment."
    ),
    "honba_missed": _(
        "You may have missed the honba. In this hand, honba add %(right)s points in total."
    ),
    "honba_300": _(
        "You may have counted 300 for each honba, as with four players. "
        "Under these rules, each honba adds %(ron)s in total."
    ),
    "missing_seat": _(
        "You may have charged North's share. "
        "With three players there is no North, and nobody pays that share of a tsumo."
    ),
    "missing_seat.shared": _(
        "You may have left out North's share. Under these rules, each payer pays half of it."
    ),
    "honba_misplit": _(
        "You may have added only %(each)s for each honba. "
        "A player who pays alone adds %(ron)s for each honba. Here that player adds %(right)s."
    ),
    "honba_misplit.shared": _(
        "You may have added %(ron)s for each honba to every payment. "
        "On a tsumo, each player adds %(each)s for each honba. Here each player adds %(right)s."
    ),
    "kiriage": _(
        "You may have missed kiriage mangan. "
        "Under these rules, 4 han 30 fu and 3 han 60 fu are paid as mangan."
    ),
    "kiriage.off": _(
        "You may have rounded up to mangan. "
        "These rules have no kiriage mangan, so 4 han 30 fu and 3 han 60 fu stay below mangan."
    ),
    "kiriage.dealer": _(
        "You may have rounded up a dealer's 7,700, but it stays 7,700. "
        "Kiriage mangan is only for 4 han 30 fu and 3 han 60 fu."
    ),
    "limit_missed": _(
        "You may have used the formula and got %(wrong)s base points. "
        "From mangan up, the base points are fixed. Here they are %(right)s."
    ),
    "dealer_confused": _(
        "You may have mixed up a dealer's win and a non-dealer's win. "
        "The dealer receives about 1.5 times as much."
    ),
    "dealer_confused.dealer_ron": _(
        "You may have scored this as a non-dealer's win. "
        "The winner is the dealer (East), who receives about 1.5 times as much."
    ),
    "dealer_confused.non_dealer_ron": _(
        "You may have scored this as the dealer's win. "
        "The winner is not the dealer (East), so the ron pays less."
    ),
    "dealer_confused.dealer_tsumo": _(
        "You may have scored this as a non-dealer's win. "
        "The winner is the dealer (East), so every other player pays the larger share."
    ),
    "dealer_confused.non_dealer_tsumo": _(
        "You may have scored this as the dealer's win. "
        "The winner is a non-dealer, so only the dealer (East) pays the larger share."
    ),
    "shares_swapped": _(
        "You may have swapped the payments. "
        "Before any honba, the dealer (East) pays %(right)s and each non-dealer pays %(wrong)s."
    ),
    "total_as_each": _(
        "You may have made each player pay the total. "
        "On a tsumo, the other players share the total."
    ),
    "total_as_each.alone": _(
        "You may have made each player pay the total. Here only one player pays."
    ),
    "total_rounded": _(
        "You may have rounded only the total, to %(wrong)s. "
        "Round up each player's payment first. Before any honba, they add up to %(right)s."
    ),
    "base_rounded": _(
        "You may have rounded the base points from %(right)s up to %(wrong)s. "
        "Multiply %(right)s first, then round up only the payment."
    ),
    "payment_not_rounded": _(
        "You may have stopped at %(wrong)s. "
        "Round each payment up to the next 100, so %(wrong)s becomes %(right)s."
    ),
    "wrong_limit": _("You may have used the wrong limit. This hand is %(limit)s."),
    "oka_missed": _("You may have left out the oka. First place also takes %(right)s."),
    "uma_missed": _("You may have left out the uma. Each player adds the uma for their place."),
    "tie_mishandled": _(
        "You may have used another rule for the tie. "
        "Under these rules, the player nearer the first dealer takes the higher place."
    ),
    "tie_mishandled.shared": _(
        "You may have put one tied player ahead. "
        "Under these rules, they share the uma and oka of their two places equally."
    ),
    "uma_misplaced": _(
        "You may have given the uma to the wrong places. "
        "The highest score takes the first uma, and the lowest score takes the last."
    ),
    "start_as_return": _(
        "You may have subtracted the starting score, %(wrong)s. "
        "Subtract the return score, %(right)s."
    ),
    "return_missed": _("You may have forgotten to subtract the return score, %(right)s."),
    "leftover_deposits": _(
        "You may have missed the deposits that are left. First place takes these %(right)s points."
    ),
    "leftover_deposits.lost": _(
        "You may have given the deposits to first place. Under these rules, nobody takes them."
    ),
    "minus_missed": _("You may have left out the minus sign. A result below zero needs − or ▲."),
    "riichi_not_paid": _(
        "In hand %(summed)s, you may have missed the deposit. "
        "Each player who declares riichi pays 1,000 at once."
    ),
    "deposits_not_collected": _(
        "In hand %(summed)s, you may have left deposits on the table. "
        "The winner takes them all, with their own and those from earlier hands."
    ),
    "riichi_paid_twice": _(
        "In hand %(summed)s, you may have made someone pay a deposit again. "
        "It is paid once, when riichi is declared. The winner takes it from the table."
    ),
    "honba_not_carried": _(
        "In hand %(summed)s, you may have missed honba. This hand is played with %(right)s honba."
    ),
    "stale_honba_paid": _(
        "In hand %(summed)s, you may have added honba. "
        "A non-dealer won the hand before it, so the honba went back to 0."
    ),
    "dealer_lost_track": _(
        "In hand %(summed)s, you may have counted the wrong player as the dealer. "
        "The dealer stays only after winning, or after being ready at a draw."
    ),
    "draw_not_settled": _(
        "In hand %(summed)s, you may have left out the payments for the draw. "
        "The players who are not ready pay the players who are."
    ),
    "deposit_charged": _(
        "You may have added the deposits to a payment. "
        "Those %(right)s points were paid when riichi was declared, so nobody pays them again."
    ),
    "draw_not_shared": _(
        "You may have used %(right)s for each player. It is the total for the draw, and each side"
        " shares it."
    ),
    "draw_thousand_each": _(
        "You may have counted 1,000 for each player. Start from the total, %(right)s, and divide "
        "it on each side."
    ),
    "draw_shares_swapped": _(
        "You may have swapped the two amounts. The side with fewer players has the larger amount."
    ),
    "draw_paid_anyway": _(
        "You made a payment here. If all players are ready, or none are, nobody pays."
    ),
    "draw_honba_paid": _(
        "You may have added the honba. They are paid only for a win, and this hand is a draw."
    ),
    "nagashi_as_draw": _(
        "You may have counted who is ready. With nagashi mangan, the only payment is a mangan by "
        "tsumo."
    ),
    "dealer_not_kept": _("You changed the dealer. A dealer who is ready at a draw stays."),
    "dealer_not_kept.win": _("You changed the dealer. A dealer who wins stays."),
    "dealer_not_changed": _(
        "You kept the dealer. At a draw, the dealer stays only if they are ready."
    ),
    "dealer_not_changed.win": _("You kept the dealer. When a non-dealer wins, the dealer changes."),
    "dealer_out_of_turn": _(
        "The dealer does change. But the next dealer is always South, who plays after East."
    ),
    "honba_cleared": _(
        "You set the honba to 0. Only a non-dealer's win does that. Here the honba go up by 1."
    ),
    "honba_not_raised": _(
        "You left the honba as they were. They go up by 1 after a dealer's win and after every "
        "draw."
    ),
    "honba_not_cleared": _("You kept counting the honba. A non-dealer's win sets them to 0."),
    "deposits_cleared": _(
        "You left no deposits. At a draw they all stay on the table, with one for each riichi of "
        "this hand."
    ),
    "deposits_not_added": _(
        "You may have missed some deposits. Add the earlier ones and one for each riichi of this "
        "hand."
    ),
    "deposits_not_taken": _("You left deposits on the table. The winner takes them all."),
    "head_bump_missed": _(
        "You paid both hands. Under these rules, only the player who is first in turn after the "
        "discarder wins."
    ),
    "head_bump_used": _("You paid only one hand. Under these rules, both players win."),
    "ron_order_reversed": _(
        "You may have taken the wrong player as first in turn. Start from the discarder and "
        "follow the order of play."
    ),
    "ron_honba_twice": _(
        "You may have paid the honba twice. Under these rules, only the winner who is first in "
        "turn gets them."
    ),
    "ron_honba_once": _(
        "You may have paid the honba only once. Under these rules, each winner gets them."
    ),
    "ron_deposits_shared": _(
        "You may have shared the deposits. Under these rules, the winner who is first in turn "
        "takes them all."
    ),
    "ron_deposit_not_returned": _(
        "You may have given all the deposits to one winner. Under these rules, each winner takes "
        "back their own deposit of this hand."
    ),
    "ron_deposits_missed": _(
        "You may have missed the deposits. Count the earlier ones and one for each riichi of this"
        " hand."
    ),
    "wrong_payer": _(
        "Your amount is right, but the wrong player pays it. "
        "On a ron, only the player who discarded the winning tile pays."
    ),
    "wrong_payer.non_dealer_tsumo": _(
        "Your amounts are right, but the wrong players pay them. "
        "The dealer (East) pays the larger amount."
    ),
    "wrong_payer.liability": _(
        "Your amount is right, but the wrong player pays it. "
        "The player whose discard was called for the yakuman's last set must pay."
    ),
    "points_for_sticks": _(
        "You may have given points, not the number of sticks. "
        "For %(wrong)s points of that stick, the number is %(right)s."
    ),
    "change_not_borrowed": _(
        "You may have forgotten to borrow 1,000 when you subtracted. "
        "The change is %(right)s, not %(wrong)s."
    ),
    "payment_as_change": _(
        "Your sticks make %(wrong)s, which is what you owe. "
        "The change is what is left over: %(right)s."
    ),
    "stick_misread": _(
        "You may have read a stick of %(right)s as a stick of %(wrong)s. Look at its dots again."
    ),
    "sticks_not_held": _("You handed over more sticks of %(right)s than you have."),
    "sticks_short": _("Your sticks make only %(wrong)s. You owe %(right)s."),
    "too_many_sticks": _(
        "Your sticks pay enough, but with any change they move %(wrong)s sticks. "
        "The best way moves only %(right)s."
    ),
    "own_tiles_counted": _(
        "You may have counted 4 copies of each tile. The hand already holds some of %(tiles)s, "
        "so the total is only %(right)s."
    ),
    "seven_pairs_overlooked": _("You may have forgotten seven pairs. Count %(tiles)s too."),
    "four_sets_overlooked": _(
        "You may have looked only at seven pairs. For four sets and a pair, count %(tiles)s too."
    ),
    "orphan_pair_overlooked": _(
        "You may have forgotten that thirteen orphans needs a pair. Count %(tiles)s too."
    ),
    "triplet_overlooked": _(
        "You may have missed that a pair can become a triplet. Count %(tiles)s too."
    ),
    "pair_overlooked": _(
        "You may have missed that a single tile can become a pair. Count %(tiles)s too."
    ),
    "gap_overlooked": _(
        "You may have missed a shape with a gap, such as 3 and 5. Count %(tiles)s too."
    ),
    "split_overlooked": _(
        "You may have missed another way to split the hand. Count %(tiles)s too."
    ),
    "only_pair_used": _(
        "You may have counted %(tiles)s to make a triplet. "
        "Then the hand has no pair, and it is not ready."
    ),
}
