"""What the service worker shows in place of a desk that cannot be loaded."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext, override

from trainer.web.home_screen import OfflineNotice, OfflineScreen

SECONDS_BETWEEN_TRIES = 5


def desk_offline(request: HttpRequest) -> HttpResponse:
    """The offline notice. It reloads by itself, since only the desk can send waiting answers."""
    response = OfflineScreen([_notice_in(code) for code, _ in settings.LANGUAGES]).render(request)
    response["Refresh"] = SECONDS_BETWEEN_TRIES
    return response


def _notice_in(language: str) -> OfflineNotice:
    with override(language):
        return OfflineNotice(
            language,
            heading=gettext("You are offline. Your answers are kept."),
            reason=gettext(
                "The clock keeps running. Leave this page open: "
                "your exam comes back when you are online."
            ),
            retry=gettext("Try again"),
        )
