from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm, UserCreationForm, UsernameField
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _

from scoring import RULE_SETS
from trainer.accounts.models import User
from trainer.accounts.preferences import Preferences
from trainer.words.rules import RULE_SET_NAMES


def attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """The name that wrong passwords are counted against, however it was spelt."""
    typed = (credentials or request.POST).get("username") or ""
    return User.normalize_username(str(typed)[:150]).strip().casefold()


class SignUpForm(UserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ("username", "email")
        field_classes = {"username": UsernameField}
        labels = {"email": _("E-mail (optional)")}
        help_texts = {"username": _("Letters and digits in any script, without spaces.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = _("At least 8 characters.")
        self.fields["password2"].help_text = ""


class LogInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("That username and password do not match."),
    }


class DeletionForm(forms.Form):
    password = forms.CharField(label=_("Password"), strip=False, widget=forms.PasswordInput)

    def __init__(self, learner: User, *args: Any) -> None:
        super().__init__(*args)
        self.learner = learner
        if learner.is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        if not self.learner.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))


class PreferencesForm(forms.Form):
    rules = forms.ChoiceField(label=_("Rule set"), choices=list(RULE_SET_NAMES.items()))
    theme = forms.ChoiceField(
        label=_("Theme"),
        required=False,
        choices=[("", _("As on this device")), ("light", _("Light")), ("dark", _("Dark"))],
    )
    numerals = forms.ChoiceField(
        label=_("Corner numerals on tiles"),
        required=False,
        choices=[("", _("In English only")), ("on", _("Always")), ("off", _("Never"))],
    )

    def __init__(self, current: Preferences, data: QueryDict | None) -> None:
        super().__init__(data, initial={**vars(current), "rules": current.rules.base})

    def preferences(self) -> Preferences:
        return Preferences(**{**self.cleaned_data, "rules": RULE_SETS[self.cleaned_data["rules"]]})
