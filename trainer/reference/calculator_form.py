"""The calculator's form. It also reads the query of a hand's permanent link."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from scoring import InvalidError, Rules, Win
from scoring.parsing.fields import MOST_STICKS
from scoring.parsing.notation import parse_tiles
from scoring.parsing.written_hand import WrittenHand, parse_hand, parse_meld_tiles
from scoring.shapes.groups import MELD_KINDS
from scoring.tiles import COPIES, TILES, Wind
from scoring.win import FLAGS
from trainer.reference.entry import PLACES, EnteredHand, calls_moved, melds_in, typed_hand
from trainer.reference.fields import NO_NORTH_ROUND, WindField
from trainer.reference.palette import PaletteTile, palette_of
from trainer.reference.results import drawn_refusal
from trainer.reference.rule_choice import chosen_rules, rule_menu
from trainer.teaching.links import HAND_PARAMETERS, menu_value, read_yes_or_no
from trainer.web.addresses import on_this_site
from trainer.words.tools import MODE_NAMES, PLACE_NAMES, entry_message
from trainer.words.yaku import YAKU_NAMES

LONGEST_TEXT = 200
MOST_TAPS = 60
# The boxes, what the page sends along with them, and a permanent link's own. `q` is Tenhou's.
PARAMETERS = (
    *PLACES,
    *HAND_PARAMETERS,
    "mode",
    "tap",
    "kept",
    "drawn_for",
    "q",
    "try_first",
    "then",
)
LISTS = ("flags", "tap")
_DEFAULTS = {"seat": "S", "round": "E", "tsumo": "0", "mode": "hand", "kept": ""}
_ROUND_WINDS = {
    "E": pgettext_lazy("round", "East"),
    "S": pgettext_lazy("round", "South"),
    "W": pgettext_lazy("round", "West"),
    "N": pgettext_lazy("round", "North"),
}
_NORTHS = {str(count): count for count in range(1, COPIES + 1)}
# In tiles that three players use too.
_EXAMPLES = {
    "hand": "123456p2234567s 8s",
    "chi": "234p",
    "pon": "555z",
    "open_kan": "1111p",
    "closed_kan": "9999s",
    "dora": "3p",
    "ura": "7s",
}
_AS_TYPED = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


class TilesField(forms.CharField):
    def __init__(self, place: str) -> None:
        hint = _("e.g. %(tiles)s") % {"tiles": _EXAMPLES[place]}
        super().__init__(
            label=PLACE_NAMES[place],
            required=False,
            max_length=LONGEST_TEXT,
            widget=forms.TextInput({**_AS_TYPED, "placeholder": hint}),
        )
        self.place = place

    def clean(self, value: Any) -> Any:
        try:
            text = super().clean(value)
            if self.place in MELD_KINDS:
                return melds_in(self.place, parse_meld_tiles(self.place, text))
            return parse_hand(text).tiles if self.place == "hand" else parse_tiles(text)
        except InvalidError as error:
            raise forms.ValidationError(entry_message(error)) from None


def _sticks(label: Any) -> forms.IntegerField:
    box = forms.TextInput({"inputmode": "numeric", "placeholder": "0"})
    return forms.IntegerField(
        label=label, required=False, min_value=0, max_value=MOST_STICKS, widget=box
    )


class CalculatorForm(forms.Form):
    use_required_attribute = False

    mode = forms.ChoiceField(choices=MODE_NAMES.items(), widget=forms.RadioSelect)
    tsumo = forms.ChoiceField(
        label=_("Won by"), choices=[("0", _("Ron")), ("1", _("Tsumo"))], widget=forms.RadioSelect
    )
    seat = WindField(label=_("Winner's seat (East is the dealer)"), widget=forms.RadioSelect)
    round = WindField(NO_NORTH_ROUND, label=_("Round"), widget=forms.RadioSelect)
    nuki = forms.ChoiceField(
        label=_("Norths set aside"),
        choices=[("", 0), *_NORTHS.items()],
        required=False,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("You can set aside 0 to 4 Norths.")},
    )
    discarder = WindField(label=_("Discarder, on a ron"), required=False)
    liable = WindField(label=_("Liable player (pao)"), required=False)
    flags = forms.MultipleChoiceField(
        choices=[(flag, YAKU_NAMES[flag]) for flag in FLAGS],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    honba = _sticks(_("Honba"))
    deposits = _sticks(_("Deposits"))
    try_first = forms.BooleanField(label=_("Let me try first"), required=False)
    # The page that asked for the tiles, and takes them when they win.
    then = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, query: QueryDict, own_rules: Rules) -> None:
        self.query = _in_boxes(query)
        self.address_before_tap = _without_last_tap(query)
        super().__init__(self.query)
        self.chosen_rules = own_rules
        self.bad_rules = ""
        try:
            self.chosen_rules = chosen_rules(query, own_rules)
        except InvalidError as error:
            self.bad_rules = entry_message(error)
        self.query["rules"] = menu_value(self.chosen_rules)
        self.fields["rules"] = forms.ChoiceField(
            label=_("Rule set"), choices=rule_menu(own_rules, self.chosen_rules)
        )
        self._lay_table()
        self.fields.update({place: TilesField(place) for place in PLACES})
        self.refused_tap = ""
        self.sent_norths = self.query.get("nuki")
        if taps := query.getlist("tap"):
            self._apply(taps[:MOST_TAPS])
        if len(taps) > MOST_TAPS:
            self.refused_tap = entry_message(InvalidError("too_many_taps", most=MOST_TAPS))

    def clean_rules(self) -> Rules:
        if self.bad_rules:
            raise forms.ValidationError(self.bad_rules)
        return self.chosen_rules

    def clean_nuki(self) -> int:
        try:
            return self._typed.norths_with(self._chosen_norths)
        except InvalidError as error:
            raise forms.ValidationError(entry_message(error)) from None

    @property
    def _typed(self) -> WrittenHand:
        text = self.query.get("hand", "")
        return typed_hand(text if len(text) <= LONGEST_TEXT else "")

    @property
    def _chosen_norths(self) -> int:
        return _NORTHS.get(self.query.get("nuki", ""), 0)

    @property
    def entry(self) -> EnteredHand:
        """What the boxes hold, leaving out any that cannot be read."""
        read: dict[str, Any] = dict.fromkeys(PLACES, ())
        for place in PLACES:
            with suppress(forms.ValidationError):
                read[place] = self.fields[place].clean(self.query.get(place))
        melds = tuple(meld for kind in MELD_KINDS for meld in read[kind])
        melds += self._typed.melds
        keeps_winner = bool(read["hand"]) and read["hand"][-1].name == self.query.get("kept")
        nuki = self._typed.nuki or self._chosen_norths
        entry = EnteredHand(
            read["hand"], melds, read["dora"], read["ura"], nuki, keeps_winner=keeps_winner
        )
        return entry.under(self.chosen_rules)

    @property
    def shows_norths(self) -> bool:
        return self.chosen_rules.has_nuki or bool(self.query.get("nuki"))

    @property
    def layout(self) -> str:
        """What decides which choices are drawn: the rules, and what is left over from others."""
        left_over = [
            name
            for name, field in self.fields.items()
            if isinstance(field, WindField) and field.left_over
        ]
        return " ".join([str(self.query["rules"]), *left_over, "nuki" if self.shows_norths else ""])

    @property
    def has_new_layout(self) -> bool:
        has_moved_norths = self.query.get("nuki") != self.sent_norths
        return has_moved_norths or self.query.get("drawn_for") != self.layout

    @property
    def address(self) -> str:
        """The query that brings this form back."""
        names = [name for name in (*PLACES, *self.fields, "kept") if name != "mode"]
        given = {name: [text for text in self.query.getlist(name) if text] for name in names}
        return urlencode(given, doseq=True)

    @property
    def address_when_cleared(self) -> str:
        """The query for the next hand. It keeps the table only for a page that gave it."""
        query = QueryDict(self.address)
        names = (
            query.keys() - {*PLACES, "kept"} if self.query.get("then") else {"rules", "try_first"}
        )
        return urlencode(
            {name: texts for name, texts in query.lists() if name in names}, doseq=True
        )

    @property
    def hides_score(self) -> bool:
        return bool(self.query.get("then") or self.query.get("try_first"))

    @property
    def address_with_red_fives(self) -> str:
        """The query that allows the hand's red fives. Empty unless the rules refuse one."""
        rules = self.chosen_rules
        is_fixed = rules.red_fives or self.query.get("then")
        if is_fixed or not any(tile.is_red for tile in self.entry.tiles):
            return ""
        query = QueryDict(self.address, mutable=True)
        query["rules"] = menu_value(rules.changed({"red_fives": True}))
        return query.urlencode()

    @property
    def palette(self) -> list[list[PaletteTile]]:
        """The tiles to tap, a row for each suit."""
        return palette_of(self.chosen_rules)

    @property
    def other_places(self) -> list[forms.BoundField]:
        return [self[place] for place in PLACES[1:]]

    @property
    def has_other_errors(self) -> bool:
        return any(field.errors for field in self.other_places)

    @property
    def has_rare_conditions(self) -> bool:
        rare_flags = set(self.query.getlist("flags")) - {"riichi", "ippatsu"}
        return bool(rare_flags or self.query.get("liable"))

    @property
    def discarding_seat(self) -> Wind:
        seats = self.chosen_rules.seats
        before = seats[seats.index(Wind(self.cleaned_data["seat"])) - 1]
        return Wind(self.cleaned_data["discarder"] or before)

    def win(self) -> Win:
        """The win that was entered. If it is a tile short, any tile stands in for the last."""
        entry, given = self.entry, self.cleaned_data
        tsumo = given["tsumo"] == "1"
        return Win(
            hand=entry.held,
            tile=entry.winning or self.chosen_rules.tile_set.kinds[0],
            melds=entry.melds,
            dora=entry.dora,
            ura=entry.ura,
            nuki=entry.nuki,
            flags=frozenset(given["flags"]),
            seat=Wind(given["seat"]),
            round=Wind(given["round"]),
            tsumo=tsumo,
            discarder=None if tsumo else self.discarding_seat,
            liable=Wind(given["liable"]) if given["liable"] else None,
            honba=given["honba"] or 0,
            deposits=given["deposits"] or 0,
        )

    def _lay_table(self) -> None:
        rules, query = self.chosen_rules, self.query
        fields: dict[str, Any] = self.fields
        fields["seat"].offer(rules, query["seat"])
        fields["round"].offer(rules, query["round"], _ROUND_WINDS)
        fields["discarder"].offer(rules, query.get("discarder"), blank=_("Player on the left"))
        fields["liable"].offer(rules, query.get("liable"), blank=_("Nobody"))
        if not rules.has_chi:
            fields["mode"].choices = [mode for mode in MODE_NAMES.items() if mode[0] != "chi"]
            if query["mode"] == "chi":
                query["mode"] = "hand"

    def _apply(self, taps: list[str]) -> None:
        """Applies the taps: `5m` or `pon+5m` adds, and `hand-5m` or `pon-555m` removes."""
        if len(self.query.get("hand", "")) <= LONGEST_TEXT:
            for box, text in calls_moved(self.query).items():
                self.query[box] = text
        for tap in taps:
            place, sign, text = tap.rpartition("-" if "-" in tap else "+")
            place = place or str(self.query["mode"])
            box = "hand" if place == "win" and sign == "-" else place
            if box not in PLACES or len(text) > LONGEST_TEXT or not (text in TILES or sign == "-"):
                self.refused_tap = entry_message(InvalidError("bad_value", field="tap", text=tap))
                continue
            try:
                # Rewriting a box that cannot be read would lose what was typed in it.
                self.fields[box].clean(self.query.get(box))
                entry = self.entry
                if sign != "-":
                    entry = entry.adding(place, TILES[text], self.chosen_rules)
                elif tiles := parse_tiles(text):
                    entry = entry.removing(place, tiles)
            except InvalidError as error:
                self.refused_tap = drawn_refusal(error)
            except forms.ValidationError:
                continue
            else:
                self.query[box] = entry.written()[box]
                self.query["kept"] = str(entry.winning) if entry.winning and entry.gaps else ""


def _without_last_tap(query: QueryDict) -> str:
    before = query.copy()
    before.setlist("tap", query.getlist("tap")[:-1])
    return before.urlencode()


def _in_boxes(query: QueryDict) -> QueryDict:
    """Moves a permanent link's winning tile, melds and flags to where the form has them."""
    boxes = query.copy()
    for name, default in _DEFAULTS.items():
        boxes[name] = query.get(name) or default
    boxes["try_first"] = "on" if read_yes_or_no("try_first", query.get("try_first")) else ""
    if (then := query.get("then")) and not on_this_site(then):
        raise InvalidError("bad_value", field="then", text=then)
    if boxes.get("nuki") == "0":
        del boxes["nuki"]
    additions = [("hand", query.get("q", "")), ("hand", query.get("win", ""))]
    for meld in query.get("melds", "").split("."):
        kind, _dash, tiles = meld.partition("-")
        additions.append((kind, tiles) if kind in MELD_KINDS else ("chi", meld))
    for place, text in additions:
        if text:
            boxes[place] = f"{boxes.get(place, '')} {text}".strip()
    flags = [flag for text in query.getlist("flags") for flag in text.split(".") if flag]
    boxes.setlist("flags", flags)
    return boxes
