from typing import cast

from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth import views as auth_views
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm
from django.contrib.messages.views import SuccessMessageMixin
from django.db import transaction
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext, gettext_lazy

from trainer.accounts.forms import DeletionForm, LogInForm, PreferencesForm, SignUpForm
from trainer.accounts.signals import password_changed
from trainer.accounts.visitors import Request


def posted(request: Request) -> QueryDict | None:
    """What to bind a form to: nothing unless this is a POST, even an empty one."""
    return request.POST if request.method == "POST" else None


def onward(request: Request, default: str) -> HttpResponse:
    """Redirects to the request's `next`, if that is an address on this site."""
    address = request.POST.get("next") or request.GET.get("next", "")
    is_ours = address.startswith("/") and url_has_allowed_host_and_scheme(address, None)
    return redirect(address if is_ours else default)


def sign_up(request: Request) -> HttpResponse:
    if request.user.is_authenticated:
        return onward(request, "progress")
    form = SignUpForm(posted(request))
    if form.is_valid():
        account = form.save()
        request.visitor.join(account)
        login(request, account, backend="django.contrib.auth.backends.ModelBackend")
        messages.success(request, gettext("Your account is ready, with all your answers in it."))
        return onward(request, "progress")
    return render(request, "accounts/sign_up.html", {"form": form})


class LogIn(auth_views.LoginView):
    template_name = "accounts/log_in.html"
    form_class = LogInForm

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        cast(Request, self.request).visitor.join(form.get_user())
        return super().form_valid(form)


class ChangePassword(SuccessMessageMixin, auth_views.PasswordChangeView):  # type: ignore[type-arg]
    template_name = "accounts/password.html"
    success_url = reverse_lazy("settings")
    success_message = gettext_lazy("Your password is changed.")

    @transaction.atomic
    def form_valid(self, form: PasswordChangeForm) -> HttpResponse:
        response = super().form_valid(form)
        password_changed.send(type(form.user), account=form.user)
        return response


def settings(request: Request) -> HttpResponse:
    form = PreferencesForm(request.visitor.preferences, posted(request))
    if form.is_valid():
        request.visitor.note(preferences=form.preferences().to_data())
        messages.success(request, gettext("Saved."))
        return onward(request, "settings")
    return render(request, "accounts/settings.html", {"form": form})


def delete(request: Request) -> HttpResponse:
    learner = request.visitor.learner
    if learner is None:
        return redirect("settings")
    form = DeletionForm(learner, posted(request))
    if form.is_valid():
        logout(request)
        learner.delete()
        request.visitor.forget()
        messages.success(request, gettext("Everything stored about you is deleted."))
        return redirect("home")
    return render(request, "accounts/delete.html", {"form": form})
