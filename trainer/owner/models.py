from django.db import models


class OwnerLink(models.Model):
    """The secret of the link that makes the owner. There is one row at most, until it is used."""

    token = models.CharField(max_length=64)

    def __str__(self) -> str:
        return "the owner's link"
