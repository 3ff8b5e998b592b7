"""Who may open the owner's pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpResponseBase
from django.views.decorators.cache import never_cache

from trainer.accounts.visitors import Request


def owner_only(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """Gives everyone but an owner a 404, wherever they ask from."""

    @wraps(view)
    def guarded(request: Request, **parts: Any) -> HttpResponseBase:
        if not request.user.is_superuser:
            raise Http404
        return view(request, **parts)

    return never_cache(guarded)
