"""The frame of a page, as this visitor sees it."""

from django.contrib.messages import get_messages
from django.http import HttpRequest
from django.template.backends.utils import csrf_input_lazy

from trainer.accounts.models import Gate
from trainer.accounts.visitors import Visitor
from trainer.web import network
from trainer.web.frame import Frame


def framed(request: HttpRequest) -> dict[str, Frame]:
    visitor: Visitor | None = getattr(request, "visitor", None)
    if visitor is None:  # refused before the middleware got that far
        return {}
    frame = Frame(
        path=request.path,
        address=request.get_full_path() if request.method == "GET" else "",
        csrf_input=csrf_input_lazy(request),
        username=request.user.get_username(),
        is_personal=visitor.learner is not None,
        is_owner=request.user.is_superuser,
        is_sign_up_open=Gate.SIGN_UP.is_open,
        site=lambda: network.public_address(request),
        is_on_network=network.listener.is_on_network,
        is_copy=visitor.keeps_a_copy,
        theme=visitor.preferences.theme,
        numerals=visitor.preferences.numerals,
        messages=get_messages(request),
    )
    return {"frame": frame}
