"""What makes the site installable: a manifest, and a worker that stands in for the network."""

from dataclasses import dataclass
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.utils.translation import get_language, gettext, override

from trainer.web.release import release
from trainer.web.screens import Screen

FELT, PAGE = "#14503f", "#f5f2e9"


class OfflineNotice(NamedTuple):
    language: str
    heading: str
    reason: str
    retry: str


@dataclass(frozen=True)
class OfflineScreen(Screen):
    template = "offline/first.html"

    notices: list[OfflineNotice]


@dataclass(frozen=True)
class WorkerScreen(Screen):
    template = "worker.js"

    release: str
    static_url: str


def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {"src": static(f"icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    described = {
        "name": "Tenbou",
        "short_name": "Tenbou",
        "description": gettext("Learn to score riichi mahjong"),
        "lang": get_language(),
        "start_url": "/",
        "display": "standalone",
        "theme_color": FELT,
        "background_color": PAGE,
        "icons": [{**icon, "type": "image/png"} for icon in icons],
    }
    return JsonResponse(described, content_type="application/manifest+json")


def worker(request: HttpRequest) -> HttpResponse:
    """The service worker. It is served from the root, as it controls only addresses below it."""
    response = WorkerScreen(release(), str(settings.STATIC_URL)).render(request)
    response["Content-Type"] = "text/javascript"
    return response


def offline(request: HttpRequest) -> HttpResponse:
    """The offline page for a browser that keeps no edition yet, and so in every language."""
    return OfflineScreen([_notice_in(code) for code, _ in settings.LANGUAGES]).render(request)


def _notice_in(language: str) -> OfflineNotice:
    with override(language):
        return OfflineNotice(
            language,
            heading=gettext("You are offline"),
            reason=gettext("Tenbou needs a connection to deal and mark hands."),
            retry=gettext("Try again"),
        )
