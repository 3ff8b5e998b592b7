"""The lessons' titles, and what each yaku requires."""

from django.utils.translation import gettext_lazy as _

LESSON_TITLES = {
    "yaku-and-dora": _("Yaku and dora"),
    "han": _("Counting han"),
    "limits": _("Limit hands"),
    "shortcut": _("30 or 40 fu: the shortcut"),
    "sets-pairs-waits": _("Sets, pairs and waits"),
    "fixed-fu": _("Hands with fixed fu"),
    "base-points": _("Base points and rounding"),
    "who-pays": _("Who pays"),
    "rule-sets": _("Kiriage and rule sets"),
    "sticks": _("Honba and deposits"),
    "best-reading": _("The highest-scoring way to split a hand"),
    "high-fu": _("Kans and high fu"),
    "tricks": _("Tips for fast scoring"),
    "whole-game": _("The whole game"),
    "three-players": _("Three players"),
}
YAKU_DEFINITIONS = {
    "riichi": _(
        "When your closed hand needs one more tile to win, declare riichi and put down 1,000 "
        "points."
    ),
    "double_riichi": _(
        "Declare riichi on your first discard, before anyone calls. Do not also count riichi."
    ),
    "ippatsu": _(
        "After riichi, win on or before your next draw, with no call or kan in between. Some "
        "rules do not have this yaku."
    ),
    "haitei": _("Win by tsumo on the last tile of the wall."),
    "houtei": _("Win by ron on the last discard."),
    "rinshan": _("Win on the replacement tile that you draw after a kan."),
    "chankan": _("Win on the tile that another player adds to a pon to make a kan."),
    "renhou": _(
        "Win by ron before your first draw and before anyone calls. Other yaku and dora are not "
        "added to it. Only some rules have this yaku."
    ),
    "menzen_tsumo": _("Draw the winning tile yourself with a closed hand."),
    "pinfu": _("Four runs, a pair that earns no fu, and a two-sided wait."),
    "tanyao": _("Only tiles from 2 to 8. Some house rules count it only in a closed hand."),
    "iipeikou": _("The same run twice in one suit."),
    "haku": _("A triplet or kan of white dragons."),
    "hatsu": _("A triplet or kan of green dragons."),
    "chun": _("A triplet or kan of red dragons."),
    "seat_wind": _("A triplet or kan of your seat wind. In this example, it is South."),
    "round_wind": _("A triplet or kan of the round wind. In this example, it is East."),
    "chiitoitsu": _("Seven different pairs."),
    "chanta": _(
        "Every set and the pair contain a terminal or an honour. The hand has at least one run "
        "and at least one honour."
    ),
    "ittsu": _("The runs 123, 456 and 789 in one suit."),
    "sanshoku": _("The same run in all three suits."),
    "sanshoku_doukou": _("Triplets or kans of the same number in all three suits."),
    "sankantsu": _("Three kans, open or closed."),
    "toitoi": _("Four triplets or kans, and a pair."),
    "sanankou": _(
        "Three concealed triplets or closed kans. A triplet completed by ron does not count."
    ),
    "shousangen": _(
        "Triplets or kans of two dragons, and a pair of the third dragon. Also count 1 han for "
        "each of the two dragon sets."
    ),
    "honroutou": _("Only terminals and honours. The hand always has toitoi or chiitoitsu too."),
    "ryanpeikou": _(
        "The same run twice, and then another run twice: two iipeikou. Do not also count iipeikou"
        " or chiitoitsu."
    ),
    "junchan": _(
        "Every set and the pair contain a 1 or a 9. The hand has at least one run. Do not also "
        "count chanta."
    ),
    "honitsu": _("Only tiles of one suit, together with honours."),
    "chinitsu": _("Only tiles of one suit, with no honours. Do not also count honitsu."),
    "kokushi": _("One each of the 13 terminals and honours, plus one more of any of them."),
    "kokushi_13": _("Hold one each of the 13 terminals and honours, then win on any of them."),
    "suuankou": _(
        "Four concealed triplets or closed kans. You complete the last triplet by tsumo."
    ),
    "suuankou_tanki": _(
        "Four concealed triplets or closed kans. The winning tile completes the pair."
    ),
    "chuuren": _("A closed hand of 1112345678999 and one more tile, all in one suit, with no kan."),
    "junsei_chuuren": _(
        "Hold exactly 1112345678999 in one suit, in a closed hand. Then win on any tile of that "
        "suit."
    ),
    "daisangen": _("Triplets or kans of all three dragons."),
    "shousuushii": _("Triplets or kans of three winds, and a pair of the fourth."),
    "daisuushii": _("Triplets or kans of all four winds."),
    "tsuuiisou": _("Only winds and dragons."),
    "ryuuiisou": _("Only the 2, 3, 4, 6 and 8 of bamboo, with or without green dragons."),
    "chinroutou": _("Only 1s and 9s."),
    "suukantsu": _("Four kans, open or closed, and a pair."),
    "tenhou": _("The dealer's first fourteen tiles are already a winning hand."),
    "chiihou": _("A non-dealer wins on their first draw, before anyone calls."),
}
