"""Deleting an account or a guest, however much is stored about them.

One short transaction puts it out of everyone's reach. Its rows then go a few at a time, and the
next deletion or purge clears away whatever a crash has left.
"""

from uuid import uuid4

from django.db import transaction

from trainer.accounts.models import User
from trainer.accounts.signals import clearing_away, user_withdrawn
from trainer.web.long_writes import delete_gradually

_WITHDRAWN = "deleted:"  # no form takes a username with a colon


@transaction.atomic
def withdraw(user: User) -> None:
    """Shuts the user out for good and frees the name. Call `clear_away` afterwards."""
    user_withdrawn.send(User, instance=user)
    blank = User(pk=user.pk, username=f"{_WITHDRAWN}{uuid4()}", is_active=False)
    blank.set_unusable_password()
    blank.save()


def clear_away() -> None:
    """Deletes all that has been withdrawn. Call it outside any transaction."""
    clearing_away.send(User)
    delete_gradually(User.objects.filter(is_active=False, username__startswith=_WITHDRAWN))
