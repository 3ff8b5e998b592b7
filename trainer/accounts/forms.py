from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.forms import (
    AuthenticationForm,
    PasswordChangeForm,
    SetPasswordForm,
    UserCreationForm,
    UsernameField,
)
from django.core.validators import MaxLengthValidator
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _

from scoring import InvalidError, Rules
from scoring.game_rules import CLUB_RULES
from scoring.rules import DEFAULT_RULES, SWITCHES, THREE_PLAYER_SWITCHES
from trainer.accounts.models import User
from trainer.accounts.preferences import Preferences
from trainer.teaching.links import HOUSE_RULES, read_rules, written
from trainer.words.refusals import refusal_message
from trainer.words.rules import (
    CLUB_CHOICES,
    CLUB_RULE_NAMES,
    RULE_SET_NAMES,
    SWITCH_NAMES,
    switch_value,
)

LONGEST_PASSWORD = 256


class BoundedPasswords(forms.BaseForm):
    """Limits the length of passwords. It sets no `maxlength`, which would cut a paste unseen."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            if isinstance(field.widget, forms.PasswordInput):
                field.validators = [*field.validators, MaxLengthValidator(LONGEST_PASSWORD)]


def _stay_field() -> forms.BooleanField:
    return forms.BooleanField(
        label=_("Keep me logged in"),
        help_text=_("Choose this only on your own device. It does not work with a login card."),
        required=False,
    )


class SignUpForm(BoundedPasswords, UserCreationForm):  # type: ignore[type-arg]
    stay = _stay_field()

    class Meta:
        model = User
        fields = ("username", "email")
        field_classes = {"username": UsernameField}
        labels = {"email": _("E-mail (optional)")}
        help_texts = {"username": _("Use letters and digits of any language, without spaces.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = _("At least 8 characters.")
        self.fields["password2"].help_text = ""
        self.fields["stay"].help_text = _("Choose this only on your own device.")


class LogInForm(BoundedPasswords, AuthenticationForm):
    stay = _stay_field()

    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("That username and password do not match."),
    }


def _check_password(request: HttpRequest, password: str) -> None:
    """Checks the password as a login does, so that wrong guesses count towards the same lock."""
    if authenticate(request, username=request.user.get_username(), password=password) is None:
        raise forms.ValidationError(_("That is not your password."))


class NewPasswordForm(BoundedPasswords, SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = _("At least 8 characters.")
        self.fields["new_password2"].help_text = ""


class ChangePasswordForm(NewPasswordForm, PasswordChangeForm):
    def __init__(self, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.request = request

    def clean_old_password(self) -> str:
        password: str = self.cleaned_data["old_password"]
        _check_password(self.request, password)
        return password


class ConfirmationForm(BoundedPasswords, forms.Form):
    """Asks for the password, unless this is a guest, who has none."""

    password = forms.CharField(
        label=_("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request
        if not request.user.is_authenticated:
            del self.fields["password"]

    def clean_password(self) -> None:
        _check_password(self.request, self.cleaned_data["password"])


class EmailForm(ConfirmationForm):
    email = forms.EmailField(label=_("E-mail (optional)"), max_length=254, required=False)
    field_order = ["email"]


class PreferencesForm(forms.Form):
    rules = forms.ChoiceField(label=_("Rule set"), choices=list(RULE_SET_NAMES.items()))
    theme = forms.ChoiceField(
        label=_("Theme"),
        required=False,
        choices=[("", _("As on this device")), ("light", _("Light")), ("dark", _("Dark"))],
    )
    numerals = forms.ChoiceField(
        label=_("Numbers in the corner of tiles"),
        required=False,
        choices=[
            ("", _("In English and Korean only")),
            ("on", _("Always show")),
            ("off", _("Never show")),
        ],
    )
    unsorted = forms.BooleanField(label=_("Show hands unsorted"), required=False)
    dora_itself = forms.BooleanField(
        label=_("Show the dora itself instead of its indicator"), required=False
    )
    steps_open = forms.BooleanField(label=_("Always show the step-by-step score"), required=False)

    def __init__(self, current: Preferences, data: QueryDict | None) -> None:
        super().__init__(data, initial={**vars(current), **current.rules_as_chosen})
        self.fields.update(switch_fields() | club_fields())

    def plain_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in HOUSE_RULES]

    def house_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in SWITCHES]

    def clean(self) -> None:
        check_rules(self)

    def preferences(self) -> Preferences:
        given = self.cleaned_data
        chosen = {name: value for name, value in given.items() if name not in HOUSE_RULES}
        chosen["rules"] = read_rules(given, DEFAULT_RULES)
        house_rules = tuple(name for name in (*chosen["rules"].options, *CLUB_RULES) if given[name])
        return Preferences(**chosen, house_rules=house_rules)


class HouseRulesForm(forms.Form):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.fields.update(switch_fields() | club_fields())


def switch_fields() -> dict[str, forms.Field]:
    """A choice for each house rule, in the spelling that `read_rules` takes."""
    return {
        name: forms.ChoiceField(
            label=SWITCH_NAMES[name],
            widget=forms.Select({"data-three-players": name in THREE_PLAYER_SWITCHES}),
            required=False,
            choices=[
                ("", _("As in the rule set")),
                *((written(option), switch_value(option)) for option in options),
            ],
        )
        for name, options in SWITCHES.items()
    }


def club_fields() -> dict[str, forms.Field]:
    """A field for each of a club's own rules, as `read_rules` and `check_rules` take them."""
    hints = {
        "return": _("It is subtracted from each score at the end."),
        "uma": _("In thousands, from first place down: 20/10/-10/-20."),
    }
    fields: dict[str, forms.Field] = {}
    for name, label in CLUB_RULE_NAMES.items():
        if name in CLUB_CHOICES:
            choices = [("", _("As in the rule set")), *CLUB_CHOICES[name].items()]
            fields[name] = forms.ChoiceField(label=label, required=False, choices=choices)
        else:
            keys = "text" if name == "uma" else "numeric"  # a number pad may have no minus sign
            box = forms.TextInput({"inputmode": keys, "placeholder": _("As in the rule set")})
            fields[name] = forms.CharField(
                label=label, required=False, help_text=hints.get(name, ""), widget=box
            )
    return fields


def check_rules(form: forms.BaseForm) -> Rules | None:
    """The rules in a form that is being cleaned. If they are refused, the field is told why."""
    try:
        return read_rules(form.cleaned_data, DEFAULT_RULES)
    except InvalidError as error:
        about = "uma" if "uma" in error.reason else "return"
        name = str(error.details.get("field", about))
        if "field" in error.details and name in CLUB_RULE_NAMES:
            error.details["field"] = CLUB_RULE_NAMES[name]
        form.add_error(name if name in form.fields else None, refusal_message(error))
        return None
