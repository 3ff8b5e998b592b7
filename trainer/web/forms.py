"""What the views of forms share."""

from typing import Any

from django.contrib import messages
from django.forms.renderers import DjangoTemplates, Jinja2
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse

from trainer.web.addresses import on_this_site

_FOR_THE_ADMIN = DjangoTemplates()


class WidgetRenderer(Jinja2):
    """Renders widgets with Jinja, which is far quicker at a long menu, apart from the admin's."""

    def get_template(self, template_name: str) -> Any:
        if template_name.startswith("django/forms/"):
            return super().get_template(template_name)
        return _FOR_THE_ADMIN.get_template(template_name)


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
