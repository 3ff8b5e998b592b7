"""A teacher's list of students, and their login cards."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from uuid import UUID, uuid4

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.forms import model_to_dict
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from trainer.accounts.visitors import Request
from trainer.classes import access
from trainer.classes.marks.forecasts import StudentForecast, student_forecasts
from trainer.classes.marks.summaries import class_histories
from trainer.classes.models import Assignment, Classroom, Membership, MembershipQuerySet, Work
from trainer.classes.people import cards, codes, identifiers, merging, moving, roster
from trainer.classes.people.cards import Card
from trainer.classes.people.codes import Invitation
from trainer.classes.people.forms import BatchForm, StudentForm
from trainer.classes.people.identifiers import SeatUpdate
from trainer.classes.people.names import Name, told_apart
from trainer.classes.people.paste_form import PasteForm
from trainer.classes.people.roster import goes_by
from trainer.classes.tabs import ClassTab
from trainer.web.forms import posted
from trainer.web.network import public_address


@dataclass(frozen=True)
class StudentList(ClassTab):
    template = "classes/students.html"
    tab = "students"

    members: Sequence[Membership]
    has_unused_cards: bool
    invitation: Invitation
    form: PasteForm
    batch: UUID = field(default_factory=uuid4)

    @property
    def guests(self) -> list[Membership]:
        return [seat for seat in self.members if seat.student.is_guest]


@dataclass(frozen=True)
class Preview:
    """What adding a pasted list would do. `pasted` has the names before namesakes were numbered."""

    new: Sequence[Name]
    present: Sequence[Name]
    pasted: Collection[str]
    left_out: Sequence[str]
    is_changed: bool
    updates: Sequence[SeatUpdate]
    shared: Sequence[str]

    @property
    def differing(self) -> list[SeatUpdate]:
        return [each for each in self.updates if each.old]


@dataclass(frozen=True)
class NewStudents(ClassTab):
    template = "classes/add_students.html"
    tab = "students"

    form: PasteForm
    preview: Preview | None = None
    batch: UUID = field(default_factory=uuid4)


@dataclass(frozen=True)
class OneStudent(ClassTab):
    template = "classes/member.html"
    tab = "students"

    member: Membership
    form: StudentForm
    other_classes: Sequence[Classroom]
    batch: UUID = field(default_factory=uuid4)

    @cached_property
    def assignments(self) -> list[Assignment]:
        return self.classroom.assignments.defer("questions").by_due_time()

    @property
    def forecast(self) -> StudentForecast | None:
        works = Work.objects.that_count().filter(member=self.member)
        return student_forecasts(class_histories(works), self.classroom.rules).get(self.member.id)

    @cached_property
    def others(self) -> list[Membership]:
        return self.classroom.members.exclude(id=self.member.id).by_name()

    @cached_property
    def namesake(self) -> Membership | None:
        one = self.member
        alike = (s for s in self.others if goes_by(s, one.name) or goes_by(one, s.name))
        return next(alike, None)


@dataclass(frozen=True)
class TwoStudents(ClassTab):
    """Two seats that may be one person's. `suggested` is the one to keep."""

    template = "classes/merge.html"
    tab = "students"

    seats: Sequence[Membership]
    suggested: Membership


@dataclass(frozen=True)
class LoginCards(ClassTab):
    template = "classes/cards.html"
    tab = "students"

    cards: Sequence[Card]
    where: str


def students(request: Request, class_id: UUID) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    return StudentList(
        classroom,
        members=classroom.members.select_related("student").by_name(),
        has_unused_cards=_yet_to_log_in(classroom).exists(),
        invitation=codes.invitation(request, classroom),
        form=PasteForm(classroom),
    ).render(request)


def add(request: Request, class_id: UUID) -> HttpResponse:
    """Previews the pasted list. Once confirmed, it makes accounts and fills in IDs."""
    classroom = access.taught_class(request, class_id)
    form = PasteForm(classroom, posted(request))
    if form.is_valid():
        is_confirmed = "confirm" in request.POST
        try:
            if is_confirmed and form.is_as_previewed and (done := _take_list(request, form)):
                return done
            preview = _preview(form, is_changed=is_confirmed and not form.is_as_previewed)
            return NewStudents(classroom, form, preview).render(request)
        except ValidationError as error:
            form.add_error("names", error)
    return NewStudents(classroom, form).render(request)


def _preview(form: PasteForm, *, is_changed: bool) -> Preview:
    (names, left_out), seats = form.cleaned_data["names"], list(form.classroom.members.all())
    new, present = roster.sift(form.classroom, names)
    updates = identifiers.updates(present, seats)
    shared = identifiers.shared_after(updates, [*seats, *new])
    pasted = {name.whole for name in names}
    return Preview(new, present, pasted, left_out, is_changed, updates, shared)


def _take_list(request: Request, form: PasteForm) -> HttpResponse | None:
    """Adds the new students and fills in the others' IDs. None if that changes nothing."""
    classroom, names = form.classroom, form.cleaned_data["names"].names
    updates = _preview(form, is_changed=False).updates
    wanted = updates if "replace" in request.POST else identifiers.undisputed(updates)
    made = cards.enrol(classroom, names, form.cleaned_data["batch"])
    identifiers.fill_in(wanted)
    if made:
        return _cards_page(request, classroom, made)
    if not wanted:
        return None
    messages.success(request, gettext("Saved."))
    return redirect("class_students", classroom.id)


def member(request: Request, class_id: UUID, member_id: UUID) -> HttpResponse:
    seat = _taught_member(request, class_id, member_id)
    form = StudentForm(posted(request), initial=model_to_dict(seat))
    if form.is_valid():
        others = seat.classroom.members.exclude(id=seat.id).values_list("name", flat=True)
        [seat.name] = told_apart([form.cleaned_data["name"]], others)
        for name in ("family_name", *identifiers.FIELDS):
            setattr(seat, name, form.cleaned_data[name])
        seat.save(update_fields=list(form.fields))
        if seat.name == form.cleaned_data["name"]:
            messages.success(request, gettext("Saved."))
        else:
            message = gettext("Another student has that name, so this one is now %(name)s.")
            messages.info(request, message % {"name": seat.name})
        return redirect("class_students", class_id)
    return OneStudent(seat.classroom, seat, form, _other_classes(request, class_id)).render(request)


def merge(request: Request, class_id: UUID, member_id: UUID) -> HttpResponse:
    """Shows both students side by side, and merges them once told which one stays."""
    seat = _taught_member(request, class_id, member_id)
    others = seat.classroom.members.exclude(id=seat.id).select_related("student")
    other = {str(each.id): each for each in others}.get(request.GET.get("other", ""))
    if other is None:
        messages.error(request, gettext("Choose another student of this class to merge with."))
        return redirect("member_manage", class_id, member_id)
    orders = {str(seat.id): (seat, other), str(other.id): (other, seat)}
    if (order := orders.get(request.POST.get("keep", ""))) is None:
        suggested = merging.likeliest_in_use(seat, other)
        return TwoStudents(seat.classroom, (seat, other), suggested).render(request)
    kept, dropped = order
    merging.merge(kept, dropped)
    message = gettext("The two are now one student: %(name)s.")
    messages.success(request, message % {"name": kept.name})
    return redirect("class_students", class_id)


@require_POST
def move(request: Request, class_id: UUID, member_id: UUID) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    others = {str(each.id): each for each in _other_classes(request, class_id)}
    target = others.get(request.POST.get("to", ""))
    # After a double click the seat is already there.
    seats = Membership.objects.filter(classroom__in=[classroom, target or classroom])
    seat = get_object_or_404(seats, id=member_id)
    if target is None:
        messages.error(request, gettext("Choose another of your classes."))
        return redirect("member_manage", class_id, member_id)
    try:
        moving.move(seat, target)
    except ValidationError as error:
        messages.error(request, error.message)
        return redirect("member_manage", class_id, member_id)
    message = gettext("%(name)s is now in %(classroom)s.")
    messages.success(request, message % {"name": seat.name, "classroom": target.name})
    return redirect("class_students", class_id)


def _other_classes(request: Request, class_id: UUID) -> list[Classroom]:
    taught = access.teacher(request).classes_taught.filter(is_archived=False)
    return sorted(taught.exclude(id=class_id), key=Classroom.place_in_list)


@require_POST
def remove(request: Request, class_id: UUID, member_id: UUID) -> HttpResponse:
    seat = _taught_member(request, class_id, member_id)
    roster.dismiss(seat)
    messages.success(request, gettext("%(name)s is no longer in this class.") % {"name": seat.name})
    return redirect("class_students", class_id)


@require_POST
def reset(request: Request, class_id: UUID, member_id: UUID) -> HttpResponse:
    seat = _taught_member(request, class_id, member_id)
    made = cards.reissue(Membership.objects.filter(id=seat.id), _batch(request))
    if not made:
        raise Http404
    return _cards_page(request, seat.classroom, made)


@require_POST
def replace_unused_cards(request: Request, class_id: UUID) -> HttpResponse:
    classroom = access.taught_class(request, class_id)
    made = cards.reissue(_yet_to_log_in(classroom), _batch(request))
    return _cards_page(request, classroom, made)


@require_POST
def give_guests_cards(request: Request, class_id: UUID) -> HttpResponse:
    classroom, ticked = access.taught_class(request, class_id), request.POST.getlist("guest")
    ids = [each for each in classroom.members.values_list("id", flat=True) if str(each) in ticked]
    chosen = classroom.members.filter(id__in=ids)
    if not ids:
        messages.error(request, gettext("Choose at least one guest."))
    elif refused := cards.guests_elsewhere(chosen, access.teacher(request)):
        message = gettext(
            "No card was made. %(name)s is also in another teacher's class, "
            "and a card would open that work. They can join again, and you can merge the two."
        )
        messages.error(request, message % {"name": refused[0].name})
    else:
        return _cards_page(request, classroom, cards.issue_to_guests(chosen, _batch(request)))
    return redirect("class_students", class_id)


def _yet_to_log_in(classroom: Classroom) -> MembershipQuerySet:
    return classroom.members.filter(is_managed=True, student__last_login=None)


def _taught_member(request: Request, class_id: UUID, member_id: UUID) -> Membership:
    return get_object_or_404(access.taught_class(request, class_id).members, id=member_id)


def _batch(request: Request) -> UUID:
    form = BatchForm(request.POST)
    return form.cleaned_data["batch"] if form.is_valid() else uuid4()


def _cards_page(request: Request, classroom: Classroom, made: list[cards.Card]) -> HttpResponse:
    if not made:
        messages.info(request, gettext("Those cards are already in use."))
        return redirect("class_students", classroom.id)
    where = public_address(request, reverse("card_login"))
    response = LoginCards(classroom, made, where).render(request)
    add_never_cache_headers(response)
    return response
