"""Resetting a password by e-mail, on sites that can send it."""

from typing import Any

from axes.utils import reset as unlock
from django.conf import settings
from django.contrib.auth import views as auth_views
from django.contrib.auth.forms import PasswordResetForm, SetPasswordForm
from django.contrib.messages.views import SuccessMessageMixin
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _
from django.views import View

from trainer.accounts import rates
from trainer.accounts.forms import NewPasswordForm
from trainer.accounts.models import User
from trainer.accounts.throttle import client_address
from trainer.classes.people import roster
from trainer.logins import screens


class NeedsMail(View):
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.SENDS_MAIL:
            raise Http404
        return super().dispatch(request, *args, **kwargs)


class AskForLink(NeedsMail, SuccessMessageMixin, auth_views.PasswordResetView):  # type: ignore[type-arg]
    subject_template_name = "accounts/reset_subject.txt"
    email_template_name = "accounts/reset_mail.txt"
    success_url = reverse_lazy("login")
    success_message = _("If an account has that address, we are sending a link to it.")

    def render_to_response(self, context: dict[str, Any], **kwargs: Any) -> HttpResponse:
        return screens.ResetScreen(context["form"]).render(self.request)

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        rates.RESETS.spend(client_address(self.request))
        # Counted whether or not an account has the address, so a refusal tells nothing.
        rates.RESETS_A_MAILBOX.spend(form.cleaned_data["email"].casefold())
        self.extra_email_context = {"public_url": settings.PUBLIC_URL}
        return super().form_valid(form)


class ChoosePassword(NeedsMail, SuccessMessageMixin, auth_views.PasswordResetConfirmView):  # type: ignore[type-arg]
    form_class = NewPasswordForm
    success_url = reverse_lazy("login")
    success_message = _("Your password is changed.")

    def render_to_response(self, context: dict[str, Any], **kwargs: Any) -> HttpResponse:
        if not self.validlink:
            return screens.ExpiredLinkScreen().render(self.request)
        return screens.NewPasswordScreen(context["form"]).render(self.request)

    @transaction.atomic
    def form_valid(self, form: "SetPasswordForm[User]") -> HttpResponse:
        response = super().form_valid(form)
        roster.hand_over(form.user)
        unlock(username=form.user.username)
        return response
