"""Listing, creating and setting up classes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from trainer.accounts.models import Gate, User
from trainer.accounts.visitors import Request
from trainer.classes import access, ending
from trainer.classes.assignments.due import Agenda, agenda_of
from trainer.classes.models import Classroom, Membership
from trainer.classes.people import roster
from trainer.classes.people.forms import ClassForm, TeacherForm
from trainer.classes.people.names import alphabetical
from trainer.classes.tabs import ClassTab
from trainer.web.forms import posted
from trainer.web.once import repeatable_id
from trainer.web.screens import Screen

_NOTHING_SET = Agenda()


@dataclass(frozen=True)
class ClassList(Screen):
    """The list of a user's classes and tasks. `taught` has each class's number of students."""

    template = "classes/index.html"

    may_create: bool
    agenda: Agenda = _NOTHING_SET
    taught: Sequence[tuple[Classroom, int]] = ()
    attended: Sequence[Membership] = ()

    @property
    def is_managed(self) -> bool:
        return any(member.is_managed for member in self.attended)


@dataclass(frozen=True)
class NewClass(Screen):
    template = "classes/create.html"

    form: ClassForm


@dataclass(frozen=True)
class NoNewClass(Screen):
    template = "classes/create_closed.html"


@dataclass(frozen=True)
class ClassSettings(ClassTab):
    template = "classes/settings.html"
    tab = "settings"

    form: ClassForm
    teacher_form: TeacherForm

    @cached_property
    def teachers(self) -> list[User]:
        return sorted(self.classroom.teachers.all(), key=lambda each: alphabetical(each.username))


@dataclass(frozen=True)
class TeacherRemoval(Screen):
    template = "classes/remove_teacher.html"

    classroom: Classroom
    teacher: User


def index(request: Request) -> HttpResponse:
    learner = request.visitor.learner
    if learner is None:
        return ClassList(_may_create(request)).render(request)
    taught = learner.classes_taught.annotate(students=Count("members"))
    attended = learner.memberships.select_related("classroom")
    return ClassList(
        may_create=_may_create(request),
        agenda=agenda_of(learner),
        taught=[(each, each.students) for each in sorted(taught, key=Classroom.place_in_list)],
        attended=sorted(attended, key=lambda seat: seat.classroom.place_in_list()),
    ).render(request)


def _may_create(request: Request) -> bool:
    return request.user.is_superuser or Gate.NEW_CLASSES.is_open()


@login_required
def create(request: Request) -> HttpResponse:
    if not _may_create(request):
        return NoNewClass().render(request, status=403 if request.method == "POST" else 200)
    rules, zone = request.visitor.preferences.rules, timezone.get_current_timezone_name()
    form = ClassForm(posted(request), "", rules, zone)
    if not form.is_valid():
        return NewClass(form).render(request)
    teacher, values = access.teacher(request), form.values()
    class_id = repeatable_id(teacher.pk, values["name"], within=form.cleaned_data["batch"])
    with transaction.atomic():
        classroom, is_new = Classroom.objects.get_or_create(id=class_id, defaults=values)
        if is_new:
            classroom.teachers.add(teacher)
    return redirect("class_students", classroom.id)


def settings(request: Request, class_id: UUID) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    form = _class_form(classroom, request)
    if form.is_valid():
        Classroom.objects.filter(id=class_id).update(**form.values())
        messages.success(request, gettext("Saved."))
        return redirect("class_settings", class_id)
    return ClassSettings(classroom, form, TeacherForm()).render(request)


@require_POST
def add_teacher(request: Request, class_id: UUID) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    form = TeacherForm(request.POST)
    if not form.is_valid():
        return ClassSettings(classroom, _class_form(classroom), form).render(request)
    account = form.cleaned_data["username"]
    classroom.teachers.add(account)
    messages.success(request, gettext("%(name)s now teaches this class.") % {"name": account})
    return redirect("class_settings", class_id)


def remove_teacher(request: Request, class_id: UUID, user_id: int) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    leaving = get_object_or_404(classroom.teachers, pk=user_id)
    if request.method != "POST":
        return TeacherRemoval(classroom, leaving).render(request)
    if not roster.dismiss_teacher(classroom, leaving):
        messages.error(request, gettext("A class needs a teacher. Add another one first."))
        return redirect("class_settings", class_id)
    messages.success(request, gettext("%(name)s no longer teaches this class.") % {"name": leaving})
    return redirect("classes") if leaving == request.user else redirect("class_settings", class_id)


@require_POST
def archive(request: Request, class_id: UUID) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    ending.set_archived(classroom, "restore" not in request.POST)
    if classroom.is_archived:
        messages.success(request, gettext("The class is archived."))
    else:
        messages.success(request, gettext("The class is restored."))
    return redirect("class_settings", class_id)


def _class_form(classroom: Classroom, request: Request | None = None) -> ClassForm:
    data = posted(request) if request else None
    return ClassForm(data, classroom.name, classroom.rules, classroom.time_zone)
