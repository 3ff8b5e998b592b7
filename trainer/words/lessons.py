"""The lessons' titles, how far a learner is with each, and what each yaku requires."""

from django.utils.translation import gettext_lazy as _

LESSON_TITLES = {
    "yaku-and-dora": _("Yaku and dora"),
    "han": _("Counting han"),
    "limits": _("Limit hands"),
    "shortcut": _("30 or 40 fu: the shortcut"),
    "sets-pairs-waits": _("Sets, pairs and waits"),
    "fixed-fu": _("Three fixed fu counts"),
    "base-points": _("Base points and rounding"),
    "who-pays": _("Who pays"),
    "rule-sets": _("Kiriage and rule sets"),
    "sticks": _("Honba and deposits"),
    "best-reading": _("The best reading"),
    "high-fu": _("Kans and high fu"),
    "tricks": _("Tricks for the table"),
}
LESSON_LEVELS = {
    "new": _("New"),
    "shaky": _("Shaky"),
    "learning": _("Learning"),
    "mastered": _("Mastered"),
}
YAKU_DEFINITIONS = {
    "riichi": _("Declare a closed, ready hand and stake 1,000 points on it."),
    "double_riichi": _(
        "Declare riichi on your first discard, before anyone calls; it replaces riichi."
    ),
    "ippatsu": _(
        "After riichi, win by your next draw with no call or kan in between, if your rules have it."
    ),
    "haitei": _("Win by tsumo on the last tile of the wall."),
    "houtei": _("Win by ron on the last discard."),
    "rinshan": _("Win on the replacement tile that you draw after a kan."),
    "chankan": _("Win on the tile that another player adds to a pon to make a kan."),
    "renhou": _(
        "Win by ron before your first draw and any call; where the rules have it, it stands "
        "alone, without dora."
    ),
    "menzen_tsumo": _("Draw the winning tile yourself with a closed hand."),
    "pinfu": _("Four runs, a pair that earns no fu, and a two-sided wait."),
    "tanyao": _("Only tiles from 2 to 8; some house rules require a closed hand."),
    "iipeikou": _("The same run twice in one suit."),
    "haku": _("A triplet or kan of white dragons."),
    "hatsu": _("A triplet or kan of green dragons."),
    "chun": _("A triplet or kan of red dragons."),
    "seat_wind": _("A triplet or kan of your own wind, here South."),
    "round_wind": _("A triplet or kan of the round's wind, here East."),
    "chiitoitsu": _("Seven different pairs."),
    "chanta": _(
        "Every set and the pair hold a terminal or honour, with at least one run and one honour."
    ),
    "ittsu": _("The runs 123, 456 and 789 in one suit."),
    "sanshoku": _("The same run in all three suits."),
    "sanshoku_doukou": _("Triplets or kans of the same number in all three suits."),
    "sankantsu": _("Three kans, open or closed."),
    "toitoi": _("Four triplets or kans, and a pair."),
    "sanankou": _(
        "Three concealed triplets or closed kans; a triplet completed by ron does not count."
    ),
    "shousangen": _(
        "Two dragon triplets or kans and a pair of the third dragon; both sets add their own han."
    ),
    "honroutou": _("Only terminals and honours, which always brings toitoi or chiitoitsu too."),
    "ryanpeikou": _(
        "Two pairs of identical runs; it replaces iipeikou and never counts with chiitoitsu."
    ),
    "junchan": _(
        "Every set and the pair hold a 1 or 9, with at least one run; it replaces chanta."
    ),
    "honitsu": _("One suit together with honours."),
    "chinitsu": _("One suit and no honours; it replaces honitsu."),
    "kokushi": _("One of each terminal and honour, and a second of any of them."),
    "kokushi_13": _("Thirteen orphans won while already holding one of each."),
    "suuankou": _("Four concealed triplets or closed kans, the last triplet completed by tsumo."),
    "suuankou_tanki": _(
        "Four concealed triplets or closed kans, with the winning tile completing the pair."
    ),
    "chuuren": _("A closed hand of 1112345678999 and one more tile, all in one suit, with no kan."),
    "junsei_chuuren": _("Nine gates won while holding exactly 1112345678999."),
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
