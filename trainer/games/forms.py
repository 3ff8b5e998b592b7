"""The forms that start a game and enter a hand."""

from collections.abc import Sequence
from typing import Any
from uuid import uuid4

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scoring import InvalidError, Rules, Score, ScoringError, score
from scoring.parsing.folding import fold_forms
from scoring.parsing.game_record import MOST_HAN, MOST_HANDS, most_yakuman
from scoring.points import FU_VALUES, MANGAN_HAN
from trainer.accounts.forms import club_fields
from trainer.classes.people.forms import BatchForm
from trainer.classes.people.names import told_apart
from trainer.games.keeping import Submission
from trainer.games.models import LONGEST_NAME, Game
from trainer.teaching.links import read_hand, read_rules
from trainer.web.once import repeatable_id
from trainer.words.names import SEATS
from trainer.words.refusals import refusal_message
from trainer.words.rules import RULE_SET_NAMES

DRAW, ABORT, CHOMBO = "draw", "abort", "chombo"
YAKUMAN = "yakuman"
USUAL_HAN = range(1, 14)
_NONE = ("", "–")


class NewGameForm(BatchForm):
    """The rules and the names of a game. Sent empty, it means the visitor's own rules."""

    rules = forms.ChoiceField(
        label=_("Rule set"), choices=list(RULE_SET_NAMES.items()), required=False
    )

    def __init__(self, data: QueryDict | None, own: Rules) -> None:
        super().__init__(data, initial={"rules": own.base})
        self.own = own
        for number, seat in enumerate(SEATS.values()):
            box = forms.TextInput({"placeholder": _unnamed(number), "autocomplete": "off"})
            field = forms.CharField(label=seat, max_length=LONGEST_NAME, required=False, widget=box)
            self.fields[f"name_{number}"] = field
        self.fields |= club_fields()

    @property
    def name_fields(self) -> list[forms.BoundField]:
        return [self[f"name_{number}"] for number in range(len(SEATS))]

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if not self.errors:
            # Their own house rules go with their own rule set.
            query = {name: self.data.get(name) for name in self.fields}
            query["rules"] = "" if given["rules"] == self.own.base else given["rules"]
            try:
                given["rules"] = read_rules(query, self.own)
            except InvalidError as error:
                raise forms.ValidationError(refusal_message(error)) from None
            typed = (
                " ".join(given[f"name_{n}"].split()) or _unnamed(n)
                for n in range(len(given["rules"].seats))
            )
            given["names"] = told_apart(list(typed), [])
        return given


def _unnamed(number: int) -> str:
    return gettext("Player %(number)s") % {"number": number + 1}


class _Choice(forms.ChoiceField):
    def to_python(self, value: Any) -> str:
        return fold_forms(super().to_python(value) or "").strip().lower()


class HandForm(forms.Form):
    """How one hand ended. A second and a third winner have fields that end in `_2` and `_3`."""

    key = forms.UUIDField(widget=forms.HiddenInput, required=False)
    number = forms.IntegerField(
        min_value=1, max_value=MOST_HANDS + 1, widget=forms.HiddenInput, required=False
    )
    tiles = forms.CharField(max_length=2000, widget=forms.HiddenInput, required=False)
    replaces = forms.UUIDField(required=False)
    is_next = forms.BooleanField(required=False)

    def __init__(self, game: Game, data: QueryDict | None, **initial: Any) -> None:
        super().__init__(data, initial={"key": uuid4(), **initial})
        self.game, rules = game, game.rules
        players = [(str(number), name) for number, name in enumerate(game.names)]
        endings = [(DRAW, _("A draw")), (CHOMBO, _("A chombo"))]
        endings += [(ABORT, _("An abortive draw"))] * rules.game.abortive_draws
        self.suffixes = ["", "_2", "_3"][: rules.game.most_rons]
        self._choice("winner", _("Who won?"), [_NONE, *players, *endings])
        self._choice("from", _("From whom?"), [("", _("Tsumo")), *players])
        for suffix in self.suffixes:
            if suffix:
                self._choice(f"winner{suffix}", _("Who also won on that tile?"), [_NONE, *players])
            self._choice(f"han{suffix}", _("Han"), [_NONE, *self._han_choices(f"han{suffix}")])
            self._choice(f"fu{suffix}", _("Fu"), [_NONE, *((str(fu), fu) for fu in FU_VALUES)])
            self._choice(f"liable{suffix}", _("Who is liable?"), [_NONE, *players])
            shares = [(str(n), n) for n in range(1, most_yakuman(rules) + 1)]
            self._choice(f"liable_for{suffix}", _("For how many yakuman?"), shares)
        for name, label in (
            ("riichi", _("Who paid for a riichi?")),
            ("riichi_seen", ""),
            ("ready", _("Who is ready?")),
            ("nagashi", _("Who has nagashi mangan?")),
            ("offenders", _("Who made the chombo?")),
        ):
            self.fields[name] = forms.TypedMultipleChoiceField(
                label=label,
                choices=players,
                coerce=int,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )

    def _choice(self, name: str, label: Any, choices: Sequence[tuple[str, Any]]) -> None:
        self.fields[name] = _Choice(label=label, choices=choices, required=False)

    def _han_choices(self, name: str) -> list[tuple[str, Any]]:
        """The usual counts and the yakuman, with any higher count that the form was given."""
        given = str(self.data.get(name) or self.initial.get(name))
        counts = [n for n in range(1, MOST_HAN + 1) if n in USUAL_HAN or str(n) == given]
        several = range(2, most_yakuman(self.game.rules) + 1)
        return [
            *((str(count), count) for count in counts),
            (YAKUMAN, _("Yakuman")),
            *((f"{n} {YAKUMAN}", gettext("%(count)s yakuman") % {"count": n}) for n in several),
        ]

    def clean_tiles(self) -> str:
        if tiles := self.cleaned_data["tiles"]:
            try:
                score_of(tiles, self.game.rules)
            except ScoringError as error:
                raise forms.ValidationError(refusal_message(error)) from None
        return str(tiles)

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            riichi = sorted(set(self.cleaned_data["riichi"]))
            self.record = ({"riichi": riichi} if riichi else {}) | self._ending()
        return self.cleaned_data

    @property
    def submission(self) -> Submission:
        given = self.cleaned_data
        number = given["number"] or len(self.game.hands) + 1
        # A form that Back has brought up again may be sent with another hand in it.
        key = repeatable_id(self.game.id, number, self.record, within=given["key"] or uuid4())
        rest = (given[name] for name in ("riichi_seen", "tiles", "replaces", "is_next"))
        return Submission(key, number, self.record, *rest)

    def _ending(self) -> dict[str, Any]:
        given = {
            name: sorted(set(v)) if isinstance(v, list) else v
            for name, v in self.cleaned_data.items()
        }
        if given["winner"] == DRAW:
            return {"ready": given["ready"]} | (
                {"nagashi": given["nagashi"]} if given["nagashi"] else {}
            )
        if given["winner"] == ABORT:
            return {"abort": True}
        if given["winner"] == CHOMBO:
            return {"chombo": self._required("offenders", gettext("Choose who made the chombo."))}
        self._required("winner", gettext("Choose who won, or how the hand ended."))
        wins = [self._win(suffix) for suffix in self.suffixes if given[f"winner{suffix}"]]
        return {"wins": sorted(wins, key=lambda win: win["winner"])}

    def _win(self, suffix: str) -> dict[str, int]:
        given = self.cleaned_data
        win = {"winner": int(given[f"winner{suffix}"])}
        if given["from"]:
            win["from"] = int(given["from"])
        han = self._required(f"han{suffix}", gettext("Choose the han."))
        if han.endswith(YAKUMAN):
            win["yakuman"] = int(han.removesuffix(YAKUMAN) or 1)
            if given[f"liable{suffix}"]:
                win["liable"] = int(given[f"liable{suffix}"])
                if (share := int(given[f"liable_for{suffix}"] or 1)) > 1:
                    win["liable_for"] = share
            return win
        win["han"] = int(han)
        if win["han"] < MANGAN_HAN:
            win["fu"] = int(self._required(f"fu{suffix}", gettext("Choose the fu.")))
        return win

    def _required(self, name: str, words: str) -> Any:
        if not self.cleaned_data[name]:
            raise forms.ValidationError({name: words})
        return self.cleaned_data[name]


def fields_of(record: dict[str, Any]) -> dict[str, Any]:
    """What a `HandForm` holds for a hand of a game record."""
    fields = {name: record.get(name, []) for name in ("riichi", "ready", "nagashi")}
    fields["winner"] = next((name for name in (ABORT, CHOMBO) if name in record), DRAW)
    fields["offenders"] = record.get(CHOMBO, [])
    for suffix, win in zip(("", "_2", "_3"), record.get("wins", ()), strict=False):
        fields |= {
            f"{name}{suffix}": value for name, value in win.items() if name not in ("from", YAKUMAN)
        }
        fields["from"] = win.get("from", "")
        if count := win.get(YAKUMAN):
            fields[f"han{suffix}"] = f"{count} {YAKUMAN}".removeprefix("1 ")
    return fields


def score_of(tiles: str, rules: Rules) -> Score:
    """The score of the hand in a query. Raises `ScoringError` unless it is a win with a yaku."""
    return score(read_hand(QueryDict(tiles)), rules)
