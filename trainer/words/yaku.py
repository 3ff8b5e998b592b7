"""Each yaku's name, and what the name means."""

from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from trainer.words.renaming import names_of

_YAKU = {
    "riichi": (_("Riichi"), _("ready hand")),
    "double_riichi": (_("Double riichi"), _("ready on the first turn")),
    "ippatsu": (_("Ippatsu"), _("within a turn of riichi")),
    "haitei": (_("Haitei"), _("last tile drawn")),
    "houtei": (_("Houtei"), _("last discard")),
    "rinshan": (_("Rinshan kaihou"), _("after a kan")),
    "chankan": (_("Chankan"), _("robbing a kan")),
    "renhou": (_("Renhou"), _("ron before the first draw")),
    "menzen_tsumo": (_("Menzen tsumo"), _("tsumo with a closed hand")),
    "pinfu": (_("Pinfu"), _("runs with no fu")),
    "tanyao": (_("Tanyao"), _("all simples")),
    "iipeikou": (_("Iipeikou"), _("two identical runs")),
    "haku": (_("Haku"), _("white dragons")),
    "hatsu": (_("Hatsu"), _("green dragons")),
    "chun": (_("Chun"), _("red dragons")),
    "seat_wind": (_("Seat wind"), _("jikaze")),
    "round_wind": (_("Round wind"), _("bakaze")),
    "chiitoitsu": (_("Chiitoitsu"), _("seven pairs")),
    "chanta": (_("Chanta"), _("a terminal or honour in each group")),
    "ittsu": (_("Ittsu"), _("1 to 9 in one suit")),
    "sanshoku": (_("Sanshoku"), _("the same run in three suits")),
    "sanshoku_doukou": (_("Sanshoku doukou"), _("the same triplet in three suits")),
    "sankantsu": (_("Sankantsu"), _("three kans")),
    "toitoi": (_("Toitoi"), _("all triplets")),
    "sanankou": (_("Sanankou"), _("three concealed triplets")),
    "shousangen": (_("Shousangen"), _("little three dragons")),
    "honroutou": (_("Honroutou"), _("all terminals and honours")),
    "ryanpeikou": (_("Ryanpeikou"), _("identical runs, twice")),
    "junchan": (_("Junchan"), _("a terminal in each group")),
    "honitsu": (_("Honitsu"), _("one suit with honours")),
    "chinitsu": (_("Chinitsu"), _("one suit alone")),
    "kokushi": (_("Kokushi musou"), _("thirteen orphans")),
    "kokushi_13": (_("Kokushi juusanmen"), _("thirteen orphans, 13-tile wait")),
    "suuankou": (_("Suuankou"), _("four concealed triplets")),
    "suuankou_tanki": (_("Suuankou tanki"), _("four concealed triplets, pair wait")),
    "chuuren": (_("Chuuren poutou"), _("nine gates")),
    "junsei_chuuren": (_("Junsei chuuren"), _("nine gates, 9-tile wait")),
    "daisangen": (_("Daisangen"), _("big three dragons")),
    "shousuushii": (_("Shousuushii"), _("little four winds")),
    "daisuushii": (_("Daisuushii"), _("big four winds")),
    "tsuuiisou": (_("Tsuuiisou"), _("all honours")),
    "ryuuiisou": (_("Ryuuiisou"), _("all green")),
    "chinroutou": (_("Chinroutou"), _("all terminals")),
    "suukantsu": (_("Suukantsu"), _("four kans")),
    "tenhou": (pgettext_lazy("yaku", "Tenhou"), _("dealer's starting hand")),
    "chiihou": (_("Chiihou"), _("non-dealer's first draw")),
    "dora": (_("Dora"), _("bonus tiles")),
    "ura_dora": (_("Ura dora"), _("bonus tiles for riichi")),
    "aka_dora": (_("Aka dora"), _("red fives")),
    "nuki_dora": (_("Nuki dora"), _("Norths set aside")),
}


def _meaning(key: str) -> str:
    """A yaku's meaning, or our name, as said at a table, beside Mahjong Soul's plain one."""
    name, meaning = _YAKU[key]
    with names_of(None):
        ours = name.lower()
    return str(meaning) if ours == name.lower() else ours


YAKU_NAMES = {key: name for key, (name, _meaning) in _YAKU.items()}
YAKU_MEANINGS = {key: lazy(_meaning, str)(key) for key in _YAKU}
