from django.contrib import admin

from trainer.accounts.admin import SiteMadeAdmin
from trainer.exams.models import Paper


@admin.register(Paper)
class PaperAdmin(SiteMadeAdmin):
    list_display = ["id", "owner", "format", "created_at"]
    list_select_related = ["owner"]
    search_fields = ["owner__username__exact"]
    search_help_text = "An owner's exact username"
    readonly_fields = ["owner", "format", "minutes", "created_at"]
    fields = [*readonly_fields]
    view_on_site = False
