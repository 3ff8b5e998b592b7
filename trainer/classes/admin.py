from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from trainer.accounts.admin import GradualDeletion, SiteMadeAdmin
from trainer.classes import ending
from trainer.classes.models import Assignment, Classroom, Membership


@admin.register(Classroom)
class ClassroomAdmin(GradualDeletion, SiteMadeAdmin):
    withdraw = staticmethod(ending.withdraw)
    list_display = ["name", "code", "is_joinable", "is_archived", "created_at"]
    list_filter = ["is_archived"]
    search_fields = ["name", "code"]
    raw_id_fields = ["teachers"]
    readonly_fields = ["code", "time_zone", "rules_data", "created_at"]
    fields = ["name", "teachers", "is_joinable", "is_archived", *readonly_fields]
    view_on_site = False

    def save_model(self, request: HttpRequest, obj: Classroom, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "is_archived" in form.changed_data:
            ending.set_archived(obj, obj.is_archived)


@admin.register(Membership)
class MembershipAdmin(SiteMadeAdmin):
    list_display = ["name", "classroom", "student", "is_managed"]
    list_select_related = ["classroom", "student"]
    search_fields = ["name", "classroom__name", "student__username"]
    readonly_fields = ["classroom", "student", "is_managed", "joined_at"]
    fields = ["name", "family_name", "school_id", "email", *readonly_fields]


@admin.register(Assignment)
class AssignmentAdmin(SiteMadeAdmin):
    """The admin of assignments. Terms change on the teacher's page, which updates begun work."""

    list_display = ["title", "classroom", "opens_at", "due_at"]
    list_select_related = ["classroom"]
    search_fields = ["title", "classroom__name"]
    readonly_fields = ["classroom", "source", "length", "opens_at", "due_at", "minutes", "tries"]
    fields = ["title", *readonly_fields]
    view_on_site = False
