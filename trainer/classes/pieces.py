"""Long work for a whole class, done a piece in each request while the page shows how far it is.

Each student's job stores its result, and the next request looks for what is still to do. So a
reload or a second tab loses nothing. Work is counted and never timed.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from http import HTTPStatus
from typing import TYPE_CHECKING, Any, TypeVar

from django.http import HttpResponse
from django_htmx.http import trigger_client_event

from trainer.accounts.visitors import Request
from trainer.web.screens import Screen

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_Job = TypeVar("_Job")
_View = Callable[..., HttpResponse]
# Any page has room for this share of a piece, or it would never show while answers keep coming.
_ALWAYS_ROOM = 0.3


class UnfinishedError(Exception):
    """This request has done its piece. `done` of the `students` are ready."""

    def __init__(self, done: int, students: int) -> None:
        self.done, self.students = done, students


@dataclass(frozen=True)
class UnfinishedPage(Screen):
    template = "classes/unfinished.html"

    title: "StrOrPromise"
    done: int
    students: int


def do_piece(jobs: Sequence[_Job], do: Callable[[_Job], float], students: int, page: float) -> None:
    """Does a piece of the jobs, and raises `UnfinishedError` unless the page can follow at once.

    `do` returns what a job cost, and `page` is what the page costs, both as shares of a piece.
    One student's job is never split, and alone it never raises.
    """
    spent, left = 0.0, len(jobs)
    while left and spent < 1:
        spent += do(jobs[-left])
        left -= 1
    if len(jobs) > 1 and spent >= max(1 - page, _ALWAYS_ROOM):
        raise UnfinishedError(students - left, students)


def showing_progress(title: "StrOrPromise") -> Callable[[_View], _View]:
    """Has a view answer `UnfinishedError` with a page of this title, which loads itself again."""

    def decorate(view: _View) -> _View:
        @wraps(view)
        def showing(request: Request, *args: Any, **options: Any) -> HttpResponse:
            try:
                return view(request, *args, **options)
            except UnfinishedError as error:
                if request.htmx:  # a page that refreshes keeps its last figures meanwhile
                    nothing = HttpResponse(status=HTTPStatus.NO_CONTENT)
                    return trigger_client_event(nothing, "unfinished")
                screen = UnfinishedPage(title, error.done, error.students)
                response = screen.render(request, status=HTTPStatus.ACCEPTED)
                response["Refresh"] = f"0; url={request.get_full_path()}"
                return response

        return showing

    return decorate
