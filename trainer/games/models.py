"""A game is a list of hands. All else about it follows from replaying them."""

from datetime import timedelta
from functools import cached_property
from typing import Any, Self
from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone

from scoring import Rules
from scoring.parsing.game_record import replay
from scoring.whole_game import GameState
from trainer.accounts.models import User
from trainer.classes.models import LIVE_CODE_LENGTH
from trainer.teaching.storing import stored_rules

LONGEST_NAME = 20
MOST_GAMES, MOST_PHONES, MOST_ENTRIES = 1000, 20, 1000
# A game's code stops working when nothing has been entered for this long.
CODE_LASTS = timedelta(hours=12)


class GameQuerySet(models.QuerySet["Game"]):
    def joinable(self) -> Self:
        return self.filter(ended_at=None, changed_at__gt=timezone.now() - CODE_LASTS)


class Game(models.Model):
    """One game. Whoever has its id may look at it, and only its `keepers` may change it."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    owner = models.ForeignKey(User, models.CASCADE, related_name="games_started")
    keepers = models.ManyToManyField(User, related_name="games")
    code = models.CharField(max_length=LIVE_CODE_LENGTH, unique=True)
    rules_data = models.JSONField()
    names = models.JSONField()  # from the first dealer on
    riichi = models.JSONField(default=list)  # the players who have declared it in the present hand
    is_playing_on = models.BooleanField(default=False)  # though the rules have ended it
    next_game = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    # Every change raises it, so that a phone can ask whether it is behind.
    version = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)

    objects = GameQuerySet.as_manager()

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.id])

    @cached_property
    def rules(self) -> Rules:
        return stored_rules.load(self.rules_data)

    @cached_property
    def hands(self) -> list["PlayedHand"]:
        return list(self.entries.filter(withdrawn_at=None).order_by("place"))

    @cached_property
    def states(self) -> list[GameState]:
        """The game at its start, and after each hand."""
        return replay({"hands": [hand.record for hand in self.hands]}, self.rules)

    @property
    def record(self) -> dict[str, Any]:
        """The game as the `game` command reads it."""
        hands = [hand.record for hand in self.hands]
        return {"rules": self.rules.to_value(), "hands": hands, "meta": {"names": self.names}}

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        super().refresh_from_db(*args, **kwargs)
        for name in ("hands", "states"):
            vars(self).pop(name, None)


class PlayedHand(models.Model):
    """One entry in a game. An undo or a correction withdraws it, so a late repeat finds it."""

    id = models.UUIDField(primary_key=True)
    game = models.ForeignKey(Game, models.CASCADE, related_name="entries")
    place = models.PositiveIntegerField()  # it orders the hands, and may have gaps
    record = models.JSONField()  # as in a game record
    tiles = models.TextField(blank=True)  # the query of the winning hand, if it was entered
    entered_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    entered_at = models.DateTimeField(default=timezone.now)
    withdrawn_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["game", "place"],
                condition=models.Q(withdrawn_at=None),
                name="one_hand_a_place",
            )
        ]

    def __str__(self) -> str:
        return f"hand {self.place} of {self.game_id}"
