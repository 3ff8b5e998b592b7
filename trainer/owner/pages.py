"""The Site page, its switches, and the check of the learner model."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from trainer.accounts.models import Gate
from trainer.accounts.visitors import Request
from trainer.hosting.daily_backups import DailyBackup, daily_backups, lasting_copies
from trainer.owner.access import owner_only
from trainer.owner.figures import SiteHealth, SiteUse
from trainer.rounds import replaying
from trainer.teaching.learner.calibration import Calibration
from trainer.web import network
from trainer.web.addresses import url
from trainer.web.screens import Screen

MOST_REPLAYED = 3000  # so that a large site holds a worker no longer than a small one


@dataclass(frozen=True)
class SiteScreen(Screen):
    template = "owner/site.html"

    health: SiteHealth
    use: SiteUse
    backups: Sequence[DailyBackup]
    backups_kept: int
    lasting_copies: Sequence[str]
    data_folder: str
    is_sign_up_open: bool
    is_class_creation_open: bool
    is_shared: bool
    addresses: Sequence[str]


@dataclass(frozen=True)
class CalibrationScreen(Screen):
    template = "owner/calibration.html"

    found: Calibration
    most: int


@owner_only
@require_safe
def site(request: Request) -> HttpResponse:
    return SiteScreen(
        SiteHealth.now(),
        SiteUse.now(),
        daily_backups(),
        settings.BACKUPS_KEPT,
        [str(path.relative_to(settings.DATA_DIR)) for path in lasting_copies()],
        str(settings.DATA_DIR),
        Gate.SIGN_UP.is_open(),
        Gate.NEW_CLASSES.is_open(),
        network.listener.is_shared,
        _addresses(request),
    ).render(request)


def _addresses(request: Request) -> list[str]:
    """The address that links carry, then any other on the local network."""
    others = [] if settings.PUBLIC_URL else network.listener.addresses
    return [each for each in dict.fromkeys([network.public_address(request), *others]) if each]


@owner_only
@require_POST
def gates(request: Request) -> HttpResponse:
    """Opens or closes one gate. The form says which way, so a second tap changes nothing."""
    for gate in Gate:
        if request.POST.get(gate.value) in ("open", "closed"):
            gate.set_open(request.POST[gate.value] == "open")
    return redirect(f"{url('site')}#gates")


@owner_only
@require_safe
def calibration(request: Request) -> HttpResponse:
    return CalibrationScreen(replaying.calibration(MOST_REPLAYED), MOST_REPLAYED).render(request)
