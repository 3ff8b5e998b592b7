"""A guest's request that their own login overtakes.

Logging in moves the guest's work to the account and deletes the guest. A request that was already
on its way then finds its rows gone, or cannot write, so it is run again for the account.
"""

from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, OperationalError
from django.http import Http404, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from trainer.accounts.models import User
from trainer.accounts.visitors import Request

_SIGNS = (Http404, ObjectDoesNotExist, DatabaseError)


class OvertakenMiddleware(MiddlewareMixin):
    def process_exception(self, request: Request, error: Exception) -> HttpResponse | None:
        if not isinstance(error, _SIGNS) or isinstance(error, OperationalError):
            return None
        # A guest's cookie that arrives too late may still hand in work, but opens no page.
        may_follow = request.method == "POST" or request.visitor.is_known
        if not (
            may_follow and (route := request.resolver_match) and request.visitor.follow_login()
        ):
            return None
        response: HttpResponse = route.func(request, *route.args, **route.kwargs)
        return response


def end_adoptions(user: User | None, **kwargs: Any) -> None:
    """Ends the user's adoptions at logout, since that browser may now be someone else's."""
    if user:
        user.adoptions.all().delete()
