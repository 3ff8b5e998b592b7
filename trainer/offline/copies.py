from collections.abc import Mapping
from dataclasses import dataclass

from django.contrib.auth.models import AnonymousUser
from django.http import Http404, HttpResponse, JsonResponse
from django.urls import resolve
from django.utils.functional import Promise
from django.views.decorators.http import require_safe

from trainer.accounts.visitors import Request, Visitor
from trainer.offline.editions import Edition
from trainer.reference.views.glossary import DefinitionScreen, entries_for
from trainer.web.addresses import url
from trainer.web.screens import Screen
from trainer.words.glossary import glossary
from trainer.words.packs import pack_words
from trainer.words.refusals import UNREADABLE


@dataclass(frozen=True)
class NeedsServerScreen(Screen):
    template = "offline/needs_server.html"

    @property
    def advice(self) -> Mapping[str, Promise]:
        return UNREADABLE

    @property
    def words(self) -> dict[str, str]:
        return pack_words()


@require_safe
def contents(request: Request) -> JsonResponse:
    """What the worker is to fetch, in order, and the addresses under which it keeps each."""
    edition = Edition.named_in(request.GET)
    copies = [(edition.address("offline_copy", page=p), at) for p, at in edition.pages.items()]
    # The notice offers the others, so it comes last.
    for route in ("offline_definitions", "offline_notice"):
        copies.append((edition.address(route), [url(route)]))
    return JsonResponse({"copies": copies})


@require_safe
def copy(request: Request) -> HttpResponse:
    edition, page = Edition.named_in(request.GET), request.GET.get("page", "")
    if page not in edition.pages:
        raise Http404
    found = resolve(page)
    with edition.wording():
        response: HttpResponse = found.func(_from_nobody(edition, page), **found.kwargs)
    return response


@require_safe
def definitions(request: Request) -> JsonResponse:
    """Every definition that a glossary term opens in place, in one reply."""
    edition = Edition.named_in(request.GET)
    blank = _from_nobody(edition)
    with edition.wording():
        by_address = {
            url("definition", key): DefinitionScreen(entry).render(blank).text
            for key, entry in entries_for(glossary().values()).items()
        }
    return JsonResponse(by_address)


@require_safe
def notice(request: Request) -> HttpResponse:
    edition = Edition.named_in(request.GET)
    with edition.wording():
        return NeedsServerScreen().render(_from_nobody(edition))


def _from_nobody(edition: Edition, path: str = "") -> Request:
    """A fresh request with no cookie, so that nothing personal can reach its page."""
    request = Request()
    request.method, request.path, request.user = "GET", path, AnonymousUser()
    request.visitor = Visitor(request, keeps_a_copy=True)
    request.visitor.preferences = edition.preferences
    return request
