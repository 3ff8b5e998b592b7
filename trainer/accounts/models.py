from typing import ClassVar

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models

from trainer.accounts import card_passwords
from trainer.accounts.usernames import FoldedNameField, distance, folded


class UserManager(auth.UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        if user := self.named(username or ""):
            return user
        raise self.model.DoesNotExist

    def named(self, typed: str) -> "User | None":
        """The user with this name in any letter case, since phones capitalise the first letter."""
        namesakes = self.filter(folded_name=folded(typed)).order_by("namesake_number")
        return min(namesakes, key=lambda user: distance(user.username, typed), default=None)

    def guest(self, key: str) -> "User | None":
        """The guest with this key. Every request runs this, so account fields load on demand."""
        try:
            return self.only("guest_key", "notes").get(guest_key=key)
        except self.model.DoesNotExist:
            return None


class User(auth.AbstractUser):
    """An account, or a guest: someone known only by the cookie whose digest is `guest_key`."""

    guest_key = models.CharField(max_length=64, unique=True, null=True, blank=True, editable=False)
    notes = models.JSONField(default=dict, blank=True)
    folded_name = FoldedNameField(editable=False)
    # Above 0 only where an earlier release let in a second account with the same folded name.
    namesake_number = models.PositiveIntegerField(default=0, editable=False)
    # The teachers who could reset the card's password when this student left their class.
    card_teachers = models.ManyToManyField(
        "self", symmetrical=False, related_name="+", editable=False
    )

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["folded_name", "namesake_number"], name="one_account_a_folded_name"
            )
        ]

    def clean(self) -> None:
        super().clean()
        # A form leaves None here if it has refused the name already.
        holders = User.objects.filter(folded_name=folded(self.username or ""))
        if holders and self not in holders:
            raise ValidationError({"username": self.unique_error_message(User, ["username"])})

    def check_password(self, raw_password: str | None) -> bool:
        if raw_password and self.has_card:
            return card_passwords.verify(raw_password, self.password)
        return super().check_password(raw_password)

    @property
    def is_guest(self) -> bool:
        return self.guest_key is not None

    @property
    def has_card(self) -> bool:
        """Whether the password is still that of a login card."""
        return card_passwords.is_card_hash(self.password)


class Adoption(models.Model):
    """The account that has just taken over a browser's work, for requests still on their way."""

    guest_key = models.CharField(max_length=64, primary_key=True)
    account = models.ForeignKey(User, models.CASCADE, related_name="adoptions")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"a guest by {self.account_id}"


class RateCount(models.Model):
    """How often someone has done a throttled thing. `key` is a digest: no address is stored."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key


class Gate(models.TextChoices):
    """Something that the site's owner can close. It is open unless it has a `ClosedGate`."""

    SIGN_UP = "sign_up"
    NEW_CLASSES = "new_classes"

    def is_open(self) -> bool:
        return not ClosedGate.objects.filter(gate=self).exists()

    def set_open(self, is_open: bool) -> None:
        if is_open:
            ClosedGate.objects.filter(gate=self).delete()
        else:
            ClosedGate.objects.get_or_create(gate=self)


class ClosedGate(models.Model):
    gate = models.CharField(max_length=20, primary_key=True)

    def __str__(self) -> str:
        return self.gate
