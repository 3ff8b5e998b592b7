from datetime import timedelta
from typing import Any, cast

from django.conf import settings as site_settings
from django.contrib import messages
from django.contrib.auth import authenticate, login, logout
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm
from django.contrib.messages.views import SuccessMessageMixin
from django.db import IntegrityError, transaction
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse, reverse_lazy
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from trainer.accounts import deleting, rates
from trainer.accounts.forms import (
    ChangePasswordForm,
    ConfirmationForm,
    EmailForm,
    LogInForm,
    PreferencesForm,
    SignUpForm,
)
from trainer.accounts.models import Gate, User
from trainer.accounts.throttle import client_address
from trainer.accounts.visitors import Request
from trainer.classes.people import roster
from trainer.logins import screens
from trainer.web.forms import next_address, onward, posted

_DOUBLE_TAP = timedelta(minutes=1)
KEPT_LOGIN_SECONDS = 365 * 24 * 3600


def sign_up(request: Request) -> HttpResponse:
    if request.user.is_authenticated or Gate.SIGN_UP.is_open():
        return admit(request)
    status = 403 if request.method == "POST" else 200
    return screens.SignUpClosedScreen(reverse("login", query=request.GET)).render(request, status)


def admit(request: Request) -> HttpResponse:
    """The sign-up page, for a visitor who may sign up."""
    if request.user.is_authenticated:
        return onward(request, "progress")
    form = SignUpForm(posted(request))
    if request.method == "POST" and (account := _signed_up(request, form)):
        is_settled = _adopt_unless_in_doubt(request, account)
        login(request, account, backend="django.contrib.auth.backends.ModelBackend")
        _set_end_of_login(request, account, form)
        if account.attempts.exists():
            words = gettext("Your account is ready, with all your answers in it.")
        else:
            words = gettext("Your account is ready.")
        messages.success(request, words)
        if not is_settled:
            return _ask_about_guest(next_address(request, "progress"))
        return onward(request, "progress")
    return screens.SignUpScreen(form, request.GET).render(request)


def _signed_up(request: Request, form: SignUpForm) -> User | None:
    """The new account, or None if refused. A double tap finds the one that the first tap made."""
    if form.is_valid():
        rates.ACCOUNTS.spend(client_address(request))
        try:
            with transaction.atomic():
                return cast(User, form.save())
        except IntegrityError:
            form.full_clean()  # which now finds the name taken
    name, password = (request.POST.get(field, "") for field in ("username", "password1"))
    just_made = User.objects.filter(date_joined__gt=timezone.now() - _DOUBLE_TAP)
    if form.has_error("username", "unique") and just_made.filter(username=name.strip()).exists():
        return authenticate(request, username=name.strip(), password=password)
    return None


class LogIn(auth_views.LoginView):
    form_class = LogInForm

    def render_to_response(self, context: dict[str, Any], **kwargs: Any) -> HttpResponse:
        screen = screens.LogInScreen(context["form"], self.request.GET, site_settings.SENDS_MAIL)
        return screen.render(self.request)

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        is_settled = _adopt_unless_in_doubt(cast(Request, self.request), form.get_user())
        response = super().form_valid(form)
        _set_end_of_login(self.request, form.get_user(), form)
        return response if is_settled else _ask_about_guest(response["Location"])


def _set_end_of_login(request: HttpRequest, account: User, form: BaseForm) -> None:
    """Keeps a login for a year if asked to, but never a card's: classes share computers."""
    stays = form.cleaned_data["stay"] and not account.has_card
    request.session.set_expiry(KEPT_LOGIN_SECONDS if stays else None)


def _adopt_unless_in_doubt(request: Request, account: User) -> bool:
    guest = request.visitor.guest
    if guest and _may_be_someone_else(guest, account):
        return False
    request.visitor.join(account)
    return True


def _may_be_someone_else(guest: User, account: User) -> bool:
    """Whether the guest may be another person. Only classes are taken to share computers."""
    if roster.places_of(guest):
        return True
    work = (guest.rounds, guest.papers, guest.players, guest.games, guest.saved_hands, guest.packs)
    return any(each.exists() for each in work) and bool(roster.places_of(account))


def _ask_about_guest(then: str) -> HttpResponse:
    return redirect(reverse("claim_guest", query={"next": then}))


@login_required
def claim_guest(request: Request) -> HttpResponse:
    """Asks whether the guest's work is theirs. Without a yes, the guest is back after logout."""
    guest = request.visitor.guest
    if guest is None:
        return onward(request, "progress")
    if request.method != "POST":
        counts = guest.attempts.count(), guest.saved_hands.count()
        return screens.ClaimScreen(roster.places_of(guest), *counts).render(request)
    if "mine" in request.POST:
        request.visitor.join(cast(User, request.user))
        messages.success(request, gettext("That work is now in your account."))
    return onward(request, "progress")


def hand_on(request: Request) -> HttpResponse:
    """Leaves the browser to the next person. Nothing stored is deleted."""
    visitor = request.visitor
    if visitor.learner is None or _is_for_someone_else(request):
        return onward(request, "classes")
    guest_stays = request.user.is_authenticated and visitor.guest is not None
    if request.method != "POST":
        places = roster.places_of(visitor.learner)
        return screens.HandOnScreen(visitor.identity, places, guest_stays).render(request)
    _leave(request)
    if guest_stays:
        messages.info(request, gettext("You are logged out. This browser still has a guest."))
    else:
        messages.success(request, gettext("This computer is ready for the next person."))
    return onward(request, "classes")


def _is_for_someone_else(request: Request) -> bool:
    """Whether the form was shown to someone who has since left, as after a double tap."""
    return request.POST.get("who") not in (None, request.visitor.identity)


def _leave(request: Request) -> None:
    """Takes the present learner off this browser. A guest behind an account is someone else."""
    if not (request.user.is_authenticated and request.visitor.guest):
        request.visitor.forget()
    logout(request)


class ChangePassword(SuccessMessageMixin, auth_views.PasswordChangeView):  # type: ignore[type-arg]
    form_class = ChangePasswordForm
    success_url = reverse_lazy("settings")
    success_message = gettext_lazy("Your password is changed.")

    def render_to_response(self, context: dict[str, Any], **kwargs: Any) -> HttpResponse:
        return screens.PasswordScreen(context["form"]).render(self.request)

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "request": self.request}

    @transaction.atomic
    def form_valid(self, form: PasswordChangeForm) -> HttpResponse:
        response = super().form_valid(form)
        roster.hand_over(form.user)
        return response


def settings(request: Request) -> HttpResponse:
    form = PreferencesForm(request.visitor.preferences, posted(request))
    if form.is_valid():
        request.visitor.note(preferences=form.preferences().to_data())
        messages.success(request, gettext("Saved."))
        return onward(request, "settings")
    return screens.SettingsScreen(
        form,
        has_house_rules=any(field.value() for field in form.house_fields()),
        has_data=request.visitor.learner is not None,
    ).render(request)


@login_required
def change_email(request: Request) -> HttpResponse:
    account = cast(User, request.user)
    form = EmailForm(request, posted(request), initial={"email": account.email})
    if form.is_valid():
        account.email = form.cleaned_data["email"]
        account.save(update_fields=["email"])
        messages.success(request, gettext("Saved."))
        return redirect("settings")
    return screens.EmailScreen(form).render(request)


def delete(request: Request) -> HttpResponse:
    learner = request.visitor.learner
    if learner is None or _is_for_someone_else(request):
        return redirect("settings")
    form = ConfirmationForm(request, posted(request))
    if form.is_valid():
        _leave(request)
        deleting.withdraw(learner)
        deleting.clear_away()
        messages.success(request, gettext("Your data is deleted. Only backups may still hold it."))
        return redirect("home")
    teaches = request.user.is_authenticated and learner.classes_taught.exists()
    who, kept = request.visitor.identity, site_settings.BACKUPS_KEPT
    return screens.DeleteScreen(who, form, teaches, kept).render(request)
