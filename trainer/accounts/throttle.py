"""Limits on how often something is done, counted in the database so that all servers agree."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from ipaddress import IPv4Address, IPv6Address, ip_address
from math import ceil

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from trainer.accounts.models import RateCount


def client_address(request: HttpRequest) -> str:
    """Where a request came from. An IPv6 client has a whole /64, which counts as one address."""
    peer = str(request.META.get("REMOTE_ADDR", ""))
    # Behind our proxy, only the last entry is the proxy's own word.
    forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
    address = _address_in(forwarded if settings.SECURE_PROXY_SSL_HEADER and forwarded else peer)
    if address is None:
        return peer
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Address(int(address) >> 64 << 64))
    return str(address)


def _address_in(text: str) -> IPv4Address | IPv6Address | None:
    """The IP address in the text. Some proxies add a port: `203.0.113.9:4711`, `[::7]:4711`."""
    for host in (text, text.rpartition(":")[0]):
        with suppress(ValueError):
            return ip_address(host.strip("[]"))
    return None


class ThrottledError(Exception):
    def __init__(self, seconds: int) -> None:
        super().__init__(f"Try again in {seconds} seconds")
        self.seconds = seconds


@dataclass(frozen=True)
class Throttle:
    """Allows each `who` up to `limit` counts in the `period` that starts with their first."""

    name: str
    limit: int
    period: timedelta

    def is_spent(self, who: str) -> bool:
        current = RateCount.objects.filter(key=self._key(who), expires_at__gt=timezone.now())
        return current.filter(count__gte=self.limit).exists()

    def count(self, who: str) -> bool:
        """Counts one, and says whether it was within the limit."""
        key, now = self._key(who), timezone.now()
        within = RateCount.objects.filter(key=key, count__lt=self.limit, expires_at__gt=now)
        # Usually one statement, so that a class arriving together barely holds the write lock.
        if within.update(count=F("count") + 1):
            return True
        with transaction.atomic():
            RateCount.objects.filter(expires_at__lte=now).delete()
            RateCount.objects.get_or_create(key=key, defaults={"expires_at": now + self.period})
            return bool(within.update(count=F("count") + 1))

    def spend(self, who: str) -> None:
        """Counts one, or raises `ThrottledError`. Refusing takes one read and no write."""
        now = timezone.now()
        spent = RateCount.objects.filter(
            key=self._key(who), expires_at__gt=now, count__gte=self.limit
        )
        ends = spent.values_list("expires_at", flat=True)
        if (end := ends.first()) or not self.count(who):
            raise ThrottledError(ceil(((end or ends.first() or now) - now).total_seconds()) or 1)

    def _key(self, who: str) -> str:
        return salted_hmac(f"throttle {self.name}", who, algorithm="sha256").hexdigest()
