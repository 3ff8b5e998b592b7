"""Every term of the glossary, one entry each, in the order of its page.

A `term` message is the term's name and then its other spellings, parted by `|`. Each language
lists its own, with plurals and inflections, and each of them is linked to the definition.
"""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import override, pgettext_lazy

from trainer.words.lessons import YAKU_DEFINITIONS
from trainer.words.other_names import OTHER_NAMES, OtherNames
from trainer.words.renaming import names_of
from trainer.words.yaku import YAKU_MEANINGS, YAKU_NAMES

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Words


class GlossaryTopic(NamedTuple):
    anchor: str
    name: "Words"


class Term(NamedTuple):
    """A glossary entry. Spaces part its `tiles`; `leads_to` is what a wait wins on, or the dora."""

    key: str
    names: "Words"
    romanised: str
    definition: "Words"
    tiles: str = ""
    meld: str = ""
    leads_to: str = ""
    gloss: "Words" = ""

    @property
    def spellings(self) -> list[str]:
        return str(self.names).split("|")

    @property
    def name(self) -> str:
        return self.spellings[0]

    @property
    def other_names(self) -> OtherNames:
        return OTHER_NAMES.get(self.key, OtherNames())


# Never linked: each only looks like a term, or holds one by chance.
LOOKALIKES = pgettext_lazy(
    "not a term",
    "Tenhou|time limit|is set|was set|to set|limit sets|honours run|wait for|riichi mahjong",
)

_GENERAL: dict[GlossaryTopic, tuple[Term, ...]] = {
    GlossaryTopic("about-winning", _("Winning")): (
        Term(
            "ron",
            pgettext_lazy("term", "Ron"),
            "ron",
            _("A win on a tile that another player discards. That player pays the whole score."),
        ),
        Term(
            "tsumo",
            pgettext_lazy("term", "Tsumo|self-draw"),
            "tsumo",
            _("A win on a tile that you draw yourself. All the other players share the payment."),
        ),
        Term(
            "closed_ron",
            pgettext_lazy("term", "Closed ron"),
            "menzen ron",
            _("A win by ron with a closed hand. It adds 10 fu, except to seven pairs."),
        ),
        Term(
            "dealer",
            pgettext_lazy("term", "Dealer|dealers"),
            "oya",
            _(
                "The player in the East seat. The dealer wins about 1.5 times as much as a "
                "non-dealer, and pays about double when another player wins by tsumo."
            ),
            tiles="1z",
        ),
        Term(
            "non_dealer",
            pgettext_lazy("term", "Non-dealer|non-dealers"),
            "ko",
            _("Any player who is not the dealer: South, West or North."),
            tiles="234z",
        ),
        Term(
            "discarder",
            pgettext_lazy("term", "Discarder"),
            "houjuusha",
            _("The player who discarded the winning tile of a ron."),
        ),
        Term(
            "winning_tile",
            pgettext_lazy("term", "Winning tile"),
            "agarihai",
            _("The last tile, which completes the hand. It is shown apart from the other tiles."),
        ),
        Term(
            "ready",
            pgettext_lazy("term", "Ready hand|tenpai"),
            "tenpai",
            _("A hand that needs only one more tile to be complete."),
        ),
        Term(
            "riichi",
            pgettext_lazy("term", "Riichi"),
            "riichi",
            _(
                "A yaku worth 1 han. With a closed, ready hand, you declare riichi and put 1,000 "
                "points on the table. After that you cannot change your wait."
            ),
        ),
        Term(
            "furiten",
            pgettext_lazy("term", "Furiten"),
            "furiten",
            _(
                "You are furiten if you have discarded any tile that would complete your hand. You"
                " can then win by tsumo, but not by ron. Letting a winning tile pass also makes "
                "you furiten until your next turn, or to the end of the hand after riichi."
            ),
        ),
        Term(
            "wall",
            pgettext_lazy("term", "Wall"),
            "yama",
            _("The face-down tiles that the players draw from."),
        ),
    ),
    GlossaryTopic("about-tiles", _("Tiles")): (
        Term(
            "suit",
            pgettext_lazy("term", "Suit|suits"),
            "shuupai",
            _(
                "One of the three families of tiles numbered 1 to 9: characters (manzu), circles "
                "(pinzu) and bamboo (souzu)."
            ),
            tiles="5m 5p 5s",
        ),
        Term(
            "simples",
            pgettext_lazy("term", "Simples|simple tile|simple tiles"),
            "chunchanpai",
            _("The tiles from 2 to 8 in any suit."),
            tiles="2m 5p 8s",
        ),
        Term(
            "terminals",
            pgettext_lazy("term", "Terminals|terminal"),
            "routouhai",
            _("The 1 and the 9 of each suit."),
            tiles="19m 19p 19s",
        ),
        Term(
            "honours",
            pgettext_lazy("term", "Honours|honour"),
            "jihai",
            _(
                "The tiles with no number: the four winds and the three dragons. They cannot make "
                "a run."
            ),
            tiles="1234z 567z",
        ),
        Term(
            "terminals_and_honours",
            pgettext_lazy(
                "term",
                "Terminals and honours|terminals or honours|terminal or honour|terminal and honour",
            ),
            "yaochuuhai",
            _(
                "The 1s, the 9s, the winds and the dragons. A triplet or kan of these earns twice "
                "the fu of simples."
            ),
            tiles="1m 9p 1z 7z",
        ),
        Term(
            "winds",
            pgettext_lazy("term", "Winds"),
            "kazehai",
            _("The East, South, West and North tiles."),
            tiles="1234z",
        ),
        Term(
            "dragons",
            pgettext_lazy("term", "Dragons|dragon"),
            "sangenpai",
            _(
                "The white, green and red honours. A triplet or kan of one of them is a yaku, and "
                "a pair earns 2 fu."
            ),
            tiles="567z",
        ),
        Term(
            "seat_wind",
            pgettext_lazy("term", "Seat wind"),
            "jikaze",
            _(
                "The wind of your own seat. The dealer is East, and South, West and North follow "
                "in turn. A triplet or kan of it is a yaku worth 1 han."
            ),
        ),
        Term(
            "round_wind",
            pgettext_lazy("term", "Round wind"),
            "bakaze",
            _(
                "The wind that all players share: East in the East round, South in the South "
                "round. A triplet or kan of it is a yaku worth 1 han."
            ),
        ),
        Term(
            "double_wind",
            pgettext_lazy("term", "Double wind|double-wind pair"),
            "renfonpai",
            _(
                "A wind that is both your seat wind and the round wind. A triplet or kan of it is "
                "worth 2 han. A pair earns 2 or 4 fu, depending on the rule set."
            ),
        ),
        Term(
            "guest_wind",
            pgettext_lazy("term", "Guest wind|guest winds"),
            "otakaze",
            _(
                "A wind that is neither your seat wind nor the round wind. A triplet of it earns "
                "fu but no han. A pair of it earns no fu."
            ),
        ),
        Term(
            "yakuhai",
            pgettext_lazy("term", "Value tiles|value tile|value pair|yakuhai"),
            "yakuhai",
            _(
                "The dragons, your seat wind and the round wind. A triplet or kan of a value tile "
                "is a yaku, and a pair earns fu."
            ),
        ),
    ),
    GlossaryTopic("about-sets", _("Sets and calls")): (
        Term(
            "set",
            pgettext_lazy("term", "Set|sets"),
            "mentsu",
            _("A run, a triplet or a kan. Most winning hands are four sets and a pair."),
            tiles="234m 777p",
        ),
        Term(
            "run",
            pgettext_lazy("term", "Run|runs"),
            "shuntsu",
            _("Three tiles of one suit with numbers in a row. A run earns no fu."),
            tiles="345p",
        ),
        Term(
            "triplet",
            pgettext_lazy("term", "Triplet|triplets"),
            "koutsu",
            _("Three identical tiles. A triplet earns 2, 4 or 8 fu."),
            tiles="777s",
        ),
        Term(
            "kan",
            pgettext_lazy("term", "Kan|kans"),
            "kantsu",
            _(
                "Four identical tiles that are declared as one set. A kan earns four times the fu "
                "of the same triplet."
            ),
            tiles="2222p",
        ),
        Term(
            "pair",
            pgettext_lazy("term", "Pair|pairs"),
            "jantou, toitsu",
            _(
                "Two identical tiles. A hand of four sets needs one pair, which earns fu only if "
                "it is of value tiles."
            ),
            tiles="99m",
        ),
        Term(
            "call",
            pgettext_lazy("term", "Call|calls"),
            "naki",
            _(
                "Taking another player's discard to complete a set, by chi, pon or kan. A call "
                "makes your hand open."
            ),
        ),
        Term(
            "chi",
            pgettext_lazy("term", "Chi"),
            "chii",
            _(
                "A call that completes a run. You can take only the discard of the player on your "
                "left."
            ),
            tiles="345s",
            meld="chi",
        ),
        Term(
            "pon",
            pgettext_lazy("term", "Pon"),
            "pon",
            _("A call that completes a triplet. You can take any player's discard."),
            tiles="666z",
            meld="pon",
        ),
        Term(
            "meld",
            pgettext_lazy("term", "Meld|melds|called set|called sets"),
            "fuuro mentsu",
            _(
                "A set that is shown on the table after a chi, pon or kan. A closed kan is shown "
                "too, but it does not open the hand."
            ),
            tiles="888m",
            meld="pon",
        ),
        Term(
            "closed_hand",
            pgettext_lazy("term", "Closed hand|closed hands"),
            "menzen",
            _(
                "A hand with no chi, pon or open kan. A closed kan or a win by ron keeps the hand "
                "closed."
            ),
        ),
        Term(
            "open_hand",
            pgettext_lazy("term", "Open hand|open hands"),
            "fuuro",
            _(
                "A hand with at least one chi, pon or open kan. Some yaku do not count in an open "
                "hand, and some are worth 1 han less."
            ),
        ),
        Term(
            "open_triplet",
            pgettext_lazy("term", "Open triplet|open triplets"),
            "minkou",
            _(
                "A triplet made by pon, or completed by ron. It earns 2 fu, or 4 fu for terminals "
                "and honours."
            ),
            tiles="444p",
            meld="pon",
        ),
        Term(
            "concealed_triplet",
            pgettext_lazy("term", "Concealed triplet|concealed triplets"),
            "ankou",
            _(
                "A triplet whose three tiles you drew yourself. It earns 4 fu, or 8 fu for "
                "terminals and honours."
            ),
            tiles="444p",
        ),
        Term(
            "open_kan",
            pgettext_lazy("term", "Open kan|open kans"),
            "minkan",
            _(
                "A kan made with another player's discard, or by adding a tile to a pon. It earns "
                "8 fu, or 16 fu for terminals and honours."
            ),
            tiles="6666s",
            meld="open_kan",
        ),
        Term(
            "closed_kan",
            pgettext_lazy("term", "Closed kan|closed kans"),
            "ankan",
            _(
                "A kan whose four tiles you drew yourself. It is shown with two tiles face down. "
                "It earns 16 fu, or 32 fu for terminals and honours."
            ),
            tiles="6666s",
            meld="closed_kan",
        ),
        Term(
            "split",
            pgettext_lazy(
                "term", "Way to split the hand|ways to split the hand|way to split a hand"
            ),
            "koutenhou",
            _(
                "The same tiles can sometimes be split into sets in more than one way. The way "
                "that pays the most is always scored."
            ),
        ),
    ),
    GlossaryTopic("about-waits", _("Waits")): (
        Term(
            "wait",
            pgettext_lazy("term", "Wait|waits"),
            "machi",
            _(
                "The tiles that would complete a ready hand. For fu, look only at the set or pair "
                "that the winning tile completed."
            ),
        ),
        Term(
            "two_sided_wait",
            pgettext_lazy("term", "Two-sided wait|two-sided waits|two-sided|ryanmen"),
            "ryanmen",
            _("Two numbers in a row that can become a run at either end. This wait earns no fu."),
            tiles="45p",
            leads_to="36p",
        ),
        Term(
            "middle_wait",
            pgettext_lazy("term", "Middle wait|middle waits|kanchan"),
            "kanchan",
            _("A wait for the middle tile of a run. It earns 2 fu."),
            tiles="46s",
            leads_to="5s",
        ),
        Term(
            "edge_wait",
            pgettext_lazy("term", "Edge wait|edge waits|penchan"),
            "penchan",
            _(
                "A wait for the 3 when you hold 1 and 2, or for the 7 when you hold 8 and 9. It "
                "earns 2 fu."
            ),
            tiles="12m",
            leads_to="3m",
        ),
        Term(
            "pair_wait",
            pgettext_lazy("term", "Pair wait|pair waits|tanki"),
            "tanki",
            _("A wait for the second tile of the pair. It earns 2 fu, except in seven pairs."),
            tiles="8p",
            leads_to="8p",
        ),
        Term(
            "two_pair_wait",
            pgettext_lazy("term", "Two-pair wait|two-pair waits|shanpon"),
            "shanpon",
            _(
                "Two pairs, of which either can become a triplet. The wait earns no fu, but the "
                "new triplet does."
            ),
            tiles="33m 77s",
            leads_to="3m7s",
        ),
    ),
    GlossaryTopic("about-han", _("Han and fu")): (
        Term(
            "yaku",
            pgettext_lazy("term", "Yaku"),
            "yaku",
            _(
                "A pattern of tiles, or a way of winning, that is worth han. A hand needs at least"
                " one yaku to win."
            ),
        ),
        Term(
            "han",
            pgettext_lazy("term", "Han"),
            "han",
            _(
                "The main unit of a hand's value. Yaku and dora give han. Below mangan, each han "
                "about doubles the score."
            ),
        ),
        Term(
            "fu",
            pgettext_lazy("term", "Fu|minipoints"),
            "fu",
            _(
                "Small points for a hand's sets, pair, wait and way of winning. Start at 20, add "
                "each item, and round up to the next 10. From 5 han, fu do not change the score."
            ),
        ),
        Term(
            "starting_fu",
            pgettext_lazy("term", "Starting fu"),
            "fuutei",
            _(
                "The 20 fu that a hand has before anything is added. Seven pairs has a fixed 25 fu"
                " instead."
            ),
        ),
        Term(
            "shortcut",
            pgettext_lazy("term", "Shortcut"),
            "",
            _(
                "A quick guess at fu. Pinfu is 30 by ron and 20 by tsumo. Any other closed ron is "
                "usually 40. Any other win is usually 30."
            ),
        ),
        Term(
            "open_pinfu",
            pgettext_lazy("term", "Open pinfu shape|open pinfu"),
            "kuipinfu",
            _(
                "An open hand won by ron that earns nothing beyond the first 20 fu. It is scored "
                "as 30 fu. It is not a yaku."
            ),
        ),
        Term(
            "kuisagari",
            pgettext_lazy("term", "One han less when open|kuisagari"),
            "kuisagari",
            _(
                "Six yaku are worth 1 han less in an open hand: sanshoku, ittsu, chanta, junchan, "
                "honitsu and chinitsu."
            ),
        ),
        Term(
            "open_tanyao",
            pgettext_lazy("term", "Open tanyao|kuitan"),
            "kuitan",
            _("Tanyao in an open hand. Most rules allow it, but some house rules do not."),
        ),
        Term(
            "dora",
            pgettext_lazy("term", "Dora"),
            "dora",
            _(
                "A bonus tile. Each dora in the hand adds 1 han. Dora are not yaku, so they cannot"
                " win a hand by themselves."
            ),
        ),
        Term(
            "indicator",
            pgettext_lazy("term", "Dora indicator|dora indicators|indicator|indicators"),
            "dora hyoujihai",
            _(
                "A face-up tile in the wall. The next tile in order is the dora. After 9 comes 1. "
                "Winds go East, South, West, North, East. Dragons go white, green, red, white. "
                "With three players, the 1 of characters points at the 9."
            ),
            tiles="4p",
            leads_to="5p",
        ),
        Term(
            "ura_dora",
            pgettext_lazy("term", "Ura dora|ura"),
            "ura dora",
            _(
                "Extra dora for a player who wins after riichi. Their indicators lie under the "
                "dora indicators. Some rule sets have no ura dora."
            ),
        ),
        Term(
            "kan_dora",
            pgettext_lazy("term", "Kan dora"),
            "kan dora",
            _(
                "Each kan turns over one more dora indicator, which counts for every player. Some "
                "rule sets have no kan dora."
            ),
        ),
        Term(
            "aka_dora",
            pgettext_lazy("term", "Red five|red fives|aka dora"),
            "aka dora",
            _(
                "A five that is printed in red. Each one adds 1 han, like a dora. Only some rule "
                "sets use red fives."
            ),
            tiles="0m 0p 0s",
        ),
        Term(
            "nuki_dora",
            pgettext_lazy("term", "Nuki dora"),
            "nukidora",
            _(
                "With three players, you can set a North aside. Each one adds 1 han, but it is "
                "not a yaku."
            ),
            tiles="4z",
        ),
    ),
    GlossaryTopic("about-points", _("Points")): (
        Term(
            "base_points",
            pgettext_lazy("term", "Base points|base"),
            "kihonten",
            _(
                "The number that every payment is made from. Up to 4 han, it is the fu doubled "
                "(han + 2) times, and at most 2,000. From 5 han, the limit sets it."
            ),
        ),
        Term(
            "bazoro",
            pgettext_lazy("term", "Bazoro"),
            "bazoro",
            _(
                "The two doublings that every hand gets. They are the “+ 2” in the formula for "
                "base points. Tenbou does not count them as han."
            ),
        ),
        Term(
            "announce",
            pgettext_lazy("term", "Score to announce"),
            "shinkoku",
            _(
                "The payment as the winner says it. A ron is one number. In “400/700”, each "
                "non-dealer pays 400 and the dealer pays 700. In “1,300 all”, each player pays the"
                " dealer 1,300."
            ),
        ),
        Term(
            "honba",
            pgettext_lazy("term", "Honba"),
            "honba",
            _(
                "A counter that adds 300 points to a win: 300 from the discarder, or 100 from each"
                " player on a tsumo. One honba is added when the dealer wins or nobody wins. They "
                "go back to 0 when a non-dealer wins. With three players, a honba is usually 200."
            ),
        ),
        Term(
            "deposit",
            pgettext_lazy("term", "Deposit|deposits|riichi stick|riichi sticks"),
            "kyoutaku",
            _(
                "The 1,000 points that a player puts on the table to declare riichi. The next "
                "winner takes all the deposits."
            ),
        ),
        Term(
            "point_stick",
            pgettext_lazy("term", "Point stick|point sticks"),
            "tenbou",
            _("A stick that players pay with. It is worth 100, 1,000, 5,000 or 10,000 points."),
        ),
        Term(
            "liability",
            pgettext_lazy("term", "Liability|liable|pao"),
            "pao, sekinin barai",
            _(
                "The player whose discard was called for the last set of daisangen or daisuushii "
                "(in some rules also suukantsu) must pay for it. On a tsumo that player pays all "
                "of it. On another player's discard the two pay half each. Some rule sets have no "
                "liability."
            ),
        ),
        Term(
            "exhaustive_draw",
            pgettext_lazy("term", "Exhaustive draw|ryuukyoku"),
            "ryuukyoku",
            _(
                "The end of a hand when the wall is empty and nobody has won. Players who are not"
                " ready pay those who are."
            ),
        ),
        Term(
            "nagashi_mangan",
            pgettext_lazy("term", "Nagashi mangan"),
            "nagashi mangan",
            _(
                "At a draw, a player who discarded only terminals and honours, none of them "
                "called, is paid a mangan. Only some rule sets have it."
            ),
        ),
        Term(
            "double_ron",
            pgettext_lazy("term", "Double ron"),
            "daburon",
            _("Two players win on the same discard. Only some rule sets allow it."),
        ),
        Term(
            "head_bump",
            pgettext_lazy("term", "Head bump"),
            "atamahane",
            _(
                "When two players declare ron on one tile, only the one who is first in turn "
                "after the discarder wins."
            ),
        ),
        Term(
            "return_score",
            pgettext_lazy("term", "Return score"),
            "kaeshi",
            _("The amount that is subtracted from each player's score when the game is over."),
        ),
        Term(
            "uma",
            pgettext_lazy("term", "Uma"),
            "uma",
            _("Points for each place when the game is over. The lower places pay the higher ones."),
        ),
        Term(
            "oka",
            pgettext_lazy("term", "Oka"),
            "oka",
            _(
                "A prize for first place. Each player gives the difference between the return "
                "score and the starting score."
            ),
        ),
        Term(
            "chombo",
            pgettext_lazy("term", "Chombo"),
            "chonbo",
            _(
                "A serious foul. The hand is played again. The player pays a reverse mangan, or "
                "loses points from their final result."
            ),
        ),
        Term(
            "last_hand",
            pgettext_lazy("term", "Last hand|all last"),
            "oorasu",
            _("The final hand of a game. The scores after it decide the players' places."),
        ),
        Term(
            "rule_set",
            pgettext_lazy("term", "Rule set|rule sets"),
            "",
            _(
                "The rules of one league, tournament or online game. Rule sets differ in details, "
                "such as red fives and kiriage mangan."
            ),
        ),
    ),
    GlossaryTopic("about-limit", _("Limit hands")): (
        Term(
            "limit",
            pgettext_lazy("term", "Limit|limits|limit hand|limit hands"),
            "mangan ijou",
            _(
                "A fixed score for a big hand: mangan, haneman, baiman, sanbaiman or yakuman. From"
                " 5 han, the han alone decide the limit."
            ),
        ),
        Term(
            "mangan",
            pgettext_lazy("term", "Mangan"),
            "mangan",
            _(
                "The first limit: 8,000 points, or 12,000 for the dealer. It is 5 han, 4 han with "
                "40 fu or more, or 3 han with 70 fu or more."
            ),
        ),
        Term(
            "kiriage",
            pgettext_lazy("term", "Kiriage mangan|kiriage"),
            "kiriage mangan",
            _(
                "A rule that scores 4 han 30 fu and 3 han 60 fu as mangan. A non-dealer's 7,700 "
                "becomes 8,000, and the dealer's 11,600 becomes 12,000. Only some rule sets have "
                "it."
            ),
        ),
        Term(
            "haneman",
            pgettext_lazy("term", "Haneman"),
            "haneman",
            _("The limit for 6 or 7 han: 12,000 points, or 18,000 for the dealer."),
        ),
        Term(
            "baiman",
            pgettext_lazy("term", "Baiman"),
            "baiman",
            _("The limit for 8 to 10 han: 16,000 points, or 24,000 for the dealer."),
        ),
        Term(
            "sanbaiman",
            pgettext_lazy("term", "Sanbaiman"),
            "sanbaiman",
            _(
                "The limit for 11 or 12 han: 24,000 points, or 36,000 for the dealer. Some rule "
                "sets also use it for 13 han or more."
            ),
        ),
        Term(
            "yonbaiman",
            pgettext_lazy("term", "Yonbaiman"),
            "yonbaiman",
            _(
                "In some rule sets, the limit for 13 han or more: 32,000 points, or 48,000 for the"
                " dealer. It pays the same as a yakuman."
            ),
        ),
        Term(
            "counted_yakuman",
            pgettext_lazy("term", "Counted yakuman"),
            "kazoe yakuman",
            _(
                "In some rule sets, 13 han or more from ordinary yaku and dora. It pays the same "
                "as one yakuman, and never more."
            ),
        ),
        Term(
            "yakuman",
            pgettext_lazy("term", "Yakuman"),
            "yakuman",
            _(
                "One of the rarest hands: 32,000 points, or 48,000 for the dealer. Ordinary yaku "
                "and dora add nothing to it."
            ),
        ),
        Term(
            "double_yakuman",
            pgettext_lazy("term", "Double yakuman"),
            "daburu yakuman",
            _(
                "A hand that pays as two yakuman. Most rule sets add up different yakuman in one "
                "hand. A few also count some single patterns twice, such as daisuushii."
            ),
        ),
    ),
}
# A yaku's entry is made from its words in the yaku list. These are its other spellings.
_YAKU_SPELLINGS = {
    "pinfu": pgettext_lazy("term", "Pinfu"),
    "tanyao": pgettext_lazy("term", "Tanyao"),
    "chiitoitsu": pgettext_lazy("term", "Chiitoitsu|seven pairs"),
    "kokushi": pgettext_lazy("term", "Kokushi musou|thirteen orphans"),
}


def _yaku_term(key: str) -> Term:
    with override("en"), names_of(None):
        romanised = str(YAKU_NAMES[key]).lower()
    names = _YAKU_SPELLINGS.get(key, YAKU_NAMES[key])
    return Term(key, names, romanised, YAKU_DEFINITIONS[key], gloss=YAKU_MEANINGS[key])


@cache
def topics() -> dict[GlossaryTopic, tuple[Term, ...]]:
    defined = {term.key for terms in _GENERAL.values() for term in terms}
    yaku = tuple(_yaku_term(key) for key in YAKU_DEFINITIONS if key not in defined)
    return _GENERAL | {GlossaryTopic("about-yaku", _("Yaku")): yaku}


@cache
def glossary() -> dict[str, Term]:
    return {term.key: term for terms in topics().values() for term in terms}
