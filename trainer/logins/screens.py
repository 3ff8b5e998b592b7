"""The pages of an account. Each is one form."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.forms import BaseForm
from django.http import QueryDict
from django.urls import reverse

from trainer.accounts.forms import PreferencesForm
from trainer.classes.people.roster import ClassPlace
from trainer.web.screens import Screen


@dataclass(frozen=True)
class SignUpScreen(Screen):
    template = "accounts/sign_up.html"

    form: BaseForm
    query: QueryDict

    @property
    def log_in_address(self) -> str:
        return reverse("login", query=self.query)


@dataclass(frozen=True)
class SignUpClosedScreen(Screen):
    template = "accounts/sign_up_closed.html"

    log_in_address: str


@dataclass(frozen=True)
class LogInScreen(Screen):
    template = "accounts/log_in.html"

    form: BaseForm
    query: QueryDict
    sends_mail: bool

    @property
    def sign_up_address(self) -> str:
        return reverse("signup", query=self.query)


@dataclass(frozen=True)
class ClaimScreen(Screen):
    """What the guest in this browser has, for whoever has just logged in."""

    template = "accounts/claim.html"

    places: Sequence[ClassPlace]
    answers: int
    saved_hands: int


@dataclass(frozen=True)
class HandOnScreen(Screen):
    """The page that frees a browser for the next person. `who` identifies the present one."""

    template = "accounts/hand_on.html"

    who: str
    places: Sequence[ClassPlace]
    guest_stays: bool


@dataclass(frozen=True)
class SettingsScreen(Screen):
    template = "accounts/settings.html"

    form: PreferencesForm
    has_house_rules: bool
    has_data: bool


@dataclass(frozen=True)
class DeleteScreen(Screen):
    template = "accounts/delete.html"

    who: str
    form: BaseForm
    teaches: bool
    backups_kept: int


@dataclass(frozen=True)
class EmailScreen(Screen):
    template = "accounts/email.html"

    form: BaseForm


@dataclass(frozen=True)
class PasswordScreen(Screen):
    template = "accounts/password.html"

    form: BaseForm


@dataclass(frozen=True)
class ResetScreen(Screen):
    template = "accounts/reset.html"

    form: BaseForm


@dataclass(frozen=True)
class NewPasswordScreen(Screen):
    template = "accounts/reset_confirm.html"

    form: BaseForm


@dataclass(frozen=True)
class ExpiredLinkScreen(Screen):
    template = "accounts/reset_expired.html"
