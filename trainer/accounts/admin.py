"""The operator's pages for users, and what every table's pages share."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from axes.models import AccessAttempt
from django import forms
from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import AdminPasswordChangeForm, AdminUserCreationForm
from django.contrib.auth.models import Group
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from trainer.accounts import deleting
from trainer.accounts.forms import BoundedPasswords
from trainer.accounts.models import User
from trainer.accounts.usernames import folded
from trainer.web.long_writes import giving_way

MOST_LISTED = 10_000


class CappedPaginator(Paginator):  # type: ignore[type-arg]
    @cached_property
    def count(self) -> int:
        rows: Any = self.object_list
        return int(rows.order_by()[:MOST_LISTED].count())


class RowsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def clean(self, value: Any) -> Any:
        try:
            return super().clean(value)
        except OverflowError:  # SQLite, on an id past 64 bits
            raise forms.ValidationError(self.error_messages["invalid_list"]) from None


class BigTableAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    paginator = CappedPaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    ordering = ["-pk"]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Allows only the page's own filters. Others can scan a table, or overflow a date."""
        offered = [getattr(each, "parameter_name", f"{each}__exact") for each in self.list_filter]
        return lookup in offered and "\0" not in value

    def formfield_for_manytomany(self, *args: Any, **options: Any) -> Any:
        return super().formfield_for_manytomany(*args, form_class=RowsField, **options)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Lists only the chosen rows. Their attempts go too, though none can be deleted alone."""
        names = [str(each) for each in objs]
        return names, {self.opts.verbose_name_plural: len(names)}, set(), []


class SiteMadeAdmin(BigTableAdmin):
    """An admin with no "add" page, for rows that only the site's own pages can make whole."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


class GradualDeletion(BigTableAdmin):
    """An admin that deletes in batches, for rows with too many dependants for one transaction."""

    withdraw: Callable[[Any], None]

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        self.withdraw(obj)

    def delete_view(self, *args: Any, **kwargs: Any) -> HttpResponse:
        # Django's view is one transaction, so the rows are cleared away after it.
        response = super().delete_view(*args, **kwargs)
        deleting.clear_away()
        return response

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        for each in giving_way(queryset):
            self.withdraw(each)
        deleting.clear_away()


class GuestFilter(admin.SimpleListFilter):
    title = parameter_name = "kind"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("account", "Accounts"), ("guest", "Guests")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> QuerySet[User]:
        if not self.value():
            return queryset
        return queryset.filter(guest_key__isnull=self.value() == "account")


class StaffLogInForm(BoundedPasswords, AdminAuthenticationForm):
    pass


class AddUserForm(BoundedPasswords, AdminUserCreationForm):  # type: ignore[type-arg]
    pass


class SetPasswordForm(BoundedPasswords, AdminPasswordChangeForm):  # type: ignore[type-arg]
    pass


@admin.register(User)
class UserAdmin(GradualDeletion, auth_admin.UserAdmin):  # type: ignore[type-arg]
    withdraw = staticmethod(deleting.withdraw)
    add_form = AddUserForm
    change_password_form = SetPasswordForm
    list_display = ["name", "email", "date_joined", "last_login", "is_active"]
    list_filter = [GuestFilter, "is_staff", "is_active"]
    search_fields = ["username", "email"]

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        found, has_doubles = super().get_search_results(request, queryset, search_term)
        if search_term:  # SQLite's own search ignores the case of A to Z only
            found |= queryset.filter(folded_name__contains=folded(search_term.strip()))
        return found, has_doubles

    @admin.display(ordering="username")
    def name(self, user: User) -> str:
        return f"guest {user.pk}" if user.is_guest else user.username

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        # A guest's name is one that the form would refuse.
        return ["last_login", "date_joined", *(["username"] if obj and obj.is_guest else [])]


class GroupAdmin(BigTableAdmin, auth_admin.GroupAdmin):
    pass


@admin.register(AccessAttempt)
class LoginLockAdmin(SiteMadeAdmin):
    """The admin of failed logins. Deleting a row lifts its lock."""

    list_display = ["username", "ip_address", "failures_since_start", "attempt_time"]
    fields = ["username", "ip_address", "user_agent", "failures_since_start", "attempt_time"]
    search_fields = ["username"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


admin.site.unregister(Group)
admin.site.register(Group, GroupAdmin)
admin.site.login_form = StaffLogInForm
admin.site.site_header = admin.site.site_title = "Tenbou"
