import json
from typing import ClassVar

from django.contrib.auth import models as auth
from django.db import connection, models
from django.db.models.functions import Lower


class UserManager(auth.UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        # Phones capitalise the first letter.
        return self.get(username__iexact=username)

    def guest(self, key: str) -> "User | None":
        """Every request of a guest's runs this, so it is plain SQL. Other fields load on demand."""
        with connection.cursor() as cursor:
            select = "SELECT id, notes FROM accounts_user WHERE guest_key = %s"
            row = cursor.execute(select, [key]).fetchone()
        if row is None:
            return None
        fields = ["id", "guest_key", "notes"]
        return self.model.from_db(connection.alias, fields, [row[0], key, json.loads(row[1])])


class User(auth.AbstractUser):
    """An account, or a guest: someone known only by the cookie whose digest is `guest_key`."""

    guest_key = models.CharField(max_length=64, unique=True, null=True, blank=True, editable=False)
    notes = models.JSONField(default=dict, blank=True)

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="username_in_any_case")]

    @property
    def is_guest(self) -> bool:
        return self.guest_key is not None


class Tally(models.Model):
    """How often someone has done a throttled thing. `key` is a digest: no address is stored."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
