"""The link that makes the owner of a site that has none. It works once."""

import secrets

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from trainer.accounts.models import User
from trainer.owner.models import OwnerLink


def claim_path() -> str | None:
    """The link's path, or None if the site has an owner. It stays the same until it is used."""
    if _owners().exists():
        return None
    link, _ = OwnerLink.objects.get_or_create(pk=1, defaults={"token": secrets.token_hex(16)})
    return reverse("site_claim", args=[link.token])


def is_claimable(token: str) -> bool:
    return _opens(OwnerLink.objects.first(), token)


@transaction.atomic
def claim(account: User, token: str) -> bool:
    """Makes the account the owner, unless the link is wrong or someone else was first."""
    if not _opens(OwnerLink.objects.select_for_update().first(), token):
        return False
    account.is_superuser = account.is_staff = True
    account.save(update_fields=["is_superuser", "is_staff"])
    return True


def spend_link(instance: User, update_fields: frozenset[str] | None, **signal: object) -> None:
    """Ends the link when anything makes an owner, so that it stays dead if that owner leaves."""
    if (update_fields is None or "is_superuser" in update_fields) and instance.is_superuser:
        OwnerLink.objects.all().delete()


def _opens(link: OwnerLink | None, token: str) -> bool:
    return bool(link and constant_time_compare(link.token, token)) and not _owners().exists()


def _owners() -> QuerySet[User]:
    return User.objects.filter(is_superuser=True, is_active=True)
