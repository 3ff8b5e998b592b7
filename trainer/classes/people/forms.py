from typing import Any
from uuid import uuid4

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from scoring import Rules
from scoring.rules import DEFAULT_RULES, SWITCHES
from trainer.accounts.forms import check_rules, club_fields, switch_fields
from trainer.accounts.models import User
from trainer.accounts.visitors import TIME_ZONES
from trainer.classes.people.columns import is_address
from trainer.classes.people.names import LONGEST_ADDRESS, LONGEST_NAME, tidy, tidy_identifier
from trainer.teaching.links import read_rules, rules_query
from trainer.teaching.storing import stored_rules
from trainer.words.rules import RULE_SET_NAMES


class NameField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=LONGEST_NAME, **kwargs)

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class IdentifierField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidy_identifier(super().to_python(value) or "")


class BatchForm(forms.Form):
    """A form with a hidden `batch` id, which is the same when the form is sent twice."""

    batch = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4, required=False)

    def clean_batch(self) -> Any:
        return self.cleaned_data["batch"] or uuid4()


class ClassForm(BatchForm):
    name = NameField(label=_("Name of the class"))
    rules = forms.ChoiceField(label=_("Rule set"), choices=list(RULE_SET_NAMES.items()))
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("Due times are in this zone."),
        choices=[(zone, zone.replace("_", " ")) for zone in sorted(TIME_ZONES - {"localtime"})],
    )

    def __init__(self, data: QueryDict | None, name: str, rules: Rules, zone: str) -> None:
        super().__init__(data, initial={"name": name, "time_zone": zone, **rules_query(rules)})
        self.fields.update(switch_fields() | club_fields())

    def clean(self) -> None:
        check_rules(self)

    def house_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in SWITCHES]

    def has_house_rules(self) -> bool:
        return any(field.value() for field in self.house_fields())

    def values(self) -> dict[str, Any]:
        return {
            "name": self.cleaned_data["name"],
            "time_zone": self.cleaned_data["time_zone"],
            "rules_data": stored_rules.dump(read_rules(self.cleaned_data, DEFAULT_RULES)),
        }


class TeacherForm(forms.Form):
    username = forms.CharField(
        label=_("Co-teacher's username"),
        help_text=_("They need an account, and can then do all that you can in this class."),
        max_length=150,
        widget=forms.TextInput({"autocapitalize": "none", "autocomplete": "off"}),
    )

    def clean_username(self) -> User:
        username = User.normalize_username(self.cleaned_data["username"])
        account = User.objects.named(username)
        if account is None or account.is_guest:
            raise forms.ValidationError(_("No account has that username."))
        if account.has_card or account.memberships.filter(is_managed=True).exists():
            raise forms.ValidationError(
                _("That account came from a login card. Its owner must change the password first.")
            )
        return account


class JoinForm(forms.Form):
    name = NameField(label=_("Your name"), help_text=_("As your teacher knows you."))


class StudentForm(forms.Form):
    name = NameField(label=_("Name"))
    family_name = NameField(
        label=_("Family name"),
        help_text=_("If you give one, lists are sorted by it."),
        required=False,
    )
    school_id = IdentifierField(label=_("Student ID"), max_length=LONGEST_NAME, required=False)
    email = IdentifierField(
        label=_("E-mail address"),
        help_text=_("These two are for the gradebook. Only teachers see them."),
        max_length=LONGEST_ADDRESS,
        required=False,
        widget=forms.TextInput({"inputmode": "email", "autocomplete": "off"}),
    )

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"]
        if email and not is_address(email):
            raise forms.ValidationError(_("Type a whole address, such as aki@example.org."))
        return email
