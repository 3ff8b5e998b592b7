"""The pages behind the link that makes the owner."""

from dataclasses import dataclass

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache

from trainer.accounts.models import User
from trainer.accounts.visitors import Request
from trainer.logins.views import admit
from trainer.owner import claiming
from trainer.web.screens import Screen


@dataclass(frozen=True)
class OwnerClaimScreen(Screen):
    template = "owner/claim.html"

    token: str
    is_on_card: bool


@dataclass(frozen=True)
class SpentLinkScreen(Screen):
    template = "owner/spent_link.html"


@never_cache
def claim(request: Request, token: str) -> HttpResponse:
    account = request.user if isinstance(request.user, User) else None
    is_on_card = account is not None and _is_on_card(account)
    if request.method == "POST" and account and not is_on_card and claiming.claim(account, token):
        messages.success(request, gettext("You are now the owner of this site."))
    if claiming.is_claimable(token):
        return OwnerClaimScreen(token, is_on_card).render(request)
    # Read afresh, as the first tap of a double tap may have made them the owner meanwhile.
    if account and User.objects.filter(pk=account.pk, is_superuser=True).exists():
        return redirect("site")
    return SpentLinkScreen().render(request, status=404)


@never_cache
def sign_up(request: Request, token: str) -> HttpResponse:
    """Sign-up for whoever has the link, even while it is closed to others."""
    return admit(request) if claiming.is_claimable(token) else redirect("site_claim", token)


def _is_on_card(account: User) -> bool:
    """Whether a teacher knows this account's password, or can reset it."""
    return account.has_card or account.memberships.filter(is_managed=True).exists()
