"""Sharing a loopback site on the local network. Anyone may read why; only the owner may do it."""

import time
from dataclasses import dataclass
from http import HTTPStatus

from django.contrib import messages
from django.http import HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from trainer.accounts.visitors import Request
from trainer.owner.access import owner_only
from trainer.web import network
from trainer.web.addresses import on_this_site, url
from trainer.web.screens import Screen

_LOOKS, _SECONDS_BETWEEN_LOOKS = 300, 0.1  # while the second server starts


@dataclass(frozen=True)
class OnlyHere(Screen):
    """Why there is no link to send."""

    template = "owner/only_here.html"

    back: str


@dataclass(frozen=True)
class ShareQuestion(Screen):
    template = "owner/share.html"

    back: str
    can_share: bool


class SharingStopped(Screen):
    template = "owner/sharing_stopped.html"


def _back(request: Request, otherwise: str) -> str:
    return on_this_site(request.GET.get("next", "")) or otherwise


@require_safe
@never_cache
def only_here(request: Request) -> HttpResponse:
    back = _back(request, url("home"))
    return redirect(back) if network.public_address(request) else OnlyHere(back).render(request)


@require_safe
@never_cache
def address_news(request: Request) -> HttpResponse:
    """Has a projector's page reload if the address that it shows is no longer the site's."""
    if request.htmx and request.GET.get("seen", "") != network.public_address(request):
        return HttpResponseClientRefresh()
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@owner_only
def share(request: Request) -> HttpResponse:
    listener, back = network.listener, _back(request, url("site"))
    if listener.is_on_network:
        return redirect(back)
    if request.method != "POST" or (switch := listener.switch) is None:
        return ShareQuestion(back, listener.switch is not None).render(request)
    switch.is_wanted = True
    for _ in range(_LOOKS):
        if switch.is_open or not switch.is_wanted:
            break
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    if listener.is_shared:
        messages.success(request, gettext("The site is shared on the local network."))
        return redirect(back)
    switch.is_wanted = False
    messages.error(request, gettext("Sharing did not start. Try again."))
    return redirect(request.get_full_path())


@owner_only
@require_POST
def stop(request: Request) -> HttpResponse:
    if switch := network.listener.switch:
        switch.is_wanted = False
        if not network.is_loopback(split_domain_port(request.get_host())[0]):
            return SharingStopped().render(request)  # this device could follow no redirect
    return redirect("site")
