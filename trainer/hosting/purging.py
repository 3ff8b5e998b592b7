"""Removing what has expired, and guests who have nothing."""

from datetime import timedelta
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, ManyToOneRel, OuterRef, QuerySet
from django.utils import timezone

from trainer.accounts.deleting import clear_away
from trainer.accounts.models import RateCount, User
from trainer.rounds.clock import hand_in_expired
from trainer.rounds.models import Round

EMPTY_GUEST_AGE = timedelta(days=7)
# Each batch is one transaction, short enough that answers do not wait long behind it.
_BATCH = 100


def purge() -> dict[str, int]:
    """Removes what has expired and hands in abandoned papers. Returns the count of each kind."""
    clear_away()  # a deletion that was interrupted
    hand_in_expired(Round.objects.all())
    now = timezone.now()
    failures = AccessAttempt.objects.filter(attempt_time__lt=now - settings.AXES_COOLOFF_TIME)
    return {
        "sessions": _delete(Session.objects.filter(expire_date__lt=now)),
        "rate counts": _delete(RateCount.objects.filter(expires_at__lte=now)),
        "failed logins": _delete(failures),
        "guests": _delete(_empty_guests().filter(date_joined__lt=now - EMPTY_GUEST_AGE)),
    }


def _empty_guests() -> QuerySet[User]:
    """Guests with no settings, to whom no row of any table refers.

    Idleness would prove nothing: in a restored backup, everyone has been idle since it was made.
    """
    traces = [
        Exists(link.related_model._base_manager.filter(**{link.field.name: OuterRef("pk")}))
        for link in User._meta.get_fields(include_hidden=True)
        if isinstance(link, ManyToOneRel)
    ]
    return User.objects.filter(*(~trace for trace in traces), guest_key__isnull=False, notes={})


def _delete(rows: QuerySet[Any]) -> int:
    removed, keys = 0, rows.order_by("pk").values_list("pk", flat=True)
    batch = list(keys[:_BATCH])
    while batch:
        with transaction.atomic():
            # Filtered again, in case someone has come back since the batch was chosen.
            _, counts = rows.filter(pk__in=batch).delete()
        removed += counts.get(rows.model._meta.label, 0)
        batch = list(keys.filter(pk__gt=batch[-1])[:_BATCH])
    return removed
