from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from trainer.accounts.admin import SiteMadeAdmin
from trainer.rounds.models import Attempt, Round


@admin.register(Round)
class RoundAdmin(SiteMadeAdmin):
    """The admin of rounds. It is read-only, since a learner's totals are built from these rows."""

    list_display: Any = ["id", "learner", "origin_key", "started_at", "finished_at"]
    list_select_related = ["learner"]
    list_filter = ["origin_key"]
    search_fields = ["learner__username__exact"]
    search_help_text = "A learner's exact username"
    sortable_by = ()
    view_on_site = False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Attempt)
class AttemptAdmin(RoundAdmin):
    list_display = ["id", "learner", "is_right", "answered_at"]
    list_filter = []
