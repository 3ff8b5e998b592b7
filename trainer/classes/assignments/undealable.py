"""Sending a teacher to change a stored drill that is too narrow to deal."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from trainer.accounts.visitors import Request
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.words.orders import IMPOSSIBLE_ORDERS


def refusing_undealable(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def refusing(request: Request, assignment_id: UUID, **options: Any) -> HttpResponse:
        try:
            return view(request, assignment_id, **options)
        except ImpossibleOrderError as error:
            messages.error(request, str(IMPOSSIBLE_ORDERS[error.reason]))
            return redirect("assignment_edit", assignment_id)

    return refusing
