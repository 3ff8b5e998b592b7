"""What is kept of a failed login: whose it was and where it came from, but nothing typed."""

from typing import Any

from axes.models import AccessAttempt
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from trainer.accounts.models import User
from trainer.accounts.usernames import folded

_LONGEST_NAME = 150


def attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """The name that wrong passwords are counted against, however it was spelt.

    A name that no account has is kept as a digest, since it may be a password in the wrong box.
    """
    typed = str((credentials or request.POST).get("username") or "").strip()[:_LONGEST_NAME]
    # The account's own spelling, or a login by one namesake would clear the other's count.
    if account := User.objects.named(typed):
        return account.username
    digest = salted_hmac("unknown username", folded(typed), algorithm="sha256").hexdigest()
    return f"unknown:{digest[:16]}"


def leave_out_fields(instance: AccessAttempt, **kwargs: Any) -> None:
    """Empties the copy that axes makes of the form and the query string. It has no such setting."""
    instance.get_data = instance.post_data = ""


def forget_failed_logins(instance: User, **kwargs: Any) -> None:
    if not instance.is_guest:
        AccessAttempt.objects.filter(username=instance.username).delete()
