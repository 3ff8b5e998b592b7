"""What the views of forms share."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse

from trainer.web.addresses import on_this_site


def posted(request: HttpRequest) -> QueryDict | None:
    """What to bind a form to: nothing unless this is a POST, even an empty one."""
    return request.POST if request.method == "POST" else None


def next_address(request: HttpRequest, default: str) -> str:
    """The request's `next`, if that is an address on this site."""
    address = request.POST.get("next") or request.GET.get("next", "")
    return on_this_site(address) or reverse(default)


def onward(request: HttpRequest, default: str) -> HttpResponse:
    return redirect(next_address(request, default))


def say_once(request: HttpRequest, words: str) -> None:
    """Shows a message in place of any that are waiting, so a double click says it once."""
    list(messages.get_messages(request))
    messages.success(request, words)
